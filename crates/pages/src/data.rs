//! "Your data": what is kept, deleting a kind of it, and restoring a backup.

use site::Route;
use strum::VariantArray;

use crate::{
    Effect, Effects, OpenedText, PageState, World,
    store::{Change, Kind, Store, Values, backup, backup::Merge, keys::kind_of},
};

const ROUTE: &str = Route::Data.path();

#[derive(Clone, PartialEq, Eq)]
pub enum News {
    BackedUp { left_out: usize },
    Opening,
    Refused(String),
    Added(usize),
    Replaced,
}

#[derive(Clone, Default)]
pub struct Data {
    /// Each kind that is here, and the room that it takes in characters.
    pub sizes: Vec<(Kind, usize)>,
    /// The values in a backup that differ from those here, until the user says which to keep.
    differing: Values,
    pub news: Option<News>,
}

pub enum Action {
    BackUp,
    /// A file has been chosen, and is being opened.
    Open,
    Restore(Result<OpenedText, String>),
    /// For a kind that differs, whether the backup's is taken.
    Settle(Kind, bool),
    Delete(Kind),
    BringBack(Values),
    Reload,
}

impl Data {
    pub fn open(world: &World) -> (Self, Effects<Action>) {
        (Self { sizes: sizes(&world.store), ..Self::default() }, Vec::new())
    }

    /// The first kind that waits for the user's choice.
    pub fn kind_to_settle(&self) -> Option<Kind> {
        self.differing.0.first().map(|(key, _)| kind_of(key))
    }

    fn take(&mut self, Merge { changes, differing }: Merge) -> Effects<Action> {
        self.news = Some(News::Added(changes.len()));
        self.differing = differing;
        store_everywhere(changes)
    }
}

/// The theme is among what is stored, so the header has to catch up too.
fn store_everywhere(changes: Vec<Change>) -> Effects<Action> {
    vec![Effect::Store(changes), Effect::Then(Action::Reload), Effect::RefreshAll]
}

fn sizes(store: &Store) -> Vec<(Kind, usize)> {
    let mut sizes: Vec<(Kind, usize)> = Kind::VARIANTS.iter().map(|&kind| (kind, 0)).collect();
    for (key, text) in store.texts("") {
        sizes[kind_of(&key) as usize].1 += key.chars().count() + text.chars().count();
    }
    sizes.retain(|&(_, size)| size > 0);
    sizes
}

/// Writes over what is here, and offers that back.
fn replace(store: &Store, values: Values, message: &str) -> Effects<Action> {
    let Merge { mut changes, differing } = backup::merge(store, values);
    let mut old = Values(store.texts(""));
    old.0.retain(|(key, _)| differing.0.iter().any(|(other, _)| other == key));
    changes.extend(old.discard());
    changes.extend(differing.put());
    let mut effects = store_everywhere(changes);
    if !old.0.is_empty() {
        effects.push(Effect::undo(ROUTE, message, &old));
    }
    effects
}

impl PageState for Data {
    type Action = Action;

    const WATCHED: &'static [&'static str] = &[""];
    const RELOAD: Option<Action> = Some(Action::Reload);

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        let store = &world.store;
        match action {
            Action::BackUp => {
                let (json, left_out) = backup::to_json(store);
                self.news = Some(News::BackedUp { left_out });
                return vec![Effect::Download(format!("chalkbox-backup-{}.json", (world.date_of)(world.today)), json)];
            }
            Action::Open => self.news = Some(News::Opening),
            Action::Restore(file) => {
                match file.and_then(|file| backup::restore(store, &file.text).map_err(|error| error.to_string())) {
                    Ok(merge) => return self.take(merge),
                    Err(reason) => self.news = Some(News::Refused(reason)),
                }
            }
            Action::Settle(kind, takes_backup) => {
                let values = Values(self.differing.0.extract_if(.., |(key, _)| kind_of(key) == kind).collect());
                if takes_backup {
                    self.news = Some(News::Replaced);
                    return replace(store, values, &format!("{}: the backup’s took their place.", kind.title()));
                }
            }
            Action::Delete(kind) => {
                self.news = None;
                let gone = Values::of_kind(store, kind);
                let mut effects = store_everywhere(gone.discard());
                effects.push(Effect::undo(ROUTE, &format!("{}: deleted.", kind.title()), &gone));
                return effects;
            }
            Action::BringBack(values) => {
                self.news = None;
                return replace(store, values, "What you brought back took the place of something newer.");
            }
            Action::Reload => self.sizes = sizes(store),
        }
        Vec::new()
    }
}
