//! A list as a CSV file, which the reader takes back unchanged.

use crate::{rules::words::Entry, text::spreadsheet::without_formula};

/// The first row. The reader knows by it that the cells below have been guarded against formulas.
pub(super) const HEADINGS: [&str; 2] = ["Word", "Hint"];

/// Every cell is quoted, so that none is taken for a bullet or a number. The byte order mark is for Excel.
///
/// ```
/// use chalkbox::games::words::{reader::read, to_csv};
/// let entries = read("two: =1+1").unwrap().entries;
/// assert_eq!(to_csv(&entries, ","), "\u{feff}\"Word\",\"Hint\"\r\n\"two\",\"'=1+1\"\r\n");
/// ```
pub fn to_csv(entries: &[Entry], separator: &str) -> String {
    let cell = |text: &str| format!("\"{}\"", without_formula(text).replace('"', "\"\""));
    let rows = [HEADINGS].into_iter().chain(entries.iter().map(|entry| [entry.word.as_str(), &entry.hint]));
    ["\u{feff}".to_string()].into_iter().chain(rows.map(|row| row.map(cell).join(separator) + "\r\n")).collect()
}
