//! The punctuation of one line: its bullet or number, and what could stand between its word and its hint.

use std::ops::Range;

use text::unicode::is_latin;

/// The separators of a table, which may occur many times in a row of it.
pub(super) const DELIMITERS: [&str; 9] = ["\t", ";", "|", ",", "；", "؛", "，", "،", "、"];
pub(super) const BULLETS: &str = "-*•·–◦▪●○■□☐✓‣・\u{f0a7}\u{f0b7}";
const WIDE_SPACE: char = '\u{3000}';
/// Two or more of these together make a mark, such as `->` or `/////`.
const SYMBOLS: &str = "-=>:/~#^+\\@%$&<";

/// Punctuation that could be a separator.
pub(super) struct Mark {
    pub at: Range<usize>,
    /// False for a lone symbol such as `/`, which is often part of the text.
    pub is_certain: bool,
}

/// The ASCII mark that does the same job as a full-width or an Arabic one.
fn to_ascii(character: char) -> char {
    match character {
        '，' | '،' | '、' => ',',
        '؛' => ';',
        WIDE_SPACE => '\t',
        '！'..='／' | '：'..='＠' | '｜' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        _ => character,
    }
}

fn is_mark(character: char) -> bool {
    "\t,;|\n–—→".contains(to_ascii(character)) || SYMBOLS.contains(to_ascii(character))
}

/// Every mark in a text. A line end counts as one, but the hyphen of `well-known` does not.
pub(super) fn all(text: &str) -> impl Iterator<Item = Mark> {
    let mut from = 0;
    std::iter::from_fn(move || {
        loop {
            let start = from + text[from..].find(is_mark)?;
            let (before, rest) = text.split_at(start);
            let first = rest.chars().next()?;
            let goes_on = |c: char| if matches!(first, ':' | '=') { ":=->".contains(c) } else { SYMBOLS.contains(c) };
            let length = match SYMBOLS.contains(first) {
                true => rest.len() - rest.trim_start_matches(goes_on).len(),
                false => first.len_utf8(),
            };
            from = start + length;
            let is_hyphen = &rest[..length] == "-" && !before.ends_with(' ') && !rest[length..].starts_with(' ');
            let is_padding =
                first == WIDE_SPACE && (before.is_empty() || text[from..].chars().next().is_none_or(is_mark));
            if !is_hyphen && !is_padding {
                let is_certain = length > first.len_utf8() || "\t,;|\n:=-–—→".contains(to_ascii(first));
                return Some(Mark { at: start..from, is_certain });
            }
        }
    })
}

/// Finds one line's own separator. A word cannot contain a mark, so the separator is the first mark.
pub(super) fn first(line: &str) -> Option<Range<usize>> {
    let certain = all(line).find(|mark| mark.is_certain).map(|mark| mark.at);
    let slash = line.find(" / ").map(|at| at..at + 3);
    let earliest = [certain, slash, bracket(line)].into_iter().flatten().min_by_key(|at| at.start);
    // A wide gap separates only where nothing else does, as it may be there to line up dashes.
    earliest.or_else(|| line.trim_end().find("   ").map(|at| at..at + 3)).or_else(|| change_of_script(line))
}

/// The first space of `apple りんご`, where a Latin word meets one of another script.
fn change_of_script(line: &str) -> Option<Range<usize>> {
    let (word, hint) = line.split_once(' ').filter(|_| !line.is_ascii())?;
    let is_latin_word = word.chars().find(|c| c.is_alphabetic()).map(is_latin)?;
    let is_all = |text: &str, latin: bool| text.chars().filter(|c| c.is_alphabetic()).all(|c| is_latin(c) == latin);
    let changes = hint.starts_with(char::is_alphabetic) && is_all(word, is_latin_word) && is_all(hint, !is_latin_word);
    changes.then(|| word.len()..word.len() + 1)
}

pub(super) fn dash(line: &str) -> Option<Range<usize>> {
    all(line).map(|mark| mark.at).find(|at| line[at.clone()].chars().all(|c| "-–—".contains(c)))
}

/// Finds the ` (` of `chat (cat)`. Its `)` must end the line.
pub(super) fn bracket(line: &str) -> Option<Range<usize>> {
    let open = line.find(" (")?;
    line[open..].find(')').filter(|close| line[open + close..].trim() == ")").map(|_| open..open + 2)
}

/// The line without its bullet or number, such as `3.`, `(3)` or `c)`. Returns `None` if it has none.
pub(super) fn after_bullet(line: &str) -> Option<&str> {
    let trimmed = line.trim_start_matches(' ');
    let numbered = trimmed.strip_prefix(['(', '#']).unwrap_or(trimmed);
    let rest = match numbered.as_bytes() {
        [b'0'..=b'9', ..] => {
            let after_digits = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
            let closed = after_digits.strip_prefix(|c| ".):- \t,;".contains(to_ascii(c)));
            closed.map(|rest| rest.strip_prefix(['-', '–', ')']).unwrap_or(rest))
        }
        // The "o" is a word processor's hollow bullet, pasted as plain text.
        [b'a'..=b'z' | b'A'..=b'Z', b')' | b'.', b' ' | b'\t', ..] | [b'o', b'\t', ..] => Some(&numbered[2..]),
        _ => trimmed.strip_prefix(|c| BULLETS.contains(c)),
    };
    rest.map(str::trim_start)
}

/// Whether a cell is only a row's number.
pub(super) fn is_number(cell: &str) -> bool {
    cell.trim().trim_end_matches(['.', ')']).parse::<u64>().is_ok()
}

/// Each number and word of a line such as `1. cat   6. dog`, from a list that was printed in columns.
pub(super) fn numbered_words(line: &str) -> Option<Vec<(&str, &str)>> {
    let mut found = Vec::new();
    let mut rest = line.trim_start();
    while !rest.is_empty() {
        let (number, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        let after = after.strip_prefix(['.', ')', '\t', ',', ';']).filter(|_| !number.is_empty())?;
        let (word, next) = after.split_at(after.find(|c: char| c.is_ascii_digit()).unwrap_or(after.len()));
        let is_gap = |c: char| c.is_whitespace() || c == ',' || c == ';';
        let bare = word.trim_matches(is_gap);
        if first(bare).is_some() || !(next.is_empty() || word.ends_with(is_gap)) {
            return None;
        }
        found.push((number, bare));
        rest = next;
    }
    Some(found)
}

/// The line without its first cell, if that is quoted. Otherwise, the whole line.
pub(super) fn after_quote(line: &str) -> &str {
    let mut is_quoted = false;
    let end = line.find(|c: char| {
        is_quoted ^= c == '"';
        !is_quoted && c != '"'
    });
    &line[end.unwrap_or(line.len())..]
}
