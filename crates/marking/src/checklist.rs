//! Marks a word game. It chooses its own words and turns, so the user checks each case by eye.

use super::{
    finding::{Doubt, Finding, Values},
    printout::Printout,
};

/// Only a crash is beyond doubt.
pub fn examine(checklist: Vec<String>, printout: &Printout) -> Finding {
    let doubts = checklist.into_iter().map(Doubt::Case).collect();
    Finding { doubts, ..Finding::of(Values::Unclear) }.minding(printout, false)
}
