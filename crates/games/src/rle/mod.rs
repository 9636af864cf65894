//! Run-length encoding of text in several styles, of small pictures, and of files as PackBits.

mod binary;
mod decode;
mod encode;
pub mod packbits;
pub mod picture;
mod scheme;
mod sizes;
mod styled;
mod writer;

pub use binary::{Binary, Numbering, TooFewBits};
pub use decode::{DecodeError, decode, decoded_len};
pub use encode::{Event, encode, encode_observed};
pub use scheme::{Scheme, Style, runs_of};
pub use sizes::{Size, Sizes};
pub use styled::Refusal;
use text::number::two_decimals;
pub use writer::Writer;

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
pub fn compression<Size: TryInto<i64>>(plain: Size, encoded: Size) -> Option<String> {
    let plain: i64 = plain.try_into().ok()?;
    Some(two_decimals((plain - encoded.try_into().ok()?) * 100, plain.unsigned_abs())? + "%")
}
