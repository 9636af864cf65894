//! `games::text` as first released. This file never changes.

use chalkbox::games::text;

const _: fn(&str, usize) -> String = text::clipped;
const _: fn(&str) -> String = text::quoted;
const _: fn(&str) -> String = text::tidy;
const _: fn(char) -> char = text::visible;
const _: fn(&[String]) -> String = text::listed;
const _: fn(&[String], &str) -> String = text::spreadsheet_row;
