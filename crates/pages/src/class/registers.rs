//! The teacher's classes, and the placing of replies on them.

use games::list_run::{
    homework::Try,
    register::{self, Pupil, Register},
    reply::Reply,
};
use text::{case::name_key, quoted};

use super::{Action, Class, Filter, ROUTE};
use crate::{
    Effect, Effects,
    store::{
        Key, Store, Values,
        keys::{PLACINGS, REGISTERS},
    },
    store_then,
};

/// The id of the class that this tab shows.
pub(super) static SHOWN: Key<u64> = Key::in_tab("shown-class");

fn run_key(reply: &Reply) -> Key<Pupil> {
    PLACINGS.with(format!("run:{}", reply.run_key()))
}

fn name_placing_key(reply: &Reply) -> Key<Pupil> {
    PLACINGS.with(format!("name:{}", name_key(&reply.pupil)))
}

/// The teacher's choice for this reply comes first, then the name itself, and then her choice for that name.
pub(super) fn pupil_of(reply: &Reply, pupils: &[Pupil], store: &Store) -> Option<Pupil> {
    let placed = |key: Key<Pupil>| key.load(store).filter(|pupil| pupils.contains(pupil));
    placed(run_key(reply))
        .or_else(|| register::named(pupils, &reply.pupil).cloned())
        .or_else(|| placed(name_placing_key(reply)))
}

impl Class {
    /// The register of the class that is shown.
    pub fn register(&self) -> Option<&Register> {
        self.registers.iter().find(|register| Some(register.id) == self.chosen).or(self.registers.first())
    }

    /// What a class is called, given its place among the others.
    pub fn title(register: &Register, index: usize) -> String {
        if register.name.trim().is_empty() { format!("Class {}", index + 1) } else { register.name.clone() }
    }

    /// The tries whose names no register has. It is empty until there is a register.
    pub fn to_place(&self) -> Vec<&Try> {
        let has_register = !self.all_pupils().is_empty();
        self.tries.iter().filter(|one| has_register && one.pupil.is_none()).collect()
    }

    pub(super) fn all_pupils(&self) -> Vec<Pupil> {
        self.registers.iter().flat_map(Register::pupils).collect()
    }

    /// The first change makes the first class.
    pub(super) fn change_register(&self, now: u64, change: impl FnOnce(&mut Register)) -> Effects<Action> {
        let mut register = self.register().cloned().unwrap_or(Register { id: now, ..Register::default() });
        change(&mut register);
        store_then(vec![REGISTERS.with(register.id).save(&register)], Action::Reload)
    }

    pub(super) fn add_class(&self, now: u64) -> Effects<Action> {
        let mut effects =
            store_then(vec![REGISTERS.with(now).save(&Register { id: now, ..Register::default() })], Action::Reload);
        effects.push(Effect::Then(Action::ShowClass(Some(now))));
        effects
    }

    pub(super) fn show_class(&mut self, id: Option<u64>) -> Effects<Action> {
        self.chosen = id;
        self.filter = Filter::default();
        vec![Effect::Store(vec![SHOWN.save_or_remove(id.as_ref())])]
    }

    /// Its pupils' results stay.
    pub(super) fn delete_class(&self, store: &Store) -> Effects<Action> {
        let Some(register) = self.register() else { return Vec::new() };
        let gone = Values(store.texts(REGISTERS.with(register.id).name()));
        let name = if register.name.is_empty() { "the class".into() } else { quoted(&register.name) };
        let message = format!("You deleted the names of {name}. Their results are still here.");
        vec![Effect::undo(ROUTE, &message, &gone), Effect::Store(gone.discard()), Effect::Then(Action::Reload)]
    }

    /// The choice holds for the name from now on, unless several pupils could have typed it.
    pub(super) fn place(&self, reply: &Reply, pupil: Option<Pupil>) -> Effects<Action> {
        let mut changes = vec![run_key(reply).save_or_remove(pupil.as_ref())];
        let is_first_choice = self.to_place().iter().any(|one| one.reply == *reply);
        if (is_first_choice || pupil.is_none()) && !register::is_shared(&self.all_pupils(), &reply.pupil) {
            changes.push(name_placing_key(reply).save_or_remove(pupil.as_ref()));
        }
        store_then(changes, Action::Reload)
    }
}
