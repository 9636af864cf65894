//! What hangman and the scramble share: words, the dictionary, the valid words and users' own lists.

pub mod alphabet;
pub mod blocklist;
pub mod dictionary;
mod entry;
mod letter;
mod list;
pub(crate) mod packing;
mod valid;
mod word;

pub use alphabet::Alphabet;
pub use dictionary::DictionaryWord;
pub use entry::{Entry, MAX_ENTRIES, MAX_HINT_CHARACTERS};
pub use letter::{Letter, Rule, clusters, fold, is_syllable, spelt};
pub(crate) use letter::{is_judged_anew, usual_form};
pub(crate) use list::lasting_hash;
pub use list::{MAX_LINK_CHARACTERS, WordList};
pub use valid::ValidWords;
pub use word::{Glyph, MAX_LETTERS, MIN_LETTERS, Word, WordError, check_characters, shown};
