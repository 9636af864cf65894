//! Reads the styles that keep their runs apart, and so need no backslash before a digit.

use super::{DecodeError, Run, Scheme, Style, TooLarge};

/// The characters that are written as a backslash and a letter: those that separate, and the backslash itself.
pub(super) const ESCAPES: [(char, char); 7] =
    [(' ', 's'), ('\u{a0}', '_'), ('\t', 't'), ('\n', 'n'), ('\r', 'r'), (',', ','), ('\\', '\\')];

/// Why some text cannot be decoded in its scheme. Positions count characters from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Decode(#[from] DecodeError),
    #[error("Position {position} should have {wanted}.")]
    Expected { position: usize, wanted: &'static str },
    #[error("The text ends where it should have {0}.")]
    CutShort(&'static str),
}

impl From<TooLarge> for Refusal {
    fn from(limit: TooLarge) -> Self {
        Self::Decode(limit.into())
    }
}

/// People put any of these, and any number of them, between the parts.
fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\u{a0}' | '\t' | '\n' | '\r' | ',')
}

/// The runs of encoded text, each with its source. It ends after an error.
pub(super) struct Runs<'a> {
    text: &'a str,
    rest: &'a str,
    scheme: Scheme,
}

impl<'a> Runs<'a> {
    pub fn new(text: &'a str, scheme: Scheme) -> Self {
        Self { text, rest: text, scheme }
    }

    fn here(&self) -> usize {
        self.text[..self.text.len() - self.rest.len()].chars().count() + 1
    }

    fn expected(&self, wanted: &'static str) -> Refusal {
        if self.rest.is_empty() {
            Refusal::CutShort(wanted)
        } else {
            Refusal::Expected { position: self.here(), wanted }
        }
    }

    fn digits(&self) -> usize {
        self.rest.bytes().take_while(u8::is_ascii_digit).count()
    }

    /// A count of this many digits.
    fn count(&mut self, digits: usize) -> Result<usize, Refusal> {
        let (number, rest) = self.rest.split_at(digits);
        match number.parse().unwrap_or(usize::MAX) {
            _ if digits == 0 && self.scheme.style == Style::Spaced => Ok(1),
            _ if digits == 0 => Err(self.expected("a count")),
            0 => Err(DecodeError::ZeroCount(self.here()).into()),
            count => {
                self.rest = rest;
                Ok(count)
            }
        }
    }

    fn value(&mut self) -> Result<char, Refusal> {
        let mut rest = self.rest.chars();
        let character = match rest.next().filter(|&character| !is_separator(character)) {
            None => return Err(self.expected("a character")),
            Some('\\') => {
                let escape = rest.next().and_then(|letter| ESCAPES.iter().find(|escape| escape.1 == letter));
                escape.ok_or_else(|| self.expected("one of \\s \\_ \\t \\n \\r \\, or \\\\"))?.0
            }
            // As Python prints a pair: (4, 'a').
            Some(quote @ ('\'' | '"'))
                if self.scheme.style == Style::Brackets && rest.clone().nth(1) == Some(quote) =>
            {
                let character = rest.next().unwrap_or(quote);
                rest.next();
                character
            }
            Some(character) => character,
        };
        self.rest = rest.as_str();
        Ok(character)
    }

    fn gap(&mut self) -> Result<(), Refusal> {
        if !self.rest.is_empty() && !self.rest.starts_with(is_separator) {
            return Err(self.expected("a space or a comma"));
        }
        self.rest = self.rest.trim_start_matches(is_separator);
        Ok(())
    }

    fn bracket(&mut self, bracket: &'static str) -> Result<(), Refusal> {
        self.rest = self.rest.strip_prefix(bracket).ok_or_else(|| self.expected(bracket))?;
        Ok(())
    }

    fn pair(&mut self) -> Result<Run, Refusal> {
        if self.scheme.notation.count_first {
            let count = self.count(self.digits())?;
            self.gap()?;
            Ok(Run { count, character: self.value()? })
        } else {
            let character = self.value()?;
            self.gap()?;
            Ok(Run { character, count: self.count(self.digits())? })
        }
    }

    fn joined(&mut self) -> Result<Run, Refusal> {
        if !self.scheme.notation.count_first {
            return Ok(Run { character: self.value()?, count: self.count(self.digits())? });
        }
        // In `50`, the last digit is the character.
        let is_all_digits = self.rest[self.digits()..].chars().next().is_none_or(is_separator);
        Ok(Run { count: self.count(self.digits() - usize::from(is_all_digits))?, character: self.value()? })
    }

    fn bracketed(&mut self) -> Result<Run, Refusal> {
        self.bracket("(")?;
        self.rest = self.rest.trim_start_matches(' ');
        let run = self.pair()?;
        self.rest = self.rest.trim_start_matches(' ');
        self.bracket(")")?;
        Ok(run)
    }

    fn run(&mut self) -> Result<(Run, &'a str), Refusal> {
        let start = self.rest;
        let run = match self.scheme.style {
            Style::Brackets => self.bracketed()?,
            Style::Pairs => self.pair()?,
            Style::Plain | Style::Spaced => self.joined()?,
        };
        let source = &start[..start.len() - self.rest.len()];
        if self.scheme.style != Style::Brackets {
            self.gap()?;
        }
        Ok((run, source))
    }
}

impl<'a> Iterator for Runs<'a> {
    type Item = Result<(Run, &'a str), Refusal>;

    fn next(&mut self) -> Option<Self::Item> {
        let is_list_mark = |character| self.scheme.style == Style::Brackets && matches!(character, '[' | ']');
        self.rest = self.rest.trim_start_matches(|character| is_separator(character) || is_list_mark(character));
        (!self.rest.is_empty()).then(|| self.run().inspect_err(|_| self.rest = ""))
    }
}
