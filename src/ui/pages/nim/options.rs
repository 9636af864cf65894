//! Chooses a variant, from the form or from a link.

use yew::prelude::*;

use super::{Message, Play};
use crate::{
    games::nim::{Console, Game, Opponent, Options, Rules, Seat, read_limit, read_piles},
    ui::{
        components::{Field, Sender, alert, button, disclosure, form, radios, row, submit},
        route::Link,
    },
};

const OPPONENTS: [Opponent; 3] = [Opponent::Perfect, Opponent::Casual, Opponent::Person];
const SEATS: [Seat; 2] = [Seat::You, Seat::Rival];

#[derive(Default)]
pub struct Form {
    piles: String,
    limit: String,
    last_wins: bool,
    first: Seat,
    opponent: Opponent,
    refusal: String,
}

#[derive(Clone)]
pub enum Change {
    Piles(String),
    Limit(String),
    Last(usize),
    First(usize),
    Opponent(usize),
}

/// The game that a link asks for, or what is wrong with it. There is none if it asks for nothing.
pub fn linked_game(link: &Link) -> Option<Result<Game, String>> {
    ["piles", "max", "last", "first"].iter().find_map(|name| link.get(name))?;
    let mut problems = String::new();
    let form = Form {
        // In a link, every comma separates two piles.
        piles: link.get("piles").unwrap_or("21").replace(',', " "),
        limit: link.get("max").unwrap_or("2").into(),
        last_wins: link.choice("last", &["loses", "wins"], &mut problems) == 1,
        first: SEATS[link.choice("first", &["you", "computer"], &mut problems)],
        ..Form::default()
    };
    Some(if problems.is_empty() {
        form.game().map_err(|reason| format!("The link cannot be played. {reason}"))
    } else {
        Err(problems)
    })
}

impl Form {
    pub fn of(console: &Console) -> Self {
        let Options { rules, opponent, first } = console.options();
        let piles: Vec<String> = console.game().map_or(&[21][..], Game::start).iter().map(u32::to_string).collect();
        let limit = rules.limit.map_or("any".into(), |limit| limit.to_string());
        Self { piles: piles.join(", "), limit, last_wins: rules.last_wins, first, opponent, refusal: String::new() }
    }

    pub fn change(&mut self, change: Change) {
        match change {
            Change::Piles(text) => self.piles = text,
            Change::Limit(text) => self.limit = text,
            Change::Last(index) => self.last_wins = index == 1,
            Change::First(index) => self.first = SEATS[index],
            Change::Opponent(index) => self.opponent = OPPONENTS[index],
        }
    }

    /// The game that the form describes. Without one, the form shows why.
    pub fn submit(&mut self) -> Option<Game> {
        self.refusal.clear();
        self.game().map_err(|refusal| self.refusal = refusal).ok()
    }

    fn game(&self) -> Result<Game, String> {
        let limit = read_limit(&self.limit).map_err(|error| format!("Most per move is a number or “any”. {error}"))?;
        let options =
            Options { rules: Rules { limit, last_wins: self.last_wins }, opponent: self.opponent, first: self.first };
        read_piles(&self.piles).and_then(|piles| Game::new(options, piles)).map_err(|error| format!("Piles: {error}"))
    }

    pub fn view(&self, send: &Sender<Message>) -> Html {
        let (change, play) = (send.part(Message::Options), send.part(Message::Play));
        let seats = if self.opponent == Opponent::Person { ["Player 1", "Player 2"] } else { ["You", "Computer"] };
        let fields = html! {
            <>
                { row(vec![
                    Field::new("piles", "Piles (one to six sizes)", &self.piles, change.with(Change::Piles)).html(),
                    Field::new("limit", "Most per move (or “any”)", &self.limit, change.with(Change::Limit)).html(),
                ]) }
                { row(vec![
                    radios("The last stone", &["Loses", "Wins"], self.last_wins.into(), change.with(Change::Last)),
                    radios(
                        "Opponent",
                        &["Perfect", "Casual (beatable)", "Second person"],
                        self.opponent as usize,
                        change.with(Change::Opponent),
                    ),
                    radios("Who starts", &seats, self.first as usize, change.with(Change::First)),
                ]) }
                { alert(&self.refusal) }
                { row(vec![
                    submit("Start this game").primary().html(),
                    button("Back to the core rules", play.on(Play::CoreRules)).html(),
                    button("Reset tally", play.on(Play::ResetTally)).html(),
                ]) }
            </>
        };
        disclosure("Options and variants", false, form("stack", play.on(Play::StartVariant), fields))
    }
}
