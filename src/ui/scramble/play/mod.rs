//! Word scramble: passes on the moves, and saves after each.

mod filters;
mod speech;
mod state;
mod word;

use std::rc::Rc;

use yew::prelude::*;

use self::{
    filters::Filters,
    state::{Action, Lost, State},
    word::Word,
};
use crate::{
    app::{Link, parameters, site},
    browser::{
        address, clock, dailies, device, own_lists, storage,
        word_data::{DICTIONARY, VALID_WORDS},
    },
    rules::{
        list_run::Game,
        scramble::{self, Progress, Puzzle, Session, Source},
        words::WordList,
    },
    teach::lesson::Lesson,
    ui::{
        hooks::{use_bookmark, use_offer, use_other_tabs, use_save, use_today, use_word_data},
        how::HowItWorks,
        kit::{Alert, Figures, Page, Radios, Related, StorageNotices, UndoList, WordDataNotice},
        lists::under_way::ListsUnderWay,
    },
};

const ROUTE: &str = site::SCRAMBLE.page.route;
const KEY: &str = "scramble";
const KEYS: &[&str] = &[KEY, own_lists::KEYS];

fn saved_list() -> Option<Rc<WordList>> {
    own_lists::load(Game::Scramble).map(Rc::new)
}

#[component]
pub fn ScramblePage(link: &Link) -> Html {
    let (linked, problem) = (*use_linked_source(link)).clone();
    let state = use_reducer(|| {
        let session = Session::new(storage::load(KEY).unwrap_or_else(Progress::for_beginner), saved_list());
        let mut state = State::new(session, device::has_touch_keyboard(), device::dice());
        state.play(dailies::turn_to(clock::today(), state.session.progress()));
        linked.into_iter().for_each(|source| state.play(scramble::Action::Choose(source)));
        state
    });

    let session = &state.session;
    let dispatch = state.dispatcher().to_callback();
    let on_play = use_callback(dispatch.clone(), |action, dispatch| dispatch.emit(Action::Play(action)));
    let to_save = session.clone();
    use_save(state.edits, move || {
        dailies::save(to_save.progress());
        storage::save(KEY, to_save.progress());
    });
    let reload = use_callback(on_play.clone(), |(), on_play| {
        if let Some(progress) = storage::load::<Progress>(KEY) {
            on_play.emit(scramble::Action::CatchUp(progress.into(), saved_list()));
        }
    });
    use_other_tabs(&[KEY], reload.clone());
    let on_retry = use_words(session, &on_play);

    // An earlier day whose word is being finished.
    let earlier_day = use_state_eq(|| None);
    use_day(session, earlier_day.filter(|_| session.progress().source == Source::Daily), &on_play);
    let on_choose = use_callback((on_play.clone(), earlier_day.setter()), |source, (on_play, earlier_day)| {
        earlier_day.set(None);
        on_play.emit(scramble::Action::Choose(source));
    });
    use_offer(ROUTE, state.loss.clone());
    use_offer(ROUTE, state.lost_day.clone());
    let on_undo = use_callback((on_play.clone(), earlier_day.setter()), |lost, (on_play, earlier_day)| match lost {
        Lost::Word(puzzle) => on_play.emit(scramble::Action::ResumeWord(puzzle)),
        Lost::Day(day) => {
            earlier_day.set(Some(day));
            on_play.emit(scramble::Action::Choose(Source::Daily));
        }
    });

    let progress = session.progress();
    let lesson = use_callback(progress.last_finished().cloned(), |chart: AttrValue, last| {
        Lesson::scramble(last.as_ref(), &chart)
    });

    let mut sources = vec![(Source::Dictionary, "Dictionary"), (Source::Daily, "Daily")];
    sources.extend(session.own_list().map(|_| (Source::Own, "Own list")));
    let score = progress.score();
    let streak = *use_memo((progress.day(), progress.daily().and_then(Puzzle::ending)), |_| dailies::streak(progress));
    let figures = match progress.source {
        Source::Daily => vec![("Points", score.points as usize), ("Days in a row", streak)],
        _ => [("Points", score.points), ("Streak", score.streak), ("Best streak", score.best_streak)]
            .map(|(name, value)| (name, value as usize))
            .to_vec(),
    };
    let is_under_way = session.puzzle().is_some_and(Puzzle::is_under_way);
    use_bookmark(site::SCRAMBLE.page.title, is_under_way.then(|| "/scramble".into()));
    let is_awaited = session.puzzle().is_none() && session.dictionary().is_awaited();
    let lists = html! { <a class="button" href="#/words">{ "Your lists" }</a> };
    html! {
        <Page title={site::SCRAMBLE.page.title} actions={lists}>
            <StorageNotices
                prefixes={KEYS}
                advice="You can play on, but a reload will lose the score."
                on_discard={reload}
            />
            <Alert text={problem} />
            <WordDataNotice
                lacks_dictionary={progress.source != Source::Own && session.dictionary().has_failed()}
                lacks_valid_words={session.valid_words().has_failed()}
                {on_retry}
            />
            <section class={classes!("card", "stack", "puzzle", is_awaited.then_some("awaited"))}>
                <div class="row spread">
                    <Radios<Source> label="Words from" options={sources} chosen={progress.source} {on_choose} />
                    <Figures {figures} />
                </div>
                if session.puzzle().is_some() {
                    <Word {session} rack={state.rack.clone()} news={state.news.clone()} {streak} on_action={dispatch} />
                } else {
                    <p class="note" aria-busy={is_awaited.then_some("true")}>{ speech::absence(session) }</p>
                }
            </section>
            <Filters filter={progress.filter.clone()} has_streak_at_stake={progress.has_streak_at_stake()} {on_play} />
            <ListsUnderWay game={Game::Scramble} />
            <HowItWorks {lesson} />
            <Related program={site::SCRAMBLE.page.route} />
            <UndoList<Lost> route={ROUTE} {on_undo} />
        </Page>
    }
}

