//! "Your data": what is kept, deleting a kind of it, and restoring a backup.

use site::Route;
use strum::VariantArray;

use crate::{
    Effect, Effects, OpenedText, PageState, World,
    lists::editor::WORKBOOK,
    store::{
        Change, Kind, Store, Values,
        backup::{self, Merge, Restored, UNSETTLED},
        drafts,
        keys::kind_of,
        list_runs,
    },
};

const ROUTE: &str = Route::Data.path();

#[derive(Clone, PartialEq, Eq)]
pub enum News {
    /// `left_out` counts the values that cannot be read.
    BackedUp {
        left_out: usize,
        lacks_another_tabs_work: bool,
    },
    Opening,
    Refused(String),
    /// With what it says, which changes as room is made.
    Restored(Restored, String),
    Replaced,
}

/// A kind of work that differs between this device and a backup.
#[derive(Clone, PartialEq, Eq)]
pub struct Conflict {
    pub kind: Kind,
    /// A row for each value: what is here, and what the backup has.
    pub sides: Vec<Vec<String>>,
}

#[derive(Clone, Default)]
pub struct Data {
    /// Each kind that is here, and the room that it takes in characters.
    pub sizes: Vec<(Kind, usize)>,
    /// The first that waits for the user's choice.
    pub conflict: Option<Conflict>,
    pub news: Option<News>,
}

pub enum Action {
    /// With whether another tab has work that is only in its memory.
    BackUp(bool),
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
        let mut data = Self::default();
        data.load(&world.store);
        (data, Vec::new())
    }

    fn load(&mut self, store: &Store) {
        self.sizes = sizes(store);
        let mut unsettled = UNSETTLED.load(store).unwrap_or_default().0;
        self.conflict = unsettled.first().map(|(key, _)| kind_of(key)).map(|kind| {
            unsettled.retain(|(key, _)| kind_of(key) == kind);
            Conflict { kind, sides: backup::both_sides(store, &unsettled) }
        });
        if let Some(News::Restored(restored, sentence)) = &mut self.news {
            *sentence = restored.describe(store);
        }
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
            Action::BackUp(lacks_another_tabs_work) => {
                let (json, left_out) = backup::to_json(store);
                self.news = Some(News::BackedUp { left_out, lacks_another_tabs_work });
                return vec![Effect::Download(format!("chalkbox-backup-{}.json", (world.date_of)(world.today)), json)];
            }
            Action::Open => self.news = Some(News::Opening),
            Action::Restore(file) => {
                match file.and_then(|file| backup::restore(store, &file.text).map_err(|error| error.to_string())) {
                    Ok((restored, changes)) => {
                        self.news = Some(News::Restored(restored, String::new()));
                        return store_everywhere(changes);
                    }
                    Err(reason) => self.news = Some(News::Refused(reason)),
                }
            }
            Action::Settle(kind, takes_backup) => {
                let mut rest = UNSETTLED.load(store).unwrap_or_default();
                let values = Values(rest.0.extract_if(.., |(key, _)| kind_of(key) == kind).collect());
                self.news = takes_backup.then_some(News::Replaced);
                let mut effects = vec![Effect::Store(vec![UNSETTLED.save(&rest)]), Effect::Then(Action::Reload)];
                if takes_backup {
                    effects.extend(replace(
                        store,
                        values,
                        &format!("{}: the backup’s took their place.", kind.title()),
                    ));
                }
                return effects;
            }
            Action::Delete(kind) => {
                self.news = None;
                let mut gone = Values::of_kind(store, kind);
                let mut changes = Vec::new();
                if kind == Kind::Lists {
                    gone.0.extend(list_runs::PREFIXES.iter().flat_map(|prefix| store.texts(prefix)));
                    changes.extend([drafts::OWN.remove(), list_runs::HANDED_LIST.remove(), WORKBOOK.remove()]);
                }
                changes.extend(gone.discard());
                let mut effects = store_everywhere(changes);
                effects.push(Effect::undo(ROUTE, &format!("{}: deleted.", kind.title()), &gone));
                return effects;
            }
            Action::BringBack(values) => {
                self.news = None;
                return replace(store, values, "What you brought back took the place of something newer.");
            }
            Action::Reload => self.load(store),
        }
        Vec::new()
    }
}
