//! The record of what was passed over, and of where it stood.

use std::{fmt, ops::RangeInclusive};

use text::{listed, number::grouped, quoted};

/// A message names this many stretches of lines, and then says where the rest end.
const STRETCHES_NAMED: usize = 20;

/// In the order in which they are told.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Title,
    Heading,
    Size,
    LabelColumn,
    Label,
    Comment,
    Code,
    Closing,
    Blank,
    Rule,
}

/// A piece of the text that was taken out before parsing: where it began, and what it was.
pub(super) type Removed = (usize, Kind, String);

/// Everything of one kind that was left out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Omission {
    kind: Kind,
    lines: Vec<RangeInclusive<usize>>,
    /// The first piece, in quotation marks.
    example: String,
}

impl Omission {
    /// Whether some of it stood on this line, counting from 1.
    pub fn is_on(&self, line: usize) -> bool {
        self.lines.iter().any(|lines| lines.contains(&line))
    }

    pub(super) fn is_worth_telling(&self) -> bool {
        !matches!(self.kind, Kind::Blank | Kind::Rule)
    }

    pub(super) fn note(&self) -> &'static str {
        self.names().0
    }

    /// For a summary, and for a sentence.
    fn names(&self) -> (&'static str, &'static str) {
        match self.kind {
            Kind::Title => ("title skipped", "a title"),
            Kind::Heading => ("header row skipped", "a heading"),
            Kind::Size => ("size line skipped", "the size"),
            Kind::LabelColumn => ("labels skipped", "labels"),
            Kind::Label => ("row names skipped", "the name of a row"),
            Kind::Comment => ("comments skipped", "a comment"),
            Kind::Code => ("surrounding code skipped", "text around the matrix"),
            Kind::Closing => ("closing text skipped", "closing text"),
            Kind::Blank => ("blank rows skipped", "blank"),
            Kind::Rule => ("rules skipped", "a rule"),
        }
    }
}

impl fmt::Display for Omission {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let stretch = |lines: &RangeInclusive<usize>| match lines.start() == lines.end() {
            true => grouped(*lines.start()),
            false => format!("{} to {}", grouped(*lines.start()), grouped(*lines.end())),
        };
        let mut stretches: Vec<String> = self.lines.iter().take(STRETCHES_NAMED).map(stretch).collect();
        let last = self.lines.iter().skip(STRETCHES_NAMED).next_back();
        stretches.extend(last.map(|last| format!("others up to {}", grouped(*last.end()))));
        let is_one = matches!(&self.lines[..], [only] if only.start() == only.end());
        let place = match (self.kind, is_one) {
            (Kind::LabelColumn, true) => "Column 1 of line",
            (Kind::LabelColumn, false) => "Column 1 of lines",
            (Kind::Label | Kind::Comment | Kind::Code, true) => "On line",
            (Kind::Label | Kind::Comment | Kind::Code, false) => "On lines",
            (_, true) => "Line",
            (_, false) => "Lines",
        };
        let more = if is_one { "" } else { " and so on" };
        write!(f, "{place} {}, as {}: {}{more}", listed(&stretches), self.names().1, self.example)
    }
}

pub(super) struct Omissions<'a> {
    text: &'a str,
    /// The last offset to be looked up, and its line. Parsers work through the text, so the next one is near.
    cursor: (usize, usize),
    all: Vec<Omission>,
}

impl<'a> Omissions<'a> {
    pub fn new(text: &'a str, removed: Vec<Removed>) -> Self {
        let mut omissions = Self { text, cursor: (0, 1), all: Vec::new() };
        for (offset, kind, piece) in removed {
            omissions.record(offset, kind, &piece);
        }
        omissions
    }

    /// Records a slice of the text.
    pub fn skip(&mut self, piece: &str, kind: Kind) {
        let piece = piece.trim();
        let offset = piece.as_ptr().addr().checked_sub(self.text.as_ptr().addr());
        if let Some(offset) = offset.filter(|&offset| offset <= self.text.len())
            && (kind == Kind::Blank || !piece.is_empty())
        {
            self.record(offset, kind, piece);
        }
    }

    /// Records a slice that is only a form's own punctuation and names, unless it has a digit.
    pub fn skip_syntax(&mut self, piece: &str) {
        if piece.contains(char::is_numeric) {
            self.skip(piece, Kind::Code);
        }
    }

    pub fn finish(self) -> Vec<Omission> {
        self.all
    }

    fn record(&mut self, offset: usize, kind: Kind, piece: &str) {
        let first = self.line_at(offset);
        let last = first + line_ends(piece.as_bytes());
        let at = self.all.partition_point(|omission| omission.kind < kind);
        if self.all.get(at).is_none_or(|omission| omission.kind != kind) {
            self.all.insert(at, Omission { kind, lines: Vec::new(), example: quoted(piece) });
        }
        let lines = &mut self.all[at].lines;
        match lines.last_mut() {
            Some(latest) if (*latest.start()..=latest.end() + 1).contains(&first) => {
                *latest = *latest.start()..=last.max(*latest.end());
            }
            _ => lines.push(first..=last),
        }
    }

    fn line_at(&mut self, offset: usize) -> usize {
        let (from, line) = self.cursor;
        let between = line_ends(&self.text.as_bytes()[from.min(offset)..from.max(offset)]);
        self.cursor = (offset, if offset < from { line - between } else { line + between });
        self.cursor.1
    }
}

fn line_ends(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte == b'\n').count()
}
