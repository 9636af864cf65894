//! A list as a CSV file, which the reader takes back unchanged.

use games::words::Entry;
use text::spreadsheet::quoted_cell;

/// The reader knows our own export by this first row, and removes the apostrophes that guard against formulas.
pub(super) const HEADINGS: [&str; 2] = ["Word", "Hint"];

/// Every cell is quoted, so that none is taken for a bullet or a number. The byte order mark is for Excel.
///
/// ```
/// use readers::words::{Choices, read_with, to_csv};
/// let entries = read_with("two: =1+1", &Choices::default()).reading.entries;
/// assert_eq!(to_csv(&entries, ","), "\u{feff}\"Word\",\"Hint\"\r\n\"two\",\"'=1+1\"\r\n");
/// ```
pub fn to_csv(entries: &[Entry], separator: &str) -> String {
    let line = |cells: [&str; 2]| cells.map(quoted_cell).join(separator) + "\r\n";
    let rows: String = entries.iter().map(|entry| line([entry.word.as_str(), &entry.hint])).collect();
    format!("\u{feff}{}{rows}", line(HEADINGS))
}
