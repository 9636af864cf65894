//! `games::practice` as b198f3a released it. This file never changes.

use std::{error::Error, fmt::Debug, rc::Rc};

use chalkbox::games::{
    Dice,
    hangman::{Drawing, Guess, MatchError, Outcome, Round},
    practice::{Action, Event, Game, Hand, Line, Play, Refusal, Report, Run, Session, Summary},
    saved::Saved,
    scramble::{GuessError, Move, Puzzle, Verdict},
    words::{Letter, Supply, ValidWords, Word, WordList},
};

use crate::api::{Serde, Value};

has_variants! { Game = Scramble, Hangman }
const _: [Game; 2] = Game::ALL;
const _: fn(Game) -> &'static str = Game::name;
const _: fn(Game, &str, Drawing) -> String = Game::fragment;
const _: fn(Game) -> Game = Game::other;

has_variants! { Play = Scramble(Puzzle), Hangman { round: Round, shows_hint: bool, is_given_up: bool } }
const _: fn(&Play) -> &Word = Play::word;

const _: fn(Hand) -> usize = |value| value.entry;
const _: fn(Hand) -> Play = |value| value.play;
const _: fn(&Hand) -> &Word = Hand::word;
const _: fn(&Hand) -> Option<bool> = Hand::outcome;
const _: fn(&Hand) -> usize = Hand::points;

const _: fn(Line) -> String = |value| value.word;
const _: fn(Line) -> usize = |value| value.goes;
const _: fn(Line) -> bool = |value| value.is_found;
const _: fn(Line) -> usize = |value| value.hints;
const _: fn(Line) -> usize = |value| value.wrong_tries;

const _: fn(Report) -> Vec<Line> = |value| value.lines;
const _: fn(&Report) -> usize = Report::missed;
const _: fn(&Report) -> String = Report::headline;
const _: fn(&Report, &str) -> String = Report::to_text;

fields! { Summary = name: String, place: (usize, usize), is_under_way: bool, time: u64 }

const _: fn(Run) -> Summary = |value| value.summary;

has_variants! {
    Action = Answer(String), Guess(Guess), NearMiss, Hint, Quit, Reshuffle, Next, PractiseMissed,
    SetPlayers(Vec<String>), Resume(Box<Run>), ReceiveValidWords(Supply<ValidWords>)
}

has_variants! { Event = Dealt, Judged(Move, Verdict), Deferred, Guessed(Guess, Outcome), NearMiss }

has_variants! { Refusal = Answer(GuessError), Guess(MatchError) }
const _: fn(GuessError) -> Refusal = From::from;
const _: fn(MatchError) -> Refusal = From::from;

const _: fn(Game, Rc<WordList>, Run, &mut Dice) -> Session = Session::new;
const _: fn(&Session, &str) -> Result<Option<Action>, Refusal> = Session::read;
const _: fn(&mut Session, Action, &mut Dice) -> Vec<Event> = Session::act;
const _: fn(&Session) -> Game = Session::game;
const _: fn(&Session) -> &Rc<WordList> = Session::list;
const _: fn(&Session) -> &Run = Session::run;
const _: fn(&Session) -> Option<&Hand> = Session::hand;
const _: fn(&Session) -> bool = Session::is_practice;
const _: fn(&Session) -> Option<Report> = Session::report;
const _: fn(&Session) -> Vec<Letter> = Session::keys;
const _: fn(&Session) -> bool = Session::wants_valid_words;
const _: fn(&Session) -> &[String] = Session::typed_players;
const _: fn(&Session) -> Vec<(String, usize)> = Session::totals;
const _: fn(&Session) -> usize = Session::seat;

implements! { Line, Report, Event: Value }
implements! { Game: Value + Copy + Serde }
implements! { Summary: Value + Default + Serde }
implements! { Run: Value + Default + Saved }
implements! { Refusal: Value + Error }
implements! { Play, Hand: Value + Serde }
implements! { Action, Session: Debug + Clone + Eq }
