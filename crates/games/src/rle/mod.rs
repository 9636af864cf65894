//! Run-length encoding of text in several styles, of small pictures, and of files as PackBits.

mod binary;
mod decode;
mod encode;
pub mod packbits;
pub mod picture;
pub mod scheme;
pub mod sizes;
pub mod styled;
pub mod writer;

pub use binary::{Binary, Numbering, TooFewBits};
pub use decode::{DecodeError, decode, decoded_len};
pub use encode::{Event, encode, encode_observed};
pub use scheme::{Scheme, Style};
pub use styled::Refusal;
use text::number::two_decimals;

pub const MAX_INPUT_BYTES: usize = 32 << 20;
/// The most that [`encode()`] can write, which is three bytes for each digit of the largest input.
pub const MAX_ENCODED_BYTES: usize = 3 * MAX_INPUT_BYTES;
pub const MAX_OUTPUT_BYTES: usize = 128 << 20;

/// The text of the classic exercise.
pub const EXAMPLE: &str = "AAAAABBBBBBBCCBBBAABBCCCCCS";

/// A limit that some input is past.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum TooLarge {
    #[error("The input is larger than the limit of 32 MiB.")]
    Input,
    #[error("The result would be larger than the limit of 128 MiB.")]
    Output,
}

fn check_input(len: usize) -> Result<(), TooLarge> {
    if len > MAX_INPUT_BYTES { Err(TooLarge::Input) } else { Ok(()) }
}

/// How a run is written. The default is `A5B1`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Notation {
    pub count_first: bool,
    pub omit_ones: bool,
}

impl Notation {
    pub const ALL: [Self; 4] = [
        Self { count_first: false, omit_ones: false },
        Self { count_first: false, omit_ones: true },
        Self { count_first: true, omit_ones: false },
        Self { count_first: true, omit_ones: true },
    ];
}

/// One character, repeated.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Run {
    pub character: char,
    pub count: usize,
}

impl Run {
    /// The run as [`encode()`] writes it.
    pub fn written(self, notation: Notation) -> String {
        let mut output = Vec::new();
        encode::write_run(&mut output, self, notation);
        String::from_utf8(output).unwrap_or_default()
    }

    /// The run as pieces of at most `longest`.
    fn split(self, longest: usize) -> impl Iterator<Item = Self> {
        let whole_pieces = self.count.saturating_sub(1) / longest;
        let last = Self { count: self.count - whole_pieces * longest, ..self };
        std::iter::repeat_n(Self { count: longest, ..self }, whole_pieces).chain([last])
    }
}

/// (1 − encoded ÷ plain) × 100, to two decimals. Empty text has none.
///
/// ```
/// assert_eq!(games::rle::compression(27, 16).as_deref(), Some("40.74%"));
/// ```
pub fn compression(plain_bytes: usize, encoded_bytes: usize) -> Option<String> {
    compression_of_bits(plain_bytes as u64, encoded_bytes as u64)
}

/// As [`compression`], for sizes that may be too large for a `usize`.
fn compression_of_bits(plain: u64, encoded: u64) -> Option<String> {
    Some(two_decimals((plain as i64 - encoded as i64) * 100, plain)? + "%")
}
