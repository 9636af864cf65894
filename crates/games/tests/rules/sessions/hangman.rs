use std::rc::Rc;

use games::{
    hangman::{Action, Computer, Drawing, Event, Match, Outcome, Phase, Refusal, Session, Setup, Skill, Spelling},
    saved,
    words::{Supply, ValidWords},
};
use proptest::prelude::*;

use crate::{
    hangman::{guess, phrase, players},
    support::{dice, entry, seeded},
};

fn session(computer: Option<(usize, Skill)>) -> Session {
    let computer = computer.map(|(seat, skill)| Computer { seat, skill, own_list: false });
    let setup = Setup { players: players(&["", ""]).unwrap(), computer, phrase: phrase(), drawing: Drawing::Gallows };
    Session::new(Match::new(setup, &mut dice()))
}

fn act(session: &mut Session, action: Action) -> Vec<Event> {
    session.act(action, 5, &mut dice())
}

fn valid_words() -> Action {
    Action::ReceiveValidWords(Supply::Ready(Rc::new(ValidWords::decode("0cat0jazz0quiz\n").unwrap())))
}

fn computers_words() -> Action {
    Action::ReceiveWords(Supply::Ready(Rc::new(vec![entry("cat")])))
}

fn confirm(session: &mut Session, word: &str) {
    act(session, Action::AskLength(word.len()));
    for action in word.chars().map(Action::Type).chain([Action::ConfirmSecret]) {
        act(session, action);
    }
}

#[test]
fn a_secret_waits_for_the_valid_words_and_is_set_if_it_is_one() {
    let (mut real, mut typo, mut unchecked) = (session(None), session(None), session(None));
    for (session, word) in [(&mut real, "cat"), (&mut typo, "cta"), (&mut unchecked, "cta")] {
        confirm(session, word);
        assert_eq!(session.spelling(), Some(Spelling::Unchecked));
    }
    assert_eq!(act(&mut real, valid_words()), [Event::PhaseBegan, Event::Played]);
    assert_eq!(act(&mut unchecked, Action::ReceiveValidWords(Supply::Failed)), [Event::PhaseBegan, Event::Played]);
    assert_eq!((act(&mut typo, valid_words()), typo.spelling()), (vec![], Some(Spelling::Unknown)));
    act(&mut typo, Action::UseAnyway);
    assert!(matches!(typo.game().phase(), Phase::HandOver(live) if live.round.word().as_str() == "cta"));
    assert_eq!(typo.secret().typed(), 0);
}

#[test]
fn the_computer_sets_its_word_once_it_has_words_or_asks_for_another_length() {
    let mut session = session(Some((0, Skill::Casual)));
    act(&mut session, Action::AskLength(9));
    assert_eq!(*session.game().phase(), Phase::Secret(9));
    assert_eq!(act(&mut session, computers_words())[0], Event::Refused(Refusal::NoWord(9)));
    act(&mut session, Action::AskLength(3));
    assert_eq!(
        act(&mut session, Action::Guess(guess("z")))[0],
        Event::Guessed { guess: guess("z"), outcome: Outcome::Miss, lives_left: 12 }
    );
}

#[test]
fn sharp_waits_for_its_list_and_casual_goes_by_frequency_even_with_one() {
    let first_guess = |skill, words: Action| {
        let mut session = session(Some((1, skill)));
        act(&mut session, computers_words());
        let Phase::Secret(length @ 4..=8) = *session.game().phase() else { panic!("it asked for no length") };
        let word = "z".repeat(length);
        confirm(&mut session, &word);
        act(&mut session, Action::UseAnyway);
        assert_eq!(session.is_computers_guess(), skill == Skill::Casual);
        assert_eq!(act(&mut session, Action::Guess(guess("z"))), [], "nobody guesses for the computer");
        act(&mut session, words);
        match act(&mut session, Action::LetComputerGuess).remove(0) {
            Event::Guessed { guess, .. } => guess.capitals(),
            other => panic!("{other:?}"),
        }
    };
    let only_zs = ValidWords::decode("0zzzz4z5z6z7z\n").unwrap();
    let only_zs = Action::ReceiveValidWords(Supply::Ready(Rc::new(only_zs)));
    assert_eq!(first_guess(Skill::Sharp, only_zs.clone()), "Z");
    assert_eq!(first_guess(Skill::Casual, only_zs), "E");
    assert_eq!(first_guess(Skill::Sharp, Action::ReceiveValidWords(Supply::Failed)), "E");
}

#[test]
fn a_later_copy_is_taken_and_not_saved_back_and_an_earlier_one_is_ignored() {
    let (mut ahead, mut behind) = (session(None), session(None));
    let earlier = behind.game().clone();
    act(&mut ahead, Action::AskLength(3));
    assert_eq!(act(&mut behind, Action::CatchUp(ahead.game().clone().into())), [Event::PhaseBegan]);
    assert_eq!(act(&mut behind, Action::CatchUp(earlier.into())), []);
    assert_eq!(behind.game(), ahead.game());
}

fn any_action() -> impl Strategy<Value = Action> {
    let others = vec![
        Action::ChangeLength,
        Action::Erase,
        Action::ConfirmSecret,
        Action::UseAnyway,
        Action::StartGuessing,
        Action::LetComputerGuess,
        Action::NextRound,
        Action::End,
        valid_words(),
        computers_words(),
    ];
    prop_oneof![
        1 => (0..5_usize).prop_map(Action::AskLength),
        2 => prop::sample::select(vec!['c', 'a', 'é', '-']).prop_map(Action::Type),
        2 => prop::sample::select(vec!["c", "a", "t", "e"]).prop_map(|letter| Action::Guess(guess(letter))),
        5 => prop::sample::select(others),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_change_is_reported_and_can_be_stored(
        seat in prop::option::of(0..2_usize),
        actions in prop::collection::vec(any_action(), 0..150),
    ) {
        let mut session = session(seat.map(|seat| (seat, Skill::Sharp)));
        for action in actions {
            let before = session.game().clone();
            let events = act(&mut session, action);
            prop_assert_eq!(events.contains(&Event::Played), *session.game() != before);
            prop_assert_eq!(saved::read(&saved::write(session.game())), Ok(session.game().clone()));
        }
    }
}

#[test]
fn a_match_takes_on_the_round_that_was_recorded_without_it() {
    let mut session = session(Some((0, Skill::Casual)));
    for action in [computers_words(), Action::AskLength(3)] {
        act(&mut session, action);
    }
    let mut stale = session.game().clone();
    act(&mut session, Action::Guess(guess("cat")));
    for _ in 0..2 {
        stale.adopt(session.game().finished());
        assert_eq!((stale.phase(), stale.finished()), (&Phase::RoundOver, session.game().finished()));
    }
}

#[test]
fn a_match_ends_only_between_words_and_can_be_played_on() {
    let mut session = session(Some((0, Skill::Casual)));
    for action in [computers_words(), Action::End, Action::AskLength(3), Action::End, Action::Guess(guess("cat"))] {
        act(&mut session, action);
    }
    assert_eq!(*session.game().phase(), Phase::RoundOver);
    act(&mut session, Action::NextRound);
    act(&mut session, Action::End);
    assert_eq!(*session.game().phase(), Phase::Ended);
    act(&mut session, Action::PlayOn);
    assert_eq!((session.game().phase(), session.game().finished().len()), (&Phase::RoundOver, 1));
}
