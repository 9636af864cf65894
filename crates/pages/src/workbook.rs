//! A workbook that has been opened, whose sheets take turns in a page's text box.

use std::rc::Rc;

use readers::words::Choices;
use serde::{Deserialize, Serialize};
use text::{file::Sheet, is_edit_of};

use crate::store::Saved;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Workbook {
    pub sheets: Rc<Vec<Sheet>>,
    shown: usize,
    /// What was chosen for a word list on the latest sheet of each width.
    #[serde(default)]
    pub(crate) corrections: Vec<(usize, Choices)>,
}

impl Saved for Workbook {}

impl Workbook {
    /// There is nothing to choose in one of a single sheet.
    pub fn of(sheets: Vec<Sheet>) -> Option<Self> {
        (sheets.len() > 1).then(|| Self { sheets: sheets.into(), shown: 0, corrections: Vec::new() })
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn show(&mut self, index: usize) -> Option<&Sheet> {
        let sheet = self.sheets.get(index)?;
        self.shown = index;
        Some(sheet)
    }

    /// Whether a page's text is still the sheet that is shown, edited or not.
    pub fn is_behind(&self, text: &str) -> bool {
        self.sheets.get(self.shown).is_some_and(|sheet| is_edit_of(&sheet.text, text))
    }

    /// Whether nothing would be lost with `text`.
    pub fn has(&self, text: &str) -> bool {
        self.sheets.iter().any(|sheet| sheet.text == text)
    }
}
