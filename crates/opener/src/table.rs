//! A sheet's filled cells, and the text that copying them would give.

use std::collections::{BTreeMap, BTreeSet};

use text::file::Refusal;

pub struct Table {
    rows: BTreeMap<u32, BTreeMap<u32, String>>,
    /// How many more bytes it may take. One long string can be shared by a million cells.
    room: usize,
}

impl Table {
    pub fn new(room: usize) -> Self {
        Self { rows: BTreeMap::new(), room }
    }

    pub fn set(&mut self, (row, column): (u32, u32), text: String) -> Result<(), Refusal> {
        let text = text.split_whitespace().collect::<Vec<&str>>().join(" ");
        if !text.is_empty() {
            self.room = self.room.checked_sub(text.len()).ok_or(Refusal::TooLarge)?;
            self.rows.entry(row).or_default().insert(column, text);
        }
        Ok(())
    }

    /// A cell that is merged downwards belongs to each filled row beside it.
    pub fn fill_down(&mut self, (top, column): (u32, u32), bottom: u32) -> Result<(), Refusal> {
        let Some(text) = self.rows.get(&top).and_then(|row| row.get(&column)).cloned() else { return Ok(()) };
        let beside: Vec<u32> = self.rows.range(top..=bottom.max(top)).skip(1).map(|(&row, _)| row).collect();
        beside.into_iter().try_for_each(|row| self.set((row, column), text.clone()))
    }

    /// Empty rows and columns are left out.
    pub fn to_text(&self) -> Result<String, Refusal> {
        let columns: BTreeSet<u32> = self.rows.values().flat_map(BTreeMap::keys).copied().collect();
        if self.rows.len().saturating_mul(columns.len()) > self.room {
            return Err(Refusal::TooLarge);
        }
        let line = |row: &BTreeMap<u32, String>| {
            let cell = |column: &u32| match row.get(column) {
                Some(text) if text.starts_with('"') => format!("\"{}\"", text.replace('"', "\"\"")),
                text => text.cloned().unwrap_or_default(),
            };
            columns.iter().map(cell).collect::<Vec<String>>().join("\t").trim_end().to_string()
        };
        Ok(self.rows.values().map(line).collect::<Vec<String>>().join("\n"))
    }
}
