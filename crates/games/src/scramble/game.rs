//! The dictionary's words: it takes an action, deals and scores, and says what happened.

use super::{Judge, Play, Progress, Puzzle, Ruling};
use crate::{
    Dice, Loading,
    words::{DictionaryWord, Entry, ValidWords, dictionary::Filter},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    Play(Play),
    /// Moves on. Passing over a word that is still open is the same as quitting it.
    Next,
    Filter(Filter),
    RestoreStreak(u32),
    /// Goes back to a puzzle from the dictionary.
    ResumeWord(Puzzle),
    ReceiveDictionary(Loading<Vec<DictionaryWord>>),
    ReceiveValidWords(Loading<ValidWords>),
    /// Takes up another tab's progress.
    CatchUp(Box<Progress>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    /// There is another puzzle now, or none.
    PuzzleChanged,
    Ruled(Ruling),
    /// A puzzle from the dictionary was under way, and another has taken its place.
    WordPutAside(Puzzle),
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
        if let Some(dictionary) = self.dictionary.ready().filter(|_| had_no_puzzle) {
            self.progress.deal(dictionary, dice);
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

    fn current_word(&self) -> Option<Entry> {
        self.puzzle().map(Puzzle::entry).cloned()
    }

    fn apply(&mut self, action: Action, dice: &mut Dice) -> Vec<Event> {
        match action {
            Action::Play(play) => return self.play(play, dice),
            Action::Next => return self.next(dice),
            Action::Filter(filter) if filter == self.progress.filter => {}
            Action::Filter(filter) => {
                self.progress.filter = filter;
                return self.set_word(None);
            }
            Action::RestoreStreak(streak) => self.progress.restore_streak(streak),
            Action::ResumeWord(puzzle) => return self.set_word(Some(puzzle)),
            Action::ReceiveDictionary(dictionary) => self.dictionary = dictionary,
            Action::ReceiveValidWords(words) => {
                return self.scored(|judge, puzzle| judge.receive(words, puzzle));
            }
            Action::CatchUp(progress) => self.progress = *progress,
        }
        Vec::new()
    }

    fn set_word(&mut self, puzzle: Option<Puzzle>) -> Vec<Event> {
        Vec::from_iter(self.progress.replace_word(puzzle).filter(Puzzle::is_under_way).map(Event::WordPutAside))
    }

    fn play(&mut self, play: Play, dice: &mut Dice) -> Vec<Event> {
        self.scored(|judge, puzzle| puzzle.map(|puzzle| judge.play(play, puzzle, dice)).unwrap_or_default())
    }

    fn scored(&mut self, rule: impl FnOnce(&mut Judge, Option<&mut Puzzle>) -> Vec<Ruling>) -> Vec<Event> {
        self.progress.scoring(|puzzle| rule(&mut self.judge, puzzle)).into_iter().map(Event::Ruled).collect()
    }

    fn next(&mut self, dice: &mut Dice) -> Vec<Event> {
        let events = self.play(Play::Quit, dice);
        self.progress.replace_word(None);
        events
    }
}
