//! The replies that pupils have handed in. Each is kept as its code, under a key that the same reply always gets.

use games::{list_run::reply::Reply, words::list::lasting_hash};

use super::{Store, everything::Values, saved};

/// The prefix of their keys.
pub const KEYS: &str = "reply:";

pub fn key(reply: &Reply) -> String {
    format!("{KEYS}{:016x}", lasting_hash(&reply.code()))
}

pub fn all(store: &Store) -> Vec<Reply> {
    store.load_all(KEYS)
}

pub fn matching(store: &Store, is_wanted: impl Fn(&Reply) -> bool) -> Values {
    let mut texts = store.texts(KEYS);
    texts.retain(|(_, json)| saved::read(json).is_ok_and(|reply| is_wanted(&reply)));
    Values(texts)
}
