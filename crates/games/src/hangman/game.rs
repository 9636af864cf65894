//! A match: laps of rounds, each going through the same phases.

use serde::{Deserialize, Serialize};
use text::number::{self, NumberError};

use super::{Computer, Id, Move, Outcome, Puzzle, Record, Round, Setup, totals};
use crate::{
    Dice,
    words::{Alphabet, Entry, MAX_LETTERS, MIN_LETTERS, Word, WordError},
};

/// The setter's and the guesser's seats in round `index`, counted from 0.
///
/// ```
/// assert_eq!(games::hangman::turn(3, 3), (0, 2));
/// ```
pub fn turn(players: usize, index: usize) -> (usize, usize) {
    let players = players.max(2);
    let lap = index / players;
    let setter = index % players;
    (setter, (setter + 1 + lap % (players - 1)) % players)
}

/// Reads a typed word length.
pub fn read_length(text: &str) -> Result<usize, NumberError> {
    Ok(number::read(text, MIN_LETTERS as u32, MAX_LETTERS as u32)? as usize)
}

/// Why a step of setting a word is refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum MatchError {
    #[error("The match has moved on.")]
    WrongPhase,
    #[error(transparent)]
    Length(#[from] NumberError),
    #[error(transparent)]
    NotAWord(#[from] WordError),
}

/// The round that is being played. It has its id already, so that two tabs that both finish it save the same record.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenRound {
    pub id: Id,
    #[serde(flatten, with = "StoredPuzzle")]
    pub puzzle: Puzzle,
    pub hint: String,
}

/// How a match stores its puzzle. Nobody can give up in a match.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Puzzle")]
struct StoredPuzzle {
    round: Round,
    #[serde(rename = "hint_shown")]
    shows_hint: bool,
    #[serde(skip)]
    is_given_up: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The guesser is to ask for a length.
    Length,
    /// The setter is to give a word of this length.
    Secret(usize),
    HandOver(OpenRound),
    Guessing(OpenRound),
    RoundOver,
    Ended,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    id: Id,
    setup: Setup,
    finished: Vec<Record>,
    phase: Phase,
    /// When it was last played, in milliseconds since 1970.
    pub time: u64,
    #[serde(default, skip_serializing_if = "is_english")]
    alphabet: Alphabet,
}

fn is_english(alphabet: &Alphabet) -> bool {
    *alphabet == Alphabet::English
}

impl Match {
    /// The computer knows only English, so a match with it is in English.
    pub fn new(setup: Setup, alphabet: Alphabet, dice: &mut Dice) -> Self {
        let alphabet = if setup.computer.is_some() { Alphabet::English } else { alphabet };
        Self { id: Id::random(dice), setup, finished: Vec::new(), phase: Phase::Length, time: 0, alphabet }
    }

    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// Whether `word` is to be held to the list of English words.
    pub fn is_english(&self, word: &Word) -> bool {
        is_english(&self.alphabet) && word.has_english_letters()
    }

