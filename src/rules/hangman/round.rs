//! One word, and the guesses at it.

use serde::{Deserialize, Serialize};

use crate::{
    rules::words::{Glyph, Letter, MAX_LETTERS, MIN_LETTERS, Rule, Word, WordError, check_characters, clusters, spelt},
    text::{clipped, tidy},
};

/// Repeats cost nothing, and are kept only for "How it works". Past this many guesses they are not kept.
const MAX_GUESSES_WITH_REPEATS: usize = 60;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Guess {
    Letter(Letter),
    /// The whole word, in the small letters by which it is compared.
    Word(String),
}

impl Guess {
    pub fn capitals(&self) -> String {
        self.shown(Rule::default())
    }

    /// In the capitals of a word that has this rule.
    pub fn shown(&self, rule: Rule) -> String {
        match self {
            Self::Letter(letter) => rule.capitals(&letter.to_string()),
            Self::Word(word) => rule.capitals(word),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// It revealed this many places.
    Hit(usize),
    Miss,
    Repeat,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Setter,
    Guesser,
}

/// All that a guesser may know.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Clue {
    pub pattern: Vec<Option<Letter>>,
    pub misses: Vec<Letter>,
}

/// A round, which is stored as its word, lives and guesses, and loaded by replaying them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Round {
    word: Word,
    lives: usize,
    guesses: Vec<Guess>,
    /// The letter of each place that is still hidden.
    hidden: Vec<Letter>,
    misses: usize,
}

impl Round {
    pub fn new(word: Word, lives: usize) -> Self {
        Self { hidden: word.letters().collect(), word, lives, guesses: Vec::new(), misses: 0 }
    }

    /// Makes a guess. There is no outcome once the round is over.
    pub fn guess(&mut self, guess: Guess) -> Option<Outcome> {
        if self.winner().is_some() {
            return None;
        }
        let outcome = match self.reveal(&guess) {
            0 if self.guesses.contains(&guess) => Outcome::Repeat,
            0 => Outcome::Miss,
            places => Outcome::Hit(places),
        };
        if outcome == Outcome::Miss {
            self.misses += 1;
        }
        if outcome != Outcome::Repeat || self.guesses.len() < MAX_GUESSES_WITH_REPEATS {
            self.guesses.push(guess);
        }
        Some(outcome)
    }

    /// The letters of a typed guess, as this round's word has them.
    ///
    /// # Errors
    /// When it has something that no word can.
    pub fn read_letters(&self, typed: &str) -> Result<Vec<Letter>, WordError> {
        let typed = tidy(typed);
        check_characters(&typed)?;
        Ok(self.word.read_answer(&clipped(&typed, 10 * MAX_LETTERS)).iter().filter_map(|glyph| glyph.letter).collect())
    }

    /// The hit test: uncovers every place that the guess fits, and counts them.
    fn reveal(&mut self, guess: &Guess) -> usize {
        let hidden_before = self.hidden.len();
        match guess {
            Guess::Letter(letter) => self.hidden.retain(|hidden| hidden != letter),
            Guess::Word(word) if *word == self.word.folded() => self.hidden.clear(),
            Guess::Word(_) => {}
        }
        hidden_before - self.hidden.len()
    }

    pub fn winner(&self) -> Option<Side> {
        if self.hidden.is_empty() { Some(Side::Guesser) } else { (self.misses >= self.lives).then_some(Side::Setter) }
    }

    /// What the winner scores: one point per letter.
    pub fn points(&self) -> usize {
        self.word.letter_count()
    }

    pub fn word(&self) -> &Word {
        &self.word
    }

    pub fn lives(&self) -> usize {
        self.lives
    }

    pub fn misses(&self) -> usize {
        self.misses
    }

    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    /// Whether a letter that has been tried was a hit.
    pub fn was_hit(&self, letter: Letter) -> Option<bool> {
        self.guesses.contains(&Guess::Letter(letter)).then(|| self.word.letters().any(|other| other == letter))
    }

    /// The wrong guesses at the whole word, in capitals, each once.
    pub fn wrong_words(&self) -> Vec<String> {
        let is_wrong = |&(at, guess): &(usize, &Guess)| {
            matches!(guess, Guess::Word(word) if *word != self.word.folded()) && !self.guesses[..at].contains(guess)
        };
        self.guesses.iter().enumerate().filter(is_wrong).map(|(_, guess)| guess.shown(self.word.rule())).collect()
    }

    /// The word as the guesser sees it, with nothing in the places still hidden.
    pub fn pattern(&self) -> Vec<Option<Glyph>> {
        let is_shown = |glyph: &Glyph| glyph.letter.is_none_or(|letter| !self.hidden.contains(&letter));
        self.word.glyphs().into_iter().map(|glyph| Some(glyph).filter(is_shown)).collect()
    }

    pub fn clue(&self) -> Clue {
        Clue {
            pattern: self.word.letters().map(|letter| (!self.hidden.contains(&letter)).then_some(letter)).collect(),
            misses: Letter::all().filter(|&letter| self.was_hit(letter) == Some(false)).collect(),
        }
    }

    /// The guesses in order, with spaces between them.
    pub fn guesses_text(&self) -> String {
        self.guesses.iter().map(|guess| guess.shown(self.word.rule())).collect::<Vec<String>>().join(" ")
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    word: Word,
    lives: usize,
    guesses: String,
}

impl From<Round> for Stored {
    fn from(round: Round) -> Self {
        Self { guesses: round.guesses_text(), word: round.word, lives: round.lives }
    }
}

impl TryFrom<Stored> for Round {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        if !(MIN_LETTERS..=MAX_LETTERS).contains(&stored.lives) {
            return Err("the lives are out of range");
        }
        let mut round = Self::new(stored.word, stored.lives);
        round.guesses.reserve(stored.guesses.len().div_ceil(2).min(MAX_GUESSES_WITH_REPEATS));
        for text in stored.guesses.split_ascii_whitespace() {
            let guess = stored_guess(text, &round.word);
            round.guess(guess.ok_or("a guess is not a letter or a word")?).ok_or("there are guesses after the end")?;
        }
        Ok(round)
    }
}

fn stored_guess(text: &str, word: &Word) -> Option<Guess> {
    if text.len() == 1 {
        return word.rule().letter(text).map(Guess::Letter);
    }
    let letters: Vec<Letter> = clusters(text).map(|cluster| word.rule().letter(cluster)).collect::<Option<_>>()?;
    // Hindi's letters can join when they are written side by side, and then seem fewer.
    let fits = letters.len() == word.letter_count() || letters.iter().any(|letter| letter.is_joined());
    match letters[..] {
        [letter] if letter.to_string() != word.folded() => Some(Guess::Letter(letter)),
        _ => fits.then(|| Guess::Word(spelt(letters))),
    }
}
