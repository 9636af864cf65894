//! Splits a line into cells.

use text::number::plain_integer;

use super::cell::{is_meant_as_number, unquoted};

/// The marks that stand between the cells of a table.
pub(super) const RULES: [char; 4] = ['|', '│', '┃', '║'];
/// A row's separator is guessed from this many bytes, which spares a second pass over a long row.
const SAMPLE_BYTES: usize = 200;
const LONGEST_LABEL: usize = 40;

/// What stands between a row's cells. Where a row has several of these, the earliest listed wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Separator {
    Ampersand,
    Rule,
    Tab,
    Semicolon,
    Comma,
    Space,
    CommaOrSpace,
}

impl Separator {
    fn of(values: &str, has_tabs: bool) -> Self {
        let is_indented = has_tabs && values.starts_with('\t');
        let values = values.trim_start();
        let start = &values[..values.floor_char_boundary(SAMPLE_BYTES)];
        let mut is_quoted = false;
        let mut previous = ' ';
        let kinds = start.chars().map(|character| {
            is_quoted ^= character == '"';
            let is_padding = matches!(std::mem::replace(&mut previous, character), ',' | ';');
            match character {
                _ if is_quoted => Self::Space,
                '\t' if has_tabs && !is_padding => Self::Tab,
                '&' if !start.contains(['\t', ',', ';']) => Self::Ampersand,
                ';' => Self::Semicolon,
                ',' => Self::Comma,
                _ => Self::Space,
            }
        });
        match kinds.min().unwrap_or(Self::Space) {
            Self::Space if is_indented && !start.contains(char::is_whitespace) => Self::Tab,
            separator => separator,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Ampersand => "in LaTeX",
            Self::Rule => "a table",
            Self::Tab => "tab-separated",
            Self::Semicolon => "semicolon-separated",
            Self::Comma | Self::CommaOrSpace => "comma-separated",
            Self::Space => "space-separated",
        }
    }

    fn matches(self, character: char) -> bool {
        match self {
            Self::Ampersand => character == '&',
            Self::Rule => RULES.contains(&character),
            Self::Tab => character == '\t',
            Self::Semicolon => character == ';',
            Self::Comma => character == ',',
            // The narrow space stands between thousands.
            Self::Space => character.is_whitespace() && character != '\u{202f}',
            Self::CommaOrSpace => character == ',' || character.is_whitespace(),
        }
    }
}

/// One line of a grid, or one list of some code. Its cells are split off as they are needed.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub text: &'a str,
    /// Such as `Row 1:`, `A =` or R's `[1,]`.
    pub label: Option<&'a str>,
    /// The cells, without any empty ones at the end.
    pub values: &'a str,
    pub separator: Separator,
}

impl<'a> Row<'a> {
    pub fn of_line(text: &'a str) -> Self {
        let label = label_of(text);
        let values = without_empty_end(label.map_or(text, |label| text[label.len()..].trim_start()));
        let mut row = Self { text, label, values, separator: Separator::of(values, true) };
        if row.separator == Separator::Comma && values.trim_start().contains(' ') && row.may_have_thousands() {
            row.separator = Separator::Space;
        }
        row
    }

    /// In code, a tab is only padding and a comma always separates.
    pub fn of_code(text: &'a str) -> Self {
        let values = without_empty_end(text);
        Self { text, label: None, values, separator: Separator::of(values, false) }
    }

    /// The trimmed cells. `1,,2` has an empty one in the middle, but two spaces do not make one.
    pub fn cells(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let separator = self.separator;
        let mut is_quoted = false;
        let keeps_empty = separator < Separator::Space && !self.values.is_empty();
        let ends_cell = move |character: char| {
            is_quoted ^= character == '"';
            !is_quoted && separator.matches(character)
        };
        self.values.split(ends_cell).map(str::trim).filter(move |cell| keeps_empty || !cell.is_empty())
    }

    pub fn first(&self) -> &'a str {
        self.cells().next().map(unquoted).unwrap_or_default()
    }

    pub fn width(&self) -> usize {
        self.cells().count()
    }

    pub fn numbers(&self) -> usize {
        self.cells().filter(|cell| is_meant_as_number(cell)).count()
    }

    /// Whether the row has commas that might separate either cells or thousands.
    pub fn has_ambiguous_commas(&self) -> bool {
        matches!(self.separator, Separator::Comma | Separator::Space) && self.values.contains(',')
    }

    /// Whether every comma could mark thousands, as in `1,200`.
    pub fn may_have_thousands(&self) -> bool {
        self.values.split_whitespace().all(|word| !word.contains(',') || plain_integer(word).is_some())
    }
}

/// Removes the empty cells that a spreadsheet pads a row with, as in `1,2,,` or `1,2,"",""`.
fn without_empty_end(mut values: &str) -> &str {
    let is_gap = |c: char| c.is_whitespace() || c == ',' || c == ';';
    while let Some(rest) = values.trim_end_matches(is_gap).strip_suffix("\"\"") {
        values = rest;
    }
    values.trim_end_matches(is_gap)
}

/// The `Row 1:`, `A =` or `[1,]` that a line starts with.
fn label_of(line: &str) -> Option<&str> {
    let indent = line.len() - line.trim_start().len();
    let start = &line[indent..line.floor_char_boundary(indent + LONGEST_LABEL)];
    let length = if start.starts_with('[') { start.find(",]")? + 2 } else { start.find([':', '='])? + 1 };
    let (label, values) = line.split_at(indent + length);
    let is_time = is_meant_as_number(start) && !start.starts_with('[') && !values.starts_with([' ', '\t']);
    let holds_cells = label.split([' ', '\t', ',', ';']).filter(|word| is_meant_as_number(word)).count() > 1;
    let is_in_brackets = label.contains('(') && !label.contains(')');
    (!is_time && !holds_cells && !is_in_brackets && !without_empty_end(values).is_empty()).then_some(label)
}
