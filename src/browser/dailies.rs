//! Each day's scramble, under a key of its own, so that it scores once even if its date comes round again.

use super::storage;
use crate::rules::{
    scramble::{Action, Ending, Progress, Puzzle},
    streak,
};

fn key(day: i32) -> String {
    format!("daily:{day}")
}

/// Saves the daily puzzle in hand, once a move has been made on it.
pub fn save(progress: &Progress) {
    if let Some(puzzle) = progress.daily().filter(|puzzle| !puzzle.moves().is_empty()) {
        storage::save(&key(progress.day()), puzzle);
    }
}

/// The action that turns from the day of `progress` to another, with its puzzle as it was left.
pub fn turn_to(day: i32, progress: &Progress) -> Action {
    if !storage::contains(&key(progress.day())) {
        save(progress);
    }
    Action::SetDay(day, storage::load(&key(day)))
}

/// The days in a row whose word was solved, up to the day of `progress`.
pub fn streak(progress: &Progress) -> usize {
    streak::of_days(progress.day(), |day| {
        let puzzle: Puzzle = if day == progress.day() { progress.daily()?.clone() } else { storage::load(&key(day))? };
        Some(puzzle.ending()? == Ending::Solved)
    })
}
