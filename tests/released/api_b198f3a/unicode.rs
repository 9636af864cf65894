//! `games::unicode` as b198f3a released it. This file never changes.

use std::fmt::Debug;

use chalkbox::games::unicode::{self, Tables};

const _: fn(Tables) = unicode::supply;

fields! { Tables = composed: fn(&str) -> String, decomposed: fn(&str) -> String, is_mark: fn(char) -> bool }

implements! { Tables: Debug + Clone + Send + Sync + Copy }
