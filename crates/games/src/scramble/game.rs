//! The dictionary's words and the word of the day: it takes an action, deals and scores, and says what happened.

use super::{Judge, Play, Progress, Puzzle, Ruling, Source};
use crate::{
    Dice, Loading,
    words::{DictionaryWord, Entry, ValidWords, dictionary::Filter},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    Play(Play),
    /// Moves on. Passing over a word that is still open is the same as quitting it.
    Next,
    Choose(Source),
    Filter(Filter),
    /// Turns to a date, in days since 1970-01-01. Give its puzzle if that has been played, so that it scores once.
    SetDay(i32, Option<Puzzle>),
    /// Goes back to a puzzle from the dictionary.
    ResumeWord(Puzzle),
    ReceiveDictionary(Loading<Vec<DictionaryWord>>),
    ReceiveValidWords(Loading<ValidWords>),
    /// Takes up another tab's progress, but stays on its own source and date.
    CatchUp(Box<Progress>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    /// There is another puzzle now, or none.
    PuzzleChanged,
    Ruled(Ruling),
    /// A puzzle from the dictionary was under way, and another has taken its place.
    WordPutAside(Puzzle),
    /// The date has moved on from this one, whose puzzle was under way.
    DayPutAside(i32),
    /// The progress has changed here, and so needs saving.
    Played,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ScrambleGame {
    progress: Progress,
    dictionary: Loading<Vec<DictionaryWord>>,
    judge: Judge,
}

impl ScrambleGame {
    pub fn new(progress: Progress) -> Self {
        Self { progress, ..Self::default() }
    }

    pub fn act(&mut self, action: Action, dice: &mut Dice) -> Vec<Event> {
        let word_before = self.current_word();
        let mut saved = self.progress.clone();
        let is_caught_up = matches!(action, Action::CatchUp(_));
        let mut events = self.apply(action, dice);
        if is_caught_up {
            saved.clone_from(&self.progress);
        }

        let had_no_puzzle = self.puzzle().is_none();
        if had_no_puzzle {
            self.progress.deal(self.dictionary.ready().map(Vec::as_slice), dice);
        }
        if (had_no_puzzle && self.puzzle().is_some()) || self.current_word() != word_before {
            self.judge.forget_answers();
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

    pub fn dictionary(&self) -> &Loading<Vec<DictionaryWord>> {
        &self.dictionary
    }

    pub fn valid_words(&self) -> &Loading<ValidWords> {
        self.judge.valid_words()
    }

    fn current_word(&self) -> (Source, Option<Entry>) {
        (self.progress.source, self.puzzle().map(Puzzle::entry).cloned())
    }

    fn apply(&mut self, action: Action, dice: &mut Dice) -> Vec<Event> {
        match action {
            Action::Play(play) => return self.play(play, dice),
            Action::Next => return self.next(dice),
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
                return self.scored(|judge, puzzle| judge.receive(words, puzzle));
            }
            Action::CatchUp(mut progress) => {
                progress.source = self.progress.source;
                progress.turn_to(self.progress.day(), self.progress.daily().cloned());
                self.progress = *progress;
            }
        }
        Vec::new()
    }

    fn set_word(&mut self, puzzle: Option<Puzzle>) -> Vec<Event> {
        Vec::from_iter(self.progress.replace_word(puzzle).filter(Puzzle::is_under_way).map(Event::WordPutAside))
    }

    fn set_day(&mut self, day: i32, played: Option<Puzzle>) -> Vec<Event> {
        let before = self.progress.day();
        let is_put_aside = before < day && self.progress.daily().is_some_and(Puzzle::is_under_way);
        self.progress.turn_to(day, played);
        if is_put_aside { vec![Event::DayPutAside(before)] } else { Vec::new() }
    }

    fn play(&mut self, play: Play, dice: &mut Dice) -> Vec<Event> {
        self.scored(|judge, puzzle| puzzle.map(|puzzle| judge.play(play, puzzle, dice)).unwrap_or_default())
    }

    fn scored(&mut self, rule: impl FnOnce(&mut Judge, Option<&mut Puzzle>) -> Vec<Ruling>) -> Vec<Event> {
        self.progress.scoring(|puzzle| rule(&mut self.judge, puzzle)).into_iter().map(Event::Ruled).collect()
    }

    fn next(&mut self, dice: &mut Dice) -> Vec<Event> {
        // The daily word is kept, as there is no other today.
        let events = if self.progress.source == Source::Daily {
            self.progress.source = Source::Dictionary;
            Vec::new()
        } else {
            self.play(Play::Quit, dice)
        };
        self.progress.put_away_if_ended();
        events
    }
}
