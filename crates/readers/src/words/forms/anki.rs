//! Anki's text export, which starts with lines of `#key:value` unless it is from an older version.

use super::html;
use crate::words::{
    cells::{Cut, Cutter},
    choices::{Choices, Separator},
    outcome::Reason,
    separators,
    sheet::{MAX_ROWS, Row, Sheet, line_counter},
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
    /// There is none unless one of the first lines has a key that Anki knows.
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

pub(super) fn parse<'a>(text: &'a str, chosen: &Choices) -> Option<Sheet<'a>> {
    let is_older = || text.lines().next().is_some_and(|first| first.contains('\t')) && html::is_from_anki(text);
    let header = Header::of(text).or_else(|| is_older().then(Header::default))?;
    let guess = || match without_comments(text) {
        notes if notes.lines().next().is_some_and(|first| first.contains('\t')) => Separator::Tab,
        notes => separators::separator(notes, "\n"),
    };
    let separator = chosen.separator.clone().or(header.separator).unwrap_or_else(guess);
    let mark = separator.mark();
    let cut = mark.as_deref().map_or(Cut::Nowhere, Cut::Everywhere);
    let is_html = header.is_html.unwrap_or_else(|| html::is_from_anki(text));
    let plain = |cell: &str| match html::without_anki_tags(cell) {
        card if is_html => html::to_text(html::without_front(&card)),
        card => card,
    };

    let mut cutter = Cutter::new("\n");
    let mut line_at = line_counter(text);
    let names = header.names.and_then(|names| cutter.cut(names, cut)).map_or(Vec::new(), |names| names.cells);
    let mut rows = Vec::new();
    let mut rest = without_comments(text);
    while !rest.is_empty() && rows.len() <= MAX_ROWS {
        let mut row = Row { line: line_at(text.len() - rest.len()), text: cutter.entry(rest), ..Row::default() };
        rest = without_comments(match cutter.cut(rest, cut) {
            Some(note) => {
                row.cells = note.cells.iter().map(|cell| plain(cell).into()).collect();
                note.rest
            }
            None => {
                row.skipped = Some(Reason::OpenQuote);
                &rest[row.text.len()..]
            }
        });
        rows.extend((!row.text.trim().is_empty()).then_some(row));
    }
    Some(Sheet {
        rows,
        names: names.into_iter().map(String::from).collect(),
        reserved: header.reserved,
        choices: Choices { separator: Some(separator.clone()), ..Choices::default() },
        ..Sheet::default()
    })
}

/// From the first line that is not empty, and that is neither a header nor a comment.
fn without_comments(mut text: &str) -> &str {
    while text.starts_with(['#', '\n']) {
        text = text.split_once('\n').map_or("", |(_, rest)| rest);
    }
    text
}
