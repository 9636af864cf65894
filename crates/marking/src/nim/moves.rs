//! Finds the computer's moves among the numbers of a printout.
//!
//! A program prints each kind of number with one statement, so always after the same words: "Saco 2", "Saco 1". Numbers
//! that follow the same words, in any language, make a series. One series must be the moves, or the stones that are
//! left.

use std::ops::Range;

use games::nim::Seat;
use indexmap::IndexMap;
use itertools::Itertools;

use super::mistakes::Played;
use crate::scan::{digits, is_among, is_in_order, stretches, words};

pub const COMPUTER: &str = "computer cpu pc ai bot machine robot i";
const TAKES: &str = "take takes took taken remove removes removed pick picks picked choose chooses chose chosen select \
    selects selected draws drew grabs grabbed plays played move";
/// The label of the moves that are in plain English. Real labels are in small letters, so none can clash with it.
const PLAIN: &str = "Plain";
const FILLERS: &str = "has have ve s will ll just decides decided to away up the";

#[derive(Clone)]
struct Number {
    value: i64,
    place: Range<usize>,
}

#[derive(Clone, Default)]
pub struct Series {
    /// The words that its numbers follow.
    pub label: String,
    numbers: Vec<Number>,
}

impl Series {
    pub fn values(&self) -> Vec<i64> {
        self.numbers.iter().map(|number| number.value).collect()
    }

    pub fn places(&self) -> Vec<Range<usize>> {
        self.numbers.iter().map(|number| number.place.clone()).collect()
    }

    pub fn is_plain(&self) -> bool {
        self.label == PLAIN
    }

    /// Whether it is more than a number in a prompt, which is the same each time.
    pub fn varies(&self) -> bool {
        self.numbers.windows(2).any(|pair| pair[0].value != pair[1].value)
    }

    /// Whether these are the computer's moves. The one that takes the last stone may have words of its own.
    fn is_moves_of(&self, played: &Played) -> bool {
        let before_last_stone = played.turns.iter().filter(|turn| turn.seat == Seat::Rival && turn.take != turn.stones);
        self.values() == played.computers_moves() || before_last_stone.map(|turn| turn.take).eq(self.values())
    }

    fn is_both_players_moves(&self, played: &Played) -> bool {
        played.turns.iter().map(|turn| turn.take).eq(self.values())
    }

    /// Whether these are the stones that are left, often enough to show the computer's moves. One stone, or none, may
    /// have words of its own.
    fn is_stones_of(&self, played: &Played) -> bool {
        let shown = self.values().into_iter().filter(|&stones| stones > 1).dedup().collect_vec();
        let all = played.turns.iter().map(|turn| turn.stones).filter(|&stones| stones > 1).dedup().collect_vec();
        let shows_after = |seat: Seat| {
            let left = played.turns.iter().filter(|turn| turn.seat == seat).map(|turn| turn.stones - turn.take);
            is_in_order(&left.filter(|&stones| stones > 1).collect::<Vec<i64>>(), &shown)
        };
        shown.iter().any(|&stones| stones > 2)
            && is_in_order(&shown, &all)
            && (shows_after(Seat::Rival) || (shown.len() > 1 && shows_after(Seat::You)))
    }
}

pub struct Numbers {
    /// The numbers that follow plain English, such as "The computer takes".
    pub plain: Series,
    all: Vec<Series>,
}

impl Numbers {
    pub fn of(text: &str) -> Self {
        let numbers = numbers(text);
        let mut plain = Series { label: PLAIN.into(), numbers: Vec::new() };
        let mut labelled: IndexMap<String, Vec<Number>> = IndexMap::new();
        for (at, number) in numbers.iter().enumerate() {
            let start = numbers[..at].last().map_or(0, |earlier| earlier.place.end);
            let end = numbers.get(at + 1).map_or(text.len(), |later| later.place.start);
            let before = text[start..number.place.start].rsplit('\n').next().unwrap_or_default();
            let after = text[number.place.end..end].split('\n').next().unwrap_or_default();
            if is_choice(text, &numbers[at.saturating_sub(1)..=at]) || is_choice(text, &numbers[at..]) {
                continue;
            }
            if is_plain_move(before, after) {
                plain.numbers.push(number.clone());
            }
            if !is_last_stone(&text[number.place.clone()]) {
                labelled.entry(label(before, after)).or_default().push(number.clone());
            }
        }
        Self { plain, all: labelled.into_iter().map(|(label, numbers)| Series { label, numbers }).collect() }
    }

    /// The series that shows the computer making the moves of `played`. The flag is true if the series is the moves
    /// themselves, and false if it is the stones that are left.
    pub fn showing(&self, played: &Played) -> Option<(&Series, bool)> {
        if !self.plain.numbers.is_empty() && self.plain.is_moves_of(played) {
            return Some((&self.plain, true));
        }
        let moves = |series: &&Series| series.is_moves_of(played) || series.is_both_players_moves(played);
        let stones =
            self.all.iter().filter(|series| series.is_stones_of(played)).max_by_key(|series| series.numbers.len());
        match (self.all.iter().rfind(moves), stones) {
            (Some(moves), Some(stones)) if !moves.varies() && stones.varies() => Some((stones, false)),
            (Some(moves), _) => Some((moves, true)),
            (None, Some(stones)) => Some((stones, false)),
            (None, None) => self.plain.is_moves_of(played).then_some((&self.plain, true)),
        }
    }
}

fn numbers(text: &str) -> Vec<Number> {
    let mut places = digits(text);
    places.extend(stretches(text, char::is_alphabetic));
    places.sort_by_key(|place| place.start);
    let number = |place: Range<usize>| {
        let value = match &text[place.clone()] {
            "one" => 1,
            "two" => 2,
            word if is_last_stone(word) => 1,
            digits => digits.parse().ok()?,
        };
        Some(Number { value, place })
    };
    places.into_iter().filter_map(number).collect()
}

fn is_last_stone(word: &str) -> bool {
    is_among(word, "last final")
}

/// Whether the first two numbers are a prompt's "1 or 2", in any language.
fn is_choice(text: &str, numbers: &[Number]) -> bool {
    let [one, two, ..] = numbers else { return false };
    let between = &text[one.place.end..two.place.start];
    one.value == 1 && two.value == 2 && words(between).len() <= 1 && !between.contains(['\n', '.', ':', '('])
}

/// The last two words before a number on its line, or else the first after it.
fn label(before: &str, after: &str) -> String {
    let words_before = words(before);
    match words_before.len() {
        0 => format!("… {}", words(after).first().map_or("", String::as_str)),
        count => words_before[count.saturating_sub(2)..].join(" "),
    }
}

fn is_plain_move(before: &str, after: &str) -> bool {
    let ends = ['.', '!', '?', ',', ';', '('];
    let sentence = words(before.rsplit(ends).next().unwrap_or_default());
    let Some(subject) = sentence.iter().rposition(|word| !is_among(word, TAKES) && !is_among(word, FILLERS)) else {
        return false;
    };
    let is_statement = !sentence[..subject].iter().any(|word| is_among(word, "if when after before make force"));
    let rest = words(after.split(ends).next().unwrap_or_default());
    is_statement
        && is_among(&sentence[subject], COMPUTER)
        && sentence[subject..].iter().any(|word| is_among(word, TAKES))
        && !rest.iter().any(|word| is_among(word, "left remain remains remaining when if"))
}
