//! Finds the computer's moves among the numbers of a program's printouts, in any language.
//!
//! A program prints each kind of number with one statement, so always near the same words: "Saco 2", "Saco 1". The
//! numbers near some word make a series. Across all the cases, one series tracks the game, and that one is believed.

use std::ops::Range;

use games::nim::Seat;
use indexmap::IndexMap;
use itertools::{Itertools, iproduct};

use super::{mistakes::Played, winners::COMPUTER};
use crate::scan::{digits, is_among, is_in_order, stretches, words};

/// A number belongs to each of this many words before it.
const NEAR_WORDS: usize = 4;
const FIXED_PHRASE: &str = "computer takes";

#[derive(Clone, Default)]
pub struct Series {
    pub values: Vec<i64>,
    pub places: Vec<Range<usize>>,
}

/// What a series may be showing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    Moves,
    /// The move that takes the last stone often has words of its own.
    MovesButLast,
    BothPlayersMoves,
    /// The stones after every move, or after one player's. One stone, or none, often has words of its own.
    Stones(Option<Seat>),
}

const VIEWS: [View; 6] = [
    View::Moves,
    View::MovesButLast,
    View::BothPlayersMoves,
    View::Stones(None),
    View::Stones(Some(Seat::Rival)),
    View::Stones(Some(Seat::You)),
];

impl View {
    /// What the series would be for `played`, and what it is, in the same terms.
    pub fn compare(self, played: &Played, values: &[i64]) -> [Vec<i64>; 2] {
        let turns = played.turns.iter();
        let wanted = match self {
            Self::Moves => played.computers_moves(),
            Self::MovesButLast => turns
                .filter(|turn| turn.seat == Seat::Rival && turn.take != turn.stones)
                .map(|turn| turn.take)
                .collect(),
            Self::BothPlayersMoves => turns.map(|turn| turn.take).collect(),
            Self::Stones(seat) => {
                // The size of a new pile is shown by some programs and not by others.
                let is_left = |stones: &i64| *stones > 1 && !played.piles.contains(stones);
                let left =
                    turns.filter(|turn| seat.is_none_or(|seat| seat == turn.seat)).map(|turn| turn.stones - turn.take);
                return [left.filter(is_left).collect(), values.iter().copied().filter(is_left).dedup().collect()];
            }
        };
        [wanted, values.to_vec()]
    }

    pub fn shows(self, played: &Played, values: &[i64]) -> bool {
        let [wanted, given] = self.compare(played, values);
        wanted == given
    }
}

/// One case: its series by their words, and what a right program and each wrong one would have played.
pub struct Game {
    pub series: IndexMap<String, Series>,
    pub typed: Vec<i64>,
    pub right: Played,
    pub wrong: Vec<Played>,
}

impl Game {
    pub fn values(&self, key: &str) -> &[i64] {
        self.series.get(key).map_or(&[], |series| &series.values)
    }

    /// 2 if the series shows the right game, and 1 if it shows a known mistake's.
    fn fit(&self, key: &str, view: View) -> usize {
        let values = self.values(key);
        match () {
            () if view.compare(&self.right, values)[1].is_empty() => 0,
            () if view.shows(&self.right, values) => 2,
            () => self.wrong.iter().any(|played| view.shows(played, values)).into(),
        }
    }
}

/// The series that track a program's games best, and what each shows. It is empty if none does.
pub fn trackers(games: &[Game]) -> Vec<(&str, View)> {
    let keys = games.iter().flat_map(|game| game.series.keys()).map(String::as_str).unique().collect_vec();
    // A prompt's numbers never change, and the echo of the player's own moves says nothing about the computer's.
    let is_telling = |key: &&str| {
        games.iter().any(|game| !game.values(key).iter().all_equal())
            && !games.iter().all(|game| is_in_order(game.values(key), &game.typed))
    };
    let fit = |&(key, view): &(&str, View)| games.iter().map(|game| game.fit(key, view)).sum::<usize>();
    let best = iproduct!(keys.iter().copied().filter(is_telling), VIEWS).max_set_by_key(fit);
    // The stones do not show the end of a game, so the moves are better, where all of them were read.
    let has_all_moves =
        |game: &Game| game.values(FIXED_PHRASE).len() + game.right.piles.len() >= game.right.computers_moves().len();
    let is_bettered = best.iter().all(|(_, view)| matches!(view, View::Stones(_)))
        && games.iter().all(has_all_moves)
        && keys.contains(&FIXED_PHRASE);
    if !is_bettered && best.first().is_some_and(|tracker| fit(tracker) >= games.len()) {
        return best;
    }
    // With few cases, or a computer that plays at random, only its name says which numbers are its moves.
    let is_computers = |key: &&str| {
        *key == FIXED_PHRASE
            || (is_among(key, COMPUTER) && games.iter().flat_map(|game| game.values(key)).all(|&take| take <= 3))
    };
    iproduct!(keys.iter().copied().filter(is_computers), [View::Moves, View::MovesButLast]).collect()
}

/// Each number of a printout under each word near it, and under the last two together.
pub fn series_in(text: &str) -> IndexMap<String, Series> {
    let numbers = numbers(text);
    let mut all: IndexMap<String, Series> = IndexMap::new();
    for (at, (value, place)) in numbers.iter().enumerate() {
        if is_choice(text, &numbers[at.saturating_sub(1)..=at]) || is_choice(text, &numbers[at..]) {
            continue;
        }
        let start = numbers[..at].last().map_or(0, |(_, earlier)| earlier.end);
        let end = numbers.get(at + 1).map_or(text.len(), |(_, later)| later.start);
        let before = words(text[start..place.start].rsplit(['\n', '.', '!', '?']).next().unwrap_or_default());
        let after = words(text[place.end..end].split('\n').next().unwrap_or_default());
        let pair = before[before.len().saturating_sub(2)..].join(" ");
        let following = (1..=after.len().min(2)).map(|count| format!("… {}", after[..count].join(" ")));
        for key in before.into_iter().rev().take(NEAR_WORDS).chain([pair]).chain(following).unique() {
            let series = all.entry(key).or_default();
            series.values.push(*value);
            series.places.push(place.clone());
        }
    }
    all
}

fn numbers(text: &str) -> Vec<(i64, Range<usize>)> {
    let places =
        digits(text).into_iter().merge_by(stretches(text, char::is_alphabetic), |one, other| one.start < other.start);
    let number = |place: Range<usize>| match &text[place.clone()] {
        "one" => Some((1, place)),
        "two" => Some((2, place)),
        digits => Some((digits.parse().ok()?, place)),
    };
    places.filter_map(number).collect()
}

/// Whether the first two numbers are the "1 or 2" of the rules.
fn is_choice(text: &str, numbers: &[(i64, Range<usize>)]) -> bool {
    matches!(numbers, [(1, one), (2, two), ..] if ["or", "/", "-"].contains(&text[one.end..two.start].trim()))
}
