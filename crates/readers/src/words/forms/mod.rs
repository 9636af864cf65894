//! The forms of list that programs write, and that state their own layout.

mod anki;
mod code;
mod html;
mod kvtml;
mod literal;

use super::{choices::Choices, grid::Grid};

pub(super) fn parse<'a>(text: &'a str, chosen: &Choices) -> Option<Grid<'a>> {
    kvtml::parse(text).or_else(|| anki::parse(text, chosen)).or_else(|| code::parse(text))
}
