//! The start of a long text, standing in for the whole.

use std::rc::Rc;

use text::{HEAVY_BYTES, counted};

/// How many bytes of a heavy text are shown.
const SHOWN_BYTES: usize = 5000;
const CUT_OPENS: &str = "\n[… cut here: ";
const CUT_CLOSES: &str = " not shown, but kept]";

/// While only its start is shown, edits apply to that start and the rest is kept.
#[derive(Clone)]
pub struct Excerpt {
    pub whole: Rc<String>,
    /// How many bytes at the end are not shown.
    hidden: usize,
}

impl Excerpt {
    pub fn of(whole: Rc<String>) -> Self {
        let hidden = if whole.len() > HEAVY_BYTES { whole.len() - whole.floor_char_boundary(SHOWN_BYTES) } else { 0 };
        Self { whole, hidden }
    }

    pub fn shown(&self) -> String {
        [&self.whole[..self.whole.len() - self.hidden], &self.cut_mark().unwrap_or_default()].concat()
    }

    /// The text once what is shown has become `value`. An edit that damages the mark of the cut is ignored.
    pub fn edited(&self, value: String) -> Self {
        let Some(mark) = self.cut_mark() else { return Self::of(value.into()) };
        match value.split_once(&mark) {
            Some((start, end)) => {
                let whole = Rc::new([start, &self.whole[self.whole.len() - self.hidden..], end].concat());
                // Moving the cut would move the caret.
                let keeps_cut = end.is_empty() && start.len() <= HEAVY_BYTES;
                if keeps_cut { Self { whole, hidden: self.hidden } } else { Self::of(whole) }
            }
            None if value.contains(CUT_OPENS) || value.contains(CUT_CLOSES) => self.clone(),
            None => Self::of(value.into()),
        }
    }

    fn cut_mark(&self) -> Option<String> {
        (self.hidden > 0).then(|| format!("{CUT_OPENS}{}{CUT_CLOSES}", counted(self.hidden, "byte")))
    }
}