    pub fn id(&self) -> &Id {
        &self.id
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn finished(&self) -> &[Record] {
        &self.finished
    }

    pub fn totals(&self) -> Vec<usize> {
        totals(&self.setup.players, &self.finished)
    }

    /// The setter's and the guesser's seats in the round that is being played, or is next.
    pub fn turn(&self) -> (usize, usize) {
        turn(self.setup.players.count(), self.finished.len())
    }

    /// The computer, if it sits at `seat`.
    pub fn computer_at(&self, seat: usize) -> Option<Computer> {
        self.setup.computer.filter(|computer| computer.seat == seat)
    }

    /// Whether a word has been set, and the match has not ended.
    pub fn is_under_way(&self) -> bool {
        match self.phase {
            Phase::Length | Phase::Secret(_) => !self.finished.is_empty(),
            Phase::HandOver(_) | Phase::Guessing(_) | Phase::RoundOver => true,
            Phase::Ended => false,
        }
    }

    /// Whether some players have had a turn that others have not.
    pub fn is_mid_lap(&self) -> bool {
        !self.finished.len().is_multiple_of(self.setup.players.count())
    }

    pub fn set_length(&mut self, length: usize) -> Result<(), MatchError> {
        let Phase::Length = self.phase else { return Err(MatchError::WrongPhase) };
        if !(MIN_LETTERS..=MAX_LETTERS).contains(&length) {
            return Err(WordError::Length(length).into());
        }
        self.phase = Phase::Secret(length);
        Ok(())
    }

    /// Goes back from the secret word, for a setter who can think of none that long.
    pub fn change_length(&mut self) {
        if let Phase::Secret(_) = self.phase {
            self.phase = Phase::Length;
        }
    }

    pub fn set_word(&mut self, entry: Entry, dice: &mut Dice) -> Result<(), MatchError> {
        let Phase::Secret(wanted) = self.phase else { return Err(MatchError::WrongPhase) };
        if entry.word.letter_count() != wanted {
            return Err(WordError::Length(entry.word.letter_count()).into());
        }
        let puzzle = Puzzle::new(entry.word, self.setup.phrase.lives());
        let open = OpenRound { id: Id::random(dice), puzzle, hint: entry.hint };
        let (setter, guesser) = self.turn();
        let changes_hands = self.computer_at(setter).or(self.computer_at(guesser)).is_none();
        self.phase = if changes_hands { Phase::HandOver(open) } else { Phase::Guessing(open) };
        Ok(())
    }

    pub fn start_guessing(&mut self) {
        if let Phase::HandOver(open) = &self.phase {
            self.phase = Phase::Guessing(open.clone());
        }
    }

    /// Makes the guesser's move at `time`. If it ends the round, the round joins [`Self::finished`].
    pub fn play(&mut self, play: Move, time: u64) -> Option<Outcome> {
        let (setter, guesser) = self.turn();
        let Phase::Guessing(open) = &mut self.phase else { return None };
        if play == Move::Quit {
            return None;
        }
        let outcome = open.puzzle.play(play)?;
        if open.puzzle.has_ended() {
            self.finished.push(Record {
                id: open.id.clone(),
                match_id: self.id.clone(),
                number: self.finished.len() as u32 + 1,
                time,
                players: self.setup.players.clone(),
                setter,
                guesser,
                round: open.puzzle.round.clone(),
            });
            self.phase = Phase::RoundOver;
        }
        Some(outcome)
    }

    pub fn next_round(&mut self) {
        if self.phase == Phase::RoundOver {
            self.phase = Phase::Length;
        }
    }

    /// Whether a round has been finished, and no word has been set since.
    pub fn can_end(&self) -> bool {
        !self.finished.is_empty() && matches!(self.phase, Phase::RoundOver | Phase::Length | Phase::Secret(_))
    }

    pub fn end(&mut self) {
        if self.can_end() {
            self.phase = Phase::Ended;
        }
    }

    /// Takes back [`Self::end`].
    pub(super) fn reopen(&mut self) {
        if self.phase == Phase::Ended {
            self.phase = Phase::RoundOver;
        }
    }

    /// Takes in the records of its later rounds, for when storage had room for those but not for the match.
    pub fn adopt(&mut self, records: &[Record]) {
        while let Some(record) = records.iter().find(|record| self.is_followed_by(record)) {
            self.phase = Phase::RoundOver;
            self.time = self.time.max(record.time);
            self.finished.push(record.clone());
        }
    }

    fn is_followed_by(&self, record: &Record) -> bool {
        let is_next = record.match_id == self.id && record.number as usize == self.finished.len() + 1;
        is_next && record.players == self.setup.players && record.obeys_rules()
    }

    /// Whether the rules allow this value. Loading checks that, as stored data may be damaged.
    pub fn obeys_rules(&self) -> bool {
        let phase_fits = match &self.phase {
            Phase::Length => true,
            Phase::Secret(length) => (MIN_LETTERS..=MAX_LETTERS).contains(length),
            Phase::HandOver(open) | Phase::Guessing(open) => {
                open.puzzle.round.winner().is_none() && open.puzzle.round.lives() == self.setup.phrase.lives()
            }
            Phase::RoundOver | Phase::Ended => !self.finished.is_empty(),
        };
        phase_fits
            && self.setup.computer.is_none_or(|computer| computer.seat < self.setup.players.count())
            && self.finished.iter().all(|record| record.obeys_rules() && record.players == self.setup.players)
    }
}
