//! The players in order: in a sortable table, and in a chart of their points.

use std::rc::Rc;

use games::hangman::standings::{Rate, Standing, Standings};
use text::{case, number::grouped};
use yew::prelude::*;

use crate::{
    browser::clock,
    ui::kit::{Button, LineChart, Scroller, Series, Switch},
};

/// The chart has this many kinds of line.
const MOST_LINES: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Player,
    Points,
    MatchesPlayed,
    MatchesWon,
    RoundsPlayed,
    RoundsWon,
    AsGuesser,
    AsSetter,
    LongestWord,
    BestStreak,
}

const COLUMNS: [(Column, &str); 10] = [
    (Column::Player, "Player"),
    (Column::Points, "Points"),
    (Column::MatchesPlayed, "Matches played"),
    (Column::MatchesWon, "Matches won"),
    (Column::RoundsPlayed, "Rounds played"),
    (Column::RoundsWon, "Rounds won"),
    (Column::AsGuesser, "Success as guesser"),
    (Column::AsSetter, "Success as setter"),
    (Column::LongestWord, "Longest word solved"),
    (Column::BestStreak, "Best streak"),
];

impl Column {
    /// A narrow screen shows the others only on request.
    fn class(self) -> Option<&'static str> {
        (!matches!(self, Self::Player | Self::Points | Self::MatchesWon | Self::RoundsWon)).then_some("extra")
    }

    /// The number to sort a player by, and the text to show.
    fn cell(self, player: &Standing) -> (usize, String) {
        match self {
            Self::Player => (0, player.name.clone()),
            Self::Points => count(player.points),
            Self::MatchesPlayed => count(player.matches.played),
            Self::MatchesWon => count(player.matches.won),
            Self::RoundsPlayed => count(player.rounds().played),
            Self::RoundsWon => count(player.rounds().won),
            Self::AsGuesser => success(player.as_guesser),
            Self::AsSetter => success(player.as_setter),
            Self::LongestWord if player.longest.1 == 0 => (0, "–".into()),
            Self::LongestWord => (player.longest.1, player.longest.0.clone()),
            Self::BestStreak => count(player.best_streak),
        }
    }
}

fn count(number: usize) -> (usize, String) {
    (number, grouped(number))
}

fn success(rate: Rate) -> (usize, String) {
    rate.percent().map_or((0, "–".into()), |percent| (percent + 1, format!("{percent}%")))
}

#[derive(Clone, Copy)]
struct Order {
    column: Column,
    is_descending: bool,
}

impl Order {
    const BY_POINTS: Self = Self { column: Column::Points, is_descending: true };

    fn ranked(self, standings: &Standings) -> Vec<&Standing> {
        standings.ranked(&|left, right| {
            let by_name = case::lower(&left.name).cmp(&case::lower(&right.name));
            let by_column = match self.column {
                Column::Player => by_name,
                column => column.cell(left).0.cmp(&column.cell(right).0),
            };
            // Those who tie go from A to Z, whichever way the column does.
            if self.is_descending { by_column.reverse() } else { by_column }.then(by_name)
        })
    }
}

impl Reducible for Order {
    type Action = Column;

    /// Names start from A and figures from the best. Choosing the same column again reverses it.
    fn reduce(self: Rc<Self>, column: Column) -> Rc<Self> {
        let is_descending = if column == self.column { !self.is_descending } else { column != Column::Player };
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
    let headings = COLUMNS.map(|(column, label)| {
        let sort = (column == order.column).then_some(if order.is_descending { "descending" } else { "ascending" });
        let on_press = order.dispatcher().to_callback().reform(move |()| column);
        html! { <th scope="col" class={column.class()} aria-sort={sort}><Button {label} {on_press} /></th> }
    });
    let row = |player: &Standing| {
        let cells = COLUMNS.map(|(column, _)| html! { <td class={column.class()}>{ column.cell(player).1 }</td> });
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
                <Switch label="Show every column" is_on={*shows_all} on_switch={shows_all.setter()} />
            }
        </div>
    }
}

#[component]
pub fn PointsChart(StandingsProps { standings }: &StandingsProps) -> Html {
    let [first, last] =
        [standings.records.first(), standings.records.last()].map(|record| record.map_or(0, |record| record.time));
    let leaders = Order::BY_POINTS.ranked(standings);
    let margin = (last - first) / 50 + 1;
    // A total stays level until the moment that a round is won.
    let line = |player: &&Standing| {
        let mut points = vec![(first.saturating_sub(margin), 0)];
        for &(time, total) in player.progress.iter().chain([&(last + margin, player.points)]) {
            points.extend([(time, points[points.len() - 1].1), (time, total)]);
        }
        Series { name: player.name.clone(), points }
    };
    let series: Vec<Series> = leaders.iter().take(MOST_LINES).map(line).collect();
    let top = leaders.first().map_or(0, |leader| leader.points);
    html! { <LineChart caption="Points over time" {series} {top} ends={[first, last].map(clock::date_and_time)} /> }
}
