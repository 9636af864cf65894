//! The word data that a match needs.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::{
        own_lists, runs,
        word_data::{DICTIONARY, VALID_WORDS},
    },
    rules::{
        hangman::Match,
        list_run::Game,
        words::{Entry, Supply, ValidWords, alphabet::Alphabet},
    },
    ui::hooks::use_word_data,
};

#[derive(PartialEq)]
pub struct Words {
    /// What the computer can set: an own list if the match asks for one that is here, or else the dictionary.
    /// With no computer, these are the words of the lists that have been played, which get no warning.
    pub computers: Supply<Vec<Entry>>,
    pub valid: Supply<ValidWords>,
    /// Fetches again whatever has failed.
    pub retry: Callback<()>,
}

/// Fetches nothing until there is a match.
#[hook]
pub fn use_words(game: Option<Rc<Match>>) -> Words {
    let computer = game.as_ref().and_then(|game| game.setup().computer);
    let (valid, retry_valid) =
        use_word_data(&VALID_WORDS, game.as_ref().is_some_and(|game| game.alphabet() == Alphabet::English));
    let own_entries = use_memo(game, |game| {
        if game.is_some() && computer.is_none() {
            return Some(Rc::new(runs::lists().into_iter().flat_map(|list| list.entries).collect()));
        }
        let list = computer.filter(|computer| computer.own_list).and_then(|_| own_lists::load(Game::Hangman))?;
        Some(Rc::new(list.entries))
    });

    let (dictionary, retry_dictionary) = use_word_data(&DICTIONARY, computer.is_some() && own_entries.is_none());
    let dictionary_entries = use_memo(dictionary, |dictionary| {
        dictionary.map(|listings| listings.iter().map(|listing| listing.entry.clone()).collect())
    });
    let computers = (*own_entries).clone().map_or_else(|| (*dictionary_entries).clone(), Supply::Ready);
    let retry =
        use_callback([retry_dictionary, retry_valid], |(), retries| retries.iter().for_each(|retry| retry.emit(())));
    Words { computers, valid, retry }
}
