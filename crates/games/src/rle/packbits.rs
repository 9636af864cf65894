//! PackBits, the run-length encoding of TIFF.
//!
//! A header of 0 to 127 is followed by that many bytes and one more, copied as they are. A header of 129 to 255
//! is followed by one byte, repeated 257 − header times. A header of 128 means nothing.

use super::{MAX_INPUT_BYTES, MAX_OUTPUT_BYTES, TooLarge, check_input};

const MAX_PACKET: usize = 128;

/// A little over the input limit, as packing can grow a file, and whatever was packed must unpack.
pub const MAX_PACKED_BYTES: usize = MAX_INPUT_BYTES + MAX_INPUT_BYTES.div_ceil(MAX_PACKET);

/// Why some bytes cannot be unpacked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum UnpackError {
    #[error("The file ends inside the packet at offset {0}, so it is cut short or is not PackBits.")]
    CutShort(usize),
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
}

/// Packs n bytes into at most n + ⌈n/128⌉.
pub fn pack(bytes: &[u8]) -> Result<Vec<u8>, TooLarge> {
    check_input(bytes.len())?;
    let mut packed = Vec::new();
    let mut literal_start = 0;
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        let repeats = bytes[at..].iter().take(MAX_PACKET).take_while(|&&next| next == byte).count();
        // A pair saves nothing, so it is not worth the new header that interrupting a literal would cost.
        if repeats >= 3 || (repeats == 2 && literal_start == at) {
            write_literals(&mut packed, &bytes[literal_start..at]);
            packed.extend([(257 - repeats) as u8, byte]);
            literal_start = at + repeats;
        }
        at += repeats;
    }
    write_literals(&mut packed, &bytes[literal_start..]);
    Ok(packed)
}

fn write_literals(packed: &mut Vec<u8>, bytes: &[u8]) {
    for packet in bytes.chunks(MAX_PACKET) {
        packed.push((packet.len() - 1) as u8);
        packed.extend_from_slice(packet);
    }
}

/// Unpacks bytes.
/// It checks all of the input before it allocates the result.
pub fn unpack(packed: &[u8]) -> Result<Vec<u8>, UnpackError> {
    if packed.len() > MAX_PACKED_BYTES {
        return Err(TooLarge::Input.into());
    }
    let mut len = 0_usize;
    read_packets(packed, |bytes, times| len = len.saturating_add(bytes.len() * times))?;
    if len > MAX_OUTPUT_BYTES {
        return Err(TooLarge::Output.into());
    }
    let mut plain = Vec::with_capacity(len);
    read_packets(packed, |bytes, times| match bytes {
        &[byte] => plain.resize(plain.len() + times, byte),
        _ => plain.extend_from_slice(bytes),
    })?;
    Ok(plain)
}

/// Calls `visit` with each packet's bytes and the number of times that they stand.
fn read_packets(packed: &[u8], mut visit: impl FnMut(&[u8], usize)) -> Result<(), UnpackError> {
    let mut at = 0;
    while let Some(&header) = packed.get(at) {
        let (len, times) = match usize::from(header) {
            header @ 0..128 => (header + 1, 1),
            128 => (0, 0),
            header => (1, 257 - header),
        };
        visit(packed.get(at + 1..at + 1 + len).ok_or(UnpackError::CutShort(at))?, times);
        at += 1 + len;
    }
    Ok(())
}
