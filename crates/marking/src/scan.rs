//! Cuts a printout into lines, numbers and words. A "place" is a range of bytes in the printout.

use std::ops::Range;

/// Where each line is, without its line break.
pub fn lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.split('\n').scan(0, |start, line| {
        let place = *start..*start + line.len();
        *start = place.end + 1;
        Some(place)
    })
}

/// Where each unbroken stretch of characters of one kind is.
pub fn stretches(text: &str, is_wanted: impl Fn(char) -> bool) -> Vec<Range<usize>> {
    let mut all: Vec<Range<usize>> = Vec::new();
    for (at, character) in text.char_indices().filter(|&(_, character)| is_wanted(character)) {
        let end = at + character.len_utf8();
        match all.last_mut() {
            Some(last) if last.end == at => last.end = end,
            _ => all.push(at..end),
        }
    }
    all
}

pub fn digits(text: &str) -> Vec<Range<usize>> {
    stretches(text, |character| character.is_ascii_digit())
}

/// [`digits`] in one part of `text`. The places still count from the start of `text`.
pub fn digits_in(text: &str, part: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    digits(&text[part.clone()]).into_iter().map(move |place| part.start + place.start..part.start + place.end)
}

/// Whether all of `some` are among `all`, in the same order.
pub fn is_in_order<T: PartialEq>(some: &[T], all: &[T]) -> bool {
    let mut rest = all.iter();
    some.iter().all(|wanted| rest.any(|item| item == wanted))
}

/// The words of `text` in small letters. "I've won" gives `i`, `ve` and `won`.
pub fn words(text: &str) -> Vec<String> {
    text.split(|character: char| !character.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// Whether `word` is in a `list` that has spaces between its words.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
