//! What b198f3a added to `games::text`. This file never changes.

use chalkbox::games::text;

const _: fn(&str, &str) -> bool = text::is_edit_of;
const _: fn(char) -> bool = text::is_right_to_left;
const _: fn(&str) -> String = text::isolated;
const _: fn(&[String]) -> String = text::write_list;
const _: fn(&str) -> Vec<String> = text::read_list;
