//! A class's homework: the replies that have come back, and what the teacher does with them.

use std::{collections::HashSet, rc::Rc};

use games::{
    list_run::{
        homework::{self, Difficulty, Try},
        reply::{self, Damaged, Reply},
    },
    words::{Entry, WordList},
};
use readers::words::Source;
use site::Route;
use text::counted;

use crate::{
    Effect, Effects, Link, PageState, World, parameters,
    store::{Store, Values, backup, keys::REPLIES, saved_lists},
    store_then,
};

const ROUTE: &str = Route::Class.path();
const MAX_PASTE_BYTES: usize = 5 << 20;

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
        effects.push(Effect::SetAddress(Route::Class.fragment()));
        (class, effects)
    }

    pub fn shown(&self) -> impl Iterator<Item = &Try> {
        self.tries.iter().filter(|shown| self.filter.allows(&shown.reply))
    }

    pub fn hard_words(&self) -> Vec<Difficulty> {
        homework::hard_words(self.shown())
    }

    fn load(&mut self, store: &Store) {
        self.tries = homework::tries(REPLIES.load_all(store)).into();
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
            match reply.map(|reply| (REPLIES.with(reply.hash()), reply)) {
                Ok((key, reply)) if !key.is_in(store) && seen.insert(key.name().to_string()) => {
                    changes.push(key.save(&reply));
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
        let saved = saved_lists::place_beside(store, &Source::of(&WordList { name, entries }));
        self.news = Some(News::ListMade(saved.list.name.clone()));
        vec![Effect::Store(vec![saved.save()])]
    }

    fn delete(&mut self, store: &Store) -> Effects<Action> {
        let message = format!("You deleted {}.", counted(self.shown().count(), "result"));
        let mut gone = Values(store.texts(REPLIES.prefix));
        gone.0.retain(|(_, json)| REPLIES.read(json).is_ok_and(|reply| self.filter.allows(&reply)));
        // Left in the box, they would be read again at the next key.
        self.pasted = Rc::default();
        self.news = None;
        vec![Effect::undo(ROUTE, &message, &gone), Effect::Store(gone.discard()), Effect::Then(Action::Reload)]
    }
}

impl PageState for Class {
    type Action = Action;

    const WATCHED: &'static [&'static str] = &[REPLIES.prefix];
    const RELOAD: Option<Action> = Some(Action::Reload);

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
                return store_then(backup::merge(store, values).changes, Action::Reload);
            }
            Action::Reload => self.load(store),
        }
        Vec::new()
    }
}
