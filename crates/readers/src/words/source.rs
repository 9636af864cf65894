//! A list as it is edited and saved: its text, and how that is read.

use std::rc::Rc;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use games::words::list::WordList;
use serde::{Deserialize, Serialize};
use text::{encoding::Encoding, is_edit_of};

use super::{Choices, EntryEnd, Outcome, Separator, export::to_csv};
use crate::words;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    pub text: Rc<String>,
    /// Only those that the user made. The rest are guessed each time.
    #[serde(default)]
    pub choices: Choices,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub accents_count: bool,
    /// The file that the text is from, until the text is edited.
    #[serde(default)]
    pub file: Option<File>,
}

/// What it takes to decode a file again.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct File {
    pub encoding: Encoding,
    /// In base64. There are none if they are the text's own UTF-8.
    bytes: Option<Rc<String>>,
}

impl Source {
    /// A list that was received, as one that can be edited.
    pub fn of(list: &WordList) -> Self {
        let text = to_csv(&list.entries, ",").trim_start_matches('\u{feff}').replace('\r', "").into();
        Self { name: list.name.clone(), text, accents_count: list.accents_count(), ..Self::default() }
    }

    /// A workbook's sheet. Its tabs are certain, and a row with one cell is no part of the row above.
    pub fn of_sheet(name: &str, text: &str) -> Self {
        let mut list = Self { name: name.into(), text: Rc::new(text.into()), ..Self::default() };
        if text.contains('\t') {
            list.choices.separator = Some(Separator::Tab);
            list.choices.entry_end = Some(EntryEnd::NewLine);
            list.choices.continues_hints = Some(false);
        }
        list
    }

    pub fn read(&self) -> Outcome {
        words::read_with(&self.text, &self.choices)
    }

    /// The list as the games play it.
    pub fn list(&self) -> WordList {
        WordList::new(self.name.clone(), &self.read().reading.entries, self.accents_count)
    }

    /// Whether both give the same entries for the same reason, whatever their names.
    pub fn is_same_list(&self, other: &Self) -> bool {
        self.text == other.text && self.choices == other.choices && self.accents_count == other.accents_count
    }

    /// The choices outlive an edit, but not a wholly new text.
    pub fn edit(&mut self, text: Rc<String>) {
        if !is_edit_of(&self.text, &text) {
            self.choices = Choices::default();
        }
        self.text = text;
        self.file = None;
    }

    /// Takes `text`, which is what a file's `bytes` say in `encoding`. Every encoding agrees on ASCII.
    pub fn set_decoded(&mut self, bytes: &[u8], encoding: Encoding, text: String) {
        let is_text_itself = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes) == text.as_bytes();
        let file = File { encoding, bytes: (!is_text_itself).then(|| URL_SAFE_NO_PAD.encode(bytes).into()) };
        self.file = (!is_text_itself || !text.is_ascii()).then_some(file);
        self.text = text.into();
    }

    /// The bytes of the file, if there is one.
    pub fn bytes(&self) -> Option<Vec<u8>> {
        match &self.file.as_ref()?.bytes {
            Some(bytes) => URL_SAFE_NO_PAD.decode(bytes.as_bytes()).ok(),
            None => Some(self.text.as_bytes().into()),
        }
    }
}
