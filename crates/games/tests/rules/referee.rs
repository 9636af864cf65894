use std::rc::Rc;

use games::{
    Loading,
    hangman::{
        Action, Computer, Drawing, Event, Match, Move, Outcome, Phase, Referee, Refusal, Setup, Skill, Spelling,
    },
    words::{Alphabet, Rule, ValidWords},
};
use proptest::prelude::*;
use test_support::{dice, entry, reloaded, seeded};

use crate::hangman::{guess, phrase, players};

fn play(typed: &str) -> Action {
    Action::Play(Move::Guess(guess(typed)))
}

fn referee(computer: Option<(usize, Skill)>) -> Referee {
    let computer = computer.map(|(seat, skill)| Computer { seat, skill, own_list: false });
    let setup = Setup { players: players(&["", ""]).unwrap(), computer, phrase: phrase(), drawing: Drawing::Gallows };
    Referee::new(Match::new(setup, Alphabet::English, &mut dice()))
}

fn act(referee: &mut Referee, action: Action) -> Vec<Event> {
    referee.act(action, 5, &mut dice())
}

fn valid_words() -> Action {
    Action::ReceiveValidWords(Loading::Ready(Rc::new(ValidWords::decode("0cat0jazz0quiz\n").unwrap())))
}

fn computers_words() -> Action {
    Action::ReceiveWords(Loading::Ready(Rc::new(vec![entry("cat")])))
}

fn confirm(referee: &mut Referee, word: &str) {
    act(referee, Action::AskLength(word.len()));
    for action in word.chars().map(Action::Type).chain([Action::ConfirmSecret]) {
        act(referee, action);
    }
}

#[test]
fn a_secret_waits_for_the_valid_words_and_is_set_if_it_is_one() {
    let (mut real, mut typo, mut unchecked) = (referee(None), referee(None), referee(None));
    for (referee, word) in [(&mut real, "cat"), (&mut typo, "cta"), (&mut unchecked, "cta")] {
        confirm(referee, word);
        assert_eq!(referee.spelling(), Some(Spelling::Unchecked));
    }
    assert_eq!(act(&mut real, valid_words()), [Event::PhaseBegan, Event::Played]);
    assert_eq!(act(&mut unchecked, Action::ReceiveValidWords(Loading::Failed)), [Event::PhaseBegan, Event::Played]);
    assert_eq!((act(&mut typo, valid_words()), typo.spelling()), (vec![], Some(Spelling::Unknown)));
    act(&mut typo, Action::UseAnyway);
    assert!(matches!(typo.game().phase(), Phase::HandOver(open) if open.puzzle.round.word().as_str() == "cta"));
    assert_eq!(typo.secret().typed(), 0);
}

#[test]
fn the_computer_sets_its_word_once_it_has_words_or_asks_for_another_length() {
    let mut referee = referee(Some((0, Skill::Casual)));
    act(&mut referee, Action::AskLength(9));
    assert_eq!(*referee.game().phase(), Phase::Secret(9));
    assert_eq!(act(&mut referee, computers_words())[0], Event::Refused(Refusal::NoWord(9)));
    act(&mut referee, Action::AskLength(3));
    assert_eq!(act(&mut referee, play("z"))[0], Event::Guessed(guess("z"), Outcome::Miss));
}

#[test]
fn sharp_waits_for_its_list_and_casual_goes_by_frequency_even_with_one() {
    let first_guess = |skill, words: Action| {
        let mut referee = referee(Some((1, skill)));
        act(&mut referee, computers_words());
        let Phase::Secret(length @ 4..=8) = *referee.game().phase() else { panic!("it asked for no length") };
        let word = "z".repeat(length);
        confirm(&mut referee, &word);
        act(&mut referee, Action::UseAnyway);
        assert_eq!(referee.is_computers_guess(), skill == Skill::Casual);
        assert_eq!(act(&mut referee, play("z")), [], "nobody guesses for the computer");
        act(&mut referee, words);
        match act(&mut referee, Action::LetComputerGuess).remove(0) {
            Event::Guessed(guess, _) => guess.shown(Rule::default()),
            other => panic!("{other:?}"),
        }
    };
    let only_zs = ValidWords::decode("0zzzz4z5z6z7z\n").unwrap();
    let only_zs = Action::ReceiveValidWords(Loading::Ready(Rc::new(only_zs)));
    assert_eq!(first_guess(Skill::Sharp, only_zs.clone()), "Z");
    assert_eq!(first_guess(Skill::Casual, only_zs), "E");
    assert_eq!(first_guess(Skill::Sharp, Action::ReceiveValidWords(Loading::Failed)), "E");
}

#[test]
fn a_later_copy_is_taken_and_not_saved_back_and_an_earlier_one_is_ignored() {
    let (mut ahead, mut behind) = (referee(None), referee(None));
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
        2 => prop::sample::select(vec!["c", "a", "t", "e"]).prop_map(play),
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
        let mut referee = referee(seat.map(|seat| (seat, Skill::Sharp)));
        for action in actions {
            let before = referee.game().clone();
            let events = act(&mut referee, action);
            prop_assert_eq!(events.contains(&Event::Played), *referee.game() != before);
            prop_assert_eq!(&reloaded(referee.game(), Match::obeys_rules), referee.game());
        }
    }
}

#[test]
fn a_match_takes_on_the_round_that_was_recorded_without_it() {
    let mut referee = referee(Some((0, Skill::Casual)));
    for action in [computers_words(), Action::AskLength(3)] {
        act(&mut referee, action);
    }
    let mut stale = referee.game().clone();
    act(&mut referee, play("cat"));
    for _ in 0..2 {
        stale.adopt(referee.game().finished());
        assert_eq!((stale.phase(), stale.finished()), (&Phase::RoundOver, referee.game().finished()));
    }
}

#[test]
fn a_match_ends_only_between_words_and_can_be_played_on() {
    let mut referee = referee(Some((0, Skill::Casual)));
    for action in [computers_words(), Action::End, Action::AskLength(3), Action::End, play("cat")] {
        act(&mut referee, action);
    }
    assert_eq!(*referee.game().phase(), Phase::RoundOver);
    act(&mut referee, Action::NextRound);
    act(&mut referee, Action::End);
    assert_eq!(*referee.game().phase(), Phase::Ended);
    act(&mut referee, Action::PlayOn);
    assert_eq!((referee.game().phase(), referee.game().finished().len()), (&Phase::RoundOver, 1));
}
