//! One scrambled word, and the player's moves on it.

use serde::{Deserialize, Serialize};
use text::{clipped, isolated, listed, tidy};

use super::shuffle;
use crate::{
    Dice,
    words::{Entry, Glyph, Letter, Rule, WordError, alphabet::in_order, blocklist, check_characters, spelt},
};

/// Wrong guesses change nothing but a count, so past this many moves they are not kept.
const MAX_MOVES_WITH_WRONG_GUESSES: usize = 200;
/// Any more characters are far too many for an answer.
pub(super) const LONGEST_ANSWER: usize = 300;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Hint,
    Quit,
    /// Small letters that are the answer, or no word at all.
    Guess(String),
    /// Letters that the list of valid words has.
    RealWord(String),
}

/// Why some text is not a guess. It costs nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum GuessError {
    #[error("Type an answer first, or tap the tiles.")]
    Empty,
    #[error(transparent)]
    NotLetters(#[from] WordError),
    #[error("{}", describe_letters(extra, unused))]
    OtherLetters { extra: Vec<String>, unused: Vec<String> },
}

fn describe_letters(extra: &[String], unused: &[String]) -> String {
    match (extra, unused) {
        ([], _) => format!("Use every tile: you left out {}.", listed(unused)),
        (_, []) => format!("There is no spare tile for {}.", listed(extra)),
        _ => format!("There is no spare tile for {}, and you left out {}.", listed(extra), listed(unused)),
    }
}

/// The capitals that `more` has more of, in the order of the alphabet, which says nothing about the word.
fn surplus(more: &[Letter], fewer: &[Letter], rule: Rule) -> Vec<String> {
    let count = |letters: &[Letter], letter: Letter| letters.iter().filter(|&&other| other == letter).count();
    let letters = in_order(more.iter().copied().filter(|&letter| count(more, letter) > count(fewer, letter)));
    letters.iter().map(|letter| isolated(&rule.capitals(&letter.to_string()))).collect()
}

/// What a hint gave.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Help {
    Definition,
    /// The letter at this place among the word's glyphs.
    Letter(usize),
    NoneLeft,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Solved,
    GaveUp,
}

/// What a move came to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Ended(Ending),
    Helped(Help),
    /// Another real word. It earns a point the first time.
    OtherWord {
        is_new: bool,
    },
    Wrong,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    entry: Entry,
    swaps: Vec<usize>,
    moves: Vec<Move>,
}

impl Puzzle {
    /// Any order but the word's own is as likely as another. Returns `None` for a word that cannot be scrambled.
    pub fn new(entry: Entry, dice: &mut Dice) -> Option<Self> {
        Some(Self { swaps: shuffle::choose_swaps(&entry.word, dice)?, entry, moves: Vec::new() })
    }

    /// As [`Self::new`], but with few letters in their places. This is what players are dealt.
    pub fn mixed(entry: Entry, dice: &mut Dice) -> Option<Self> {
        Some(Self { swaps: shuffle::choose_mixed_swaps(&entry.word, dice)?, entry, moves: Vec::new() })
    }

