//! `games::scramble` as first released. This file never changes.

use std::error::Error;

use chalkbox::games::{
    Dice,
    saved::Saved,
    scramble::{
        Ending, Filter, GuessError, Help, Move, Progress, Puzzle, Score, Source, Verdict, daily, explain, shuffle,
    },
    trace::{Outline, Trace},
    words::{
        Entry, Glyph, Letter, Word, WordError,
        dictionary::{Level, Listing},
    },
};

use super::{Serde, Value};

const _: fn(&[Listing], i32) -> Option<Puzzle> = daily::puzzle;
const _: fn(&Puzzle, &str) -> String = daily::result;

const _: &Outline = &explain::OUTLINE;
const _: fn(Option<&Puzzle>) -> Trace = explain::trace;

const _: fn(&Word, &mut Dice) -> Option<Vec<usize>> = shuffle::choose_swaps;
const _: fn(&Word) -> bool = shuffle::is_possible;
const _: fn(&Word, &[usize], &mut dyn FnMut(usize, usize, &[Glyph])) -> Vec<Glyph> = shuffle::apply;
const _: fn(&[Glyph]) -> String = shuffle::spell;

fields! { Score = points: u32, streak: u32, best_streak: u32 }
variants! { Source = Dictionary, Daily, Own }
variants! { Ending = Solved, GaveUp }
variants! { Help = Definition, Letter(usize), NoneLeft }
variants! { Move = Hint, Quit, Guess(String), RealWord(String) }
variants! { Verdict = Ended(Ending), Helped(Help), OtherWord { is_new: bool }, Wrong }

fields! { Filter = level: Option<Level>, category: String }
const _: for<'a> fn(&Filter, &'a [Listing]) -> Vec<&'a Entry> = Filter::pool;

const _: fn(Progress) -> Source = |value| value.source;
const _: fn(Progress) -> Filter = |value| value.filter;
const _: fn(&Progress) -> Score = Progress::score;
const _: fn(&Progress) -> i32 = Progress::day;
const _: fn(&Progress) -> Option<&Puzzle> = Progress::puzzle;
const _: fn(&mut Progress, &mut Dice) = Progress::reshuffle;
const _: fn(&Progress) -> Option<&Puzzle> = Progress::last_finished;
const _: fn(&mut Progress, Move) -> Option<Verdict> = Progress::play;
const _: fn(&mut Progress) = Progress::discard;
const _: fn(&mut Progress) = Progress::start_own_list;
const _: fn(&mut Progress, &[&Entry], &mut Dice) = Progress::deal;
const _: fn(&mut Progress, i32) = Progress::set_day;
const _: fn(&mut Progress, &[Listing]) = Progress::deal_daily;

variants! { GuessError = Empty, NotLetters(WordError), OtherLetters { extra: Vec<String>, unused: Vec<String> } }
const _: fn(WordError) -> GuessError = From::from;

const _: fn(Entry, &mut Dice) -> Option<Puzzle> = Puzzle::new;
const _: fn(&Puzzle) -> &Entry = Puzzle::entry;
const _: fn(&Puzzle) -> &[usize] = Puzzle::swaps;
const _: fn(&Puzzle) -> &[Move] = Puzzle::moves;
const _: fn(&Puzzle) -> Vec<Glyph> = Puzzle::tiles;
const _: fn(&mut Puzzle, &mut Dice) = Puzzle::reshuffle;
const _: fn(&Puzzle, &str) -> Result<String, GuessError> = Puzzle::read_guess;
const _: fn(&Puzzle, &str) -> Vec<Option<Letter>> = Puzzle::lay_out;
const _: fn(&Puzzle, &str) -> bool = Puzzle::is_answer;
const _: fn(&mut Puzzle, Move) -> Option<Verdict> = Puzzle::play;
const _: fn(&Puzzle) -> Option<Ending> = Puzzle::ending;
const _: fn(&Puzzle) -> usize = Puzzle::hints;
const _: fn(&Puzzle) -> Vec<Help> = Puzzle::help;
const _: fn(&Puzzle) -> usize = Puzzle::worth;
const _: fn(&Puzzle) -> Vec<String> = Puzzle::bonus_words;
const _: fn(&Puzzle) -> usize = Puzzle::points;

implements! { Ending, Help, Verdict: Value + Copy }
implements! { Score, Source: Value + Copy + Default + Serde }
implements! { Progress: Value + Default + Saved }
implements! { Filter: Value + Default + Serde }
implements! { GuessError: Value + Error }
implements! { Move, Puzzle: Value + Serde }
