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
/// use chalkbox::games::rle::{Notation, encode};
/// assert_eq!(encode("AAB", Notation::default()).unwrap(), "A2B1");
/// ```
///
/// # Errors
/// When the text is past the input limit.
pub fn encode(text: &str, notation: Notation) -> Result<String, TooLarge> {
    check_input(text.len())?;
    Ok(encode_unchecked(text, notation, |_| {}))
}

/// [`encode()`], telling `observe` of each thing that it does.
///
/// # Errors
/// When the text is past the input limit.
pub fn encode_observed(text: &str, notation: Notation, observe: &mut dyn FnMut(Event)) -> Result<String, TooLarge> {
    check_input(text.len())?;
    Ok(encode_unchecked(text, notation, observe))
}

pub(super) fn encode_unchecked(text: &str, notation: Notation, mut observe: impl FnMut(Event)) -> String {
    let mut output = String::new();
    let mut characters = text.chars();
    let Some(character) = characters.next() else { return output };
    let mut run = Run { character, count: 1 };
    observe(Event::Began(character));
    for character in characters {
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
    output
}

pub(super) fn write_run(output: &mut String, run: Run, notation: Notation) {
    let has_count = run.count != 1 || !notation.omit_ones;
    if has_count && notation.count_first {
        write_count(output, run.count);
    }
    if run.character.is_ascii_digit() || run.character == '\\' {
        output.push('\\');
    }
    output.push(run.character);
    if has_count && !notation.count_first {
        write_count(output, run.count);
    }
}

/// Several times quicker than `write!`.
fn write_count(output: &mut String, count: usize) {
    if count >= 10 {
        write_count(output, count / 10);
    }
    output.push(char::from(b'0' + (count % 10) as u8));
}
