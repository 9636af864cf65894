//! Makes a text smaller for a link.

use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};

/// Unpacking stops here, which is the limit on a list.
const MAX_UNPACKED_BYTES: usize = 1 << 20;
const BEST: u8 = 9;

pub fn pack(text: &str) -> Vec<u8> {
    compress_to_vec(text.as_bytes(), BEST)
}

/// Returns `None` if the bytes are damaged, or hold more than the limit.
pub fn unpack(bytes: &[u8]) -> Option<String> {
    String::from_utf8(decompress_to_vec_with_limit(bytes, MAX_UNPACKED_BYTES).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unpacking_stops_at_the_limit() {
        let unpacked = |bytes| unpack(&pack(&"a".repeat(bytes))).map(|text| text.len());
        assert_eq!([1000, MAX_UNPACKED_BYTES + 1].map(unpacked), [Some(1000), None]);
    }
}
