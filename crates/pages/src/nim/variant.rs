//! A variant as it is typed in the form or given in a link.

use games::nim::{Game, Opponent, Options, Rules, Seat, read_limit, read_piles};

use crate::{Effects, Keyword, PageState, World, parameters, parameters::Last};

const USUAL_PILES: &[u32] = &[21];

#[derive(Clone, PartialEq, Eq)]
pub struct Variant {
    pub piles: String,
    pub limit: String,
    pub last_wins: bool,
    pub first: Seat,
}

impl Default for Variant {
    fn default() -> Self {
        Self::of(Options::default(), None)
    }
}

impl Variant {
    pub fn of(Options { rules, first, .. }: Options, game: Option<&Game>) -> Self {
        let piles: Vec<String> = game.map_or(USUAL_PILES, Game::start).iter().map(u32::to_string).collect();
        let limit = rules.limit.map_or("any".into(), |limit| limit.to_string());
        Self { piles: piles.join(", "), limit, last_wins: rules.last_wins, first }
    }

    /// The game that it describes, or a sentence on what is wrong with it.
    pub fn game(&self, opponent: Opponent) -> Result<Game, String> {
        let limit = read_limit(&self.limit).map_err(|error| format!("Most per move is a number or “any”. {error}"))?;
        let options = Options { rules: Rules { limit, last_wins: self.last_wins }, opponent, first: self.first };
        read_piles(&self.piles).and_then(|piles| Game::new(options, piles)).map_err(|error| format!("Piles: {error}"))
    }
}

pub enum Change {
    Piles(String),
    Limit(String),
    LastWins(bool),
    First(Seat),
    Reset,
}

impl PageState for Variant {
    type Action = Change;

    fn update(&mut self, change: Change, _: &mut World) -> Effects<Change> {
        match change {
            Change::Piles(text) => self.piles = text,
            Change::Limit(text) => self.limit = text,
            Change::LastWins(last_wins) => self.last_wins = last_wins,
            Change::First(seat) => self.first = seat,
            Change::Reset => *self = Self::default(),
        }
        Vec::new()
    }
}

/// The game that a link asks for, if it asks for one, or what is wrong with it.
pub fn linked_game(given: &parameters::Nim, problems: &[String]) -> Result<Option<Game>, String> {
    if !problems.is_empty() {
        return Err(problems.join(" "));
    }
    if let parameters::Nim { piles: None, max: None, last: None, first: None, .. } = given {
        return Ok(None);
    }
    let usual = Variant::default();
    let variant = Variant {
        // In a link, every comma separates two piles.
        piles: given.piles.as_ref().map_or(usual.piles, |piles| piles.replace(',', " ")),
        limit: given.max.clone().unwrap_or(usual.limit),
        last_wins: given.last == Some(Keyword(Last::Wins)),
        first: given.first.unwrap_or_default().0,
    };
    variant.game(Opponent::default()).map(Some).map_err(|reason| format!("The link cannot be played. {reason}"))
}
