//! A sheet's filled cells, and the text that copying them would give.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use text::file::OpenError;

pub struct Table {
    rows: BTreeMap<u32, BTreeMap<u32, String>>,
    /// A limit on the text, as a small file can repeat one long string in a million cells.
    bytes_left: usize,
}

impl Table {
    pub fn new(bytes_left: usize) -> Self {
        Self { rows: BTreeMap::new(), bytes_left }
    }

    pub fn set(&mut self, (row, column): (u32, u32), text: String) -> Result<(), OpenError> {
        let text = text.split_whitespace().join(" ");
        if !text.is_empty() {
            self.bytes_left = self.bytes_left.checked_sub(text.len()).ok_or(OpenError::TooLarge)?;
            self.rows.entry(row).or_default().insert(column, text);
        }
        Ok(())
    }

    /// Copies a merged cell into each filled row that it spans, so that "Week 1" stands beside each of its words.
    pub fn fill_down(&mut self, (top, column): (u32, u32), bottom: u32) -> Result<(), OpenError> {
        let Some(text) = self.rows.get(&top).and_then(|row| row.get(&column)).cloned() else { return Ok(()) };
        let beside: Vec<u32> = self.rows.range(top..=bottom.max(top)).skip(1).map(|(&row, _)| row).collect();
        beside.into_iter().try_for_each(|row| self.set((row, column), text.clone()))
    }

    /// A line for each row, with tabs between its cells. Empty rows and columns are left out.
    pub fn to_text(&self) -> Result<String, OpenError> {
        let columns: BTreeSet<u32> = self.rows.values().flat_map(BTreeMap::keys).copied().collect();
        if self.rows.len().saturating_mul(columns.len()) > self.bytes_left {
            return Err(OpenError::TooLarge);
        }
        let line = |row: &BTreeMap<u32, String>| {
            let cell = |column: &u32| match row.get(column) {
                Some(text) if text.starts_with('"') => format!("\"{}\"", text.replace('"', "\"\"")),
                text => text.cloned().unwrap_or_default(),
            };
            columns.iter().map(cell).join("\t").trim_end().to_string()
        };
        Ok(self.rows.values().map(line).join("\n"))
    }
}
