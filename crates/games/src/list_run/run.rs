//! A run in play: it takes an action, deals and marks, and says what happened.

use std::{collections::HashSet, rc::Rc};

use itertools::Itertools;
use text::{clipped, tidy};

use super::{AnyPuzzle, DealtWord, Game, Report, RunProgress, Summary, progress::Mark};
use crate::{
    Dice, Loading,
    hangman::{self, Guess, MAX_PLAYERS, Outcome},
    roll,
    scramble::{self, Judge, Ruling},
    words::{Letter, ValidWords, WordList, alphabet, fold},
};

/// Whether a list is English goes by this many of its words.
const SAMPLE_WORDS: usize = 50;
const MAX_NAME_CHARACTERS: usize = 20;
const MAX_SPELLING_CHARACTERS: usize = 40;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    Scramble(scramble::Play),
    Hangman(hangman::Move),
    /// An answer that is wrong, and is no move of the puzzle's, as it has other letters or accents.
    Misspell(String),
    /// Where the tiles are hidden: covers a word that was on show, or shows its tiles as a hint.
    Cover,
    ShowTiles,
    SetPupil(String),
    HandIn,
    /// Moves on. Passing over a word that is still open is the same as quitting it.
    Next,
    PractiseMissed,
    SetPlayers(Vec<String>),
    /// Takes up saved progress, unless it is for another list. The default starts again.
    Resume(Box<RunProgress>),
    ReceiveValidWords(Loading<ValidWords>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    /// There is another word now, or none.
    Dealt,
    Ruled(Ruling),
    Guessed(Guess, Outcome),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ListRun {
    game: Game,
    list: Rc<WordList>,
    /// The places in the list of the words that this game can play.
    playable: Rc<Vec<usize>>,
    /// For hangman, every letter in the list.
    letters: Rc<Vec<Letter>>,
    progress: RunProgress,
    judge: Judge,
}

impl ListRun {
    /// Goes on from `progress`, or starts afresh if that is for another list.
    pub fn new(game: Game, list: Rc<WordList>, progress: RunProgress, dice: &mut Dice) -> Self {
        let words = || list.entries.iter().map(|entry| &entry.word);
        let playable = Rc::new(words().positions(|word| game.can_play(word)).collect());
        let letters = Rc::new(alphabet::letters_of(words().filter(|_| game == Game::Hangman)));
        let mut run = Self { game, list, playable, letters, progress: RunProgress::default(), judge: Judge::default() };
        if !run.wants_valid_words() {
            run.judge = Judge::without_bonus_words();
        }
        run.act(Action::Resume(progress.into()), dice);
        run
    }

    pub fn act(&mut self, action: Action, dice: &mut Dice) -> Vec<Event> {
        let events = match action {
            Action::Next => {
                self.play(Action::Scramble(scramble::Play::Quit), dice);
                self.play(Action::Hangman(hangman::Move::Quit), dice);
                vec![self.deal(dice)]
            }
            Action::PractiseMissed if self.is_finished() && self.progress.this_pass().any(|mark| !mark.is_found) => {
                self.progress.pass = self.progress.pass.saturating_add(1);
                vec![self.deal(dice)]
            }
            Action::SetPlayers(names) => {
                self.progress.players = names.into_iter().take(MAX_PLAYERS).collect();
                Vec::new()
            }
            Action::SetPupil(name) => {
                self.progress.owner.set_typed(&name);
                Vec::new()
            }
            Action::HandIn => {
                self.progress.owner.hand_in();
                Vec::new()
            }
            Action::Resume(progress) => Vec::from_iter(self.resume(*progress, dice)),
            Action::ReceiveValidWords(words) if self.wants_valid_words() => self.receive(words),
            action => self.play(action, dice),
        };
        self.summarise();
        events
    }

    pub fn game(&self) -> Game {
        self.game
    }

    pub fn list(&self) -> &Rc<WordList> {
        &self.list
    }

    pub fn progress(&self) -> &RunProgress {
        &self.progress
    }

    pub fn dealt(&self) -> Option<&DealtWord> {
        self.progress.dealt.as_ref()
    }

    /// Whether the current word is to be spelt with no tiles to look at.
    pub fn hides_tiles(&self) -> bool {
        self.progress.hides_tiles && self.dealt().is_some_and(|dealt| !dealt.shows_tiles)
    }

    /// The word to look at before it is covered, where the tiles are hidden and it has no meaning to go by.
    pub fn word_to_learn(&self) -> Option<&str> {
        let dealt =
            self.open_word().filter(|dealt| self.progress.hides_tiles && !dealt.is_covered && !dealt.has_begun())?;
        let entry = &self.list.entries[dealt.entry];
        entry.hint.is_empty().then_some(entry.word.as_str())
    }

    /// Whether the words being dealt are those that were missed.
    pub fn is_practice(&self) -> bool {
        self.progress.pass > 0
    }

    /// Returns `None` until every word of this pass has been played.
    pub fn report(&self) -> Option<Report> {
        (self.is_finished() && !self.progress.marks.is_empty())
            .then(|| Report::new(self.game, &self.list, &self.progress.marks, self.totals()))
    }

    /// How many of the list's words this game cannot play.
    pub fn left_out(&self) -> usize {
        self.list.entries.len() - self.playable.len()
    }

    /// Hangman's keys for the current word.
    pub fn keys(&self) -> Vec<Letter> {
        self.dealt().map(|dealt| alphabet::keys_for(dealt.puzzle.word(), &self.letters)).unwrap_or_default()
    }

    /// Whether bonus words are looked for. Only an English list has them.
    pub fn wants_valid_words(&self) -> bool {
        self.game == Game::Scramble && 2 * self.sample().filter(|word| word.is_ascii()).count() > self.sample().count()
    }

    /// The names as they were typed.
    pub fn typed_players(&self) -> &[String] {
        &self.progress.players
    }

    /// How many words are not dealt, so that every team has as many turns.
    pub fn sitting_out(&self) -> usize {
        let teams = self.progress.players.len().max(1);
        if self.playable.len() < teams { 0 } else { self.playable.len() % teams }
    }

    /// Each player's name and points. A blank name is P1 to P4. Practice does not change how teams stand.
    pub fn totals(&self) -> Vec<(String, usize)> {
        let counts = |pass: u16| pass == 0 || self.progress.players.len() < 2;
        let total = |seat: usize| {
            let typed = self.progress.players.get(seat).map(|name| clipped(&tidy(name), MAX_NAME_CHARACTERS));
            let marks = self
                .progress
                .marks
                .iter()
                .filter(|mark| mark.seat == seat && counts(mark.pass))
                .map(|mark| usize::from(mark.points));
            let on_open_word = self
                .open_word()
                .filter(|_| seat == self.seat() && counts(self.progress.pass))
                .map_or(0, |dealt| dealt.puzzle.points());
            (
                typed.filter(|name| !name.is_empty()).unwrap_or_else(|| format!("P{}", seat + 1)),
                marks.sum::<usize>() + on_open_word,
            )
        };
        (0..self.progress.players.len().max(1)).map(total).collect()
    }

    /// Whose turn it is. The players take a word each in turn.
    pub fn seat(&self) -> usize {
        let has_ended = self.dealt().is_some() && self.open_word().is_none();
        self.progress.marks.len().saturating_sub(usize::from(has_ended)) % self.progress.players.len().max(1)
    }

    fn open_word(&self) -> Option<&DealtWord> {
        self.dealt().filter(|dealt| dealt.puzzle.is_found().is_none())
    }

    /// The places of the words that this pass is to deal.
    fn wanted(&self) -> Vec<usize> {
        let Some(before) = self.progress.pass.checked_sub(1) else { return self.playable.to_vec() };
        self.progress.marks.iter().filter(|mark| mark.pass == before && !mark.is_found).map(|mark| mark.entry).collect()
    }

    fn words_in_pass(&self) -> usize {
        self.wanted().len() - if self.is_practice() { 0 } else { self.sitting_out() }
    }

    fn is_finished(&self) -> bool {
        self.open_word().is_none()
            && (self.dealt().is_none() || self.progress.this_pass().count() >= self.words_in_pass())
    }

    fn resume(&mut self, progress: RunProgress, dice: &mut Dice) -> Option<Event> {
        let word_before = self.dealt().map(|dealt| dealt.entry);
        self.progress = if progress.fits(&self.list) { progress } else { RunProgress::default() };
        self.judge.forget_answers();
        match self.dealt() {
            Some(dealt) => (Some(dealt.entry) != word_before).then_some(Event::Dealt),
            None => Some(self.deal(dice)),
        }
    }

    fn deal(&mut self, dice: &mut Dice) -> Event {
        let played: HashSet<usize> = self.progress.this_pass().map(|mark| mark.entry).collect();
        let mut left: Vec<usize> = self.wanted().into_iter().filter(|entry| !played.contains(entry)).collect();
        self.progress.dealt = None;
        let is_due = self.progress.this_pass().count() < self.words_in_pass();
        while is_due && self.progress.dealt.is_none() && !left.is_empty() {
            let index = left.swap_remove(roll(dice, left.len()));
            let mut entry = self.list.entries[index].clone();
            if self.progress.shows_meaning || self.progress.hides_tiles {
                // The meaning is on show already, so a scramble's hints start with a letter.
                entry.hint.clear();
            }
            let puzzle = AnyPuzzle::deal(self.game, entry, dice);
            self.progress.dealt = puzzle.map(|puzzle| DealtWord::new(index, puzzle));
        }
        Event::Dealt
    }

    /// Makes a move on the word, and marks the word if that ends it. A move of the other game does nothing.
    fn play(&mut self, action: Action, dice: &mut Dice) -> Vec<Event> {
        let seat = self.seat();
        let Some(dealt) = self.progress.dealt.as_mut().filter(|dealt| dealt.puzzle.is_found().is_none()) else {
            return Vec::new();
        };
        let has_hint = !self.progress.shows_meaning && !self.list.entries[dealt.entry].hint.is_empty();
        let mut events = Vec::new();
        match (action, &mut dealt.puzzle) {
            (Action::Misspell(typed), _) => {
                dealt.near_misses = dealt.near_misses.saturating_add(1);
                dealt.spelling = dealt.first_wrong_spelling().or(Some(clipped(&tidy(&typed), MAX_SPELLING_CHARACTERS)));
            }
            (Action::Cover, _) => dealt.is_covered = true,
            (Action::ShowTiles, _) => dealt.shows_tiles = true,
            // The tiles could as well be that word's.
            (Action::Scramble(scramble::Play::Answer(answer)), AnyPuzzle::Scramble(puzzle))
                if !puzzle.is_answer(&answer)
                    && puzzle.read_guess(&answer).is_ok()
                    && self.list.entries.iter().any(|entry| entry.word.folded() == answer) =>
            {
                let other_word = scramble::Move::RealWord(answer);
                events.extend(
                    puzzle.play(other_word.clone()).map(|verdict| Event::Ruled(Ruling::Judged(other_word, verdict))),
                );
            }
            (Action::Scramble(play), AnyPuzzle::Scramble(puzzle)) => {
                events.extend(self.judge.play(play, puzzle, dice).into_iter().map(Event::Ruled));
            }
            (Action::Hangman(hangman::Move::Hint), _) if !has_hint => {}
            (Action::Hangman(play), AnyPuzzle::Hangman(puzzle)) => {
                if let (Some(outcome), hangman::Move::Guess(guess)) = (puzzle.play(play.clone()), play) {
                    events.push(Event::Guessed(guess, outcome));
                }
            }
            _ => {}
        }
        if let Some(is_found) = dealt.puzzle.is_found() {
            let capped = |count: usize| count.try_into().unwrap_or(u16::MAX);
            self.progress.marks.push(Mark {
                entry: dealt.entry,
                pass: self.progress.pass,
                seat,
                is_found,
                hints: capped(dealt.puzzle.hints() + usize::from(dealt.shows_tiles)),
                spelling: dealt.first_wrong_spelling(),
                wrong_tries: capped(dealt.puzzle.wrong_tries().saturating_add(dealt.near_misses)),
                points: capped(dealt.puzzle.points()),
            });
        }
        events
    }

    fn receive(&mut self, mut words: Loading<ValidWords>) -> Vec<Event> {
        if words.ready().is_some_and(|words| !self.is_english(words)) {
            words = Loading::Ready(Rc::default());
        }
        let puzzle = match self.progress.dealt.as_mut().map(|dealt| &mut dealt.puzzle) {
            Some(AnyPuzzle::Scramble(puzzle)) => Some(puzzle),
            _ => None,
        };
        self.judge.receive(words, puzzle).into_iter().map(Event::Ruled).collect()
    }

    fn sample(&self) -> impl Iterator<Item = &str> {
        self.list.entries.iter().take(SAMPLE_WORDS).map(|entry| entry.word.as_str())
    }

    /// Some French words are English too, but not three in four.
    fn is_english(&self, words: &ValidWords) -> bool {
        let is_valid = |text: &&str| text.split([' ', '-']).all(|part| part.len() < 2 || words.contains(&fold(part)));
        4 * self.sample().filter(is_valid).count() >= 3 * self.sample().count()
    }

    fn summarise(&mut self) {
        let number = self.progress.this_pass().count() + usize::from(self.open_word().is_some());
        let has_begun = self.progress.has_begun();
        let is_done = self.is_finished() && self.progress.this_pass().all(|mark| mark.is_found);
        let name = self.list.name.clone();
        let place = (number, self.words_in_pass().max(number));
        self.progress.summary =
            Summary { name, place, is_under_way: has_begun && !is_done, time: self.progress.summary.time };
    }
}
