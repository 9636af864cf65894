//! Records the text that is left out of a matrix, so that the user can be told which lines it was on.

use std::{collections::BTreeMap, fmt, ops::RangeInclusive};

use text::{grouped, listed, quoted};

use crate::line_counter::LineCounter;

/// A message lists this many ranges of lines, such as "3 to 5", and then says where the rest end.
const RANGES_LISTED: usize = 20;

/// What a piece of left-out text was taken for. The user is told of the kinds in this order.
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

/// The offset, kind and text of a piece that was taken out before parsing, such as a comment.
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
    /// Blank lines and rules hold no numbers, so only the summary mentions them.
    pub(super) fn is_only_layout(&self) -> bool {
        matches!(self.kind, Kind::Blank | Kind::Rule)
    }

    /// The wording for the summary, and the wording for the full message.
    pub(super) fn names(&self) -> (&'static str, &'static str) {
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
        let range = |lines: &RangeInclusive<usize>| match lines.start() == lines.end() {
            true => grouped(*lines.start()),
            false => format!("{} to {}", grouped(*lines.start()), grouped(*lines.end())),
        };
        let mut ranges: Vec<String> = self.lines.iter().take(RANGES_LISTED).map(range).collect();
        let last = self.lines.iter().skip(RANGES_LISTED).next_back();
        ranges.extend(last.map(|last| format!("others up to {}", grouped(*last.end()))));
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
        write!(f, "{place} {}, as {}: {}{more}", listed(&ranges), self.names().1, self.example)
    }
}

/// Collects the omissions while a text is parsed.
pub(super) struct Omissions<'a> {
    text: &'a str,
    lines: LineCounter<'a>,
    all: BTreeMap<Kind, Omission>,
}

impl<'a> Omissions<'a> {
    pub fn new(text: &'a str, removed: Vec<Removed>) -> Self {
        let mut omissions = Self { text, lines: LineCounter::new(text), all: BTreeMap::new() };
        for (offset, kind, piece) in removed {
            omissions.record(offset, kind, &piece);
        }
        omissions
    }

    /// Records `piece` as left out. It must be a slice of the text, as its address gives its line.
    pub fn skip(&mut self, piece: &str, kind: Kind) {
        let piece = piece.trim();
        let offset = piece.as_ptr().addr().checked_sub(self.text.as_ptr().addr());
        if let Some(offset) = offset.filter(|&offset| offset <= self.text.len())
            && (kind == Kind::Blank || !piece.is_empty())
        {
            self.record(offset, kind, piece);
        }
    }

    /// Records syntax such as `int m[2][2]`, but only if it has a digit, which could have been meant for the matrix.
    pub fn skip_syntax(&mut self, piece: &str) {
        if piece.contains(char::is_numeric) {
            self.skip(piece, Kind::Code);
        }
    }

    pub fn finish(self) -> Vec<Omission> {
        self.all.into_values().collect()
    }

    fn record(&mut self, offset: usize, kind: Kind, piece: &str) {
        let first = self.lines.line_at(offset);
        let last = first + piece.matches('\n').count();
        let new = || Omission { kind, lines: Vec::new(), example: quoted(piece) };
        let lines = &mut self.all.entry(kind).or_insert_with(new).lines;
        match lines.last_mut() {
            Some(latest) if (*latest.start()..=latest.end() + 1).contains(&first) => {
                *latest = *latest.start()..=last.max(*latest.end());
            }
            _ => lines.push(first..=last),
        }
    }
}
