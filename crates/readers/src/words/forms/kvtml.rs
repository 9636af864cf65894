//! KDE's vocabulary files, as KHangMan, Kanagram and Parley use them. Each language gives a column of words, and
//! one of comments.

use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};

use super::html;
use crate::{
    line_counter::LineCounter,
    words::{
        grid::{Grid, MAX_ROWS, Row},
        outcome::{ListError, Outcome},
    },
};

const MAX_LANGUAGES: usize = 10;
/// `<kvtml` must come within this many bytes of the start.
const OPENING_BYTES: usize = 2000;

#[derive(Default)]
struct Parser<'a> {
    /// The elements that are open, from the outermost.
    path: Vec<String>,
    /// The `id` of the open `identifier` or `translation`.
    language: usize,
    /// Each language's name, at the index of its words. Language `n` has words in cell `2n`, and comments in the next.
    names: Vec<String>,
    entry: Row<'a>,
    rows: Vec<Row<'a>>,
}

pub(super) fn parse(text: &str) -> Option<Grid<'_>> {
    let opening = &text[..text.floor_char_boundary(OPENING_BYTES)];
    if !opening.trim_start().starts_with('<') || !opening.contains("<kvtml") {
        return None;
    }
    let mut reader = Reader::from_str(text);
    let mut parser = Parser::default();
    let mut lines = LineCounter::new(text);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let problem = loop {
        let line = lines.line_at(reader.buffer_position() as usize);
        match reader.read_event() {
            Ok(Event::Start(element)) => parser.open(&element, line),
            Ok(Event::End(_)) => parser.close(),
            Ok(Event::Text(text)) => parser.add(&text),
            Ok(Event::CData(text)) => parser.add(&text),
            Ok(Event::GeneralRef(name)) => parser.add(&html::entity(&name)),
            Ok(Event::Eof) if parser.path.is_empty() => break None,
            Ok(Event::Eof) | Err(_) => break Some(ListError::DamagedXml(line)),
            Ok(_) => {}
        }
    };
    Some(Grid { outcome: Outcome { problem, ..Outcome::default() }, ..parser.finish() })
}

impl<'a> Parser<'a> {
    fn open(&mut self, element: &BytesStart, line: usize) {
        let name = &element[..element.name().as_ref().len()];
        match (self.path.len(), name) {
            (1, "e") | (2, "entry") => {
                self.entry = Row { line, cells: vec!["".into(); 2 * MAX_LANGUAGES], ..Row::default() };
                self.language = 0;
            }
            (2, "t") => self.language += 1,
            (2, "identifier") | (3, "translation") => {
                let id = element.try_get_attribute("id").ok().flatten();
                self.language = id.and_then(|id| id.value.parse().ok()).unwrap_or(0);
            }
            _ => {}
        }
        self.path.push(name.into());
    }

    fn add(&mut self, text: &str) {
        let language = self.language.min(MAX_LANGUAGES);
        let path: Vec<&str> = self.path.iter().skip(1).take(5).map(String::as_str).collect();
        let column = match path[..] {
            ["entries", "entry", "translation", "text"] => 2 * language,
            ["entries", "entry", "translation", "comment"] => 2 * language + 1,
            // Version 1 has an original, and then a translation into each other language.
            ["e", "o"] => 0,
            ["e", "t"] => 2 * language,
            ["identifiers", "identifier", "name"] => {
                self.names.resize(2 * MAX_LANGUAGES + 1, String::new());
                return self.names[2 * language] += text;
            }
            _ => return,
        };
        if let Some(cell) = self.entry.cells.get_mut(column) {
            cell.to_mut().push_str(text);
        }
    }

    fn close(&mut self) {
        let name = self.path.pop().unwrap_or_default();
        if matches!((self.path.len(), name.as_str()), (1, "e") | (2, "entry")) && self.rows.len() <= MAX_ROWS {
            let entry = std::mem::take(&mut self.entry);
            self.rows.extend((entry.width() > 0).then_some(entry));
        }
    }

    /// Keeps the columns that hold anything: the languages' words first, and then their comments.
    fn finish(self) -> Grid<'a> {
        let all = (0..2 * MAX_LANGUAGES).step_by(2).chain((1..2 * MAX_LANGUAGES).step_by(2));
        let used: Vec<usize> = all.filter(|&column| self.rows.iter().any(|row| !row.cell(column).is_empty())).collect();
        let name = |&column: &usize| {
            let language = self.names.get(column / 2 * 2).filter(|name| !name.is_empty());
            let language = language.cloned().unwrap_or_else(|| format!("Language {}", column / 2 + 1));
            if column % 2 == 0 { language } else { format!("{language}, comments") }
        };
        let names = used.iter().map(name).collect();
        let mut rows = self.rows;
        for row in &mut rows {
            row.cells = used.iter().map(|&column| std::mem::take(&mut row.cells[column])).collect();
        }
        Grid { rows, names, ..Grid::default() }
    }
}
