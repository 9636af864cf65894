//! Whose work a reply is, what it says of their spelling, and where it lands in the markbook.

use std::rc::Rc;

use games::list_run::Game;

use super::{
    homework::{finish, hand_in, handed_in, message, open, open_class, paste},
    tab::Tab,
};
use crate::{
    class,
    lists::{pupils::Arrival, run::Action},
    tiles::Input,
};

#[test]
fn pupils_who_share_a_tablet_each_have_their_own_run() {
    let tab = Tab::new();
    let mut page = open(&tab, Game::Scramble, "");
    finish(&mut page, &["chat"], &[]);
    let slip = hand_in(&mut page, "Amelai").unwrap();
    assert!(hand_in(&mut page, "Ben").is_err());
    let amelia = hand_in(&mut page, "Amelia").unwrap();

    let mut page = open(&tab.reloaded(), Game::Scramble, "");
    assert_eq!(page.state.arrival, Arrival::HandedIn);
    page.act(Action::SomeoneElse);
    assert!(page.state.run.progress().owner.typed().is_empty() && !page.state.run.progress().has_begun());
    finish(&mut page, &[], &[]);
    let ben = hand_in(&mut page, "Ben").unwrap();
    page.act(Action::GoOn(Box::new(page.state.set_aside[0].clone())));
    assert_eq!(page.state.reply().as_ref(), Ok(&amelia));

    let mut class = open_class(&Tab::new());
    paste(&mut class, &[&message(&amelia), &message(&ben), &message(&slip)]);
    let rows = [("Amelia".into(), vec!["4 of 5".into()]), ("Ben".into(), vec!["5 of 5".into()])];
    assert_eq!(class.state.markbook().rows, rows);
}

#[test]
fn a_score_says_how_many_of_its_words_had_a_hint() {
    let mut class = open_class(&Tab::new());
    paste(&mut class, &[&handed_in("Ana", &["mer"], &["chat", "lune", "mer"])]);
    assert_eq!(class.state.markbook().rows[0].1, ["4 of 5 (2 with a hint)"]);
}

#[test]
fn a_try_that_was_not_handed_in_still_counts() {
    let mut page = open(&Tab::new(), Game::Scramble, "");
    finish(&mut page, &["chat", "mer"], &[]);
    page.act(Action::Restart);
    finish(&mut page, &[], &[]);
    assert_eq!(hand_in(&mut page, "Ana").unwrap().run.unwrap().try_number, 2);
}

#[test]
fn the_first_wrong_spelling_reaches_the_teacher_with_or_without_the_tiles() {
    for options in ["", "&tiles=hidden"] {
        let mut page = open(&Tab::new(), Game::Scramble, options);
        let word = page.state.run.dealt().unwrap().puzzle.word().as_str().to_string();
        for typed in [format!("{word}e"), format!("{word}s")] {
            page.act(Action::Tiles(Input::Type(typed)));
            page.act(Action::Tiles(Input::Submit));
        }
        assert_eq!(page.state.run.hides_tiles(), !options.is_empty());
        finish(&mut page, &[], &[]);
        let reply = hand_in(&mut page, "Ana").unwrap();
        assert_eq!((reply.found_at_first, reply.found_in_the_end), (4, 5));

        let mut class = open_class(&Tab::new());
        paste(&mut class, &[&message(&reply)]);
        assert_eq!(Vec::from_iter(class.state.hard_words().remove(0).spellings), [(format!("{word}e"), 1)]);
    }
}

#[test]
fn a_name_is_placed_once_unless_two_pupils_could_have_typed_it() {
    let tab = Tab::new();
    let mut page = open_class(&tab);
    page.act(class::Action::SetNames(Rc::new("Elizabeth Okafor\nSam Lee\nSam Roy\nZoë Park".into())));
    paste(&mut page, &[&handed_in("Lizzie", &[], &[]), &handed_in("Sam", &["mer"], &[])]);
    for pupil in page.state.registers[0].pupils().into_iter().take(2) {
        page.act(class::Action::Place(page.state.to_place()[0].reply.clone().into(), Some(pupil)));
    }
    assert_eq!(page.state.markbook().missing(0), ["Sam Roy", "Zoë Park"]);

    let mut page = open_class(&tab.reloaded());
    let mut later = open(&tab.another(), Game::Hangman, "");
    for name in ["lizzie", "Sam"] {
        finish(&mut later, &[], &[]);
        paste(&mut page, &[&message(&hand_in(&mut later, name).unwrap())]);
        later.act(Action::SomeoneElse);
    }
    assert_eq!(page.state.to_place().iter().map(|one| one.name()).collect::<Vec<_>>(), ["Sam"]);
}
