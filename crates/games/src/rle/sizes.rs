//! The size of a text before and after encoding, with the working.

use text::{HEAVY_BYTES, counted, grouped};

use super::{Binary, compression};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Size {
    pub bits: u64,
    /// Such as "27 characters × 8".
    pub working: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sizes {
    pub plain: Size,
    pub encoded: Size,
}

impl Sizes {
    /// At 8 bits for each character that is written, as the classic exercise counts.
    pub fn of_texts(plain: &str, encoded: &str) -> Self {
        let size = |text: &str| {
            // Looking through a huge text to choose a word is not worth the wait.
            let unit = if text.len() < HEAVY_BYTES && text.is_ascii() { "character" } else { "UTF-8 byte" };
            Size { bits: text.len() as u64 * 8, working: format!("{} × 8", counted(text.len(), unit)) }
        };
        Self { plain: size(plain), encoded: size(encoded) }
    }

    /// By values and counts, as an exam does. `unit` is what to call a value.
    pub fn of_binary(binary: &Binary, unit: &str) -> Self {
        let Binary { values, runs, value_bits, count_bits, .. } = *binary;
        Self {
            plain: Size { bits: binary.plain_bits(), working: format!("{} × {value_bits}", counted(values, unit)) },
            encoded: Size {
                bits: binary.encoded_bits(),
                working: format!("{} × ({count_bits} + {value_bits})", counted(runs, "run")),
            },
        }
    }

    pub fn compression(&self) -> Option<String> {
        compression(self.plain.bits, self.encoded.bits)
    }

    /// From the input's size to the output's. `what` is the thing that was encoded.
    pub fn summary(&self, what: &str, is_decoding: bool) -> String {
        let Some(percent) = self.compression() else {
            return format!("There is nothing to {}.", if is_decoding { "decode" } else { "compress" });
        };
        let plain = grouped(self.plain.bits);
        let encoded = grouped(self.encoded.bits);
        match (is_decoding, self.encoded.bits > self.plain.bits) {
            (false, false) => format!("{plain} bits → {encoded} bits. Compression: {percent}."),
            (false, true) => format!(
                "{plain} bits → {encoded} bits. Compression: {percent}. It is negative because the {what} grows."
            ),
            (true, false) => format!("{encoded} bits → {plain} bits. The encoding had a compression of {percent}."),
            (true, true) => format!(
                "{encoded} bits → {plain} bits. The encoding had a compression of {percent}: it made the {what} grow."
            ),
        }
    }
}
