//! A list as it is edited and saved: its text, and the choices for reading it.

use std::rc::Rc;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use games::words::{Entry, WordList};
use serde::{Deserialize, Serialize};
use text::{encoding::Encoding, is_edit_of};

use super::{
    choices::{Choices, EntryEnd, HintColumn, Role, Separator},
    csv::to_csv,
    outcome::Outcome,
    reader::read_with,
};

/// A list as it is edited and saved. [`Source::list`] gives the words to play.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    pub text: Rc<String>,
    /// Only the choices that the user made. The rest are guessed each time.
    #[serde(default)]
    pub choices: Choices,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub accents_count: bool,
    /// The file that the text came from. It is `None` for plain ASCII, and once the text has been edited.
    #[serde(default)]
    pub file: Option<SourceFile>,
    /// The name of the lists that it was saved together with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    /// The entries as they were when it was saved, so that a later reader never changes them. A draft has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entries: Option<Rc<Vec<Entry>>>,
}

/// An opened file, kept so that the user can try another encoding.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceFile {
    pub encoding: Encoding,
    /// The file in base64, or `None` if it is simply the text in UTF-8.
    bytes: Option<Rc<String>>,
}

impl Source {
    /// Makes an editable list of one that has no text of its own, such as a list from a link.
    pub fn of(list: &WordList) -> Self {
        let text = to_csv(&list.entries, ",").trim_start_matches('\u{feff}').replace('\r', "").into();
        Self { name: list.name.clone(), text, accents_count: list.accents_count(), ..Self::default() }
    }

    /// Makes a list of a workbook's sheet. Its rows and cells are known, so they are not left to be guessed.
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
        let mut outcome = read_with(&self.text, &self.choices);
        if let Some(entries) = &self.entries {
            outcome.reading.entries = entries.to_vec();
        }
        outcome
    }

    /// The list with its entries, as it is saved.
    pub fn with_entries(self) -> Self {
        Self { entries: Some(self.entries.clone().unwrap_or_else(|| self.read().reading.entries.into())), ..self }
    }

    /// Makes the choices that keep a list of version 2 as it was read. Its tags went with its hints, and the second of
    /// two columns was its hints even if that repeated itself.
    pub fn as_version_2_read_it(mut self) -> Self {
        let outcome = self.read();
        self.choices.moves_tags = outcome.choices.moves_tags.map(|_| true);
        let is_unnamed = outcome.choices.heading != Some(true);
        if outcome.choices.roles == [Role::Words, Role::LeftOut] && is_unnamed && self.choices.hint.is_none() {
            self.choices.hint = Some(HintColumn::At(1));
        }
        self
    }

    /// Such as "Autumn: Week 1".
    pub fn full_name(&self) -> String {
        self.group.as_ref().map_or_else(|| self.name.clone(), |group| format!("{group}: {}", self.name))
    }

    /// The list as the games play it.
    pub fn list(&self) -> WordList {
        WordList::new(self.full_name(), &self.clone().with_entries().entries.unwrap_or_default(), self.accents_count)
    }

    /// Whether both have the same text and settings. Their names may differ.
    pub fn is_same_list(&self, other: &Self) -> bool {
        self.text == other.text && self.choices == other.choices && self.accents_count == other.accents_count
    }

    /// Changes the text. The choices are kept after a small edit, and forgotten if the text is mostly new.
    pub fn edit(&mut self, text: Rc<String>) {
        if !is_edit_of(&self.text, &text) {
            self.choices = Choices::default();
        }
        self.text = text;
        self.file = None;
    }

    /// Sets the text that a file's `bytes` gave in `encoding`. The file is kept too, unless it is plain ASCII.
    pub fn set_decoded(&mut self, bytes: &[u8], encoding: Encoding, text: String) {
        let is_text_itself = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes) == text.as_bytes();
        let file = SourceFile { encoding, bytes: (!is_text_itself).then(|| URL_SAFE_NO_PAD.encode(bytes).into()) };
        self.file = (!is_text_itself || !text.is_ascii()).then_some(file);
        self.text = text.into();
    }

    /// The bytes of the opened file, if it was kept.
    pub fn bytes(&self) -> Option<Vec<u8>> {
        match &self.file.as_ref()?.bytes {
            Some(bytes) => URL_SAFE_NO_PAD.decode(bytes.as_bytes()).ok(),
            None => Some(self.text.as_bytes().into()),
        }
    }
}
