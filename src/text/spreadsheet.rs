//! Text for spreadsheets, in which nothing that a user typed can become a formula.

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

/// One line of CSV or tab-separated text, in which no cell can become a formula.
pub fn spreadsheet_row(cells: &[String], separator: &str) -> String {
    let cell = |text: &String| match without_formula(text) {
        guarded if guarded.contains(['"', ',', ';', '\t', '\n', '\r']) => {
            format!("\"{}\"", guarded.replace('"', "\"\""))
        }
        guarded => guarded,
    };
    cells.iter().map(cell).collect::<Vec<String>>().join(separator) + "\r\n"
}
