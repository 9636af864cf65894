//! A sheet's filled cells, and the text that copying them would give.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use text::file::OpenError;

pub struct Table {
    rows: BTreeMap<u32, BTreeMap<u32, String>>,
    /// The rows and the columns in which a cell is hidden. Those that show nothing leave no gap.
    hidden: [BTreeSet<u32>; 2],
    /// A limit on the text, as a small file can repeat one long string in a million cells.
    bytes_left: usize,
}

impl Table {
    pub fn new(bytes_left: usize) -> Self {
        Self { rows: BTreeMap::new(), hidden: Default::default(), bytes_left }
    }

    pub fn set(&mut self, (row, column): (u32, u32), text: String) -> Result<(), OpenError> {
        let text = text.split_whitespace().join(" ");
        if !text.is_empty() {
            self.bytes_left = self.bytes_left.checked_sub(text.len()).ok_or(OpenError::TooLarge)?;
            self.rows.entry(row).or_default().insert(column, text);
        }
        Ok(())
    }

    pub fn hide(&mut self, (row, column): (u32, u32)) {
        self.hidden[0].insert(row);
        self.hidden[1].insert(column);
    }

    /// Copies a merged cell into each filled row that it spans, so that "Week 1" stands beside each of its words.
    pub fn fill_down(&mut self, (top, column): (u32, u32), bottom: u32) -> Result<(), OpenError> {
        let Some(text) = self.rows.get(&top).and_then(|row| row.get(&column)).cloned() else { return Ok(()) };
        let beside: Vec<u32> = self.rows.range(top..=bottom.max(top)).skip(1).map(|(&row, _)| row).collect();
        beside.into_iter().try_for_each(|row| self.set((row, column), text.clone()))
    }

    /// A line for each row, with tabs between its cells. Empty rows or columns that stand together become one.
    pub fn to_text(&self) -> Result<String, OpenError> {
        let rows = with_gaps(self.rows.keys().copied().collect(), &self.hidden[0]);
        let columns = with_gaps(self.rows.values().flat_map(BTreeMap::keys).copied().collect(), &self.hidden[1]);
        if rows.len().saturating_mul(columns.len()) > self.bytes_left {
            return Err(OpenError::TooLarge);
        }
        let line = |row: &BTreeMap<u32, String>| {
            let cell = |column: &u32| match row.get(column) {
                Some(text) if text.starts_with('"') => format!("\"{}\"", text.replace('"', "\"\"")),
                text => text.cloned().unwrap_or_default(),
            };
            columns.iter().map(cell).join("\t").trim_end().to_string()
        };
        Ok(rows.iter().map(|row| self.rows.get(row).map(line).unwrap_or_default()).join("\n"))
    }
}

/// The `filled` places, and the first of any empty ones between two of them.
fn with_gaps(mut filled: BTreeSet<u32>, hidden: &BTreeSet<u32>) -> BTreeSet<u32> {
    let gaps =
        filled.iter().tuple_windows().filter_map(|(&one, &next)| (one + 1..next).find(|place| !hidden.contains(place)));
    filled.extend(gaps.collect_vec());
    filled
}
