//! A run in play: it takes an action, deals and marks, and says what happened.

use std::rc::Rc;

use text::{clipped, tidy};

use super::{Game, Hand, Play, Report, Run, Summary, run::Mark};
use crate::{
    Dice, hangman,
    hangman::{Guess, MAX_PLAYERS, MatchError, Outcome},
    roll,
    scramble::{GuessError, Move, Verdict},
    words::{Letter, Supply, ValidWords, WordList, alphabet, fold},
};

/// Whether a list is English goes by this many of its words.
const SAMPLE_WORDS: usize = 50;
const MAX_NAME_CHARACTERS: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    /// An order of a scramble's letters.
    Answer(String),
    Guess(Guess),
    /// An answer that is right but for its accents.
    NearMiss,
    Hint,
    Quit,
    Reshuffle,
    /// Moves on. Passing over a word that is still open is the same as quitting it.
    Next,
    PractiseMissed,
    SetPlayers(Vec<String>),
    /// Takes up a run from elsewhere, unless it is for another list. A default one starts again.
    Resume(Box<Run>),
    ReceiveValidWords(Supply<ValidWords>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    /// Another word is in hand, or none is.
    Dealt,
    Judged(Move, Verdict),
    /// An answer is not the word. Whether it is another will be judged once the list of valid words is here.
    Deferred,
    Guessed(Guess, Outcome),
    NearMiss,
}

