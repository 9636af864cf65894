//! Word scramble: the dictionary's words.

use games::{
    Loading,
    list_run::Game,
    scramble::{self, Score, ScrambleGame},
};
use lessons::Lesson;
use pages::{
    PageState,
    scramble::{Action, Lost, State},
};
use site::Route;
use yew::prelude::*;

use super::{
    board::{ScrambleBoard, worth},
    filters::filters,
};
use crate::ui::{
    hooks::{use_feed, use_page, use_reform, use_word_data},
    how::HowItWorks,
    kit::{Disclosure, LinkProps, Page, StorageNotices, UndoList, alert, figures, how_to_play, word_data_notice},
    lists::under_way::ListsUnderWay,
};

#[component]
pub fn ScramblePage(LinkProps { link }: &LinkProps) -> Html {
    let (state, dispatch) = use_page(|world| State::open(link, world));
    let on_play = use_reform(&dispatch, Action::Play);
    let on_input = use_reform(&dispatch, Action::Input);
    let on_next = use_reform(&on_play, |()| scramble::Action::Next);
    let on_undo = use_reform(&dispatch, Action::Restore);

    let game = &state.game;
    let progress = game.progress();
    // The larger file waits, so that it does not hold up the first puzzle.
    let (dictionary, valid, on_retry) = use_word_data(true, game.puzzle().is_some());
    use_feed(&on_play, dictionary, scramble::Action::ReceiveDictionary);
    use_feed(&on_play, valid, scramble::Action::ReceiveValidWords);
    let lesson = use_callback(progress.last_finished().cloned(), |chart: AttrValue, last| {
        Lesson::scramble(last.as_ref(), &chart)
    });

    let Score { points, streak, best_streak } = progress.score();
    let scores = [("Points", points), ("Streak", streak), ("Best", best_streak)];
    let is_pending = game.puzzle().is_none() && game.dictionary().is_pending();
    html! {
        <Page>
            <StorageNotices prefixes={State::WATCHED} advice="You can play on, but a reload will lose the score." />
            { alert(state.link_problem.clone()) }
            { word_data_notice(game.dictionary().has_failed(), game.valid_words().has_failed(), on_retry) }
            <section class={classes!("card", "stack", "puzzle", is_pending.then_some("awaited"))}>
                <div class="row">{ figures(&scores.map(|(name, figure)| (name, figure as usize))) }</div>
                if let Some(puzzle) = game.puzzle() {
                    <ScrambleBoard
                        puzzle={puzzle.clone()}
                        tiles={state.tiles.clone()}
                        facts={worth(puzzle).join(" · ")}
                        lacks_valid_words={game.valid_words().has_failed()}
                        is_last=false
                        {on_input}
                        {on_next}
                    />
                } else {
                    <p class="note" aria-busy={is_pending.then_some("true")}>{ why_no_word(game) }</p>
                }
            </section>
            { how_to_play(Route::Scramble) }
            <Disclosure title="Level and category">
                { filters(&progress.filter, on_play.reform(scramble::Action::Filter)) }
                if progress.has_streak_at_stake() {
                    <p class="note">{ "Changing these now ends your streak. To keep it, solve this word first." }</p>
                }
            </Disclosure>
            <ListsUnderWay game={Game::Scramble} />
            <HowItWorks {lesson} />
            <UndoList<Lost> {on_undo} />
        </Page>
    }
}

fn why_no_word(game: &ScrambleGame) -> &'static str {
    match game.dictionary() {
        Loading::Ready(_) => "No word has that level and category.",
        Loading::Failed => "Your own lists can be played without the dictionary.",
        Loading::Pending => "Fetching the words…",
    }
}
