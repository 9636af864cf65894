//! The list that says whether something is a real word.

use super::{MAX_LETTERS, MIN_LETTERS};

/// Real words, in lower-case A to Z.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ValidWords {
    /// For each length, its words end to end.
    by_length: Vec<Vec<u8>>,
}

impl ValidWords {
    /// Reads a front-coded list: for each word, how many letters it shares with the one before, then the rest.
    /// Returns `None` if the text is anything else, or lacks the line end that shows it to be whole.
    ///
    /// ```
    /// use games::words::ValidWords;
    /// assert!(ValidWords::decode("0coat4s2t\n").is_some_and(|words| words.contains("cot")));
    /// ```
    pub fn decode(text: &str) -> Option<Self> {
        let mut rest = text.strip_suffix('\n').map(str::trim_end).filter(|words| !words.is_empty())?.as_bytes();
        let mut by_length = vec![Vec::new(); MAX_LETTERS + 1];
        let mut word: Vec<u8> = Vec::new();
        while !rest.is_empty() {
            let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
            let letters = rest[digits..].iter().take_while(|byte| byte.is_ascii_lowercase()).count();
            let shared: usize = str::from_utf8(&rest[..digits]).ok()?.parse().ok()?;
            word.truncate(shared);
            word.extend_from_slice(&rest[digits..digits + letters]);
            by_length.get_mut(word.len())?.extend_from_slice(&word);
            rest = &rest[digits + letters..];
        }
        Some(Self { by_length })
    }

    pub fn contains(&self, folded: &str) -> bool {
        self.of_length(folded.len()).any(|word| word == folded.as_bytes())
    }

    pub fn of_length(&self, length: usize) -> impl Iterator<Item = &[u8]> {
        let words = self.by_length.get(length).filter(|_| length >= MIN_LETTERS);
        words.map_or(&[][..], Vec::as_slice).chunks_exact(length.max(1))
    }
}
