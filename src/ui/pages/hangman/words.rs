//! The word data that a match needs.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::{
        own_lists::{self, Game},
        word_data::{DICTIONARY, VALID_WORDS},
    },
    games::{
        hangman::Match,
        words::{Entry, Supply, ValidWords},
    },
    ui::hooks::use_word_data,
};

#[derive(PartialEq)]
pub struct Words {
    /// What the computer can set: an own list if the match asks for one that is here, or else the dictionary.
    pub computers: Supply<Vec<Entry>>,
    pub valid: Supply<ValidWords>,
    /// Fetches again whatever has failed.
    pub retry: Callback<()>,
}

/// Fetches nothing until there is a match.
#[hook]
pub fn use_words(game: Option<Rc<Match>>) -> Words {
    let computer = game.as_ref().and_then(|game| game.setup().computer);
    let (valid, retry_valid) = use_word_data(&VALID_WORDS, game.is_some());
    let own_entries = use_memo(game, |_| {
        let list = computer.filter(|computer| computer.own_list).and_then(|_| own_lists::load(Game::Hangman))?;
        Some(Rc::new(list.entries))
    });

    let (dictionary, retry_dictionary) = use_word_data(&DICTIONARY, computer.is_some() && own_entries.is_none());
    let dictionary_entries = use_memo(dictionary, |dictionary| {
        dictionary.map(|listings| listings.iter().map(|listing| listing.entry.clone()).collect())
    });
    let computers = match (computer, &*own_entries) {
        (None, _) => Supply::Awaited,
        (_, Some(entries)) => Supply::Ready(entries.clone()),
        (_, None) => (*dictionary_entries).clone(),
    };
    let retry =
        use_callback([retry_dictionary, retry_valid], |(), retries| retries.iter().for_each(|retry| retry.emit(())));
    Words { computers, valid, retry }
}
