//! The ways in which schools write runs down.

use strum::IntoStaticStr;

use super::{
    MAX_ENCODED_BYTES, MAX_OUTPUT_BYTES, Notation, Run, TooLarge, check_input,
    decode::{self, expand, expanded_len},
    encode,
    styled::{self, Refusal},
    writer::Writer,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Style {
    /// `4a6b`
    #[default]
    Plain,
    /// `4a 6b`
    Spaced,
    /// `4 a 6 b`
    Pairs,
    /// `(4, a)(6, b)`
    Brackets,
}

impl Style {
    pub const ALL: [Self; 4] = [Self::Plain, Self::Spaced, Self::Pairs, Self::Brackets];

    /// Its name in a link or a sentence.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether a count of 1 can be left out. A pair always has two halves.
    pub fn can_omit_ones(self) -> bool {
        matches!(self, Self::Plain | Self::Spaced)
    }

    /// Whether a space stands between two runs.
    pub fn has_gaps(self) -> bool {
        matches!(self, Self::Spaced | Self::Pairs)
    }

    /// The most encoded text that is read, which is the most that can be written.
    pub fn most_encoded_bytes(self) -> usize {
        if self == Self::Plain { MAX_ENCODED_BYTES } else { MAX_OUTPUT_BYTES }
    }
}

/// Everything that settles how a text is encoded. The default is the classic exercise's.
///
/// ```
/// use games::rle::Scheme;
/// assert_eq!(Scheme::EXAM.encode("0000011100000011").unwrap(), "5 0 3 1 6 0 2 1");
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Scheme {
    pub style: Style,
    pub notation: Notation,
    /// With none chosen, there are as many as the text needs.
    pub value_bits: Option<u32>,
    /// A run that is too long for them is split.
    pub count_bits: Option<u32>,
}

impl From<Notation> for Scheme {
    fn from(notation: Notation) -> Self {
        Self { notation, ..Self::default() }
    }
}

impl Scheme {
    pub const MOST_VALUE_BITS: u32 = 24;
    pub const MOST_COUNT_BITS: u32 = 16;

    /// Pairs, with the count first.
    pub const EXAM: Self = Self {
        style: Style::Pairs,
        notation: Notation { count_first: true, omit_ones: false },
        value_bits: None,
        count_bits: None,
    };

    pub fn encode(self, text: &str) -> Result<String, TooLarge> {
        if self.style == Style::Plain && self.count_bits.is_none() {
            return encode(text, self.notation);
        }
        check_input(text.len())?;
        let mut writer = Writer::new(self);
        for run in runs_of(text) {
            writer.run(run);
            if writer.is_full() {
                return Err(TooLarge::Output);
            }
        }
        Ok(writer.finish())
    }

    pub fn decode(self, text: &str) -> Result<String, Refusal> {
        if self.style == Style::Plain {
            return Ok(decode::decode(text, self.notation)?);
        }
        Ok(expand(self.decoded_len(text)?, self.runs(text).map(|(run, _)| run)))
    }

    /// How many bytes `text` decodes to.
    pub fn decoded_len(self, text: &str) -> Result<usize, Refusal> {
        match self.style {
            Style::Plain => Ok(decode::decoded_len(text, self.notation)?),
            style if text.len() > style.most_encoded_bytes() => Err(TooLarge::Input.into()),
            _ => expanded_len(styled::Runs::new(text, self)),
        }
    }

    /// The runs of some encoded text, each with the text that stands for it, as far as it can be read.
    pub fn runs(self, text: &str) -> Box<dyn Iterator<Item = (Run, &str)> + '_> {
        match self.style {
            Style::Plain => Box::new(decode::Runs::new(text, self.notation).flatten()),
            _ => Box::new(styled::Runs::new(text, self).flatten()),
        }
    }

    /// The longest run that one count can hold.
    pub fn longest_run(self) -> usize {
        self.count_bits.map_or(usize::MAX, |bits| (1 << bits.clamp(1, Self::MOST_COUNT_BITS)) - 1)
    }

    /// This scheme in every style and notation.
    pub fn restyled(self) -> impl Iterator<Item = Self> {
        let all = Style::ALL
            .into_iter()
            .flat_map(move |style| Notation::ALL.map(|notation| Self { style, notation, ..self }));
        all.filter(|scheme| scheme.style.can_omit_ones() || !scheme.notation.omit_ones)
    }

    /// Another scheme that the encoded `text` looks to be in. Nearly any text can be read in the plain style, so from
    /// there the fact that it can proves nothing.
    pub fn other_reading(self, text: &str) -> Option<Self> {
        let is_doubtful = self.style == Style::Plain || self.decoded_len(text).is_err();
        if !is_doubtful || !text.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let fits = |other: &Self| {
            let least_runs = if other.style == Style::Spaced { 2 } else { 1 };
            other.decoded_len(text).is_ok() && other.runs(text).nth(least_runs - 1).is_some()
        };
        let orders = |style| {
            [true, false].map(|count_first| Self {
                style,
                notation: Notation { count_first, omit_ones: false },
                ..self
            })
        };
        let plain = (self.style != Style::Plain).then_some(Style::Plain);
        [Style::Brackets, Style::Pairs, Style::Spaced].into_iter().chain(plain).flat_map(orders).find(fits)
    }

    /// Such as "spaced style, count first".
    pub fn describe(self) -> String {
        let order = if self.notation.count_first { "count first" } else { "character first" };
        let ones = if self.notation.omit_ones && self.style.can_omit_ones() { ", counts of 1 left out" } else { "" };
        format!("{} style, {order}{ones}", self.style.name())
    }
}

/// The runs of a plain text.
pub fn runs_of(text: &str) -> impl Iterator<Item = Run> {
    let mut characters = text.chars().peekable();
    std::iter::from_fn(move || {
        let character = characters.next()?;
        Some(Run { character, count: 1 + std::iter::from_fn(|| characters.next_if_eq(&character)).count() })
    })
}
