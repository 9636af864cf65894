//! What b198f3a added to `games::hangman`. This file never changes.

use std::fmt::Debug;

use chalkbox::games::{
    Dice,
    hangman::{
        self, Action, Drawing, Event, Guess, Match, MatchError, Outcome, Record, Refusal, Round, Secret, SecretError,
        Session, Setup, Skill, Spelling,
        backup::{self, Separator},
        exercise,
        standings::Standings,
    },
    marking::Exercise,
    number::NumberError,
    words::{Entry, Letter, Rule, Supply, ValidWords, Word, WordError, alphabet::Alphabet},
};

use crate::api::Value;

const _: fn(&str) -> Result<usize, NumberError> = hangman::read_length;
const _: fn(&Round, &str) -> Result<Guess, MatchError> = hangman::read_guess;
const _: &str = hangman::SNOWMAN_PHRASE;

const _: fn(Setup, Alphabet, &mut Dice) -> Match = Match::in_alphabet;
const _: fn(&Match) -> Alphabet = Match::alphabet;
const _: fn(&Match, &Word) -> bool = Match::is_english;
const _: fn(&Match) -> bool = Match::can_end;
const _: fn(&mut Match, &[Record]) = Match::adopt;

const _: fn(&Guess, Rule) -> String = Guess::shown;

const _: fn(&Round, &str) -> Result<Vec<Letter>, WordError> = Round::read_letters;
const _: fn(&Round) -> Vec<String> = Round::wrong_words;

has_variants! {
    Action = AskLength(usize), ChangeLength, Type(char), Erase, Retype, ConfirmSecret, UseAnyway, StartGuessing,
    Guess(Guess), LetComputerGuess, ShowHint, NextRound, End, PlayOn, ReceiveWords(Supply<Vec<Entry>>),
    ReceiveValidWords(Supply<ValidWords>), CatchUp(Box<Match>)
}

has_variants! {
    Event = Guessed { guess: Guess, outcome: Outcome, lives_left: usize }, PhaseBegan, Played, Refused(Refusal)
}

has_variants! { Refusal = Move(MatchError), Secret(SecretError), NoWord(usize), NotEnglish }

has_variants! { Spelling = Unchecked, Unknown }

const _: fn(Match) -> Session = Session::new;
const _: fn(&mut Session, Action, u64, &mut Dice) -> Vec<Event> = Session::act;
const _: fn(&Session) -> &Match = Session::game;
const _: fn(&Session) -> &Secret = Session::secret;
const _: fn(&Session) -> Option<Spelling> = Session::spelling;
const _: fn(&Session) -> &Supply<Vec<Entry>> = Session::computers_words;
const _: fn(&Session) -> &Supply<ValidWords> = Session::valid_words;
const _: fn(&Session) -> bool = Session::is_computer_setting;
const _: fn(&Session) -> Option<Skill> = Session::guessers_skill;
const _: fn(&Session) -> bool = Session::is_computers_guess;

const _: fn(Drawing) -> &'static str = Drawing::name;
const _: fn(&str) -> Option<Drawing> = Drawing::named;
const _: fn(Drawing) -> &'static str = Drawing::phrase;

const _: fn(&Standings) -> Vec<String> = backup::to_json_files;
const _: fn(Separator, &[Record], &dyn Fn(u64) -> String) -> String = backup::to_csv_with;

has_variants! { Separator = Comma, Semicolon }

const _: &Exercise = &exercise::EXERCISE;

implements! { Event, Refusal: Value }
implements! { Spelling, Separator: Value + Copy }
implements! { Action, Session: Debug + Clone + Eq }
