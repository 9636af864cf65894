//! A table: a grid with a frame, or with rules between its cells, as in Markdown, a database's output or a drawn box.

use super::row::{RULES, Row, Separator};

/// Whether a character is part of a frame or of a tall bracket.
pub(super) fn is_frame(character: char) -> bool {
    RULES.contains(&character) || ('⎛'..='⎭').contains(&character)
}

pub(super) fn row(line: &str) -> Row<'_> {
    let inside = line.trim_start().strip_prefix(is_frame).unwrap_or(line);
    let values = inside.trim_end_matches(|c: char| c.is_whitespace() || is_frame(c) || c == ';');
    if values.contains(RULES) {
        Row { text: line, label: None, values, separator: Separator::Rule }
    } else {
        Row { text: line, ..Row::of_line(values.trim_start_matches(is_frame)) }
    }
}

/// Whether a line is drawn across the page. Lone dashes, as in `- -`, stand for missing numbers instead.
pub(super) fn is_rule(line: &str) -> bool {
    let is_stroke = |c: char| "-+=:_*~`,;".contains(c) || ('─'..='╿').contains(&c);
    line.chars().all(|c| c.is_whitespace() || is_frame(c) || is_stroke(c))
        && (line.contains(['|', '=']) || line.split([' ', '\t', ',', ';']).any(|part| part.len() > 1))
}
