//! A class's homework: the replies that have come back, and what the teacher does with them.

use std::{collections::HashSet, rc::Rc};

use games::{
    list_run::{
        homework,
        homework::{Difficulty, Try},
        reply,
        reply::{Damaged, Reply},
    },
    words::{Entry, WordList},
};
use readers::words::source::Source;
use site::Route;
use text::number::counted;

use super::{
    Link,
    page::{AFTER_PAINT_MS, Effect, Effects, PageState, World, store_then},
    parameters,
};
use crate::store::{Change, Store, everything, everything::Values, replies, saved_lists, undo::Loss};

const ROUTE: &str = Route::Class.path();
pub const MAX_PASTE_BYTES: usize = 5 << 20;

#[derive(Clone, PartialEq, Eq)]
pub enum News {
    Read { new: usize, known: usize, damaged: Vec<Damaged> },
    TooLong,
    ListMade(String),
}

/// With neither, every try is shown.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Filter {
    pub list_id: Option<String>,
    pub pupil_key: Option<String>,
}

impl Filter {
    fn allows(&self, reply: &Reply) -> bool {
        self.list_id.as_ref().is_none_or(|id| *id == reply.list_id)
            && self.pupil_key.as_ref().is_none_or(|key| *key == reply.pupil_key())
    }
}

#[derive(Clone, Default)]
pub struct Class {
    /// The messages, which are not stored.
    pub pasted: Rc<String>,
    pub tries: Rc<Vec<Try>>,
    pub filter: Filter,
    pub news: Option<News>,
}

pub enum Action {
    Paste(Rc<String>),
    Filter(Filter),
    MakeList,
    /// Deletes the tries that are shown.
    Delete,
    Restore(Values),
    Reload,
}

impl Class {
    pub fn open(link: &Link, world: &World) -> (Self, Effects<Action>) {
        let mut class = Self::default();
        class.load(&world.store);
        let (parameters::Class { reply: Some(code) }, _) = link.read() else { return (class, Vec::new()) };
        let mut effects = class.take(vec![reply::read(&code, 1)], &world.store);
        // A reload must not bring back a reply that has been deleted since.
        effects.push(Effect::SetAddress(format!("/{ROUTE}")));
        (class, effects)
    }

    pub fn shown(&self) -> impl Iterator<Item = &Try> {
        self.tries.iter().filter(|shown| self.filter.allows(&shown.reply))
    }

    pub fn hard_words(&self) -> Vec<Difficulty> {
        homework::hard_words(self.shown())
    }

    fn load(&mut self, store: &Store) {
        self.tries = homework::tries(replies::all(store)).into();
        if self.shown().next().is_none() {
            self.filter = Filter::default();
        }
    }

    fn take(&mut self, found: Vec<Result<Reply, Damaged>>, store: &Store) -> Effects<Action> {
        let mut changes = Vec::new();
        let mut seen = HashSet::new();
        let mut known = 0;
        let mut damaged = Vec::new();
        for reply in found {
            match reply.map(|reply| (replies::key(&reply), reply)) {
                Ok((key, reply)) if !store.contains(&key) && seen.insert(key.clone()) => {
                    changes.push(Change::save(&key, &reply));
                }
                Ok(_) => known += 1,
                Err(fault) => damaged.push(fault),
            }
        }
        self.news = Some(News::Read { new: changes.len(), known, damaged });
        if changes.is_empty() {
            return Vec::new();
        }
        self.filter = Filter::default();
        store_then(changes, Action::Reload)
    }

    fn make_list(&mut self, store: &Store) -> Effects<Action> {
        let mut entries: Vec<Entry> = self.hard_words().into_iter().map(|hard| hard.entry).collect();
        // A long reply comes without hints, which the teacher's own lists still have.
        if entries.iter().any(|entry| entry.hint.is_empty()) {
            let own: Vec<Entry> =
                saved_lists::all(store).iter().flat_map(|saved| saved.list.read().reading.entries).collect();
            for entry in entries.iter_mut().filter(|entry| entry.hint.is_empty()) {
                if let Some(known) = own.iter().find(|known| known.word.as_str() == entry.word.as_str()) {
                    entry.hint.clone_from(&known.hint);
                }
            }
        }
        let names: Vec<&str> = self.shown().map(|shown| shown.reply.list_name.as_str()).collect();
        let name = match names[..] {
            [first, ..] if !first.is_empty() && names.iter().all(|&name| name == first) => {
                format!("Hard words: {first}")
            }
            _ => "Hard words".into(),
        };
        let (name, change) = saved_lists::save_beside(store, &Source::of(&WordList { name, entries }));
        self.news = Some(News::ListMade(name));
        vec![Effect::Store(vec![change])]
    }

    fn delete(&mut self, store: &Store) -> Effects<Action> {
        let message = format!("You deleted {}.", counted(self.shown().count(), "result"));
        let gone = replies::matching(store, |reply| self.filter.allows(reply));
        // Left in the box, they would be read again at the next key.
        self.pasted = Rc::default();
        self.news = None;
        vec![
            Effect::OfferUndo(Loss::new(ROUTE, &message, &gone)),
            Effect::Store(gone.discard()),
            Effect::Then(Action::Reload),
        ]
    }
}

impl PageState for Class {
    type Action = Action;

    const WATCHED: &'static [&'static str] = &[replies::KEYS];

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        let store = &world.store;
        match action {
            Action::Paste(text) => {
                self.pasted = text;
                match self.pasted.len() {
                    0 => self.news = None,
                    1..=MAX_PASTE_BYTES => return self.take(reply::find_all(&self.pasted), store),
                    _ => self.news = Some(News::TooLong),
                }
            }
            Action::Filter(filter) => {
                self.filter = filter;
                self.news = None;
            }
            Action::MakeList => return self.make_list(store),
            Action::Delete => return self.delete(store),
            Action::Restore(values) => {
                return store_then(everything::merge(store, values).changes, Action::Reload);
            }
            Action::Reload => self.load(store),
        }
        Vec::new()
    }

    /// A burst of changes makes one reload.
    fn catch_up(&mut self, _: &mut World) -> Effects<Action> {
        vec![Effect::After(AFTER_PAINT_MS, Action::Reload)]
    }
}
