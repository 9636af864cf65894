//! The word data that a match needs.

use games::{
    Loading,
    words::{Alphabet, Entry, ValidWords},
};
use pages::hangman::lobby::Lobby;
use yew::prelude::*;

use crate::ui::hooks::use_word_data;

#[derive(PartialEq)]
pub struct Words {
    /// The user's own words for this match, or else the dictionary's.
    pub computers: Loading<Vec<Entry>>,
    pub valid: Loading<ValidWords>,
    /// Fetches again whatever has failed.
    pub retry: Callback<()>,
}

/// Fetches nothing until there is a match.
#[hook]
pub fn use_words(lobby: &Lobby) -> Words {
    let Lobby { game, own_words, .. } = lobby;
    let has_computer = game.as_ref().is_some_and(|game| game.setup().computer.is_some());
    let is_english = game.as_ref().is_some_and(|game| game.alphabet() == Alphabet::English);
    let (dictionary, valid, retry) = use_word_data(has_computer && own_words.is_none(), is_english);
    let dictionary_entries = use_memo(dictionary, |dictionary| {
        dictionary.map(|words| words.iter().map(|listed| listed.entry.clone()).collect())
    });
    let computers = own_words.clone().map_or_else(|| (*dictionary_entries).clone(), Loading::Ready);
    Words { computers, valid, retry }
}
