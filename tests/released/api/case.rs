//! `games::case` as first released. This file never changes.

use chalkbox::games::case;

const _: fn(char) -> char = case::small;
const _: fn(char) -> char = case::capital;
const _: fn(&str) -> String = case::lower;
const _: fn(&str, &str) -> bool = case::is_same;
const _: fn(&str) -> String = case::upper;
