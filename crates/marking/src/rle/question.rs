//! A question of run-length encoding, with its right answer and each mistake's.

use games::rle::{Binary, Scheme, Style, Writer};
use text::{number::two_decimals, quoted, visible};

use super::mistakes::{DECODERS, Decoder, ENCODERS, Encoder, RIGHT};
use crate::mistake::{Flawed, Mistake};

/// A text and its encoding, of which one was given and the other is asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RleQuestion<'a> {
    pub plain: &'a str,
    pub encoded: &'a str,
    pub scheme: Scheme,
    pub is_decoding: bool,
}

/// What a program with one mistake prints.
pub struct WrongAnswer {
    pub mistake: Mistake,
    pub text: String,
    pub percentage: Option<f64>,
}

impl RleQuestion<'_> {
    pub(super) fn expected(&self) -> &str {
        if self.is_decoding { self.plain } else { self.encoded }
    }

    /// What each wrong program prints. An answer is cut off once it is too long to be in the printout, because a wrong
    /// count that is split into one-bit counts can fill megabytes.
    pub(super) fn wrong_answers(self, scheme: Scheme, printed_bytes: usize) -> Vec<WrongAnswer> {
        if self.is_decoding {
            let decode = |flawed: &Flawed<Decoder>| WrongAnswer {
                mistake: flawed.mistake(),
                text: flawed.program.decode(self.encoded, scheme),
                percentage: None,
            };
            return DECODERS.iter().map(decode).collect();
        }
        let encode = |flawed: &Flawed<Encoder>| {
            let text = flawed.program.write_to(Writer::up_to(4 * printed_bytes + 16, scheme), self.plain);
            let percentage = Some(percentage_by(&flawed.program, self.plain, &text));
            WrongAnswer { mistake: flawed.mistake(), text, percentage }
        };
        ENCODERS.iter().map(encode).collect()
    }

    /// The percentages that count as right, with the one that the page shows first. There are several, because a
    /// program counts characters where an exam counts bits.
    pub(super) fn percentages(self, scheme: Scheme) -> Vec<f64> {
        let encoded = RIGHT.encode(self.plain, scheme);
        let mut all = Vec::new();
        if self.scheme.is_counted_in_bits()
            && let Ok(bits) = Binary::of(&encoded, scheme)
        {
            all.push((RIGHT.percentage)(bits.plain_bits() as i64, bits.encoded_bits() as i64));
        }
        let bare = RIGHT.encode(self.plain, Scheme { style: Style::Plain, ..scheme });
        all.extend([bare, encoded].map(|encoded| percentage_by(&RIGHT, self.plain, &encoded)));
        all
    }
}

fn percentage_by(encoder: &Encoder, plain: &str, encoded: &str) -> f64 {
    (encoder.percentage)(plain.len().max(1) as i64, encoded.len() as i64)
}

/// The encoded text, and then the percentage.
pub fn printed_by(encoder: &Encoder, plain: &str, scheme: Scheme) -> String {
    let encoded = encoder.encode(plain, scheme);
    format!("{encoded}\n{}\n", percent(percentage_by(encoder, plain, &encoded)))
}

pub fn percent(percentage: f64) -> String {
    two_decimals((percentage * 100.0).round() as i64, 100).unwrap_or_default() + "%"
}

/// A sentence on where `answer` first differs from `expected`, counting characters from 1.
pub fn difference(expected: &str, answer: &str) -> String {
    let same = expected.chars().zip(answer.chars()).take_while(|(left, right)| left == right).count();
    let shown = |text: &str| match text.chars().skip(same).take(8).map(visible).collect::<String>() {
        rest if rest.is_empty() => "the end".into(),
        rest => quoted(&rest),
    };
    format!("It first differs at position {}: expected {}, but found {}.", same + 1, shown(expected), shown(answer))
}
