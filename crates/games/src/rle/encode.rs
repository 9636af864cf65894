//! The classic encoder: count while the character repeats, write when it changes, and write once more at the end.

use super::{Notation, Run, TooLarge, check_input};

/// What the encoder has just done.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// It began a run, with a count of 1.
    Began(char),
    /// The next character was the same, and this is the run so far.
    Counted(Run),
    /// It wrote a run, because `next` differs or the text has ended.
    Wrote { run: Run, next: Option<char> },
}

/// Encodes any text.
///
/// ```
/// use games::rle::{Notation, encode};
/// assert_eq!(encode("AAB", Notation::default()).unwrap(), "A2B1");
/// ```
pub fn encode(text: &str, notation: Notation) -> Result<String, TooLarge> {
    encode_observed(text, notation, |_| {})
}

/// [`encode()`], telling `observe` of each thing that it does.
pub fn encode_observed(text: &str, notation: Notation, mut observe: impl FnMut(Event)) -> Result<String, TooLarge> {
    check_input(text.len())?;
    let Some(character) = text.chars().next() else { return Ok(String::new()) };
    let mut output = Vec::new();
    let mut run = Run { character, count: 1 };
    let mut at = character.len_utf8();
    observe(Event::Began(character));
    while let Some((character, len)) = character_at(text, at) {
        at += len;
        if character == run.character {
            run.count += 1;
            observe(Event::Counted(run));
        } else {
            write_run(&mut output, run, notation);
            observe(Event::Wrote { run, next: Some(character) });
            run = Run { character, count: 1 };
            observe(Event::Began(character));
        }
    }
    write_run(&mut output, run, notation);
    observe(Event::Wrote { run, next: None });
    Ok(String::from_utf8(output).unwrap_or_default())
}

/// A character and its length. Built for size, `str::chars` costs a call for each one, even in ASCII.
#[inline(always)]
fn character_at(text: &str, at: usize) -> Option<(char, usize)> {
    match *text.as_bytes().get(at)? {
        byte @ 0..0x80 => Some((char::from(byte), 1)),
        _ => text[at..].chars().next().map(|character| (character, character.len_utf8())),
    }
}

#[inline(always)]
pub(super) fn write_run(output: &mut Vec<u8>, run: Run, notation: Notation) {
    let has_count = run.count != 1 || !notation.omit_ones;
    if has_count && notation.count_first {
        write_count(output, run.count);
    }
    write_character(output, run.character);
    if has_count && !notation.count_first {
        write_count(output, run.count);
    }
}

#[inline(always)]
pub(super) fn write_character(output: &mut Vec<u8>, character: char) {
    match character {
        '0'..='9' | '\\' => output.extend_from_slice(&[b'\\', character as u8]),
        // A text box or a clipboard would turn a bare carriage return into a line feed.
        '\r' => output.extend_from_slice(b"\\r"),
        '\0'..='\x7f' => output.push(character as u8),
        _ => output.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes()),
    }
}

/// Several times quicker than `write!`.
pub(super) fn write_count(output: &mut Vec<u8>, count: usize) {
    if count >= 10 {
        write_count(output, count / 10);
    }
    output.push(b'0' + (count % 10) as u8);
}
