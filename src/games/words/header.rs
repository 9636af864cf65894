//! Tells a list's titles and its heading row from its entries.

use super::rows::Row;
use crate::games::{case, text::tidy};

const MAX_TITLE_ROWS: usize = 4;
const WORD_NAMES: &str = "word term vocabulary vocab spelling answer front mot palabra wort";
const HINT_NAMES: &str =
    "hint clue definition définition meaning description translation sentence example back indice traduction";
const LANGUAGES: &str = "english french spanish german italian latin anglais français español inglés deutsch englisch";

/// Where a heading row is, and where it puts the words and the hints.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub line: usize,
    pub word: usize,
    pub hint: Option<usize>,
    pub columns: usize,
}

/// Whether `text` is made only of `names`, singular or plural.
fn is_named(text: &str, names: &str) -> bool {
    let is_name = |word: &str| names.split(' ').any(|name| name == word || Some(name) == word.strip_suffix('s'));
    case::lower(&tidy(text)).split(' ').all(is_name)
}

impl Header {
    /// The heading row. One that names both columns may stand below a few lines of title.
    pub fn find(rows: &[Row]) -> Option<Self> {
        rows.iter().take(MAX_TITLE_ROWS + 1).enumerate().find_map(|(index, row)| {
            let (header, above) = (Self::of(row)?, &rows[..index]);
            let looks_like_an_entry = |other: &&Row| other.separator == row.separator && other.filled().count() > 1;
            let is_certain = header.hint.is_some() && above.iter().filter(looks_like_an_entry).count() <= 1;
            (is_certain || (rows.len() > 1 && above.iter().all(is_title))).then_some(header)
        })
    }

    fn of(row: &Row) -> Option<Self> {
        let cells = row.cells.as_ref()?;
        let column = |names: &str, taken: Option<usize>| {
            (0..cells.len()).find(|&index| Some(index) != taken && is_named(&cells[index].text, names))
        };
        let word = column(WORD_NAMES, None).or_else(|| column(LANGUAGES, None))?;
        let hint = column(HINT_NAMES, None).or_else(|| column(LANGUAGES, Some(word)));
        // With no heading for hints beside it, any other name could well be an entry.
        let is_lone_heading = row.filled().count() == 1 && is_named(&cells[word].text, "word");
        (hint.is_some() || is_lone_heading).then_some(Self { line: row.line, word, hint, columns: cells.len() })
    }
}

/// Such as "Spelling list", "Week 3:" or "Name: ____".
pub(super) fn is_title(row: &Row) -> bool {
    let text = row.text.trim();
    let names_a_list = |(_, last): (&str, &str)| is_named(last, "list word spelling vocabulary");
    (text.ends_with(':') && text.contains(' '))
        || text.starts_with("sep=")
        || (row.filled().count() == 1 && text.rsplit_once(' ').is_some_and(names_a_list))
        || (text.contains("___") && text.split_once(':').is_some_and(|(label, _)| is_named(label, "name date")))
}
