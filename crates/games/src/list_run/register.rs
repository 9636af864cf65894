//! A teacher's classes, and which of her pupils a name on a reply belongs to.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use text::{case::name_key, tidy};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Register {
    /// When it was made, in milliseconds since 1970.
    pub id: u64,
    pub name: String,
    /// One to a line, as they were typed.
    pub names: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pupil {
    /// The id of their register.
    pub class: u64,
    pub name: String,
}

impl Register {
    /// A second pupil with the same name is "Sam (2)".
    pub fn pupils(&self) -> Vec<Pupil> {
        let names = self.names.lines().map(tidy).filter(|name| !name.is_empty()).collect_vec();
        let keys = names.iter().map(|name| name_key(name)).collect_vec();
        let pupil =
            |(index, name): (usize, &String)| match keys[..index].iter().filter(|key| **key == keys[index]).count() {
                0 => Pupil { class: self.id, name: name.clone() },
                namesakes => Pupil { class: self.id, name: format!("{name} ({})", namesakes + 1) },
            };
        names.iter().enumerate().map(pupil).collect()
    }
}

/// The one pupil whose name is `typed`, in any case.
pub fn named<'a>(pupils: &'a [Pupil], typed: &str) -> Option<&'a Pupil> {
    let key = name_key(typed);
    let is_it =
        |pupil: &&Pupil| name_key(&pupil.name).strip_prefix(&key).is_some_and(|rest| rest.is_empty() || rest == " (2)");
    pupils.iter().filter(is_it).exactly_one().ok()
}

/// Whether `typed` is a part of several pupils' names, as "Sam" may be, and so cannot stand for one of them.
pub fn is_shared(pupils: &[Pupil], typed: &str) -> bool {
    let key = format!(" {} ", name_key(typed));
    pupils.iter().filter(|pupil| format!(" {} ", name_key(&pupil.name)).contains(&key)).count() > 1
}
