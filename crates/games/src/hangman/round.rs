//! One word, and the guesses at it.

use serde::{Deserialize, Serialize};
use text::{clipped, tidy};

use crate::words::{
    Glyph, Letter, MAX_LETTERS, MIN_LETTERS, Rule, Word, WordError, check_characters, clusters, is_judged_anew, spelt,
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
    /// The letter of each place, until it is found.
    hidden: Vec<Option<Letter>>,
    misses: usize,
    /// So many of the first guesses come from a release that took each letter exactly as it was written.
    exact_guesses: usize,
}

impl Round {
    pub fn new(word: Word, lives: usize) -> Self {
        Self {
            hidden: word.letters().map(Some).collect(),
            word,
            lives,
            guesses: Vec::new(),
            misses: 0,
            exact_guesses: 0,
        }
    }

    /// Makes a guess. There is no outcome once the round is over.
    pub fn guess(&mut self, guess: Guess) -> Option<Outcome> {
        self.take(self.fits(&guess), guess)
    }

    /// The hit test: for each place, whether the guess fits it.
    fn fits(&self, guess: &Guess) -> Vec<bool> {
        match guess {
            Guess::Letter(guessed) => self.word.letters().map(|letter| guessed.finds(letter)).collect(),
            Guess::Word(word) => vec![*word == self.word.folded(); self.hidden.len()],
        }
    }

    fn fits_exactly(&self, guess: &Guess) -> Vec<bool> {
        let rule = self.word.rule();
        let letters = clusters(self.word.as_str()).filter_map(|cluster| rule.letter_as_written(cluster));
        match guess {
            Guess::Letter(guessed) => letters.map(|letter| letter == *guessed).collect(),
            Guess::Word(word) => vec![*word == spelt(letters); self.hidden.len()],
        }
    }

    fn take(&mut self, fits: Vec<bool>, guess: Guess) -> Option<Outcome> {
        if self.winner().is_some() {
            return None;
        }
        let outcome = match self.reveal(&fits) {
            0 if fits.contains(&true) || self.guesses.contains(&guess) => Outcome::Repeat,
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
    pub fn read_letters(&self, typed: &str) -> Result<Vec<Letter>, WordError> {
        let typed = tidy(typed);
        check_characters(&typed)?;
        Ok(self.word.read_answer(&clipped(&typed, 10 * MAX_LETTERS)).iter().filter_map(|glyph| glyph.letter).collect())
    }

    /// Uncovers the places that a guess fits, and counts those that were hidden.
    fn reveal(&mut self, fits: &[bool]) -> usize {
        self.hidden.iter_mut().zip(fits).filter(|(_, fits)| **fits).filter_map(|(place, _)| place.take()).count()
    }

    pub fn winner(&self) -> Option<Side> {
        if self.hidden.iter().all(Option::is_none) {
            return Some(Side::Guesser);
        }
        (self.misses >= self.lives).then_some(Side::Setter)
    }

    /// The round before any guess.
    pub fn restarted(&self) -> Self {
        Self::new(self.word.clone(), self.lives)
    }

    /// Makes the next of the guesses of `played` again, and judges it as it was judged then.
    pub fn follow(&mut self, played: &Self) -> Option<(Guess, Outcome)> {
        let guess = played.guesses.get(self.guesses.len())?.clone();
        let is_exact = self.guesses.len() < played.exact_guesses;
        let fits = if is_exact { self.fits_exactly(&guess) } else { self.fits(&guess) };
        Some((guess.clone(), self.take(fits, guess)?))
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
        // An exact guess may have left places that the same key would now find.
        let is_spent = self.guesses.contains(&Guess::Letter(letter))
            && !self.hidden.iter().flatten().any(|&hidden| letter.finds(hidden));
        is_spent.then(|| self.word.letters().any(|other| letter.finds(other)))
    }

    /// The wrong guesses at the whole word, in capitals, each once.
    pub fn wrong_words(&self) -> Vec<String> {
        let is_wrong = |&(at, guess): &(usize, &Guess)| {
            let is_winning = at + 1 == self.guesses.len() && self.winner() == Some(Side::Guesser);
            matches!(guess, Guess::Word(_)) && !is_winning && !self.guesses[..at].contains(guess)
        };
        self.guesses.iter().enumerate().filter(is_wrong).map(|(_, guess)| guess.shown(self.word.rule())).collect()
    }

    /// The word as the guesser sees it, with nothing in the places still hidden.
    pub fn pattern(&self) -> Vec<Option<Glyph>> {
        let mut places = self.hidden.iter();
        let mut is_shown = |glyph: &Glyph| glyph.letter.is_none() || places.next().is_some_and(Option::is_none);
        self.word.glyphs().into_iter().map(|glyph| is_shown(&glyph).then_some(glyph)).collect()
    }

    pub fn clue(&self) -> Clue {
        Clue {
            pattern: self
                .word
                .letters()
                .zip(&self.hidden)
                .map(|(letter, hidden)| hidden.is_none().then_some(letter))
                .collect(),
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
    /// It is written only where it could matter. If it is then missing, every guess is exact.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    exact: Option<usize>,
}

impl Stored {
    fn needs_exact(&self) -> bool {
        [self.word.as_str(), &self.guesses].iter().any(|text| !text.is_ascii() && text.contains(is_judged_anew))
    }
}

impl From<Round> for Stored {
    fn from(round: Round) -> Self {
        let stored = Self { guesses: round.guesses_text(), word: round.word, lives: round.lives, exact: None };
        Self { exact: stored.needs_exact().then_some(round.exact_guesses), ..stored }
    }
}

impl TryFrom<Stored> for Round {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        if !(MIN_LETTERS..=MAX_LETTERS).contains(&stored.lives) {
            return Err("the lives are out of range");
        }
        let exact = if stored.needs_exact() { stored.exact.unwrap_or(usize::MAX) } else { 0 };
        let mut round = Self::new(stored.word, stored.lives);
        round.guesses.reserve(stored.guesses.len().div_ceil(2).min(MAX_GUESSES_WITH_REPEATS));
        for text in stored.guesses.split_ascii_whitespace() {
            let guess = stored_guess(text, &round.word).ok_or("a guess is not a letter or a word")?;
            let fits = if round.guesses.len() < exact { round.fits_exactly(&guess) } else { round.fits(&guess) };
            round.take(fits, guess).ok_or("there are guesses after the end")?;
        }
        round.exact_guesses = exact.min(round.guesses.len());
        Ok(round)
    }
}

/// A guess is stored in the form in which it was compared.
fn stored_guess(text: &str, word: &Word) -> Option<Guess> {
    let rule = word.rule();
    if text.len() == 1 {
        return rule.letter(text).map(Guess::Letter);
    }
    let letters: Vec<Letter> = clusters(text).map(|cluster| rule.letter_as_written(cluster)).collect::<Option<_>>()?;
    // Hindi's letters can join when they are written side by side, and then seem fewer.
    let fits = letters.len() == word.letter_count() || letters.iter().any(|letter| letter.is_joined());
    match letters[..] {
        [letter] if word.letter_count() == 1 || letter.to_string() != word.folded() => Some(Guess::Letter(letter)),
        _ => fits.then(|| Guess::Word(spelt(letters))),
    }
}
