//! No match of hangman, and no record, is lost by an ordinary action.

use games::{
    Loading,
    hangman::{Action as Play, Phase},
};

use super::tab::{Page, Tab};
use crate::{
    OpenedText,
    guessing::Input,
    hangman::{
        lobby::{self, Lobby},
        records::{self, Deletion, Records},
        setup::{Change, Draft},
        table::{Action, Table},
    },
    store::{keys::ROUNDS, matches, scores_file},
};

fn open_lobby(tab: &Tab) -> Page<Lobby> {
    tab.open(|link, world| Lobby::open(link, world))
}

/// The match that the page opens on.
fn open_table(tab: &Tab) -> Page<Table> {
    let game = open_lobby(tab).state.game.clone().unwrap();
    tab.open(|_, world| Table::open((*game).clone(), world))
}

fn guess(table: &mut Page<Table>, letters: &str) {
    for letter in letters.chars() {
        table.act(Action::Input(Input::Stroke(letter.into())));
    }
}

/// Starts a match in which `setter` sets CAT.
fn start(tab: &Tab, setter: &str, guesses: &str) -> Page<Table> {
    let mut form = tab.open(|_, world| Draft::open(world));
    form.act(Change::Name(0, setter.into()));
    open_lobby(tab).act(lobby::Action::Start(form.state.setup().unwrap(), form.state.alphabet));
    let mut table = open_table(tab);
    table.act(Action::Play(Play::ReceiveValidWords(Loading::Failed)));
    table.act(Action::Play(Play::AskLength(3)));
    for play in [Play::Type('c'), Play::Type('a'), Play::Type('t'), Play::ConfirmSecret, Play::StartGuessing] {
        table.act(Action::Play(play));
    }
    guess(&mut table, guesses);
    table
}

fn misses(table: &Page<Table>) -> usize {
    let Phase::Guessing(open) = table.state.referee.game().phase() else { panic!("no one is guessing") };
    open.puzzle.round.misses()
}

#[test]
fn every_unfinished_match_is_kept_until_it_is_dismissed_which_can_be_undone() {
    let tab = Tab::new();
    for name in 'A'..='J' {
        start(&tab, &name.to_string(), "z");
    }
    let mut page = open_lobby(&tab);
    page.act(lobby::Action::Leave);
    assert_eq!(page.state.unfinished.len(), 10);
    page.act(lobby::Action::Dismiss(page.state.unfinished[9].clone()));

    let tab = tab.reloaded();
    let mut page = open_lobby(&tab);
    assert_eq!(page.state.unfinished.len(), 9);
    page.act(lobby::Action::Restore(tab.undo("hangman", "Undo")));
    assert_eq!(page.state.game.clone().unwrap().setup().players.names()[0], "A");
    assert_eq!(misses(&open_table(&tab)), 1);
}

#[test]
fn a_new_tab_opens_the_match_that_was_on_the_screen() {
    let tab = Tab::new();
    let first = start(&tab, "Ana", "z").state.referee.game().id().clone();
    start(&tab, "Ben", "zy");
    open_lobby(&tab).act(lobby::Action::Resume(first));
    assert_eq!(misses(&open_table(&tab.another())), 1);
}

#[test]
fn a_tab_that_missed_the_news_plays_on_from_the_other_tabs_move() {
    let tab = Tab::new();
    let mut table = start(&tab, "Ana", "z");
    guess(&mut open_table(&tab.another()), "y");
    guess(&mut table, "x");
    assert_eq!(misses(&table), 3);
}

#[test]
fn however_little_room_is_left_a_round_that_has_a_record_is_over() {
    let mut times_recorded = 0;
    for room in (0..800).step_by(20) {
        let tab = Tab::new();
        let mut table = start(&tab, "Ana", "ca");
        tab.local.leave_room(Some(room));
        guess(&mut table, "t");

        let tab = tab.reloaded();
        if !ROUNDS.load_all(&tab.store).is_empty() {
            times_recorded += 1;
            assert_eq!(open_table(&tab).state.referee.game().totals(), [0, 3], "with {room} bytes free");
        }
    }
    assert!((1..40).contains(&times_recorded));
}

#[test]
fn deleted_records_come_back_and_another_tab_does_not_save_their_match_again() {
    let tab = Tab::new();
    let mut table = start(&tab, "Ana", "cat");
    let other = tab.another();
    let mut page = other.open(|_, world| Records::open(world));
    page.act(records::Action::Delete(Deletion::Everything));
    table.catch_up();
    assert!(table.state.is_deleted && ROUNDS.load_all(&tab.store).is_empty());

    page.act(records::Action::Restore(other.undo("hangman/scores", "Undo")));
    assert_eq!(page.state.standings.matches.len(), 1);
}

#[test]
fn the_records_take_in_a_round_from_another_tab() {
    let tab = Tab::new();
    let mut page = tab.open(|_, world| Records::open(world));
    start(&tab.another(), "Ana", "cat");
    page.catch_up();
    page.wait();
    assert_eq!(page.state.standings.matches.len(), 1);
}

#[test]
fn the_form_has_the_last_players_and_not_the_computer() {
    let tab = Tab::new();
    let form = || tab.another().open(|_, world| Draft::open(world)).state;
    start(&tab, "Ana", "z");
    assert_eq!(form().names, ["Ana", ""]);
    open_lobby(&tab).act(lobby::Action::Start(form().solo().unwrap(), form().alphabet));
    assert_eq!(form().names, ["Ana", ""]);
}

#[test]
fn a_match_is_not_won_until_it_ends() {
    let tab = Tab::new();
    let won = || {
        tab.open(|_, world| Records::open(world))
            .state
            .standings
            .players
            .iter()
            .map(|player| player.matches.won)
            .collect::<Vec<_>>()
    };
    let mut table = start(&tab, "Ana", "cat");
    assert_eq!(won(), [0, 0]);

    let standings = tab.open(|_, world| Records::open(world)).state.standings.clone();
    let text = scores_file::to_json_files(&standings, &matches::all(&tab.store)).remove(0);
    let mut elsewhere = Tab::new().open(|_, world| Records::open(world));
    elsewhere.act(records::Action::Import(Ok(OpenedText { name: String::new(), text })));
    assert_eq!(elsewhere.state.standings, standings);

    table.act(Action::Play(Play::End));
    assert_eq!(won(), [0, 1]);
}
