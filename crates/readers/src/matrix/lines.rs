//! Plain text with a row on each line, or one line with `;` between its rows.

use games::matrix::MAX_CELLS;

use super::{
    error::ReadError,
    omissions::{Kind, Omissions},
    row::{Row, Separator},
    table, titles,
};

/// Enough for the tallest matrix, with a heading and titles.
const MAX_LINES: usize = MAX_CELLS + 1000;

/// Picks out the rows and any heading, and records the blank lines, rules and titles as left out.
pub(super) fn rows<'a>(
    all: impl Iterator<Item = Row<'a>>,
    omissions: &mut Omissions,
) -> Result<Vec<Row<'a>>, ReadError> {
    let mut lines = Vec::new();
    let mut blank = None;
    for line in all {
        if line.values.trim_start().is_empty() {
            blank = Some(line.text);
        } else if table::is_rule(line.text) {
            omissions.skip(line.text, Kind::Rule);
        } else if is_wrapping(line.text.trim()) {
            return Err(ReadError::Wrapped(line.text.trim().into()));
        } else if lines.len() == MAX_LINES {
            return Err(ReadError::TooManyCells);
        } else {
            if let Some(blank) = blank.take() {
                omissions.skip(blank, Kind::Blank);
            }
            lines.push(line);
        }
    }
    Ok(match titles::trim(&lines, omissions) {
        [line] if line.separator == Separator::Semicolon && line.cells().any(is_several_cells) => {
            if let Some(label) = line.label {
                omissions.skip(label, Kind::Label);
            }
            line.cells().take(MAX_LINES).map(Row::of_line).collect()
        }
        rows => rows.to_vec(),
    })
}

fn is_several_cells(text: &str) -> bool {
    text.contains([' ', ',', '\t']) && !text.contains('"')
}

/// Whether a line shows that a wide matrix was printed in blocks, as MATLAB's "Columns 1 through 8" does.
fn is_wrapping(line: &str) -> bool {
    let names_columns = line.starts_with("Columns ") && [" through ", " and "].iter().any(|word| line.contains(word));
    (names_columns && line.contains(char::is_numeric))
        || (line.starts_with("[,") && !line.starts_with("[,1]"))
        || line.ends_with(" \\")
}
