//! Hangman's lifetime records: importing rounds, deleting them, and bringing them back.

use std::rc::Rc;

use games::hangman::{Id, Match, Record, standings::Standings};
use serde::{Deserialize, Serialize};
use site::Route;

use crate::{
    OpenedText,
    page::{AFTER_PAINT_MS, Effect, Effects, PageState, World, store_then},
    store::{Store, matches, rounds, rounds::Imported, saved::Saved, undo::Loss},
};

/// The last thing to have been done.
#[derive(Clone)]
pub enum News {
    Exported { rounds: usize, files: usize },
    Importing,
    Imported { rounds: Imported, new_matches: usize },
    NotImported(String),
    Deleted { rounds: usize },
    Restored { rounds: usize },
}

/// What a deletion removed.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Removed {
    pub rounds: Vec<Record>,
    pub matches: Vec<Match>,
}

impl Saved for Removed {
    fn is_sound(&self) -> bool {
        self.rounds.iter().all(Saved::is_sound) && self.matches.iter().all(Saved::is_sound)
    }
}

#[derive(Clone, PartialEq, Eq)]
pub enum Deletion {
    Match { id: Id, score: String },
    Everything,
}

#[derive(Clone)]
pub struct Records {
    pub standings: Rc<Standings>,
    pub news: Option<News>,
}

pub enum Action {
    Reload,
    Tell(News),
    Import(Result<OpenedText, String>),
    /// An import's rounds have been stored.
    Imported(Imported),
    Delete(Deletion),
    Restore(Removed),
}

pub fn standings(store: &Store) -> Standings {
    let in_play: Vec<Id> =
        matches::all(store).iter().filter(|game| game.is_under_way()).map(Match::id).cloned().collect();
    Standings::while_playing(rounds::all(store), &in_play)
}

impl Records {
    pub fn open(world: &World) -> (Self, Effects<Action>) {
        (Self { standings: standings(&world.store).into(), news: None }, Vec::new())
    }

    fn delete(&mut self, deletion: &Deletion, store: &Store) -> Effects<Action> {
        let mut records = rounds::all(store);
        let message = match deletion {
            Deletion::Match { id, score } => {
                records.retain(|record| record.match_id == *id);
                format!("The match of {score} was deleted.")
            }
            Deletion::Everything => "All the records were deleted.".into(),
        };
        self.news = Some(News::Deleted { rounds: records.len() });
        let removed = Removed { matches: matches::of_rounds(store, &records), rounds: records };
        let mut changes = rounds::delete(&removed.rounds);
        changes.extend(removed.matches.iter().map(matches::delete));
        let loss = Loss::new(Route::HangmanRecords.path(), &message, &removed);
        vec![Effect::OfferUndo(loss), Effect::Store(changes), Effect::Then(Action::Reload)]
    }
}

impl PageState for Records {
    type Action = Action;

    const WATCHED: &'static [&'static str] = matches::WITH_ROUNDS;

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        let store = &world.store;
        match action {
            Action::Reload => self.standings = standings(store).into(),
            Action::Tell(news) => self.news = Some(news),
            Action::Import(Err(reason)) => self.news = Some(News::NotImported(reason)),
            Action::Import(Ok(file)) => match rounds::import(store, &file.text) {
                Ok((imported, changes)) => {
                    return store_then(changes, Action::Imported(imported));
                }
                Err(error) => self.news = Some(News::NotImported(error.to_string())),
            },
            Action::Imported(rounds) => {
                let matches_before = self.standings.matches.len();
                self.standings = standings(store).into();
                let new_matches = self.standings.matches.len().saturating_sub(matches_before);
                self.news = Some(News::Imported { rounds, new_matches });
            }
            Action::Delete(deletion) => return self.delete(&deletion, store),
            Action::Restore(removed) => {
                self.news = Some(News::Restored { rounds: removed.rounds.len() });
                let mut changes = rounds::save(store, &removed.rounds);
                changes.extend(removed.matches.iter().flat_map(|game| matches::save(store, game)));
                return store_then(changes, Action::Reload);
            }
        }
        Vec::new()
    }

    /// A burst of changes, such as an import, makes one reload.
    fn catch_up(&mut self, _: &mut World) -> Effects<Action> {
        vec![Effect::After(AFTER_PAINT_MS, Action::Reload)]
    }
}
