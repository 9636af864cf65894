//! Hangman's lifetime records: importing rounds, deleting them, and bringing them back.

use std::rc::Rc;

use games::hangman::{Id, Match, Record, Standings};
use serde::{Deserialize, Serialize};
use site::Route;
use text::counted;

use crate::{
    Effect, Effects, OpenedText, PageState, World,
    store::{
        Change, Saved, Store,
        backup::{self, Restored},
        keys::ROUNDS,
        matches, rounds, scores_file,
    },
    store_then,
};

/// The last thing to have been done.
#[derive(Clone)]
pub enum News {
    Exported {
        rounds: usize,
        files: usize,
    },
    Importing,
    /// What came of it, in words.
    Imported(String),
    NotImported(String),
    Deleted {
        rounds: usize,
    },
    Restored {
        rounds: usize,
    },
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
    /// An import's changes have been made.
    Imported(Restored),
    Delete(Deletion),
    Restore(Removed),
}

fn in_play(store: &Store) -> Vec<Match> {
    matches::all(store).into_iter().filter(Match::is_under_way).collect()
}

fn standings(store: &Store) -> Standings {
    Standings::of(ROUNDS.load_all(store), in_play(store).iter().map(Match::id).cloned().collect())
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
            Action::ExportJson => {
                return self.export("json", |all| scores_file::to_json_files(all, &in_play(store)), world);
            }
            Action::ExportCsv(separator) => {
                return self.export(
                    "csv",
                    |all| vec![scores_file::to_csv(&all.records, separator, world.time_of)],
                    world,
                );
            }
            Action::Open => self.news = Some(News::Importing),
            Action::Import(Err(reason)) => self.news = Some(News::NotImported(reason)),
            Action::Import(Ok(file)) => match backup::restore(store, &file.text) {
                Ok((restored, changes)) => {
                    return vec![Effect::Store(changes), Effect::Then(Action::Imported(restored)), Effect::RefreshAll];
                }
                Err(error) => self.news = Some(News::NotImported(error.to_string())),
            },
            Action::Imported(restored) => {
                let before = std::mem::replace(&mut self.standings, standings(store).into());
                let rounds = counted(self.standings.records.len().saturating_sub(before.records.len()), "round");
                let matches = counted(self.standings.matches.len().saturating_sub(before.matches.len()), "new match");
                self.news = Some(News::Imported(format!("Added {rounds} and {matches}. {}", restored.describe(store))));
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
