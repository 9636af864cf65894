//! The scramble's progress. Each day's puzzle also has a key of its own, so that it scores once even if its date comes
//! round again.

use games::{
    scramble::{Ending, Progress, Puzzle},
    streak,
};

use super::{Change, Store};

pub const KEY: &str = "scramble";
/// The prefixes of all that it stores.
pub const WITH_DAYS: &[&str] = &[KEY, "daily:"];

fn daily_key(day: i32) -> String {
    format!("daily:{day}")
}

pub fn load_daily(store: &Store, day: i32) -> Option<Puzzle> {
    store.load(&daily_key(day))
}

pub fn has_daily(store: &Store, day: i32) -> bool {
    store.contains(&daily_key(day))
}

/// Saves the daily puzzle in hand, once a move has been made on it.
pub fn save_daily(progress: &Progress) -> Option<Change> {
    let puzzle = progress.daily().filter(|puzzle| !puzzle.moves().is_empty())?;
    Some(Change::save(&daily_key(progress.day()), puzzle))
}

/// There is no answer for a day whose word has not ended.
pub fn is_solved(store: &Store, progress: &Progress, day: i32) -> Option<bool> {
    let ending = if day == progress.day() { progress.daily()?.ending()? } else { load_daily(store, day)?.ending()? };
    Some(ending == Ending::Solved)
}

/// The days in a row whose word was solved, up to the day of `progress`.
pub fn streak(store: &Store, progress: &Progress) -> usize {
    streak::of_days(progress.day(), |day| is_solved(store, progress, day))
}
