//! Reads encoded text back.

use super::{MAX_ENCODED_BYTES, MAX_OUTPUT_BYTES, Notation, Run, TooLarge};

/// Why some text cannot be decoded. Positions count characters from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("The count at position {0} is 0, but a run has at least one character.")]
    ZeroCount(usize),
    #[error("The backslash at position {0} must be followed by a digit, another backslash, or r.")]
    LoneBackslash(usize),
    #[error("The count at position 1 has no character before it. If this is count-first order, choose “Count first”.")]
    StartsWithCount,
    #[error("The count at position {0} has no character after it. If counts come second, choose “Character first”.")]
    EndsWithCount(usize),
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
}

/// Decodes text. A missing count means 1.
///
/// ```
/// use games::rle::{Notation, decode};
/// assert_eq!(decode("A3B", Notation::default()).unwrap(), "AAAB");
/// ```
/// It checks all of the input before it allocates the result.
pub fn decode(text: &str, notation: Notation) -> Result<String, DecodeError> {
    Ok(expand(decoded_len(text, notation)?, Runs::new(text, notation).flatten().map(|(run, _)| run)))
}

/// The text of some runs, which is `bytes` long.
pub(super) fn expand(bytes: usize, runs: impl Iterator<Item = Run>) -> String {
    let mut output = String::with_capacity(bytes);
    for run in runs {
        let start = output.len();
        let len = run.count * run.character.len_utf8();
        output.push(run.character);
        // Doubling what is there fills a long run in a few copies.
        while output.len() - start < len {
            let done = output.len() - start;
            output.extend_from_within(start..start + done.min(len - done));
        }
    }
    output
}

/// How many bytes `text` decodes to.
pub fn decoded_len(text: &str, notation: Notation) -> Result<usize, DecodeError> {
    if text.len() > MAX_ENCODED_BYTES {
        return Err(TooLarge::Input.into());
    }
    expanded_len(Runs::new(text, notation))
}

pub(super) fn expanded_len<'a, E: From<TooLarge>>(
    mut runs: impl Iterator<Item = Result<(Run, &'a str), E>>,
) -> Result<usize, E> {
    runs.try_fold(0_usize, |total, item| {
        let (run, _) = item?;
        let total = total.saturating_add(run.count.saturating_mul(run.character.len_utf8()));
        if total > MAX_OUTPUT_BYTES { Err(TooLarge::Output.into()) } else { Ok(total) }
    })
}

/// The runs of encoded text, each with its source. It ends after an error.
pub(super) struct Runs<'a> {
    text: &'a str,
    at: usize,
    notation: Notation,
}

impl<'a> Runs<'a> {
    pub fn new(text: &'a str, notation: Notation) -> Self {
        Self { text, at: 0, notation }
    }

    fn position_of(&self, offset: usize) -> usize {
        self.text[..offset].chars().count() + 1
    }

    fn count(&mut self) -> Result<usize, DecodeError> {
        let start = self.at;
        let mut count = 0_usize;
        while let Some(digit @ b'0'..=b'9') = self.text.as_bytes().get(self.at) {
            count = count.saturating_mul(10).saturating_add(usize::from(digit - b'0'));
            self.at += 1;
        }
        match count {
            _ if self.at == start => Ok(1),
            0 => Err(DecodeError::ZeroCount(self.position_of(start))),
            _ => Ok(count),
        }
    }

    fn character(&mut self, run_start: usize) -> Result<char, DecodeError> {
        let mut rest = self.text[self.at..].chars();
        let character = match rest.next() {
            None => return Err(DecodeError::EndsWithCount(self.position_of(run_start))),
            Some('0'..='9') => return Err(DecodeError::StartsWithCount),
            Some('\\') => match rest.next() {
                Some(escaped @ ('0'..='9' | '\\')) => escaped,
                Some('r') => '\r',
                _ => return Err(DecodeError::LoneBackslash(self.position_of(self.at))),
            },
            Some(character) => character,
        };
        self.at = self.text.len() - rest.as_str().len();
        Ok(character)
    }

    fn run(&mut self) -> Result<(Run, &'a str), DecodeError> {
        let start = self.at;
        let run = if self.notation.count_first {
            Run { count: self.count()?, character: self.character(start)? }
        } else {
            Run { character: self.character(start)?, count: self.count()? }
        };
        Ok((run, &self.text[start..self.at]))
    }
}

impl<'a> Iterator for Runs<'a> {
    type Item = Result<(Run, &'a str), DecodeError>;

    fn next(&mut self) -> Option<Self::Item> {
        (self.at < self.text.len()).then(|| self.run().inspect_err(|_| self.at = self.text.len()))
    }
}
