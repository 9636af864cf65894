//! The record of one run through an outline: each box that was visited, with the variables and a picture of the data.

use text::spreadsheet::spreadsheet_row;

use crate::chart::outline::{Chart, Outline};

/// A trace stops after this many steps.
pub const MAX_STEPS: usize = 5000;

/// A piece of the data, drawn as a grid with the current position marked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    pub caption: &'static str,
    pub columns: usize,
    pub cells: Vec<String>,
    pub marked: Vec<usize>,
}

/// One visit to one box of the chart.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    /// The name of the box.
    pub node: &'static str,
    pub sentence: String,
    /// One value for each of the outline's variables.
    pub values: Vec<String>,
    pub pictures: Vec<Picture>,
}

/// The steps of one run.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Trace {
    pub outline: &'static Outline,
    pub steps: Vec<Step>,
    /// Whether the run went on past [`MAX_STEPS`].
    pub is_cut: bool,
    /// Whether this is the worked example, standing in for the user's own input.
    pub(crate) is_example: bool,
    values: Vec<String>,
    pictures: Vec<Picture>,
}

impl Trace {
    pub(crate) fn new(outline: &'static Outline) -> Self {
        let values = vec![String::new(); outline.variables.len()];
        Self { outline, steps: Vec::new(), is_cut: false, is_example: false, values, pictures: Vec::new() }
    }

    pub(crate) fn into_example(self) -> Self {
        Self { is_example: true, ..self }
    }

    /// Gives a variable the value that it has from the next step on.
    pub(crate) fn set(&mut self, variable: &str, value: impl ToString) -> &mut Self {
        let index = self.outline.variables.iter().position(|name| *name == variable);
        debug_assert!(index.is_some(), "the outline has no variable {variable}");
        if let Some(index) = index {
            self.values[index] = value.to_string();
        }
        self
    }

    /// Sets the pictures that are shown from the next step on.
    pub(crate) fn draw(&mut self, pictures: Vec<Picture>) -> &mut Self {
        self.pictures = pictures;
        self
    }

    pub(crate) fn step(&mut self, node: &'static str, sentence: &str) -> &mut Self {
        if self.steps.len() == MAX_STEPS {
            self.is_cut = true;
        } else {
            let values = self.values.clone();
            let pictures = self.pictures.clone();
            self.steps.push(Step { node, sentence: sentence.into(), values, pictures });
        }
        self
    }

    /// A step at a decision. Returns the answer, so that the caller can follow the branch.
    pub(crate) fn decide(&mut self, node: &'static str, answer: bool, if_yes: &str, if_no: &str) -> bool {
        self.step(node, if answer { if_yes } else { if_no });
        answer
    }

    /// The headings of the trace table.
    pub fn headings(&self) -> Vec<&'static str> {
        [&["Step", "Line"], self.outline.variables, &["What happened"]].concat()
    }

    /// One row of the trace table.
    pub fn row(&self, chart: &Chart, index: usize) -> Vec<String> {
        let Some(step) = self.steps.get(index) else { return Vec::new() };
        let line = chart.line_of(step.node).map_or(0, |line| line + 1);
        let mut cells = vec![(index + 1).to_string(), line.to_string()];
        cells.extend_from_slice(&step.values);
        cells.push(step.sentence.clone());
        cells
    }

    /// The whole table, for pasting into a spreadsheet.
    pub fn to_tabs(&self) -> String {
        let chart = self.outline.chart();
        let rows = (0..self.steps.len()).map(|index| spreadsheet_row(&self.row(&chart, index), "\t"));
        self.headings().join("\t") + "\r\n" + &rows.collect::<String>()
    }
}

/// Reads a number as the model answers do, so that a trace shows their value: `ten` and `-3` are both 0.
pub fn as_the_code_reads(typed: &str, most_digits: usize) -> u64 {
    let typed = typed.trim();
    let is_number = typed.len() <= most_digits && typed.bytes().all(|byte| byte.is_ascii_digit());
    if is_number { typed.parse().unwrap_or(0) } else { 0 }
}