/// Where a link asks for words from, if it does, and what is wrong with that.
#[hook]
fn use_linked_source(link: &Link) -> Rc<(Option<Source>, Option<String>)> {
    let linked = use_memo((), |()| {
        let (given, mut problems) = link.read::<parameters::Scramble>();
        (given.from.map(|from| from.0), problems.pop())
    });
    use_effect_with(linked.0.is_some(), |&is_linked| {
        if is_linked {
            // A reload should stay with whatever has been chosen since.
            address::replace("/scramble");
        }
    });
    linked
}

/// Keeps the session on today's date, or on an `earlier` one.
#[hook]
fn use_day(session: &Rc<Session>, earlier: Option<i32>, on_play: &Callback<scramble::Action>) {
    let today = use_today();
    let session = session.clone();
    let on_play = on_play.clone();
    use_effect_with(earlier.unwrap_or(today), move |&day| {
        if day != session.progress().day() {
            on_play.emit(dailies::turn_to(day, session.progress()));
        }
    });
}

/// Supplies the session with word data, and returns a callback that fetches again whatever has failed.
#[hook]
fn use_words(session: &Session, on_play: &Callback<scramble::Action>) -> Callback<()> {
    let (dictionary, retry_dictionary) = use_word_data(&DICTIONARY, true);
    // The larger file waits, so that it does not hold up the first puzzle.
    let (valid, retry_valid) = use_word_data(&VALID_WORDS, session.puzzle().is_some());
    use_effect_with((dictionary, on_play.clone()), |(dictionary, on_play)| {
        on_play.emit(scramble::Action::ReceiveDictionary(dictionary.clone()));
    });
    use_effect_with((valid, on_play.clone()), |(valid, on_play)| {
        on_play.emit(scramble::Action::ReceiveValidWords(valid.clone()));
    });
    use_callback([retry_dictionary, retry_valid], |(), retries| retries.iter().for_each(|retry| retry.emit(())))
}
