//! The lines of a printout that matter to its verdict, with what was found marked in them.

use std::ops::Range;

use text::clipped;

use crate::{mark::Mark, scan::lines};

/// A long excerpt keeps this many lines at its start, and as many at its end.
const LINES_AT_EACH_END: usize = 7;
const MOST_PLAIN_CHARACTERS: usize = 160;
const MOST_MARKED_CHARACTERS: usize = 400;
const GAP: &str = "⋮\n";

#[derive(Debug, PartialEq, Eq)]
pub enum ExcerptPart {
    Plain(String),
    Found(String),
    Doubted(String),
}

/// The lines of `printed` in which the marker found values or doubtful wording. It is empty if there are none.
pub fn excerpt(printed: &str, mark: &Mark) -> Vec<ExcerptPart> {
    let mut places: Vec<(&Range<usize>, bool)> = mark.found.iter().map(|place| (place, false)).collect();
    places.extend(mark.doubted.iter().map(|place| (place, true)));
    places.sort_by_key(|(place, _)| place.start);
    let is_marked =
        |line: &Range<usize>| places.iter().any(|(place, _)| place.start < line.end && line.start < place.end);
    let marked: Vec<Range<usize>> = lines(printed).filter(is_marked).collect();

    let mut parts = Vec::new();
    let mut shown_to = 0;
    for (index, line) in marked.iter().enumerate() {
        if index >= LINES_AT_EACH_END && index + LINES_AT_EACH_END < marked.len() {
            continue;
        }
        if !parts.is_empty() && !printed[shown_to..line.start].trim().is_empty() {
            parts.push(ExcerptPart::Plain(GAP.into()));
        }
        shown_to = line.start;
        for &(place, is_doubted) in &places {
            let start = place.start.max(shown_to);
            let end = place.end.min(line.end);
            if start < end {
                parts.push(ExcerptPart::Plain(clipped(&printed[shown_to..start], MOST_PLAIN_CHARACTERS)));
                let text = clipped(&printed[start..end], MOST_MARKED_CHARACTERS);
                parts.push(if is_doubted { ExcerptPart::Doubted(text) } else { ExcerptPart::Found(text) });
                shown_to = end;
            }
        }
        parts.push(ExcerptPart::Plain(clipped(&printed[shown_to..line.end], MOST_PLAIN_CHARACTERS) + "\n"));
        shown_to = line.end;
    }
    parts
}
