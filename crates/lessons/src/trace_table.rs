//! One loop of a trace as a table to fill in, with a row for each turn of the loop.

use itertools::Itertools;
use text::case::name_key;

use crate::{
    chart::outline::{Chart, Way},
    trace::{Step, Trace},
};

const MAX_ROWS: usize = 12;
const MOST_SENTENCES: usize = 5;

/// Which loop a table follows, and which of its variables matter.
pub struct Loop {
    /// The box of its test.
    pub test: &'static str,
    /// A last box that only gets ready for the next turn, and so is left out of this one's row.
    pub advance: Option<&'static str>,
    pub given: &'static [&'static str],
    pub asked: &'static [&'static str],
}

/// The heading of a column that has no variable: the place in the result that a cell of the matrix goes to.
pub const GOES_TO: &str = "goes to";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TraceTable {
    /// The input, and the values before the loop.
    pub setting: String,
    /// It has only the lines of the loop.
    pub chart: Chart,
    pub headings: Vec<&'static str>,
    /// So many of the first columns are filled in already.
    pub given: usize,
    pub rows: Vec<Vec<TraceCell>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TraceCell {
    pub value: String,
    /// Whether the row above has the same value, or the variable had it before the loop.
    is_unchanged: bool,
    /// The steps of this turn, up to the one that gave the value.
    pub reason: String,
    /// The box of that step, if the turn changed the value.
    pub node: Option<&'static str>,
}

impl TraceTable {
    pub(crate) fn of(trace: &Trace, followed: &Loop, setting: String) -> Self {
        let mut chart = trace.outline.chart();
        let headings = [followed.given, followed.asked].concat();
        let value = |step: &Step, heading: &str| match trace.outline.variables.iter().position(|name| *name == heading)
        {
            Some(index) => step.values[index].clone(),
            None => marked_place(step),
        };
        let cell = |turn: &[Step], above: &Step, heading: &str| {
            let last = turn.last().map(|step| value(step, heading)).unwrap_or_default();
            let change = turn.iter().rposition(|step| value(step, heading) != last).map(|before| before + 1);
            TraceCell {
                is_unchanged: last == value(above, heading),
                value: last,
                reason: reason(turn, change),
                node: change.map(|step| turn[step].node),
            }
        };
        let tests = trace.steps.iter().positions(|step| step.node == followed.test).tuple_windows();
        let turns = tests.map(|(start, end)| &trace.steps[start..end]).filter_map(|turn| {
            let goes_in = chart.way(followed.test, turn.get(1)?.node) == Some(Way::Answer(true));
            goes_in.then(|| &turn[..turn.len() - usize::from(turn.last().map(|step| step.node) == followed.advance)])
        });
        let turns = turns.take(MAX_ROWS).collect_vec();
        let row = |(index, turn): (usize, &&[Step])| {
            let above = turns[..index].last().and_then(|turn| turn.last()).unwrap_or(&turn[0]);
            headings.iter().map(|heading| cell(turn, above, heading)).collect()
        };
        let rows = turns.iter().enumerate().map(row).collect();
        chart.lines = chart.lines[chart.lines_of_loop(followed.test)].to_vec();
        Self { setting, chart, headings, given: followed.given.len(), rows }
    }

    /// Each cell to fill in, row by row, with its row and its heading.
    pub fn asked(&self) -> impl Iterator<Item = (usize, &'static str, &TraceCell)> {
        self.rows.iter().enumerate().flat_map(|(row, cells)| {
            self.headings.iter().zip(cells).skip(self.given).map(move |(&heading, cell)| (row, heading, cell))
        })
    }

    /// Whether each cell to fill in is right. `typed` may be cut short, where the rest are blank.
    pub fn marks(&self, typed: &[String]) -> Vec<bool> {
        let typed = typed.iter().map(String::as_str).chain(std::iter::repeat(""));
        let columns = self.headings.len() - self.given;
        let mut marks: Vec<bool> = Vec::new();
        for ((_, _, cell), typed) in self.asked().zip(typed) {
            // As on paper, a blank or a dash can mean "the same as above".
            let is_ditto = !typed.contains(|c: char| c.is_alphanumeric() || c == '*') && typed.trim().len() <= 3;
            let is_right_above = marks.len().checked_sub(columns).is_none_or(|above| marks[above]);
            marks.push(cell.accepts(typed) || (is_ditto && cell.is_unchanged && is_right_above));
        }
        marks
    }

    /// The first cell that is wrong, with its row and its heading.
    pub fn first_wrong(&self, typed: &[String]) -> Option<(usize, &'static str, &TraceCell)> {
        self.asked().nth(self.marks(typed).iter().position(|is_right| !is_right)?)
    }

    /// Returns `None` if every cell is right.
    pub fn explain_first_wrong(&self, typed: &[String]) -> Option<String> {
        let (row, heading, cell) = self.first_wrong(typed)?;
        let ending = if cell.node.is_none() && cell.is_unchanged { " So it stays as it was." } else { "" };
        Some(format!("Look again at “{heading}” in row {}. {}{ending}", row + 1, cell.reason))
    }
}

impl TraceCell {
    /// Case, spaces, quotes and a leading `count =` do not matter.
    pub fn accepts(&self, typed: &str) -> bool {
        let typed = typed.rsplit('=').next().unwrap_or_default();
        let has_gaps = self.value.contains('*');
        plain(typed, has_gaps) == plain(&self.value, has_gaps)
    }
}

/// `has_gaps` is true for hangman's pattern, whose gaps people also write as `_`, `-` or `?`.
fn plain(text: &str, has_gaps: bool) -> String {
    let text = name_key(text.trim());
    if let Ok(number) = text.parse::<f64>() {
        return number.to_string();
    }
    let kept = text.chars().filter_map(|character| match character {
        '*' | '_' | '-' | '?' | '.' if has_gaps => Some('*'),
        _ => Some(character).filter(|character| character.is_alphanumeric()),
    });
    match kept.collect::<String>().as_str() {
        "me" | "player" => "you".into(),
        "cpu" => "computer".into(),
        "empty" | "nothing" => String::new(),
        other => other.into(),
    }
}

/// What happened in a `turn`, up to the step that made a `change`. A long one loses its middle.
fn reason(turn: &[Step], change: Option<usize>) -> String {
    let told = match change {
        Some(step) if step > MOST_SENTENCES => vec![1, 2, step],
        _ => (1..=change.unwrap_or(MOST_SENTENCES)).collect(),
    };
    told.into_iter().filter_map(|step| Some(&turn.get(step)?.sentence)).join(" ")
}

/// The cell that the last of a step's pictures marks, such as `[0][2]`.
fn marked_place(step: &Step) -> String {
    let place = step.pictures.last().and_then(|picture| Some((picture.marked.first()?, picture.columns)));
    place.map(|(index, columns)| format!("[{}][{}]", index / columns, index % columns)).unwrap_or_default()
}
