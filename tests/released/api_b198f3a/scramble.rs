//! What b198f3a added to `games::scramble`. This file never changes.

use std::{fmt::Debug, rc::Rc};

use chalkbox::games::{
    Dice,
    marking::Exercise,
    saved::Saved,
    scramble::{
        Action, Event, Filter, Guess, GuessError, Move, Progress, Puzzle, Rack, Session, Source, Verdict, exercise,
        shuffle,
    },
    words::{Entry, Supply, ValidWords, Word, WordList, dictionary::Listing},
};

use crate::api::Value;

const _: fn() -> Progress = Progress::for_beginner;
const _: fn(&Progress) -> bool = Progress::has_streak_at_stake;
const _: fn(&Progress) -> Option<&Puzzle> = Progress::daily;

const _: fn(Entry, &mut Dice) -> Option<Puzzle> = Puzzle::mixed;
const _: fn(&Puzzle) -> usize = Puzzle::wrong_guesses;
const _: fn(&Puzzle) -> bool = Puzzle::is_under_way;

const _: fn(Rack) -> String = |value| value.typed;
const _: fn(&Puzzle) -> Rack = Rack::of;
const _: fn(&Puzzle) -> Vec<usize> = Rack::given;
const _: fn(&Rack, &Puzzle) -> Vec<usize> = Rack::used;
const _: for<'a> fn(&'a Rack, &Puzzle) -> &'a str = Rack::answer;
const _: fn(&mut Rack, usize, &Puzzle) = Rack::tap;
const _: fn(&mut Rack) = Rack::forget_taps;
const _: fn(&mut Rack, Verdict, &Puzzle, bool) = Rack::follow;

const _: fn(&str, &Puzzle) -> Result<Guess, GuessError> = Guess::read;

has_variants! {
    Action = Guess(Guess), Hint, Quit, Next, Reshuffle, Choose(Source), Filter(Filter), SetDay(i32, Option<Puzzle>),
    ResumeWord(Puzzle), ReceiveDictionary(Supply<Vec<Listing>>), ReceiveValidWords(Supply<ValidWords>),
    CatchUp(Box<Progress>, Option<Rc<WordList>>)
}

has_variants! { Event = PuzzleChanged, Judged(Move, Verdict), Deferred, WordPutAside(Puzzle), DayPutAside(i32), Played }

const _: fn(Progress, Option<Rc<WordList>>) -> Session = Session::new;
const _: fn(&mut Session, Action, &mut Dice) -> Vec<Event> = Session::act;
const _: fn(&Session) -> &Progress = Session::progress;
const _: fn(&Session) -> Option<&Puzzle> = Session::puzzle;
const _: fn(&Session) -> Option<&WordList> = Session::own_list;
const _: fn(&Session) -> &Supply<Vec<Listing>> = Session::dictionary;
const _: fn(&Session) -> &Supply<ValidWords> = Session::valid_words;

const _: &Exercise = &exercise::EXERCISE;

const _: fn(&Word, &mut Dice) -> Option<Vec<usize>> = shuffle::choose_mixed_swaps;
const _: fn(&Word) -> bool = shuffle::has_another_order;

implements! { Guess, Event: Value }
implements! { Rack: Value + Default }
implements! { Action: Debug + Clone + Eq }
implements! { Session: Debug + Clone + Eq + Default }
implements! { Puzzle: Saved }
