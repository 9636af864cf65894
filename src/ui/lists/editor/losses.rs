//! Saving and deleting lists, and bringing back what that has replaced.

use serde::{Deserialize, Serialize};

use crate::{
    app::site,
    browser::{
        drafts,
        lists::{self, Shelved},
        own_lists, runs,
        undo::{self, Loss},
    },
    read::words::source::Source,
    rules::list_run::Game,
    store::saved::Saved,
    text::quoted,
};

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lost {
    /// A saved list, the games that had a puzzle or match on it, and whether it had runs.
    Saved(Source, Vec<Game>, #[serde(default)] bool),
    Draft(Source),
}

impl Saved for Lost {
    const VERSION: u32 = 1;
}

fn offer(loss: &Loss<Lost>) {
    undo::offer(site::WORD_LISTS.route, loss);
}

pub fn of_draft(message: &str, draft: Source) -> Loss<Lost> {
    Loss::new(message, Lost::Draft(draft)).labelled("Bring back the unsaved list")
}

/// Saves a list, and keeps any that it replaces. Returns whether storage took it.
pub fn save(list: &Source) -> bool {
    if let Some(Shelved { list: old, .. }) = lists::named(&list.name).filter(|old| !old.list.is_same_list(list)) {
        let message = format!("The saved list {} was replaced.", quoted(&old.name));
        offer(&Loss::new(message, Lost::Saved((*old).clone(), Vec::new(), false)).labelled("Bring back the old one"));
    }
    lists::save(list)
}

/// Deletes a saved list, with every copy of it.
pub fn delete(saved: &Shelved) {
    let list = (*saved.list).clone();
    let played = saved.list.list();
    let is_playing = |game: &Game| own_lists::load(*game).is_some_and(|own| own.entries == played.entries);
    let games: Vec<Game> = Game::ALL.into_iter().filter(is_playing).collect();
    games.iter().for_each(|&game| own_lists::set(game, None));
    drafts::others().iter().filter(|draft| draft.list.text == list.text).for_each(lists::delete);
    lists::delete(saved);
    let label = format!("Undo deleting {}", quoted(&list.name));
    offer(
        &Loss::new("The list was deleted.", Lost::Saved(list, games, runs::forget_list(&played.id()))).labelled(label),
    );
}

pub fn delete_draft(draft: &Shelved) {
    lists::delete(draft);
    offer(&of_draft("An unsaved list was deleted.", (*draft.list).clone()));
}

/// Puts a saved list back, without replacing anything that has come since. Returns the name that it has now.
pub fn restore(list: &Source, games: &[Game], had_runs: bool) -> String {
    let played = list.list();
    if had_runs {
        runs::keep_list(&played);
    }
    for &game in games.iter().filter(|&&game| own_lists::load(game).is_none()) {
        own_lists::set(game, Some(&played));
    }
    lists::save_beside(list)
}
