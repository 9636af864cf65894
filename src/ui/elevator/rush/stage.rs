//! Which puzzle is played, and where its attempt is stored.

use crate::{
    app::site,
    browser::storage,
    rules::{
        elevator::rush::{Attempt, LEVELS, Puzzle, daily},
        stars::Stars,
        streak,
    },
    ui::hooks::level_link,
};

pub const KEYS: &[&str] = &["rush:"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Counted from 0.
    Level(usize),
    /// In days since 1970-01-01.
    Day(i32),
}

impl Stage {
    pub fn puzzle(self) -> Puzzle {
        match self {
            Self::Level(level) => LEVELS[level].puzzle(),
            Self::Day(day) => daily(day),
        }
    }

    pub fn fragment(self) -> String {
        match self {
            Self::Level(level) => level_link(site::RUSH.route, level),
            Self::Day(_) => site::DAILY_RUSH.into(),
        }
    }

    pub fn key(self) -> String {
        match self {
            Self::Level(level) => format!("{}{}", KEYS[0], level + 1),
            Self::Day(day) => format!("{}day:{day}", KEYS[0]),
        }
    }

    pub fn load(self) -> Option<Attempt> {
        storage::load(&self.key())
    }

    pub fn saved_stars(self) -> Option<Stars> {
        Some(self.load()?.record()?.1)
    }

    /// The days in a row that were solved, up to this one. A level has none.
    pub fn streak(self, is_solved: bool) -> usize {
        let Self::Day(today) = self else { return 0 };
        let was_solved = |day: i32| if day == today { is_solved } else { Self::Day(day).saved_stars().is_some() };
        streak::of_days(today, |day| was_solved(day).then_some(true))
    }
}
