//! Whose a piece of homework is, and which try.

use serde::{Deserialize, Serialize};
use text::{case::name_key, clipped, quoted, tidy};

const MAX_TYPED_NAME: usize = 100;
pub(super) const MAX_NAME_CHARACTERS: usize = 40;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Owner {
    /// Tells the work from another's that was begun in the same second.
    pub id: Option<u32>,
    /// The name to hand in under, as it is typed.
    typed: String,
    /// Each name that it has been handed in under. The later ones correct the first.
    names_handed_in: Vec<String>,
    earlier_tries: u16,
}

impl Owner {
    /// The owner after "Start again", who has no name yet. A try counts only if it `was_begun`.
    pub fn of_next_try(&self, was_begun: bool) -> Self {
        Self { earlier_tries: self.earlier_tries.saturating_add(was_begun.into()), ..Self::default() }
    }

    /// How many tries there have been, with this one.
    pub fn tries(&self) -> usize {
        usize::from(self.earlier_tries) + 1
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub fn set_typed(&mut self, name: &str) {
        self.typed = clipped(name, MAX_TYPED_NAME);
    }

    /// The name to hand in under, or why there is none.
    pub fn name(&self) -> Result<String, String> {
        let name = clipped(&tidy(&self.typed), MAX_NAME_CHARACTERS);
        match self.handed_in_as() {
            _ if name.is_empty() => Err("Type your name first.".into()),
            Some(first) if !self.may_be_handed_in_as(&name) => {
                Err(format!("This is the work of {}. If that is not you, press “Someone else”.", quoted(first)))
            }
            _ => Ok(name),
        }
    }

    /// Notes that the work has been handed in under [`Self::name`].
    pub fn hand_in(&mut self) {
        let name = self.name().ok().filter(|name| self.handed_in_as() != Some(name));
        self.names_handed_in.extend(name);
    }

    /// The latest name that it was handed in under.
    pub fn handed_in_as(&self) -> Option<&str> {
        self.names_handed_in.last().map(String::as_str)
    }

    /// Once it is handed in, the name may lose a slip or gain a surname, but may not become someone else's.
    fn may_be_handed_in_as(&self, name: &str) -> bool {
        let Some(first) = self.names_handed_in.first().map(|first| name_key(first)) else { return true };
        let name = name_key(name.trim());
        let is_longer_form =
            |short: &str, long: &str| long.strip_prefix(short).is_some_and(|rest| rest.starts_with(' '));
        strsim::osa_distance(&first, &name) <= 1 + first.chars().count() / 5
            || is_longer_form(&first, &name)
            || is_longer_form(&name, &first)
    }

    /// How many corrections there will have been, if it is handed in under `name`.
    pub(super) fn corrections_as(&self, name: &str) -> usize {
        self.names_handed_in.len() - usize::from(self.handed_in_as() == Some(name))
    }
}
