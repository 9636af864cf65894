//! Hangman for one: its dealing, its streak, and what outlives a reload.

use std::collections::HashSet;

use games::{
    Loading,
    words::dictionary::{self, Filter},
};
use site::Program;

use super::tab::{Page, Tab};
use crate::{
    guessing::Input,
    hangman::alone::{Action, State},
    home::Home,
};

fn open(tab: &Tab) -> Page<State> {
    let animals = "cat | easy | Cats purr\ndog | easy | It barks\nhen | easy | It lays\nibex | hard | A wild goat";
    let mut page = tab.open(|_, world| State::open(world));
    page.act(Action::ReceiveDictionary(Loading::Ready(dictionary::read_category("animals", animals).unwrap().into())));
    page
}

fn word(page: &Page<State>) -> String {
    page.state.game.dealt().unwrap().puzzle.round.word().as_str().into()
}

fn guess(page: &mut Page<State>, letters: &str) {
    for letter in letters.chars() {
        page.act(Action::Input(Input::Stroke(letter.into())));
    }
}

fn find(page: &mut Page<State>) -> String {
    let word = word(page);
    guess(page, &word);
    page.act(Action::Next);
    word
}

#[test]
fn every_word_of_the_level_comes_before_any_comes_again() {
    let mut page = open(&Tab::new());
    let words: Vec<String> = (0..6).map(|_| find(&mut page)).collect();
    assert_eq!(HashSet::from_iter(words[..3].iter().map(String::as_str)), HashSet::from(["cat", "dog", "hen"]));
    assert_eq!(words[..3], words[3..]);
}

#[test]
fn the_streak_is_saved_and_ends_with_a_word_that_is_lost_or_quit() {
    for lose in [
        |page: &mut Page<State>| guess(page, "bfijklmpqrsuv"),
        |page: &mut Page<State>| page.act(Action::Input(Input::Quit)),
    ] {
        let tab = Tab::new();
        find(&mut open(&tab));
        find(&mut open(&tab.reloaded()));
        assert_eq!(tab.open(|_, world| Home::open(world)).state.badges, [(Program::Hangman, "Streak 2".into())]);
        let mut page = open(&tab);
        lose(&mut page);
        let word = word(&page);
        guess(&mut page, &word);
        assert_eq!((page.state.game.streak, page.state.game.best_streak), (0, 2));
    }
}

#[test]
fn a_word_that_is_begun_outlives_a_change_of_level_and_next_and_a_second_tab_follows_it() {
    let tab = Tab::new();
    let mut page = open(&tab);
    let mut other = open(&tab.another());
    let first = word(&page);
    guess(&mut page, "z");
    page.act(Action::Filter(Filter { level: Some(dictionary::Level::Hard), category: String::new() }));
    page.act(Action::Next);
    other.catch_up();
    assert_eq!((word(&other), other.state.game.dealt().unwrap().puzzle.round.misses()), (first, 1));
    find(&mut other);
    assert_eq!(word(&other), "ibex");
}

#[test]
fn a_letter_with_no_key_costs_nothing() {
    let mut page = open(&Tab::new());
    guess(&mut page, "ж");
    assert!(
        page.state.guessing.refusal.as_ref().unwrap().contains("English keyboard") && !page.state.game.is_under_way()
    );
}

#[test]
fn version_1_opens() {
    let game = &open(&Tab::with(&["storage-v1-alone"])).state.game;
    let word = game.dealt().unwrap();
    assert_eq!((game.streak, game.best_streak, word.puzzle.round.misses()), (2, 5, 1));
    assert_eq!(word.puzzle.shown_hint(&word.hint).unwrap(), "It has eight legs and spins a web");
}
