//! What hangman and the scramble share: words, the dictionary, the valid words and users' own lists.

pub mod alphabet;
pub mod blocklist;
pub mod dictionary;
pub mod entry;
pub mod letter;
pub mod list;
mod supply;
mod valid;
mod word;

pub use entry::Entry;
pub use letter::{Letter, Rule, clusters, fold, spelt};
pub use list::WordList;
pub use supply::Supply;
pub use valid::ValidWords;
pub use word::{Glyph, MAX_LETTERS, MIN_LETTERS, Word, WordError, check_characters, shown};
