//! A match: laps of rounds, each going through the same phases.

use serde::{Deserialize, Serialize};
use text::{
    number,
    number::{NumberError, counted},
};

use super::{Computer, Guess, Id, Outcome, Record, Round, Setup, totals};
use crate::{
    Dice,
    words::{Entry, MAX_LETTERS, MIN_LETTERS, Word, WordError, alphabet::Alphabet, spelt},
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
///
/// # Errors
/// When the text is not a number from 2 to 30.
pub fn read_length(text: &str) -> Result<usize, NumberError> {
    Ok(number::read(text, MIN_LETTERS as u32, MAX_LETTERS as u32)? as usize)
}

/// Why a move is refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum MatchError {
    #[error("The match has moved on.")]
    WrongPhase,
    #[error(transparent)]
    Length(#[from] NumberError),
    #[error("The word has {}, but this has {found}.", counted(*wanted, "letter"))]
    WrongLength { wanted: usize, found: usize },
    #[error(transparent)]
    NotAWord(#[from] WordError),
}

/// The round in progress. Its id is given now, so that two tabs that both finish it save the same record.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Live {
    pub id: Id,
    pub round: Round,
    pub hint: String,
    pub hint_shown: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The guesser is to ask for a length.
    Length,
    /// The setter is to give a word of this length.
    Secret(usize),
    HandOver(Live),
    Guessing(Live),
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
    pub fn new(setup: Setup, dice: &mut Dice) -> Self {
        Self::in_alphabet(setup, Alphabet::English, dice)
    }

    /// The computer knows only English, so a match with it is in English.
    pub fn in_alphabet(setup: Setup, alphabet: Alphabet, dice: &mut Dice) -> Self {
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

    /// # Errors
    /// When no word could have that length.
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

    /// # Errors
    /// When the word is not of the length asked for.
    pub fn set_word(&mut self, entry: Entry, dice: &mut Dice) -> Result<(), MatchError> {
        let Phase::Secret(wanted) = self.phase else { return Err(MatchError::WrongPhase) };
        check_length(&entry.word, wanted)?;
        let round = Round::new(entry.word, self.setup.phrase.lives());
        let live = Live { id: Id::random(dice), round, hint: entry.hint, hint_shown: false };
        let (setter, guesser) = self.turn();
        let changes_hands = self.computer_at(setter).or(self.computer_at(guesser)).is_none();
        self.phase = if changes_hands { Phase::HandOver(live) } else { Phase::Guessing(live) };
        Ok(())
    }

    pub fn start_guessing(&mut self) {
        if let Phase::HandOver(live) = &self.phase {
            self.phase = Phase::Guessing(live.clone());
        }
    }

    pub fn show_hint(&mut self) {
        if let Phase::Guessing(live) = &mut self.phase {
            live.hint_shown = true;
        }
    }

    /// Makes a guess at `time`. If it ends the round, the round joins [`Self::finished`].
    pub fn guess(&mut self, guess: Guess, time: u64) -> Option<Outcome> {
        let (setter, guesser) = self.turn();
        let Phase::Guessing(live) = &mut self.phase else { return None };
        let outcome = live.round.guess(guess)?;
        if live.round.winner().is_some() {
            self.finished.push(Record {
                id: live.id.clone(),
                match_id: self.id.clone(),
                number: self.finished.len() as u32 + 1,
                time,
                players: self.setup.players.clone(),
                setter,
                guesser,
                round: live.round.clone(),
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

    /// Takes on the records of its next rounds, which were saved when the match itself could not be.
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
}

/// Reads a typed guess at a round's whole word.
pub fn word_guess(round: &Round, text: &str) -> Result<Guess, MatchError> {
    match (round.read_letters(text)?, round.points()) {
        (letters, wanted) if letters.len() == wanted => Ok(Guess::Word(spelt(letters))),
        (letters, wanted) => Err(MatchError::WrongLength { wanted, found: letters.len() }),
    }
}

/// Reads a typed guess at one letter, or at the whole word.
///
/// # Errors
/// When it could be neither, which costs nothing.
pub fn read_guess(round: &Round, text: &str) -> Result<Guess, MatchError> {
    match round.read_letters(text)?[..] {
        [letter] => Ok(Guess::Letter(letter.key())),
        [] if let Some(other) = text.trim().chars().next() => Err(WordError::NotALetter(other).into()),
        _ => word_guess(round, text),
    }
}

fn check_length(word: &Word, wanted: usize) -> Result<(), MatchError> {
    let found = word.letter_count();
    if found == wanted { Ok(()) } else { Err(MatchError::WrongLength { wanted, found }) }
}

impl Match {
    /// Whether a value that was read from outside could have come about here.
    pub fn obeys_rules(&self) -> bool {
        let phase_fits = match &self.phase {
            Phase::Length => true,
            Phase::Secret(length) => (MIN_LETTERS..=MAX_LETTERS).contains(length),
            Phase::HandOver(live) | Phase::Guessing(live) => {
                live.round.winner().is_none() && live.round.lives() == self.setup.phrase.lives()
            }
            Phase::RoundOver | Phase::Ended => !self.finished.is_empty(),
        };
        phase_fits
            && self.setup.computer.is_none_or(|computer| computer.seat < self.setup.players.count())
            && self.finished.iter().all(|record| record.obeys_rules() && record.players == self.setup.players)
    }
}
