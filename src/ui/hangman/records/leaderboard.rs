//! The players in order: in a sortable table, and in a chart of their points.

use std::rc::Rc;

use games::hangman::{Rate, Standing, Standings};
use itertools::Itertools;
use text::{case, grouped};
use yew::prelude::*;

use crate::ui::kit::{Button, Scroller, Series, line_chart, switch};

/// The chart has this many kinds of line.
const MOST_LINES: usize = 6;

/// Gives the number to sort a player by, and the text to show.
type Cell = fn(&Standing) -> (usize, String);

/// A narrow screen shows a column of this class only on request.
const EXTRA: Option<&str> = Some("extra");
const NAME_COLUMN: usize = 0;
const POINTS_COLUMN: usize = 1;

/// Each column's heading, class and cell.
const COLUMNS: [(&str, Option<&str>, Cell); 10] = [
    ("Player", None, |player| (0, player.name.clone())),
    ("Points", None, |player| count(player.points)),
    ("Matches played", EXTRA, |player| count(player.matches.played)),
    ("Matches won", None, |player| count(player.matches.won)),
    ("Rounds played", EXTRA, |player| count(player.rounds().played)),
    ("Rounds won", None, |player| count(player.rounds().won)),
    ("Success as guesser", EXTRA, |player| success(player.as_guesser)),
    ("Success as setter", EXTRA, |player| success(player.as_setter)),
    ("Longest word solved", EXTRA, |player| longest(&player.longest)),
    ("Best streak", EXTRA, |player| count(player.best_streak)),
];

fn longest((word, letters): &(String, usize)) -> (usize, String) {
    (*letters, if *letters == 0 { "–".into() } else { word.clone() })
}

fn count(number: usize) -> (usize, String) {
    (number, grouped(number))
}

fn success(rate: Rate) -> (usize, String) {
    rate.percent().map_or((0, "–".into()), |percent| (percent + 1, format!("{percent}%")))
}

#[derive(Clone, Copy)]
struct Order {
    column: usize,
    is_descending: bool,
}

impl Order {
    const BY_POINTS: Self = Self { column: POINTS_COLUMN, is_descending: true };

    fn ranked(self, standings: &Standings) -> Vec<&Standing> {
        let (_, _, cell) = COLUMNS[self.column];
        let order = |left: &&Standing, right: &&Standing| {
            let by_name = case::lower(&left.name).cmp(&case::lower(&right.name));
            let by_column = if self.column == NAME_COLUMN { by_name } else { cell(left).0.cmp(&cell(right).0) };
            // Those who tie go from A to Z, whichever way the column does.
            if self.is_descending { by_column.reverse() } else { by_column }.then(by_name)
        };
        standings.players.iter().sorted_by(order).collect()
    }
}

impl Reducible for Order {
    type Action = usize;

    /// Names start from A and figures from the best. Choosing the same column again reverses it.
    fn reduce(self: Rc<Self>, column: usize) -> Rc<Self> {
        let is_descending = if column == self.column { !self.is_descending } else { column != NAME_COLUMN };
        Self { column, is_descending }.into()
    }
}

#[derive(PartialEq, Eq, Properties)]
pub struct StandingsProps {
    pub standings: Rc<Standings>,
}

#[component]
pub fn Leaderboard(StandingsProps { standings }: &StandingsProps) -> Html {
    let order = use_reducer(|| Order::BY_POINTS);
    let shows_all = use_state(|| false);
    let headings = COLUMNS.into_iter().enumerate().map(|(column, (label, class, _))| {
        let sort = (column == order.column).then_some(if order.is_descending { "descending" } else { "ascending" });
        let on_press = order.dispatcher().to_callback().reform(move |()| column);
        html! { <th scope="col" {class} aria-sort={sort}><Button {label} {on_press} /></th> }
    });
    let row = |player: &Standing| {
        let cells = COLUMNS.map(|(_, class, cell)| html! { <td {class}>{ cell(player).1 }</td> });
        html! { <tr>{ for cells }</tr> }
    };
    html! {
        <div class={classes!("standings", shows_all.then_some("all"))}>
            <Scroller name="Leaderboard">
                <table class="leaderboard">
                    <caption>{ "Leaderboard" }</caption>
                    <thead><tr>{ for headings }</tr></thead>
                    <tbody translate="no">{ for order.ranked(standings).into_iter().map(row) }</tbody>
                </table>
            </Scroller>
            if !standings.records.is_empty() {
                { switch("Show every column", *shows_all, shows_all.setter()) }
            }
        </div>
    }
}

#[component]
pub fn PointsChart(StandingsProps { standings }: &StandingsProps) -> Html {
    let leaders = Order::BY_POINTS.ranked(standings);
    // The rounds are evenly spaced, as by the clock a whole sitting would be one stroke.
    let rounds_until = |time: u64| standings.records.partition_point(|record| record.time <= time) as u64;
    let line = |player: &&Standing| {
        let mut points = vec![(0, 0)];
        for &(time, total) in &player.progress {
            let round = rounds_until(time);
            points.extend([(round.saturating_sub(1), points[points.len() - 1].1), (round, total)]);
        }
        points.push((standings.records.len() as u64, player.points));
        Series { name: player.name.clone(), points }
    };
    let series: Vec<Series> = leaders.iter().take(MOST_LINES).map(line).collect();
    let top = leaders.first().map_or(0, |leader| leader.points);
    let whose = format!(", for the top {MOST_LINES} of {} players", leaders.len());
    let caption = format!("Points over time{}", if leaders.len() > MOST_LINES { &whose } else { "" });
    line_chart(&caption, &series, top, ["Start".into(), format!("Round {}", standings.records.len())])
}
