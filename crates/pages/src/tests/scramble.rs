//! The scramble's streak, and its daily words.

use games::{
    Loading,
    scramble::{self, Play},
    words::dictionary::Filter,
};
use test_support::DICTIONARY;

use super::tab::Tab;
use crate::{
    daily::{self, Daily},
    scramble::{Action, State},
    tiles::Input,
};

/// Finds every word of a `date`, on the day `today`. Returns the streak as it stands on day 20,000.
fn play_day(tab: &Tab, date: i32, today: i32) -> usize {
    let mut page = tab.at(&daily::fragment(date)).open(Daily::open);
    page.act(daily::Action::SetToday(today));
    page.act(daily::Action::ReceiveDictionary(Loading::Ready(DICTIONARY.clone().into())));
    for _ in 0..5 {
        let word = page.state.day.as_ref().unwrap().puzzle().entry().word.folded();
        page.act(daily::Action::Input(Input::Type(word)));
        page.act(daily::Action::Input(Input::Submit));
        page.act(daily::Action::Next);
    }
    tab.open(Daily::open).state.streak()
}

#[test]
fn only_a_day_that_is_begun_on_its_date_counts_for_the_streak() {
    let tab = Tab::new();
    let days = [(19_999, 19_999), (19_998, 20_000), (20_000, 20_000)];
    assert_eq!(days.map(|(date, today)| play_day(&tab, date, today)), [1, 1, 2]);
    assert!(tab.at(&daily::fragment(20_001)).open(Daily::open).state.link_problem.is_some());
}

#[test]
fn a_streak_that_was_quit_or_put_aside_comes_back() {
    let ways =
        [(scramble::Action::Play(Play::Quit), "Undo"), (scramble::Action::Filter(Filter::default()), "Bring it back")];
    for (ending, label) in ways {
        let tab = Tab::new();
        let mut page = tab.open(State::open);
        page.act(Action::Play(scramble::Action::ReceiveDictionary(Loading::Ready(DICTIONARY.clone().into()))));
        let word = page.state.game.puzzle().unwrap().entry().word.folded();
        for action in [
            scramble::Action::Play(Play::Answer(word)),
            scramble::Action::Next,
            scramble::Action::Play(Play::Hint),
            ending,
        ] {
            page.act(Action::Play(action));
        }
        assert_eq!(page.state.game.progress().score().streak, 0);
        page.act(Action::Restore(tab.undo("scramble", label)));
        assert_eq!(page.state.game.progress().score().streak, 1);
    }
}
