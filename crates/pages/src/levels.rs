//! What Nim's ladder and rush hour share. A level is counted from 0 here, and from 1 in links and keys.

use games::Stars;
use site::Route;

/// The fragment that opens a level.
pub fn link(route: Route, level: usize) -> String {
    format!("{}?level={}", route.fragment(), level + 1)
}

/// The level whose `number` a link gave, or else the first that has no record.
pub fn to_open(number: Option<u32>, records: &[Option<Stars>]) -> usize {
    match number {
        Some(number) => number as usize - 1,
        None => records.iter().position(Option::is_none).unwrap_or(0),
    }
}
