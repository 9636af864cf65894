//! The word data that a match needs.

use std::rc::Rc;

use games::{
    hangman::Match,
    words::{Entry, Supply, ValidWords, alphabet::Alphabet},
};
use pages::hangman::table::own_words;
use yew::prelude::*;

use crate::{
    browser::{site_files, web_storage},
    ui::hooks::use_site_file,
};

#[derive(PartialEq)]
pub struct Words {
    /// The user's own words for this match, or else the dictionary's.
    pub computers: Supply<Vec<Entry>>,
    pub valid: Supply<ValidWords>,
    /// Fetches again whatever has failed.
    pub retry: Callback<()>,
}

/// Fetches nothing until there is a match.
#[hook]
pub fn use_words(game: Option<Rc<Match>>) -> Words {
    let has_computer = game.as_ref().is_some_and(|game| game.setup().computer.is_some());
    let is_english = game.as_ref().is_some_and(|game| game.alphabet() == Alphabet::English);
    let own_entries = use_memo(game, |game| own_words(&web_storage::store(), game.as_ref()?).map(Rc::new));
    let (valid, retry_valid) = use_site_file(site_files::valid_words(), is_english);
    let (dictionary, retry_dictionary) = use_site_file(site_files::dictionary(), has_computer && own_entries.is_none());
    let dictionary_entries = use_memo(dictionary, |dictionary| {
        dictionary.map(|listings| listings.iter().map(|listing| listing.entry.clone()).collect())
    });
    let computers = (*own_entries).clone().map_or_else(|| (*dictionary_entries).clone(), Supply::Ready);
    let retry = use_callback((retry_dictionary, retry_valid), |(), (retry_dictionary, retry_valid)| {
        retry_dictionary.emit(());
        retry_valid.emit(());
    });
    Words { computers, valid, retry }
}
