//! A class's homework: the replies that have come back, and what the teacher does with them.

mod markbook;
mod registers;

use std::{
    collections::{HashMap, HashSet},
    rc::Rc,
};

use games::{
    list_run::{
        homework::{self, Difficulty, Try},
        register::{Pupil, Register},
        reply::{self, Damaged, Reply},
    },
    words::{Entry, WordList},
};
pub use markbook::Markbook;
use readers::words::Source;
use site::Route;
use text::{case::name_key, counted};

use crate::{
    Effect, Effects, Link, PageState, World, parameters,
    store::{
        Store, Values, backup,
        keys::{PLACINGS, REGISTERS, REPLIES, SENT},
        saved_lists,
    },
    store_then,
};

const ROUTE: &str = Route::Class.path();
const MAX_PASTE_BYTES: usize = 5 << 20;

#[derive(Clone, PartialEq, Eq)]
pub enum News {
    Read {
        new: usize,
        known: usize,
        damaged: Vec<Damaged>,
    },
    TooLong,
    /// The list's name, and what follows the `#` of the link that opens it.
    ListMade(String, String),
    Copied(bool),
}

/// With neither, every try of the class is shown.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Filter {
    pub list: Option<String>,
    pub pupil_key: Option<String>,
}

#[derive(Clone, Default)]
pub struct Class {
    /// The messages, which are not stored.
    pub pasted: Rc<String>,
    pub tries: Rc<Vec<Try>>,
    /// From the oldest.
    pub registers: Vec<Register>,
    /// The id of the class that is shown, if one has been chosen.
    chosen: Option<u64>,
    /// When each list was first sent.
    sent: HashMap<String, u64>,
    pub filter: Filter,
    pub news: Option<News>,
}

pub enum Action {
    Paste(Rc<String>),
    Filter(Filter),
    MakeList,
    /// Deletes the try that has this run's key, or else all that are shown.
    Delete(Option<String>),
    Restore(Values),
    SetNames(Rc<String>),
    NameClass(String),
    AddClass,
    DeleteClass,
    ShowClass(Option<u64>),
    /// Says whose a reply is, or takes that back.
    Place(Box<Reply>, Option<Pupil>),
    Tell(News),
    Reload,
}

impl Class {
    pub fn open(link: &Link, world: &World) -> (Self, Effects<Action>) {
        let mut class = Self { chosen: registers::SHOWN.load(&world.store), ..Self::default() };
        class.load(&world.store);
        let (parameters::Class { reply: Some(code) }, _) = link.read() else { return (class, Vec::new()) };
        let mut effects = class.take(vec![reply::read(&code, 1)], &world.store);
        // A reload must not bring back a reply that has been deleted since.
        effects.push(Effect::SetAddress(Route::Class.fragment()));
        (class, effects)
    }

    /// The tries of the class that is shown, and those that are on no register.
    pub fn of_class(&self) -> impl Iterator<Item = &Try> {
        let id = self.register().map(|register| register.id);
        self.tries.iter().filter(move |one| one.pupil.as_ref().is_none_or(|pupil| Some(pupil.class) == id))
    }

    pub fn shown(&self) -> impl Iterator<Item = &Try> {
        let Filter { list, pupil_key } = &self.filter;
        self.of_class().filter(|one| {
            list.iter().all(|list| *list == one.list) && pupil_key.iter().all(|key| *key == name_key(one.name()))
        })
    }

    pub fn hard_words(&self) -> Vec<Difficulty> {
        homework::hard_words(self.shown())
    }

    fn load(&mut self, store: &Store) {
        self.registers = REGISTERS.load_all(store);
        self.registers.sort_by_key(|register| register.id);
        self.sent =
            SENT.load_each(store).into_iter().map(|(key, time)| (key[SENT.prefix.len()..].into(), time)).collect();
        let pupils = self.all_pupils();
        self.tries =
            homework::tries(REPLIES.load_all(store), |reply| registers::pupil_of(reply, &pupils, store)).into();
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
            let own: Vec<Entry> = saved_lists::all(store).iter().flat_map(|saved| saved.list.list().entries).collect();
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
        let link = Link::to(Route::WordLists, ("open", saved.list.name.clone().into()), &[("", ""); 0]);
        self.news = Some(News::ListMade(saved.list.name.clone(), link.fragment()));
        vec![Effect::Store(vec![saved.save()])]
    }

    fn delete(&mut self, run: Option<String>, store: &Store) -> Effects<Action> {
        let runs: HashSet<String> =
            run.map_or_else(|| self.shown().map(|one| one.reply.run_key()).collect(), |run| [run].into());
        let message = format!("You deleted {}.", counted(runs.len(), "result"));
        let mut gone = Values(store.texts(REPLIES.prefix));
        gone.0.retain(|(_, json)| REPLIES.read(json).is_ok_and(|reply| runs.contains(&reply.run_key())));
        // Left in the box, they would be read again at the next key.
        self.pasted = Rc::default();
        self.news = None;
        vec![Effect::undo(ROUTE, &message, &gone), Effect::Store(gone.discard()), Effect::Then(Action::Reload)]
    }
}

impl PageState for Class {
    type Action = Action;

    const WATCHED: &'static [&'static str] = &[REPLIES.prefix, REGISTERS.prefix, PLACINGS.prefix];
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
            Action::Delete(run) => return self.delete(run, store),
            Action::SetNames(names) => {
                return self.change_register(world.now, |register| register.names = names.to_string());
            }
            Action::NameClass(name) => return self.change_register(world.now, |register| register.name = name),
            Action::AddClass => return self.add_class(world.now),
            Action::DeleteClass => return self.delete_class(store),
            Action::ShowClass(id) => return self.show_class(id),
            Action::Place(reply, pupil) => return self.place(&reply, pupil),
            Action::Tell(news) => self.news = Some(news),
            Action::Restore(values) => {
                return store_then(backup::merge(store, values).changes, Action::Reload);
            }
            Action::Reload => self.load(store),
        }
        Vec::new()
    }
}
