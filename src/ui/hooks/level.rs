use yew::prelude::*;

use crate::{browser::address, rules::stars::Stars};

/// The fragment that opens a level, which is counted from 0 here and from 1 in the link.
pub fn level_link(route: &str, level: usize) -> String {
    format!("/{route}?level={}", level + 1)
}

/// The level whose `number` a link gave, or else the first that has no record. The address then names it, so that a
/// reload stays on it once it is won.
#[hook]
pub fn use_level(route: &str, number: Option<u32>, records: &[Option<Stars>]) -> usize {
    let level = *use_memo((), |()| match number {
        Some(number) => number as usize - 1,
        None => records.iter().position(Option::is_none).unwrap_or(0),
    });
    use_effect_with(level_link(route, level), |fragment| _ = address::replace(fragment));
    level
}
