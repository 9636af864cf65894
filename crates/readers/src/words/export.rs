//! A list as a CSV file, which the reader takes back unchanged.

use games::words::Entry;
use text::spreadsheet::quoted_cell;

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
    let line = |cells: [&str; 2]| cells.map(quoted_cell).join(separator) + "\r\n";
    let rows: String = entries.iter().map(|entry| line([entry.word.as_str(), &entry.hint])).collect();
    format!("\u{feff}{}{rows}", line(HEADINGS))
}
