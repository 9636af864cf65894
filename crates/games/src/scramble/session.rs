//! A player's puzzles: it takes an action, deals and judges, and says what happened.

use std::rc::Rc;

use super::{Filter, GuessError, Move, Progress, Puzzle, Source, Verdict};
use crate::{
    Dice,
    words::{Entry, Supply, ValidWords, WordList, dictionary::Listing},
};

/// An order of a puzzle's own letters.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Guess(String);

impl Guess {
    /// # Errors
    /// When the text does not use exactly the puzzle's letters.
    pub fn read(text: &str, puzzle: &Puzzle) -> Result<Self, GuessError> {
        puzzle.read_guess(text).map(Self)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    Guess(Guess),
    Hint,
    Quit,
    /// Moves on. Passing over a word that is still open is the same as quitting it.
    Next,
    Reshuffle,
    Choose(Source),
    Filter(Filter),
    /// Turns to a date, in days since 1970-01-01. Give its puzzle if that has been played, so that it scores once.
    SetDay(i32, Option<Puzzle>),
    /// Goes back to a puzzle from the dictionary.
    ResumeWord(Puzzle),
    ReceiveDictionary(Supply<Vec<Listing>>),
    ReceiveValidWords(Supply<ValidWords>),
    /// The progress and the own list as they were left elsewhere. This session keeps its source and its date.
    CatchUp(Box<Progress>, Option<Rc<WordList>>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    /// Another puzzle is in hand, or none is.
    PuzzleChanged,
    Judged(Move, Verdict),
    /// A guess is not the word. Whether it is another word will be judged once the list of valid words is here.
    Deferred,
    /// A puzzle from the dictionary was under way, and another has taken its place.
    WordPutAside(Puzzle),
    /// The date has moved on from this one, whose puzzle was under way.
    DayPutAside(i32),
    /// The progress has changed here, and so needs saving.
    Played,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Session {
    progress: Progress,
    /// The list of a puzzle that was stored before lists had runs of their own.
    own_list: Option<Rc<WordList>>,
    dictionary: Supply<Vec<Listing>>,
    valid_words: Supply<ValidWords>,
    /// The guesses that wait for the list of valid words.
    deferred: Vec<String>,
}

impl Session {
    pub fn new(progress: Progress, own_list: Option<Rc<WordList>>) -> Self {
        Self { progress, own_list, ..Self::default() }
    }

    pub fn act(&mut self, action: Action, dice: &mut Dice) -> Vec<Event> {
        let word_before = self.word_in_hand();
        let mut saved = self.progress.clone();
        let is_caught_up = matches!(action, Action::CatchUp(..));
        let mut events = self.apply(action, dice);
        if is_caught_up {
            saved.clone_from(&self.progress);
        }

        let is_dealt = self.puzzle().is_none() && self.deal(dice);
        if is_dealt || self.word_in_hand() != word_before {
            self.deferred.clear();
            events.push(Event::PuzzleChanged);
        }
        if self.progress != saved {
            events.push(Event::Played);
        }
        events
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.progress.puzzle()
    }

    pub fn own_list(&self) -> Option<&WordList> {
        self.own_list.as_deref()
    }

    pub fn dictionary(&self) -> &Supply<Vec<Listing>> {
        &self.dictionary
    }

    pub fn valid_words(&self) -> &Supply<ValidWords> {
        &self.valid_words
    }

    fn word_in_hand(&self) -> (Source, Option<Entry>) {
        (self.progress.source, self.puzzle().map(Puzzle::entry).cloned())
    }

    fn apply(&mut self, action: Action, dice: &mut Dice) -> Vec<Event> {
        match action {
            Action::Guess(guess) => return self.guess(guess),
            Action::Hint => return self.play(Move::Hint),
            Action::Quit => return self.play(Move::Quit),
            Action::Next => return self.next(),
            Action::Reshuffle => self.progress.reshuffle(dice),
            Action::Choose(source) => self.progress.source = source,
            Action::Filter(filter) if filter == self.progress.filter => {}
            Action::Filter(filter) => {
                self.progress.filter = filter;
                return self.set_word(None);
            }
            Action::SetDay(day, played) => return self.set_day(day, played),
            Action::ResumeWord(puzzle) => return self.set_word(Some(puzzle)),
            Action::ReceiveDictionary(dictionary) => self.dictionary = dictionary,
            Action::ReceiveValidWords(words) => {
                self.valid_words = words;
                return self.judge_deferred();
            }
            Action::CatchUp(mut progress, own_list) => {
                progress.source = self.progress.source;
                progress.turn_to(self.progress.day(), self.progress.daily().cloned());
                self.progress = *progress;
                self.own_list = own_list;
            }
        }
        Vec::new()
    }

    fn set_word(&mut self, puzzle: Option<Puzzle>) -> Vec<Event> {
        match self.progress.replace_word(puzzle) {
            Some(old) if old.is_under_way() => vec![Event::WordPutAside(old)],
            _ => Vec::new(),
        }
    }

    fn set_day(&mut self, day: i32, played: Option<Puzzle>) -> Vec<Event> {
        let before = self.progress.day();
        let is_put_aside = before < day && self.progress.daily().is_some_and(Puzzle::is_under_way);
        self.progress.turn_to(day, played);
        if is_put_aside { vec![Event::DayPutAside(before)] } else { Vec::new() }
    }

    fn play(&mut self, play: Move) -> Vec<Event> {
        let verdict = self.progress.play(play.clone());
        if let Some(Verdict::Ended(_)) = verdict {
            self.deferred.clear();
        }
        verdict.map(|verdict| Event::Judged(play, verdict)).into_iter().collect()
    }

    fn guess(&mut self, Guess(letters): Guess) -> Vec<Event> {
        // A guess that was read for some other puzzle has the wrong letters.
        let is_for =
            |puzzle: &&Puzzle| puzzle.ending().is_none() && puzzle.read_guess(&letters).as_ref() == Ok(&letters);
        match self.puzzle().filter(is_for) {
            None => Vec::new(),
            Some(puzzle) if puzzle.is_answer(&letters) => self.play(Move::Guess(letters)),
            Some(_) => {
                self.deferred.push(letters);
                self.judge_deferred()
            }
        }
    }

    fn judge_deferred(&mut self) -> Vec<Event> {
        let Supply::Ready(words) = self.valid_words.clone() else {
            return if self.deferred.is_empty() { Vec::new() } else { vec![Event::Deferred] };
        };
        let as_move = |guess: String| if words.contains(&guess) { Move::RealWord(guess) } else { Move::Guess(guess) };
        std::mem::take(&mut self.deferred).into_iter().flat_map(|guess| self.play(as_move(guess))).collect()
    }

    fn next(&mut self) -> Vec<Event> {
        // The daily word is kept, as there is no other today.
        let events = if self.progress.source == Source::Daily {
            self.progress.source = Source::Dictionary;
            Vec::new()
        } else {
            self.play(Move::Quit)
        };
        if self.puzzle().is_some_and(|puzzle| puzzle.ending().is_some()) {
            self.progress.discard();
        }
        events
    }

    /// Returns whether there was a word to deal.
    fn deal(&mut self, dice: &mut Dice) -> bool {
        let progress = &mut self.progress;
        // The own list may have been deleted.
        if progress.source == Source::Own && self.own_list.is_none() {
            progress.source = Source::Dictionary;
        }
        match (progress.source, &self.own_list, self.dictionary.ready()) {
            _ if progress.puzzle().is_some() => {}
            (Source::Own, Some(list), _) => progress.deal(&list.entries.iter().collect::<Vec<&Entry>>(), dice),
            (Source::Daily, _, Some(dictionary)) => progress.deal_daily(dictionary),
            (Source::Dictionary, _, Some(dictionary)) => progress.deal(&progress.filter.pool(dictionary), dice),
            _ => {}
        }
        progress.puzzle().is_some()
    }
}
