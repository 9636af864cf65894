//! `games::hangman` as first released. This file never changes.

use std::{cmp::Ordering, error::Error};

use chalkbox::games::{
    Dice,
    encoding::EncodingError,
    hangman::{
        self, Clue, Computer, Drawing, Guess, Id, Live, Match, MatchError, Outcome, Phase, Phrase, Players, Record,
        Round, Secret, SecretError, Setup, SetupError, Side, Skill,
        backup::{self, ImportError, Merge},
        computer, explain,
        standings::{Rate, Standing, Standings},
    },
    number::NumberError,
    saved::Saved,
    trace::{Outline, Trace},
    words::{Entry, Glyph, Letter, ValidWords, Word, WordError},
};

use super::{Serde, Value};

const _: fn(usize, usize) -> (usize, usize) = hangman::turn;
const _: fn(&[usize]) -> Vec<usize> = hangman::leaders;
const _: fn(&Players, &[Record]) -> Vec<usize> = |players, rounds| hangman::totals(players, rounds);
const _: fn(&Players, Option<&Record>) -> Vec<usize> = |players, round| hangman::totals(players, round);
const _: usize = hangman::MAX_PLAYERS;
const _: usize = hangman::MIN_PLAYERS;
const _: [&str; 3] = hangman::PHRASES;

const _: usize = backup::MAX_BYTES;
const _: fn(&Standings) -> String = backup::to_json;
const _: fn(&[Record], &dyn Fn(u64) -> String) -> String = backup::to_csv;
const _: fn(&[u8], &[Record]) -> Result<Merge, ImportError> = backup::merge;

const _: fn(&mut Dice) -> usize = computer::choose_length;
const _: fn(&[Entry]) -> Vec<usize> = computer::lengths;
const _: fn(&[Entry], usize, &[Record], &mut Dice) -> Option<Entry> = computer::choose_word;
const _: fn(&Clue) -> Option<Letter> = computer::casual_guess;
const _: for<'a> fn(&Clue, &'a ValidWords) -> Vec<&'a [u8]> = computer::candidates;
const _: fn(&Clue, &ValidWords) -> Option<Letter> = computer::sharp_guess;
const _: fn(&Word, &ValidWords) -> usize = computer::sharp_misses;

const _: &Outline = &explain::OUTLINE;
const _: fn(Option<(&Round, &Phrase)>) -> Trace = explain::trace;

fields! { Merge = new: Vec<Record>, already_here: usize, differing: usize }
fields! { Live = id: Id, round: Round, hint: String, hint_shown: bool }
variants! { Phase = Length, Secret(usize), HandOver(Live), Guessing(Live), RoundOver, Ended }
fields! { Clue = pattern: Vec<Option<Letter>>, misses: Vec<Letter> }
variants! { Outcome = Hit(usize), Miss, Repeat }
variants! { Side = Setter, Guesser }
fields! { Computer = seat: usize, skill: Skill, own_list: bool }
variants! { Drawing = Gallows, Snowman }
fields! { Setup = players: Players, computer: Option<Computer>, phrase: Phrase, drawing: Drawing }
variants! { SetupError = PlayerCount, LongName(usize), SameName(usize, String), Phrase(WordError) }
variants! { Skill = Casual, Sharp }

variants! {
    ImportError = TooLarge, NotText(EncodingError), NotABackup, Newer, CutShort, BadJson(usize), BadValue(usize),
    BadRound(usize), Contradiction(usize)
}
const _: fn(EncodingError) -> ImportError = From::from;

fields! { Rate = won: usize, played: usize }
const _: fn(Rate) -> Option<usize> = Rate::percent;

const _: fn(Standing) -> String = |value| value.name;
const _: fn(Standing) -> usize = |value| value.points;
const _: fn(Standing) -> Rate = |value| value.matches;
const _: fn(Standing) -> Rate = |value| value.as_guesser;
const _: fn(Standing) -> Rate = |value| value.as_setter;
const _: fn(Standing) -> (String, usize) = |value| value.longest;
const _: fn(Standing) -> usize = |value| value.best_streak;
const _: fn(Standing) -> Vec<(u64, usize)> = |value| value.progress;
const _: fn(&Standing) -> Rate = Standing::rounds;

fields! { Standings = records: Vec<Record>, players: Vec<Standing>, matches: Vec<Vec<usize>> }
const _: fn(Vec<Record>) -> Standings = Standings::of;
const _: for<'a> fn(&'a Standings, &dyn Fn(&Standing, &Standing) -> Ordering) -> Vec<&'a Standing> = Standings::ranked;