    /// A puzzle with given swaps and no moves yet.
    pub fn with_swaps(entry: Entry, swaps: Vec<usize>) -> Self {
        Self { entry, swaps, moves: Vec::new() }
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    pub fn swaps(&self) -> &[usize] {
        &self.swaps
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn tiles(&self) -> Vec<Glyph> {
        shuffle::apply(&self.entry.word, &self.swaps, |_, _, _| {})
    }

    /// Puts the tiles in another order, if the word has one.
    pub fn reshuffle(&mut self, dice: &mut Dice) {
        let before = self.tiles();
        // A word such as NOON has only one well-mixed order, so any other will do in the end.
        let choosers = [shuffle::choose_mixed_swaps, shuffle::choose_swaps];
        for choose in choosers.into_iter().flat_map(|choose| [choose; 15]) {
            self.swaps = choose(&self.entry.word, dice).unwrap_or_else(|| self.swaps.clone());
            if self.tiles() != before {
                return;
            }
        }
    }

    /// Reads a typed guess into the small letters by which it is compared.
    pub fn read_guess(&self, text: &str) -> Result<String, GuessError> {
        check_characters(&tidy(text))?;
        let typed = self.typed_letters(text);
        let rule = self.entry.word.rule();
        if typed.is_empty() {
            return Err(GuessError::Empty);
        }
        if self.entry.word.is_alternative(text) {
            return Ok(self.entry.word.folded());
        }
        let guess = self.around_placed_letters(text).unwrap_or(typed);
        let word: Vec<Letter> = self.entry.word.letters().collect();
        let extra = surplus(&guess, &word, rule);
        let unused = surplus(&word, &guess, rule);
        if extra.is_empty() && unused.is_empty() {
            Ok(spelt(guess))
        } else {
            Err(GuessError::OtherLetters { extra, unused })
        }
    }

    pub(super) fn typed_letters(&self, text: &str) -> Vec<Letter> {
        self.entry.word.read_answer(&clipped(text, LONGEST_ANSWER)).iter().filter_map(|glyph| glyph.letter).collect()
    }

    /// For each letter of the word, that letter if a hint has placed it.
    fn placed_letters(&self) -> Vec<Option<Letter>> {
        let help = self.help();
        let placed =
            |(place, glyph): (usize, Glyph)| Some(Some(glyph.letter?).filter(|_| help.contains(&Help::Letter(place))));
        self.entry.word.glyphs().into_iter().enumerate().filter_map(placed).collect()
    }

    /// The whole guess, if `typed` has exactly the letters that the hints have left to place.
    fn around_placed_letters(&self, typed: &str) -> Option<Vec<Letter>> {
        let mut typed = self.typed_letters(typed).into_iter();
        let whole =
            self.placed_letters().into_iter().map(|placed| placed.or_else(|| typed.next())).collect::<Option<_>>();
        let word: Vec<Letter> = self.entry.word.letters().collect();
        whole.filter(|whole: &Vec<Letter>| typed.next().is_none() && surplus(&word, whole, Rule::default()).is_empty())
    }

    pub fn is_answer(&self, guess: &str) -> bool {
        let word = &self.entry.word;
        guess == word.folded() || guess == word.rule().fold_as_written(word.as_str())
    }

    /// Makes a move. There is no verdict once the puzzle has ended.
    pub fn play(&mut self, play: Move) -> Option<Verdict> {
        if self.ending().is_some() {
            return None;
        }
        let (verdict, play) = match play {
            Move::Quit => (Verdict::Ended(Ending::GaveUp), play),
            Move::Hint => match self.first_help(self.hints() + 1).get(self.hints()) {
                Some(&help) => (Verdict::Helped(help), play),
                None => return Some(Verdict::Helped(Help::NoneLeft)),
            },
            Move::Guess(guess) | Move::RealWord(guess) if self.is_answer(&guess) => {
                (Verdict::Ended(Ending::Solved), Move::Guess(guess))
            }
            Move::RealWord(_) if self.moves.contains(&play) => return Some(Verdict::OtherWord { is_new: false }),
            // An offensive guess is not kept, so that nothing can ever show it.
            Move::Guess(guess) | Move::RealWord(guess) if blocklist::is_offensive(&guess) => {
                return Some(Verdict::Wrong);
            }
            Move::RealWord(_) => (Verdict::OtherWord { is_new: true }, play),
            Move::Guess(_) if self.moves.len() >= MAX_MOVES_WITH_WRONG_GUESSES => return Some(Verdict::Wrong),
            Move::Guess(_) => (Verdict::Wrong, play),
        };
        self.moves.push(play);
        Some(verdict)
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.moves.last()? {
            Move::Quit => Some(Ending::GaveUp),
            Move::Guess(guess) if self.is_answer(guess) => Some(Ending::Solved),
            _ => None,
        }
    }

    pub fn hints(&self) -> usize {
        self.moves.iter().filter(|play| **play == Move::Hint).count()
    }

    /// The hints given so far.
    pub fn help(&self) -> Vec<Help> {
        self.first_help(self.hints())
    }

    /// What solving it now would score: a point per letter, less one per hint.
    pub fn worth(&self) -> usize {
        self.entry.word.letter_count().saturating_sub(self.hints())
    }

    /// The other real words found, each worth a point.
    pub fn bonus_words(&self) -> Vec<String> {
        let words =
            self.moves.iter().filter_map(|play| if let Move::RealWord(word) = play { Some(word) } else { None });
        words.map(|word| word.to_ascii_uppercase()).collect()
    }

    /// The points that it has earned.
    pub fn points(&self) -> usize {
        self.bonus_words().len() + if self.ending() == Some(Ending::Solved) { self.worth() } else { 0 }
    }

    /// The first `count` hints. There is one fewer than there are letters, so solving always scores.
    fn first_help(&self, count: usize) -> Vec<Help> {
        let glyphs = self.entry.word.glyphs();
        let mut help = if self.entry.hint.is_empty() { Vec::new() } else { vec![Help::Definition] };
        let mut shown = vec![b' '; glyphs.len()];
        while help.len() < count && help.len() + 1 < self.entry.word.letter_count() {
            // From the left, but passing over a letter that would leave something rude on show.
            let next = glyphs.iter().enumerate().find_map(|(place, glyph)| {
                let mut trial = shown.clone();
                trial[place] = glyph.letter.filter(|_| shown[place] == b' ')?.byte();
                let is_rude = str::from_utf8(&trial).ok()?.split_whitespace().any(blocklist::is_offensive);
                (!is_rude).then_some((place, trial))
            });
            let Some((place, trial)) = next else { break };
            help.push(Help::Letter(place));
            shown = trial;
        }
        help.truncate(count);
        help
    }

    /// How many answers were not the word, nor any other.
    pub fn wrong_guesses(&self) -> usize {
        self.moves.iter().filter(|play| matches!(play, Move::Guess(guess) if !self.is_answer(guess))).count()
    }

    /// Whether a move has been made on it, and it has not ended.
    pub fn is_under_way(&self) -> bool {
        !self.moves().is_empty() && self.ending().is_none()
    }

    /// The first two releases stored a guess as it was written, and judged it so.
    fn could_be_stored(&self, guess: &str) -> bool {
        self.read_guess(guess).is_ok_and(|read| read == guess || self.entry.word.rule().fold_as_written(guess) == guess)
    }

    /// Whether the swaps fit the word, and the moves replay to the same puzzle.
    pub fn obeys_rules(&self) -> bool {
        let mut replayed = Self::with_swaps(self.entry.clone(), self.swaps.clone());
        for play in &self.moves {
            if let Move::Guess(guess) | Move::RealWord(guess) = play
                && !self.could_be_stored(guess)
            {
                return false;
            }
            replayed.play(play.clone());
        }
        replayed == *self && shuffle::are_in_range(&self.swaps, self.entry.word.letter_count())
    }
}