/// Why some text is not a move. It costs nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Answer(#[from] GuessError),
    #[error(transparent)]
    Guess(#[from] MatchError),
    #[error(transparent)]
    OffKeys(#[from] alphabet::OffKeys),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Session {
    game: Game,
    list: Rc<WordList>,
    /// The places of the words that this game can play, and for hangman, all their letters.
    playable: Rc<Vec<usize>>,
    letters: Rc<Vec<Letter>>,
    run: Run,
    valid_words: Supply<ValidWords>,
    /// The answers that wait for the list of valid words.
    deferred: Vec<String>,
}

impl Session {
    /// Goes on with `run`, or starts afresh if that is for another list.
    pub fn new(game: Game, list: Rc<WordList>, run: Run, dice: &mut Dice) -> Self {
        let words = || list.entries.iter().map(|entry| &entry.word);
        let playable = Rc::new((0..).zip(words()).filter(|(_, word)| game.can_play(word)).map(|(at, _)| at).collect());
        let letters = Rc::new(alphabet::letters_of(words().filter(|_| game == Game::Hangman)));
        let mut session = Self {
            game,
            list,
            playable,
            letters,
            run: Run::default(),
            valid_words: Supply::Awaited,
            deferred: Vec::new(),
        };
        session.act(Action::Resume(run.into()), dice);
        session
    }

    /// The move that some typed text is.
    ///
    /// # Errors
    /// When it could not be the word, or in hangman, one letter.
    pub fn read(&self, typed: &str) -> Result<Option<Action>, Refusal> {
        let Some(hand) = self.open_hand() else { return Ok(None) };
        Ok(Some(match &hand.play {
            _ if hand.word().differs_only_in_accents(typed) => Action::NearMiss,
            Play::Scramble(puzzle) => Action::Answer(puzzle.read_guess(typed)?),
            Play::Hangman { round, .. } => {
                let rule = round.word().rule();
                let guess = hangman::read_guess(round, typed)?;
                alphabet::check_keys(&guess.letters(rule), &self.keys(), rule)?;
                Action::Guess(guess)
            }
        }))
    }

    pub fn act(&mut self, action: Action, dice: &mut Dice) -> Vec<Event> {
        let mut events = Vec::new();
        match action {
            Action::Next => {
                self.play(Action::Quit, dice);
                events.push(self.deal(dice));
            }
            Action::PractiseMissed if self.is_finished() && self.run.this_pass().any(|mark| !mark.is_found) => {
                self.run.pass = self.run.pass.saturating_add(1);
                events.push(self.deal(dice));
            }
            Action::SetPlayers(names) => self.run.players = names.into_iter().take(MAX_PLAYERS).collect(),
            Action::Resume(run) => {
                let is_same_word =
                    |run: &Run| run.hand.as_ref().map(|hand| hand.entry) == self.hand().map(|hand| hand.entry);
                let run = if run.fits(&self.list) { *run } else { Run::default() };
                if !is_same_word(&run) {
                    events.push(Event::Dealt);
                }
                self.run = run;
                self.deferred = Vec::new();
                if self.hand().is_none() {
                    events.push(self.deal(dice));
                }
            }
            Action::ReceiveValidWords(words) => {
                self.valid_words = words;
                let waiting = std::mem::take(&mut self.deferred);
                events.extend(waiting.into_iter().filter_map(|answer| self.judge_other_answer(answer)));
            }
            action => events.extend(self.play(action, dice)),
        }
        self.summarise();
        events
    }

    pub fn game(&self) -> Game {
        self.game
    }

    pub fn list(&self) -> &Rc<WordList> {
        &self.list
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn hand(&self) -> Option<&Hand> {
        self.run.hand.as_ref()
    }

    /// Whether the words being dealt are those that were missed.
    pub fn is_practice(&self) -> bool {
        self.run.pass > 0
    }

    /// The results, once this pass has no word left.
    pub fn report(&self) -> Option<Report> {
        (self.is_finished() && !self.run.marks.is_empty())
            .then(|| Report::new(self.game, &self.list, &self.run.marks, self.totals()))
    }

    /// How many of the list's words this game cannot play.
    pub fn left_out(&self) -> usize {
        self.list.entries.len() - self.playable.len()
    }

    /// Hangman's keys for the word in hand.
    pub fn keys(&self) -> Vec<Letter> {
        self.hand().map(|hand| alphabet::keys_for(hand.word(), &self.letters)).unwrap_or_default()
    }

    /// Whether bonus words are looked for. Only an English list has them.
    pub fn wants_valid_words(&self) -> bool {
        self.game == Game::Scramble && 2 * self.sample().filter(|word| word.is_ascii()).count() > self.sample().count()
    }

    /// The names as they were typed.
    pub fn typed_players(&self) -> &[String] {
        &self.run.players
    }

    /// How many words are not dealt, so that every team has as many turns.
    pub fn sitting_out(&self) -> usize {
        let teams = self.run.players.len().max(1);
        if self.playable.len() < teams { 0 } else { self.playable.len() % teams }
    }

    /// Each player's name and points. A blank name is P1 to P4. Practice does not change how teams stand.
    pub fn totals(&self) -> Vec<(String, usize)> {
        let counts = |pass: u16| pass == 0 || self.run.players.len() < 2;
        let total = |seat: usize| {
            let typed = self.run.players.get(seat).map(|name| clipped(&tidy(name), MAX_NAME_CHARACTERS));
            let marks = self
                .run
                .marks
                .iter()
                .filter(|mark| mark.seat == seat && counts(mark.pass))
                .map(|mark| usize::from(mark.points));
            let in_hand =
                self.open_hand().filter(|_| seat == self.seat() && counts(self.run.pass)).map_or(0, Hand::points);
            (
                typed.filter(|name| !name.is_empty()).unwrap_or_else(|| format!("P{}", seat + 1)),
                marks.sum::<usize>() + in_hand,
            )
        };
        (0..self.run.players.len().max(1)).map(total).collect()
    }

    /// Whose word is in hand. The players take a word each in turn.
    pub fn seat(&self) -> usize {
        let has_ended = self.hand().is_some() && self.open_hand().is_none();
        self.run.marks.len().saturating_sub(usize::from(has_ended)) % self.run.players.len().max(1)
    }

    fn open_hand(&self) -> Option<&Hand> {
        self.hand().filter(|hand| hand.outcome().is_none())
    }

    /// The places of the words that this pass is to deal.
    fn wanted(&self) -> Vec<usize> {
        let Some(before) = self.run.pass.checked_sub(1) else { return self.playable.to_vec() };
        self.run.marks.iter().filter(|mark| mark.pass == before && !mark.is_found).map(|mark| mark.entry).collect()
    }

    /// How many of them it deals.
    fn quota(&self) -> usize {
        self.wanted().len() - if self.is_practice() { 0 } else { self.sitting_out() }
    }

    fn is_finished(&self) -> bool {
        self.open_hand().is_none() && (self.hand().is_none() || self.run.this_pass().count() >= self.quota())
    }

    fn deal(&mut self, dice: &mut Dice) -> Event {
        let mut is_dealt = vec![false; self.list.entries.len()];
        for mark in self.run.this_pass() {
            is_dealt[mark.entry] = true;
        }
        let mut left: Vec<usize> = self.wanted().into_iter().filter(|&entry| !is_dealt[entry]).collect();
        self.run.hand = None;
        self.deferred = Vec::new();
        let is_due = self.run.this_pass().count() < self.quota();
        while is_due && self.run.hand.is_none() && !left.is_empty() {
            let index = left.swap_remove(roll(dice, left.len()));
            let mut entry = self.list.entries[index].clone();
            if self.run.shows_meaning {
                // The puzzle's hints then start with a letter.
                entry.hint.clear();
            }
            self.run.hand = Hand::deal(self.game, index, &entry, dice);
        }
        Event::Dealt
    }

    /// Makes a move on the word in hand, and marks the word if that ends it.
    fn play(&mut self, action: Action, dice: &mut Dice) -> Option<Event> {
        let seat = self.seat();
        let hand = self.run.hand.as_mut().filter(|hand| hand.outcome().is_none())?;
        let mut event = None;
        match (action, &mut hand.play) {
            (Action::NearMiss, _) => {
                hand.near_misses = hand.near_misses.saturating_add(1);
                event = Some(Event::NearMiss);
            }
            (Action::Reshuffle, Play::Scramble(puzzle)) => puzzle.reshuffle(dice),
            (Action::Answer(answer), Play::Scramble(puzzle)) if !puzzle.is_answer(&answer) => {
                return self.judge_other_answer(answer);
            }
            (action, Play::Scramble(puzzle)) => {
                let play = match action {
                    Action::Answer(answer) => Move::Guess(answer),
                    Action::Hint => Move::Hint,
                    Action::Quit => Move::Quit,
                    _ => return None,
                };
                event = puzzle.play(play.clone()).map(|verdict| Event::Judged(play, verdict));
            }
            (Action::Guess(guess), Play::Hangman { round, .. }) => {
                event = round.guess(guess.clone()).map(|outcome| Event::Guessed(guess, outcome));
            }
            (Action::Hint, Play::Hangman { shows_hint, .. }) => {
                *shows_hint = !self.run.shows_meaning && !self.list.entries[hand.entry].hint.is_empty()
            }
            (Action::Quit, Play::Hangman { is_given_up, .. }) => *is_given_up = true,
            (_, Play::Hangman { .. }) => {}
        }
        if let Some(is_found) = hand.outcome() {
            let [hints, wrong_tries, points] =
                [hand.hints(), hand.wrong_tries(), hand.points()].map(|count| count.try_into().unwrap_or(u16::MAX));
            self.run.marks.push(Mark {
                entry: hand.entry,
                pass: self.run.pass,
                seat,
                is_found,
                hints,
                wrong_tries,
                points,
            });
        }
        event
    }

    /// A scramble's answer that is not the word is a wrong try at once, unless it may be a bonus word.
    fn judge_other_answer(&mut self, answer: String) -> Option<Event> {
        let is_bonus = match &self.valid_words {
            Supply::Awaited if self.wants_valid_words() => {
                self.deferred.push(answer);
                return Some(Event::Deferred);
            }
            Supply::Ready(words) => words.contains(&answer) && self.is_english(words),
            _ => false,
        };
        let Play::Scramble(puzzle) = &mut self.run.hand.as_mut()?.play else { return None };
        // Anything else would be stored as a move that could not have been made.
        if puzzle.read_guess(&answer).ok()? != answer {
            return None;
        }
        let play = if is_bonus { Move::RealWord(answer) } else { Move::Guess(answer) };
        puzzle.play(play.clone()).map(|verdict| Event::Judged(play, verdict))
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
        let number = self.run.this_pass().count() + usize::from(self.open_hand().is_some());
        let has_begun = !self.run.marks.is_empty() || self.hand().is_some_and(Hand::has_begun);
        let is_done = self.is_finished() && self.run.this_pass().all(|mark| mark.is_found);
        let name = self.list.name.clone();
        let place = (number, self.quota().max(number));
        self.run.summary = Summary { name, place, is_under_way: has_begun && !is_done, time: self.run.summary.time };
    }
}
