//! Runs as bits: so many for a value, and so many for a count.

use itertools::Itertools;
use text::counted;

use super::{Run, Scheme, Style};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("There are {values} different values, which need at least {} each.", counted(bits_for(values - 1), "bit"))]
pub struct TooFewBits {
    values: usize,
}

/// Which number stands for a character.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Numbering {
    /// The text is all digits, such as the colours of pixels, and each is its own number.
    Digits,
    /// Its number in Unicode, which for English is ASCII.
    Codes,
    /// Its place among these, as the bits are too few for either of the others.
    Key(Vec<char>),
}

/// ```
/// use games::rle::{Binary, Scheme};
/// let scheme = Scheme { count_bits: Some(4), value_bits: Some(2), ..Scheme::EXAM };
/// let binary = Binary::of("5 1 3 3", scheme).unwrap();
/// assert_eq!(binary.written("5 1 3 3", 10), "0101 01 0011 11");
/// assert_eq!((binary.plain_bits(), binary.encoded_bits()), (16, 12));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Binary {
    pub value_bits: u32,
    pub count_bits: u32,
    pub numbering: Numbering,
    /// How many values the plain text has.
    pub values: usize,
    /// How many runs there are, once those that overflow the count have been split.
    pub runs: usize,
    scheme: Scheme,
}

impl Scheme {
    /// Whether sizes go by values and counts. The classic exercise counts the characters that it writes instead.
    pub fn is_counted_in_bits(self) -> bool {
        self.style != Style::Plain || self.value_bits.is_some() || self.count_bits.is_some()
    }
}

impl Binary {
    pub fn of(encoded: &str, scheme: Scheme) -> Result<Self, TooFewBits> {
        let mut values = 0_usize;
        let mut runs = 0_usize;
        let mut longest = 0;
        let mut lowest = char::MAX;
        let mut highest = '0';
        for (Run { character, count }, _) in scheme.runs(encoded) {
            values = values.saturating_add(count);
            runs = runs.saturating_add(count.div_ceil(scheme.longest_run()));
            longest = longest.max(count);
            lowest = lowest.min(character);
            highest = highest.max(character);
        }
        let (mut numbering, needed, usual) = match highest.to_digit(10).filter(|_| lowest >= '0') {
            Some(digit) => (Numbering::Digits, bits_for(digit as usize), bits_for(digit as usize)),
            None => (Numbering::Codes, bits_for(highest as usize), bits_for(highest as usize).next_multiple_of(8)),
        };
        let value_bits = scheme.value_bits.unwrap_or(usual);
        if value_bits < needed {
            let key = scheme.runs(encoded).map(|(run, _)| run.character).unique().sorted().collect_vec();
            if bits_for(key.len().saturating_sub(1)) > value_bits {
                return Err(TooFewBits { values: key.len().max(1) });
            }
            numbering = Numbering::Key(key);
        }
        Ok(Self {
            value_bits,
            count_bits: scheme.count_bits.unwrap_or(bits_for(longest)),
            numbering,
            values,
            runs,
            scheme,
        })
    }

    pub fn plain_bits(&self) -> u64 {
        self.values as u64 * u64::from(self.value_bits)
    }

    pub fn encoded_bits(&self) -> u64 {
        self.runs as u64 * u64::from(self.value_bits + self.count_bits)
    }

    /// The bits that stand for a character.
    pub fn value(&self, character: char) -> String {
        let number = match &self.numbering {
            Numbering::Digits => character.to_digit(10).unwrap_or(0) as usize,
            Numbering::Codes => character as usize,
            Numbering::Key(key) => key.binary_search(&character).unwrap_or(0),
        };
        padded(number, self.value_bits)
    }

    /// The first `most` runs of `encoded`, in binary.
    pub fn written(&self, encoded: &str, most: usize) -> String {
        let pair = |run: Run| {
            let value = self.value(run.character);
            let count = padded(run.count, self.count_bits);
            if self.scheme.notation.count_first { [count, value] } else { [value, count] }
        };
        let runs = self.scheme.runs(encoded).flat_map(|(run, _)| run.split(self.scheme.longest_run()));
        runs.take(most).flat_map(pair).join(" ")
    }
}

/// How many bits it takes to write a number.
fn bits_for(number: usize) -> u32 {
    number.max(1).ilog2() + 1
}

fn padded(number: usize, bits: u32) -> String {
    format!("{number:0width$b}", width = bits as usize)
}
