//! Finds the punctuation that could stand between a word and its hint.

use std::ops::Range;

/// What a spreadsheet writes. A row can have any number of these.
pub(super) const DELIMITERS: [&str; 4] = ["\t", ";", "|", ","];
/// Two or more of these together make a mark, such as `->` or `/////`.
const SYMBOLS: &str = "-=>:/~#^+\\@%$&<";

#[derive(Clone)]
pub(super) struct Mark {
    pub at: Range<usize>,
    /// A lone symbol such as `/` is often part of the text.
    pub is_certain: bool,
}

/// The marks in a text, with its line ends.
pub(super) fn all(text: &str) -> impl Iterator<Item = Mark> {
    let mut from = 0;
    std::iter::from_fn(move || {
        loop {
            let start = from + text[from..].find(|c: char| "\t,;|\n–—→".contains(c) || SYMBOLS.contains(c))?;
            let (before, rest) = text.split_at(start);
            let first = rest.chars().next()?;
            let goes_on = |c: char| if matches!(first, ':' | '=') { ":=->".contains(c) } else { SYMBOLS.contains(c) };
            let length = match SYMBOLS.contains(first) {
                true => rest.len() - rest.trim_start_matches(goes_on).len(),
                false => first.len_utf8(),
            };
            from = start + length;
            let is_hyphen = &rest[..length] == "-" && !before.ends_with(' ') && !rest[length..].starts_with(' ');
            if !is_hyphen {
                return Some(Mark { at: start..from, is_certain: length > 1 || "\t,;|\n:=-".contains(first) });
            }
        }
    })
}

/// What separates a line's word from its hint, if each line is left to say so itself. A word cannot hold a mark,
/// so it is the first. An opening bracket counts only if its pair ends the line.
pub(super) fn first(line: &str) -> Option<Range<usize>> {
    let certain = all(line).find(|mark| mark.is_certain).map(|mark| mark.at);
    let slash = line.find(" / ").map(|at| at..at + 3);
    let earliest = [certain, slash, bracket(line)].into_iter().flatten().min_by_key(|at| at.start);
    // A wide gap separates only where nothing else does, as it may be there to line up dashes.
    earliest.or_else(|| line.trim_end().find("   ").map(|at| at..at + 3))
}

pub(super) fn dash(line: &str) -> Option<Range<usize>> {
    all(line).map(|mark| mark.at).find(|at| line[at.clone()].chars().all(|c| "-–—".contains(c)))
}

pub(super) fn bracket(line: &str) -> Option<Range<usize>> {
    let open = line.find(" (")?;
    line[open..].find(')').filter(|close| line[open + close..].trim() == ")").map(|_| open..open + 2)
}
