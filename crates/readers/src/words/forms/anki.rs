//! Anki's text export, which starts with lines of `#key:value` unless it is from an older version.

use super::html;
use crate::{
    line_counter::LineCounter,
    words::{
        cells::{Cut, Cutter},
        choices::{Choices, Separator},
        grid::{Grid, MAX_ROWS, Row},
        separators,
    },
};

const SEPARATORS: [(&str, &str); 6] =
    [("comma", ","), ("semicolon", ";"), ("tab", "\t"), ("space", " "), ("pipe", "|"), ("colon", ":")];

#[derive(Default)]
struct Header<'a> {
    separator: Option<Separator>,
    is_html: Option<bool>,
    names: Option<&'a str>,
    /// The columns of GUIDs, note types, decks and tags.
    reserved: Vec<usize>,
}

impl<'a> Header<'a> {
    /// Returns `None` unless one of the first lines has a key that Anki knows.
    fn of(text: &'a str) -> Option<Self> {
        let mut header = Self::default();
        let mut is_anki = false;
        let lines = text.lines().map_while(|line| line.strip_prefix('#'));
        for (key, raw) in lines.filter_map(|line| line.split_once(':')) {
            // A spreadsheet pads these lines with empty cells.
            let value = raw.trim_matches([' ', '\t', ',', ';']).to_ascii_lowercase();
            match key.trim().to_ascii_lowercase().as_str() {
                "separator" => {
                    let known = SEPARATORS
                        .iter()
                        .find(|(name, mark)| *name == value || (value.len() <= 1 && raw.starts_with(mark)));
                    header.separator = known.map(|(_, mark)| Separator::of_mark(mark));
                }
                "html" => header.is_html = value.parse().ok(),
                "columns" => header.names = Some(raw),
                "guid column" | "notetype column" | "deck column" | "tags column" => {
                    header.reserved.extend(value.parse::<usize>().ok().and_then(|number| number.checked_sub(1)));
                }
                // These say where the notes go in Anki, and not how they are written.
                "tags" | "deck" | "notetype" => {}
                _ => continue,
            }
            is_anki = true;
        }
        is_anki.then_some(header)
    }
}

pub(super) fn parse<'a>(text: &'a str, chosen: &Choices) -> Option<Grid<'a>> {
    let is_older = || text.lines().next().is_some_and(|first| first.contains('\t')) && has_anki_markup(text);
    let header = Header::of(text);
    let may_have_heading = header.is_none();
    let header = header.or_else(|| is_older().then(Header::default))?;
    let guess = || match without_comments(text) {
        notes if notes.lines().next().is_some_and(|first| first.contains('\t')) => Separator::Tab,
        notes => separators::separator(notes, "\n"),
    };
    let separator = chosen.separator.clone().or(header.separator).unwrap_or_else(guess);
    let mark = separator.mark();
    let cut = mark.as_deref().map_or(Cut::Nowhere, Cut::Everywhere);
    let is_html = header.is_html.unwrap_or_else(|| has_anki_markup(text));
    let plain = |cell: &str| match without_anki_tags(cell) {
        card if is_html => html::to_text(without_front(&card)),
        card => card,
    };

    let mut cutter = Cutter::new("\n");
    let mut lines = LineCounter::new(text);
    let mut heading = Row::default();
    if let Some(names) = header.names {
        cutter.cut(names, cut, &mut heading);
    }
    let names = heading.cells.into_iter().map(String::from).collect();
    let mut rows = Vec::new();
    let mut rest = without_comments(text);
    while !rest.is_empty() && rows.len() <= MAX_ROWS {
        let mut row = Row { line: lines.line_at(text.len() - rest.len()), text: cutter.entry(rest), ..Row::default() };
        rest = without_comments(cutter.cut(rest, cut, &mut row));
        row.cells = row.cells.iter().map(|cell| plain(cell).into()).collect();
        rows.extend((!row.text.trim().is_empty()).then_some(row));
    }
    let mut grid = Grid { rows, names, reserved: header.reserved, may_have_heading, ..Grid::default() };
    grid.outcome.choices.separator = Some(separator);
    Some(grid)
}

/// Skips any empty lines, headers and comments at the start of `text`.
fn without_comments(mut text: &str) -> &str {
    while text.starts_with(['#', '\n']) {
        text = text.split_once('\n').map_or("", |(_, rest)| rest);
    }
    text
}

/// Whether a text has what Anki's editor puts in a card, and nobody types.
fn has_anki_markup(text: &str) -> bool {
    ["<br>", "<br />", "<div>", "<hr id", "&nbsp;", "[sound:"].iter().any(|sign| text.contains(sign))
}

/// The back of a card repeats its front, above a rule such as `<hr id=answer>`.
fn without_front(card: &str) -> &str {
    let back = card.split_once("<hr id").and_then(|(_, rest)| rest.split_once('>'));
    back.filter(|(id, _)| id.contains("answer")).map_or(card, |(_, back)| back)
}

/// Removes each `[sound:…]`, and keeps only the answer of each `{{c1::answer::hint}}`.
fn without_anki_tags(card: &str) -> String {
    let silent = replace_tags(card, "[sound:", "]", |_| "");
    replace_tags(&silent, "{{c", "}}", |cloze| cloze.split("::").nth(1).unwrap_or_default())
}

/// Replaces each `open…close` with what `shown` makes of the text between the two.
fn replace_tags(mut text: &str, open: &str, close: &str, shown: fn(&str) -> &str) -> String {
    let mut plain = String::new();
    while let Some((_, after)) = text.split_once(open).and_then(|(_, rest)| rest.split_once(close))
        // If a tag is opened twice, the later opening is the one that is closed.
        && let Some((before, inside)) = text[..text.len() - after.len() - close.len()].rsplit_once(open)
    {
        plain.extend([before, shown(inside)]);
        text = after;
    }
    plain + text
}