const _: fn(Match) -> u64 = |value| value.time;
const _: fn(Setup, &mut Dice) -> Match = Match::new;
const _: fn(&Match) -> &Id = Match::id;
const _: fn(&Match) -> &Setup = Match::setup;
const _: fn(&Match) -> &Phase = Match::phase;
const _: fn(&Match) -> &[Record] = Match::finished;
const _: fn(&Match) -> Vec<usize> = Match::totals;
const _: fn(&Match) -> (usize, usize) = Match::turn;
const _: fn(&Match, usize) -> Option<Computer> = Match::computer_at;
const _: fn(&Match) -> bool = Match::is_under_way;
const _: fn(&Match) -> bool = Match::is_mid_lap;
const _: fn(&mut Match, &str) -> Result<(), MatchError> = Match::ask_length;
const _: fn(&mut Match) = Match::change_length;
const _: fn(&mut Match, Entry, &mut Dice) -> Result<(), MatchError> = Match::set_word;
const _: fn(&mut Match) = Match::start_guessing;
const _: fn(&mut Match) = Match::show_hint;
const _: fn(&Match, &str) -> Result<Guess, MatchError> = Match::read_word_guess;
const _: fn(&mut Match, Guess, u64) -> Option<Outcome> = Match::guess;
const _: fn(&mut Match) = Match::next_round;
const _: fn(&mut Match) = Match::end;

variants! {
    MatchError = WrongPhase, Length(NumberError), WrongLength { wanted: usize, found: usize }, NotAWord(WordError)
}
const _: fn(NumberError) -> MatchError = From::from;
const _: fn(WordError) -> MatchError = From::from;

const _: fn(&mut Dice) -> Id = Id::random;
const _: fn(&Id) -> &str = Id::as_str;
const _: fn(String) -> Result<Id, &'static str> = TryFrom::try_from;

fields! {
    Record = id: Id, match_id: Id, number: u32, time: u64, players: Players, setter: usize, guesser: usize, round: Round
}
const _: fn(&Record) -> usize = Record::winner;

variants! { Guess = Letter(Letter), Word(String) }
const _: fn(&Guess) -> String = Guess::capitals;

const _: fn(Word, usize) -> Round = Round::new;
const _: fn(&mut Round, Guess) -> Option<Outcome> = Round::guess;
const _: fn(&Round) -> Option<Side> = Round::winner;
const _: fn(&Round) -> usize = Round::points;
const _: fn(&Round) -> &Word = Round::word;
const _: fn(&Round) -> usize = Round::lives;
const _: fn(&Round) -> usize = Round::misses;
const _: fn(&Round) -> &[Guess] = Round::guesses;
const _: fn(&Round, Letter) -> Option<bool> = Round::was_hit;
const _: fn(&Round) -> Vec<Option<Glyph>> = Round::pattern;
const _: fn(&Round) -> Clue = Round::clue;
const _: fn(&Round) -> String = Round::guesses_text;

const _: fn(&mut Secret, char) -> Result<(), SecretError> = Secret::push;
const _: fn(&mut Secret) = Secret::pop;
const _: fn(&Secret) -> usize = Secret::typed;
const _: fn(&Secret) -> String = Secret::peek;
const _: fn(&Secret, usize) -> Result<Word, SecretError> = Secret::finish;

variants! { SecretError = Length { wanted: usize, typed: usize }, NotAWord(WordError) }
const _: fn(WordError) -> SecretError = From::from;

const _: fn(&str) -> Result<Phrase, SetupError> = Phrase::parse;
const _: fn(&Phrase) -> &Word = Phrase::word;
const _: fn(&Phrase) -> usize = Phrase::lives;
const _: fn(&Phrase, usize) -> String = Phrase::revealed;

const _: fn(&Players) -> &[String] = Players::names;
const _: fn(&Players, usize) -> &str = Players::name;
const _: fn(&Players) -> usize = Players::count;
const _: fn(Vec<String>) -> Result<Players, SetupError> = TryFrom::try_from;

implements! { Clue, Guess: Value }
implements! { Outcome, Side: Value + Copy }
implements! { Rate: Value + Copy + Default }
implements! { Computer, Drawing, Skill: Value + Copy + Serde }
implements! { Merge, Standing, Standings, Secret: Value + Default }
implements! { ImportError, MatchError, SecretError, SetupError: Value + Error }
implements! { Match, Record: Value + Saved }
implements! { Live, Phase, Id, Round, Phrase, Players, Setup: Value + Serde }
