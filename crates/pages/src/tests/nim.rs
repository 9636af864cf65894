//! No game of Nim, and no tally, is lost by an ordinary action.

use games::nim;

use super::tab::{Page, Tab};
use crate::{
    nim::game::{Action, State},
    runner::Host,
};

fn enter(page: &mut Page<State>, lines: &[&str]) {
    for &line in lines {
        page.act(Action::Type(line.into()));
        page.act(Action::Enter);
    }
}

fn piles(page: &Page<State>) -> Vec<u32> {
    page.state.console.game().unwrap().piles().to_vec()
}

#[test]
fn a_game_that_a_link_has_replaced_can_be_brought_back_after_a_reload() {
    let tab = Tab::new();
    enter(&mut tab.open(State::open), &["10", "1"]);
    assert_eq!(piles(&tab.at("/nim?piles=3,4,5").open(State::open)), [3, 4, 5]);
    assert_eq!(tab.fragment(), "/nim");

    let tab = tab.reloaded();
    let mut page = tab.open(State::open);
    assert_eq!(tab.offers("nim"), ["Your game was put aside, with 7 stones left."]);
    page.act(Action::Restore(tab.undo("nim", "Bring it back")));
    assert_eq!(piles(&page), [7]);
}

#[test]
fn a_game_that_another_tab_has_replaced_can_be_brought_back() {
    let tab = Tab::new();
    let mut page = tab.open(State::open);
    enter(&mut page, &["10", "1"]);
    tab.another().at("/nim?piles=20").open(State::open);
    page.catch_up();
    assert_eq!(piles(&page), [20]);
    page.act(Action::Restore(tab.undo("nim", "Bring it back")));
    assert_eq!(piles(&page), [7]);
}

#[test]
fn a_move_in_another_tab_is_followed_and_is_not_stored_again() {
    let tab = Tab::new();
    let mut page = tab.open(State::open);
    enter(&mut page, &["10", "1"]);
    enter(&mut tab.another().open(State::open), &["2"]);
    tab.local.leave_room(Some(0));
    let stored = tab.local.values();
    page.catch_up();
    assert_eq!(piles(&page), [4]);
    assert!(tab.offers("nim").is_empty() && tab.local.values() == stored && !tab.store.has_unsaved());
}

#[test]
fn a_tally_that_was_reset_comes_back_with_what_has_been_won_since() {
    let tab = Tab::new();
    let mut page = tab.open(State::open);
    enter(&mut page, &["3", "2"]);
    page.act(Action::Play(nim::Action::ResetTally));
    enter(&mut page, &["yes", "3", "2"]);

    let tab = tab.reloaded();
    let mut page = tab.open(State::open);
    page.act(Action::Restore(tab.undo("nim", "Undo")));
    assert_eq!(page.state.console.tally().against_computer, [2, 0]);
}
