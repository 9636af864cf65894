//! The sortable table of players, and the chart of their points.

use yew::prelude::*;

use crate::{
    browser::clock,
    games::{
        case,
        hangman::standings::{Rate, Standing, Standings},
        number::grouped,
    },
    ui::components::{Series, button, line_chart, scroller},
};

/// The chart has this many kinds of line.
const MOST_LINES: usize = 6;

/// A heading, and for a player the number to sort by and the text to show.
type Column = (&'static str, fn(&Standing) -> (usize, String));

const COLUMNS: [Column; 10] = [
    ("Player", |player| (0, player.name.clone())),
    ("Points", |player| count(player.points)),
    ("Matches played", |player| count(player.matches.played)),
    ("Matches won", |player| count(player.matches.won)),
    ("Rounds played", |player| count(player.rounds().played)),
    ("Rounds won", |player| count(player.rounds().won)),
    ("Success as guesser", |player| success(player.as_guesser)),
    ("Success as setter", |player| success(player.as_setter)),
    ("Longest word solved", |player| {
        (player.longest.1, if player.longest.1 == 0 { "–" } else { &player.longest.0 }.into())
    }),
    ("Best streak", |player| count(player.best_streak)),
];

fn count(number: usize) -> (usize, String) {
    (number, grouped(number))
}

fn success(rate: Rate) -> (usize, String) {
    rate.percent().map_or((0, "–".into()), |percent| (percent + 1, format!("{percent}%")))
}

#[derive(Clone, Copy)]
pub struct Order {
    column: usize,
    is_descending: bool,
}

impl Default for Order {
    fn default() -> Self {
        Self { column: 1, is_descending: true }
    }
}

impl Order {
    /// Names start from A and figures from the best. Choosing the same column again reverses it.
    pub fn choose(&mut self, column: usize) {
        *self = Self { column, is_descending: if column == self.column { !self.is_descending } else { column > 0 } };
    }

    fn ranked(self, standings: &Standings) -> Vec<&Standing> {
        let key = |player: &Standing| (COLUMNS[self.column].1(player).0, case::lower(&player.name));
        standings.ranked(&|left, right| {
            if self.is_descending { key(right).cmp(&key(left)) } else { key(left).cmp(&key(right)) }
        })
    }
}

pub fn view(standings: &Standings, order: Order, on_sort: Callback<usize>) -> Html {
    let headings = COLUMNS.iter().enumerate().map(|(index, (heading, _))| {
        let sort = (index == order.column).then_some(if order.is_descending { "descending" } else { "ascending" });
        html! { <th scope="col" aria-sort={sort}>{ button(heading, on_sort.reform(move |()| index)).html() }</th> }
    });
    let row = |player: &Standing| {
        html! {
            <tr>{ for COLUMNS.iter().map(|column| html! { <td>{ column.1(player).1 }</td> }) }</tr>
        }
    };
    scroller(
        "Leaderboard",
        html! {
            <table class="leaderboard">
                <caption>{ "Leaderboard" }</caption>
                <thead><tr>{ for headings }</tr></thead>
                <tbody translate="no">{ for order.ranked(standings).into_iter().map(row) }</tbody>
            </table>
        },
    )
}

pub fn chart(standings: &Standings) -> Html {
    let [first, last] =
        [standings.records.first(), standings.records.last()].map(|record| record.map_or(0, |record| record.time));
    let leaders = Order::default().ranked(standings);
    let margin = (last - first) / 50 + 1;
    // A total stays level until the moment that a round is won.
    let line = |player: &&Standing| {
        let mut points = vec![(first.saturating_sub(margin), 0)];
        for &(time, total) in player.progress.iter().chain([&(last + margin, player.points)]) {
            points.extend([(time, points[points.len() - 1].1), (time, total)]);
        }
        Series { name: player.name.clone(), points }
    };
    let lines: Vec<Series> = leaders.iter().take(MOST_LINES).map(line).collect();
    line_chart(
        "Points over time",
        &lines,
        leaders.first().map_or(0, |leader| leader.points),
        [first, last].map(clock::date_and_time),
    )
}
