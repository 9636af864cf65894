//! Text for spreadsheets, in which nothing that a user typed can become a formula.

/// Whether a spreadsheet would take `text` for a formula, were it not for any apostrophes at its start.
fn is_formula(text: &str) -> bool {
    text.trim_start_matches('\'').trim_start().starts_with(['=', '+', '-', '@'])
}

/// `text` with an apostrophe wherever a formula could start. Where the list separator is a semicolon, a spreadsheet
/// starts a new cell after one.
fn without_formula(text: &str) -> String {
    if text.parse::<i64>().is_ok() {
        return text.into();
    }
    text.split_inclusive(';').flat_map(|part| [if is_formula(part) { "'" } else { "" }, part]).collect()
}

/// Undoes [`without_formula`].
pub fn with_formula(text: &str) -> String {
    text.split_inclusive(';').map(|part| part.strip_prefix('\'').filter(|_| is_formula(part)).unwrap_or(part)).collect()
}

/// One line of CSV or tab-separated text. A cell with any separator is quoted, as the reader's may not be ours.
pub fn spreadsheet_row(cells: &[String], separator: &str) -> String {
    let cell = |text: &String| {
        if text.contains(['"', ',', ';', '\t', '\n', '\r']) { quoted_cell(text) } else { without_formula(text) }
    };
    cells.iter().map(cell).collect::<Vec<String>>().join(separator) + "\r\n"
}

/// A whole CSV file. The byte order mark makes Excel read the accents.
pub fn csv_file(headings: &[impl AsRef<str>], rows: impl Iterator<Item = Vec<String>>, separator: &str) -> String {
    let headings: Vec<String> = headings.iter().map(|heading| heading.as_ref().into()).collect();
    let mut csv = String::from('\u{feff}') + &spreadsheet_row(&headings, separator);
    csv.extend(rows.map(|cells| spreadsheet_row(&cells, separator)));
    csv
}

pub fn quoted_cell(text: &str) -> String {
    let text = without_formula(text);
    // Room for every character to be doubled.
    let mut inside = vec![0; 2 * text.len()];
    let (_, _, written) = csv_core::quote(text.as_bytes(), &mut inside, b'"', b'"', true);
    format!("\"{}\"", String::from_utf8_lossy(&inside[..written]))
}
