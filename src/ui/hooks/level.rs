use std::rc::Rc;

use yew::prelude::*;

use crate::{browser::address, games::stars::Stars, ui::Link};

/// The fragment that opens a level, which is counted from 0 here and from 1 in the link.
pub fn level_link(route: &str, level: usize) -> String {
    format!("/{route}?level={}", level + 1)
}

/// The level that a link names, or else the first that has no record, and anything that was wrong with the link.
/// The address then names it, so that a reload stays on it once it is won.
#[hook]
pub fn use_level(link: &Link, records: &[Option<Stars>]) -> Rc<(usize, Option<String>)> {
    let opening = use_memo((), |()| {
        let mut problems = Vec::new();
        let named = link.number("level", 1..=records.len() as u32, &mut problems).map(|number| number as usize - 1);
        (named.or_else(|| records.iter().position(Option::is_none)).unwrap_or(0), problems.pop())
    });
    use_effect_with(level_link(&link.route, opening.0), |fragment| _ = address::replace(fragment));
    opening
}
