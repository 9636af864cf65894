//! The records page's state, and what has happened to it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use yew::Reducible;

use crate::{
    browser::scores::Imported,
    rules::hangman::{Match, Record, standings::Standings},
    store::saved::Saved,
};

/// The last thing to have been done.
#[derive(Clone)]
pub enum News {
    Exported { rounds: usize, files: usize },
    Importing,
    Imported { rounds: Imported, new_matches: usize },
    NotImported(String),
    Deleted { rounds: usize },
    Restored { rounds: usize },
}

/// What a deletion removed.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Removed {
    pub rounds: Vec<Record>,
    pub matches: Vec<Match>,
}

impl Saved for Removed {
    const VERSION: u32 = 1;

    fn is_sound(&self) -> bool {
        self.rounds.iter().all(Saved::is_sound) && self.matches.iter().all(Saved::is_sound)
    }
}

#[derive(Clone)]
pub struct State {
    pub standings: Rc<Standings>,
    pub news: Option<News>,
    /// How many changes other tabs have made since the standings were loaded.
    pub changes_elsewhere: usize,
}

pub enum Action {
    Loaded(Standings),
    ChangedElsewhere,
    Tell(News),
    /// An import has added rounds, and these are the standings with them.
    Imported(Imported, Standings),
}

impl State {
    pub fn new(standings: Standings) -> Self {
        Self { standings: standings.into(), news: None, changes_elsewhere: 0 }
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let state = Rc::make_mut(&mut self);
        match action {
            Action::Loaded(standings) => {
                state.standings = standings.into();
                state.changes_elsewhere = 0;
            }
            Action::ChangedElsewhere => state.changes_elsewhere += 1,
            Action::Tell(news) => state.news = Some(news),
            Action::Imported(rounds, standings) => {
                let new_matches = standings.matches.len().saturating_sub(state.standings.matches.len());
                state.standings = standings.into();
                state.news = Some(News::Imported { rounds, new_matches });
            }
        }
        self
    }
}
