//! The records page's state, and what has happened to it.

use std::rc::Rc;

use yew::Reducible;

use crate::{
    browser::scores::{Imported, NotImported},
    games::hangman::{Match, Record, standings::Standings},
};

/// The last thing to have been done.
#[derive(Clone)]
pub enum News {
    Exported { rounds: usize },
    Importing,
    Imported { rounds: Imported, new_matches: usize },
    NotImported(NotImported),
    NotOpened(String),
    Deleted { rounds: usize },
    Restored { rounds: usize },
}

/// What a deletion removed.
pub struct Removed {
    pub rounds: Vec<Record>,
    pub matches: Vec<Match>,
}

#[derive(Clone)]
pub struct State {
    pub standings: Rc<Standings>,
    pub news: Option<News>,
    /// What the last deletion removed, until the page is left.
    pub removed: Option<Rc<Removed>>,
    pub deletions: usize,
    /// How many changes other tabs have made since the standings were loaded.
    pub changes_elsewhere: usize,
}

pub enum Action {
    Loaded(Standings),
    ChangedElsewhere,
    Tell(News),
    /// An import has added rounds, and these are the standings with them.
    Imported(Imported, Standings),
    Deleted(Removed),
    Restored,
}

impl State {
    pub fn new(standings: Standings) -> Self {
        Self { standings: standings.into(), news: None, removed: None, deletions: 0, changes_elsewhere: 0 }
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let state = Rc::make_mut(&mut self);
        match action {
            Action::Loaded(standings) => (state.standings, state.changes_elsewhere) = (standings.into(), 0),
            Action::ChangedElsewhere => state.changes_elsewhere += 1,
            Action::Tell(news) => state.news = Some(news),
            Action::Imported(rounds, standings) => {
                let new_matches = standings.matches.len().saturating_sub(state.standings.matches.len());
                (state.standings, state.news) = (standings.into(), Some(News::Imported { rounds, new_matches }));
            }
            Action::Deleted(removed) => {
                state.news = Some(News::Deleted { rounds: removed.rounds.len() });
                (state.removed, state.deletions) = (Some(removed.into()), state.deletions + 1);
            }
            Action::Restored => {
                state.news = state.removed.take().map(|removed| News::Restored { rounds: removed.rounds.len() });
            }
        }
        self
    }
}
