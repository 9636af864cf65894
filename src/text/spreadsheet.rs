//! Text for spreadsheets, in which nothing that a user typed can become a formula.

use csv_core::{QuoteStyle, WriterBuilder};

/// Whether a spreadsheet would take `text` for a formula, were it not for any apostrophes at its start.
fn is_formula(text: &str) -> bool {
    text.trim_start_matches('\'').trim_start().starts_with(['=', '+', '-', '@'])
}

/// `text` with an apostrophe wherever a formula could start. Where the list separator is a semicolon, a spreadsheet
/// starts a new cell after one.
pub(crate) fn without_formula(text: &str) -> String {
    if text.parse::<i64>().is_ok() {
        return text.into();
    }
    text.split_inclusive(';').flat_map(|part| [if is_formula(part) { "'" } else { "" }, part]).collect()
}

/// Undoes [`without_formula`].
pub(crate) fn with_formula(text: &str) -> String {
    text.split_inclusive(';').map(|part| part.strip_prefix('\'').filter(|_| is_formula(part)).unwrap_or(part)).collect()
}

/// One line of CSV or tab-separated text. A cell with any separator is quoted, as the reader's may not be ours.
pub fn spreadsheet_row(cells: &[String], separator: &str) -> String {
    let cell = |text: &String| {
        if text.contains(['"', ',', ';', '\t', '\n', '\r']) { quoted_cell(text) } else { without_formula(text) }
    };
    cells.iter().map(cell).collect::<Vec<String>>().join(separator) + "\r\n"
}

pub fn quoted_cell(text: &str) -> String {
    let text = without_formula(text);
    let mut writer = WriterBuilder::new().quote_style(QuoteStyle::Always).build();
    // Room for every character to be doubled, and for the two marks.
    let mut cell = vec![0; 2 * text.len() + 2];
    let (_, _, written) = writer.field(text.as_bytes(), &mut cell);
    let (_, closing) = writer.finish(&mut cell[written..]);
    String::from_utf8_lossy(&cell[..written + closing]).into()
}
