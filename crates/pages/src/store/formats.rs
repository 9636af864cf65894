//! The version of each value that a release has stored. docs/formats.md says how to change one.

use std::rc::Rc;

use games::{
    elevator::{Ride, rush},
    hangman::{Match, Record, alone::Alone},
    list_run::{Run, reply::Reply},
    nim,
    nim::ladder,
    scramble::{Progress, Puzzle},
    words::WordList,
};
use marking::{by_hand, class::Results};
use readers::words::source::Source;
use serde::{Deserialize, Serialize};

use super::saved::{self, Saved};

/// Formats that are still at version 1, and whose rules can check a value that has been read.
macro_rules! first_version {
    ($($type:ty),+) => {$(
        impl Saved for $type {
            fn is_sound(&self) -> bool {
                self.obeys_rules()
            }
        }
    )+};
}

first_version!(Record, Match, Puzzle, Progress, WordList, Run, nim::Stored, ladder::Attempt, Ride);

impl Saved for rush::Attempt {}

impl Saved for by_hand::Session {}

impl Saved for Alone {}

impl Saved for Results {}

impl Saved for Reply {}

impl Saved for marking::Run {
    const VERSION: u32 = 2;

    fn migrate(version: u32, json: &str) -> Option<Self> {
        let Text(printed) = saved::data(json).filter(|_| version == 1)?;
        Some(Self::pasted(printed))
    }
}

impl Saved for Source {
    const VERSION: u32 = 2;

    fn migrate(version: u32, json: &str) -> Option<Self> {
        let TypedList { name, text } = saved::data(json).filter(|_| version == 1)?;
        Some(Self { name, text: text.into(), ..Self::default() })
    }
}

/// Version 1 of a saved list, which had no choices about how it is read.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TypedList {
    pub name: String,
    pub text: String,
}

impl Saved for TypedList {}

/// Something that was typed or pasted.
#[derive(Serialize, Deserialize)]
pub struct Text(pub Rc<String>);

impl Saved for Text {}
