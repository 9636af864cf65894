//! Word scramble: the dictionary's words, and the word of the day.

use games::{
    list_run::Game,
    scramble,
    scramble::{Puzzle, Session, Source, daily},
    words::Supply,
};
use lessons::lesson::Lesson;
use pages::{
    scramble::{Action, Lost, State},
    store::scramble::WITH_DAYS,
    tiles::Input,
};
use site::Route;
use yew::prelude::*;

use super::{
    board::{PuzzleInHand, worth},
    filters::filters,
};
use crate::{
    browser::{clock, site_files},
    ui::{
        hooks::{use_page, use_reform, use_site_file, use_today},
        how::HowItWorks,
        kit::{
            Alert, DailyResult, Disclosure, Figures, LinkProps, Page, StorageNotices, UndoList, WordDataNotice, radios,
        },
        lists::under_way::ListsUnderWay,
    },
};

const ROUTE: &str = Route::Scramble.path();

#[component]
pub fn ScramblePage(LinkProps { link }: &LinkProps) -> Html {
    let (state, dispatch) = use_page(|world| State::open(link, world));
    let on_play = use_reform(&dispatch, Action::Play);
    let on_input = use_reform(&dispatch, Action::Input);
    let on_choose = use_reform(&dispatch, Action::Choose);
    let on_undo = use_reform(&dispatch, Action::Restore);
    let today = use_today();
    use_effect_with((today, dispatch), |(today, dispatch)| dispatch.emit(Action::SetToday(*today)));

    let session = &state.session;
    let progress = session.progress();
    let on_retry = use_words(session, &on_play);
    let lesson = use_callback(progress.last_finished().cloned(), |chart: AttrValue, last| {
        Lesson::scramble(last.as_ref(), &chart)
    });

    let sources = vec![(Source::Dictionary, "Dictionary"), (Source::Daily, "Daily")];
    let is_awaited = session.puzzle().is_none() && session.dictionary().is_awaited();
    html! {
        <Page title={Route::Scramble.title()}>
            <StorageNotices prefixes={WITH_DAYS} advice="You can play on, but a reload will lose the score." />
            <Alert text={state.link_problem.clone()} />
            <WordDataNotice
                lacks_dictionary={session.dictionary().has_failed()}
                lacks_valid_words={session.valid_words().has_failed()}
                {on_retry}
            />
            <section class={classes!("card", "stack", "puzzle", is_awaited.then_some("awaited"))}>
                <div class="row spread">
                    { radios("Words from", sources, progress.source, on_choose) }
                    <Figures figures={figures(&state)} />
                </div>
                if let Some(puzzle) = session.puzzle() {
                    { word(&state, puzzle, on_input) }
                } else {
                    <p class="note" aria-busy={is_awaited.then_some("true")}>{ why_no_word(session) }</p>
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
            <UndoList<Lost> route={ROUTE} {on_undo} />
        </Page>
    }
}

fn figures(state: &State) -> Vec<(&'static str, usize)> {
    let score = state.session.progress().score();
    let points = ("Points", score.points as usize);
    match state.session.progress().source {
        Source::Daily => vec![points, ("Days in a row", state.streak)],
        _ => vec![points, ("Streak", score.streak as usize), ("Best", score.best_streak as usize)],
    }
}

/// The puzzle in hand, and the daily one's result.
fn word(state: &State, puzzle: &Puzzle, on_input: Callback<Input>) -> Html {
    let is_daily = state.session.progress().source == Source::Daily;
    let date = clock::date(state.session.progress().day());
    let mut facts = worth(puzzle);
    if is_daily {
        facts.insert(0, date.clone());
    }
    html! {
        <>
            <PuzzleInHand
                puzzle={puzzle.clone()}
                tiles={state.tiles.clone()}
                facts={facts.join(" · ")}
                lacks_valid_words={state.session.valid_words().has_failed()}
                is_last={is_daily}
                {on_input}
            />
            if is_daily && puzzle.ending().is_some() {
                <DailyResult result={daily::result(puzzle, &date)} streak={state.streak} fragment={site::home::DAILY_WORD} />
            }
        </>
    }
}

fn why_no_word(session: &Session) -> &'static str {
    match session.dictionary() {
        Supply::Ready(_) => "No word has that level and category.",
        Supply::Failed => "Your own lists can be played without the dictionary.",
        Supply::Awaited => "Fetching the words…",
    }
}

/// Supplies the session with word data, and returns a callback that fetches again whatever has failed.
#[hook]
fn use_words(session: &Session, on_play: &Callback<scramble::Action>) -> Callback<()> {
    let (dictionary, retry_dictionary) = use_site_file(site_files::dictionary(), true);
    // The larger file waits, so that it does not hold up the first puzzle.
    let (valid, retry_valid) = use_site_file(site_files::valid_words(), session.puzzle().is_some());
    use_effect_with((dictionary, on_play.clone()), |(dictionary, on_play)| {
        on_play.emit(scramble::Action::ReceiveDictionary(dictionary.clone()));
    });
    use_effect_with((valid, on_play.clone()), |(valid, on_play)| {
        on_play.emit(scramble::Action::ReceiveValidWords(valid.clone()));
    });
    use_callback((retry_dictionary, retry_valid), |(), (retry_dictionary, retry_valid)| {
        retry_dictionary.emit(());
        retry_valid.emit(());
    })
}
