//! Hangman's lifetime records: importing rounds, deleting them, and bringing them back.

use std::rc::Rc;

use games::hangman::{Id, Match, Record, Standings};
use serde::{Deserialize, Serialize};
use site::Route;

use crate::{
    Effect, Effects, OpenedText, PageState, World,
    store::{Change, Saved, Store, keys::ROUNDS, matches, rounds, rounds::Imported, scores_file},
    store_then,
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
    fn is_valid(&self) -> bool {
        self.rounds.iter().all(Saved::is_valid) && self.matches.iter().all(Saved::is_valid)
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
    ExportJson,
    /// With this between the cells.
    ExportCsv(&'static str),
    /// A file has been chosen, and is being opened.
    Open,
    Import(Result<OpenedText, String>),
    /// An import's rounds have been stored.
    Imported(Imported),
    Delete(Deletion),
    Restore(Removed),
}

fn standings(store: &Store) -> Standings {
    let in_play: Vec<Id> =
        matches::all(store).iter().filter(|game| game.is_under_way()).map(Match::id).cloned().collect();
    Standings::of(ROUNDS.load_all(store), in_play)
}

impl Records {
    pub fn open(world: &World) -> (Self, Effects<Action>) {
        (Self { standings: standings(&world.store).into(), news: None }, Vec::new())
    }

    fn export(&mut self, extension: &str, write: impl Fn(&Standings) -> Vec<String>, world: &World) -> Effects<Action> {
        let standings = standings(&world.store);
        let texts = write(&standings);
        let files = texts.len();
        self.news = Some(News::Exported { rounds: standings.records.len(), files });
        let download = |(number, text)| {
            let part = if files > 1 { format!("-part-{number}") } else { String::new() };
            Effect::Download(format!("chalkbox-scores-{}{part}.{extension}", (world.date_of)(world.today)), text)
        };
        (1..).zip(texts).map(download).collect()
    }

    fn delete(&mut self, deletion: &Deletion, store: &Store) -> Effects<Action> {
        let mut records = ROUNDS.load_all(store);
        let message = match deletion {
            Deletion::Match { id, score } => {
                records.retain(|record| record.match_id == *id);
                format!("The match of {score} was deleted.")
            }
            Deletion::Everything => "All the records were deleted.".into(),
        };
        self.news = Some(News::Deleted { rounds: records.len() });
        let removed = Removed { matches: matches::of_rounds(store, &records), rounds: records };
        let mut changes: Vec<Change> = removed.rounds.iter().map(|round| ROUNDS.with(&round.id).remove()).collect();
        changes.extend(removed.matches.iter().map(matches::delete));
        let offer = Effect::undo(Route::HangmanRecords.path(), &message, &removed);
        vec![offer, Effect::Store(changes), Effect::Then(Action::Reload)]
    }
}

impl PageState for Records {
    type Action = Action;

    const WATCHED: &'static [&'static str] = matches::PREFIXES;
    const RELOAD: Option<Action> = Some(Action::Reload);

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        let store = &world.store;
        match action {
            Action::Reload => self.standings = standings(store).into(),
            Action::ExportJson => return self.export("json", scores_file::to_json_files, world),
            Action::ExportCsv(separator) => {
                return self.export(
                    "csv",
                    |all| vec![scores_file::to_csv(&all.records, separator, world.time_of)],
                    world,
                );
            }
            Action::Open => self.news = Some(News::Importing),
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
}
