//! Word scramble: the dictionary's words, and the word of the day.

use games::{
    Loading,
    list_run::Game,
    scramble::{self, Puzzle, ScrambleGame, Source, daily},
};
use lessons::Lesson;
use pages::{
    scramble::{Action, Lost, PREFIXES, State},
    tiles::Input,
};
use site::home::DAILY_WORD;
use yew::prelude::*;

use super::{
    board::{ScrambleBoard, worth},
    filters::filters,
};
use crate::{
    browser::clock,
    ui::{
        hooks::{use_feed, use_page, use_reform, use_today, use_word_data},
        how::HowItWorks,
        kit::{
            Alert, DailyResult, Disclosure, LinkProps, Page, StorageNotices, UndoList, figures, radios,
            word_data_notice,
        },
        lists::under_way::ListsUnderWay,
    },
};

#[component]
pub fn ScramblePage(LinkProps { link }: &LinkProps) -> Html {
    let (state, dispatch) = use_page(|world| State::open(link, world));
    let on_play = use_reform(&dispatch, Action::Play);
    let on_input = use_reform(&dispatch, Action::Input);
    let on_next = use_reform(&on_play, |()| scramble::Action::Next);
    let on_choose = use_reform(&dispatch, Action::Choose);
    let on_undo = use_reform(&dispatch, Action::Restore);
    let today = use_today();
    use_feed(&dispatch, today, Action::SetToday);

    let game = &state.game;
    let progress = game.progress();
    // The larger file waits, so that it does not hold up the first puzzle.
    let (dictionary, valid, on_retry) = use_word_data(true, game.puzzle().is_some());
    use_feed(&on_play, dictionary, scramble::Action::ReceiveDictionary);
    use_feed(&on_play, valid, scramble::Action::ReceiveValidWords);
    let lesson = use_callback(progress.last_finished().cloned(), |chart: AttrValue, last| {
        Lesson::scramble(last.as_ref(), &chart)
    });

    let sources = [(Source::Dictionary, "Dictionary"), (Source::Daily, "Daily")];
    let is_pending = game.puzzle().is_none() && game.dictionary().is_pending();
    html! {
        <Page>
            <StorageNotices prefixes={PREFIXES} advice="You can play on, but a reload will lose the score." />
            <Alert text={state.link_problem.clone()} />
            { word_data_notice(game.dictionary().has_failed(), game.valid_words().has_failed(), on_retry) }
            <section class={classes!("card", "stack", "puzzle", is_pending.then_some("awaited"))}>
                <div class="row spread">
                    { radios("Words from", sources, progress.source, on_choose) }
                    { figures(&scores(&state)) }
                </div>
                if let Some(puzzle) = game.puzzle() {
                    { word(&state, puzzle, on_input, on_next) }
                } else {
                    <p class="note" aria-busy={is_pending.then_some("true")}>{ why_no_word(game) }</p>
                }
            </section>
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

fn scores(state: &State) -> Vec<(&'static str, usize)> {
    let score = state.game.progress().score();
    let points = ("Points", score.points as usize);
    match state.game.progress().source {
        Source::Daily => vec![points, ("Days in a row", state.streak)],
        _ => vec![points, ("Streak", score.streak as usize), ("Best", score.best_streak as usize)],
    }
}

/// The current puzzle, and the daily one's result.
fn word(state: &State, puzzle: &Puzzle, on_input: Callback<Input>, on_next: Callback<()>) -> Html {
    let is_daily = state.game.progress().source == Source::Daily;
    let date = clock::date(state.game.progress().day());
    let mut facts = worth(puzzle);
    if is_daily {
        facts.insert(0, date.clone());
    }
    html! {
        <>
            <ScrambleBoard
                puzzle={puzzle.clone()}
                tiles={state.tiles.clone()}
                facts={facts.join(" · ")}
                lacks_valid_words={state.game.valid_words().has_failed()}
                is_last={is_daily}
                {on_input}
                {on_next}
            />
            if is_daily && puzzle.ending().is_some() {
                <DailyResult result={daily::result(puzzle, &date)} streak={state.streak} fragment={DAILY_WORD} />
            }
        </>
    }
}

fn why_no_word(game: &ScrambleGame) -> &'static str {
    match game.dictionary() {
        Loading::Ready(_) => "No word has that level and category.",
        Loading::Failed => "Your own lists can be played without the dictionary.",
        Loading::Pending => "Fetching the words…",
    }
}
