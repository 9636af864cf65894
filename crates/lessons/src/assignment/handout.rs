//! What a student is handed: a specification, the plan of the whole model answer, and a sample run.

use crate::chart::outline::{Chart, Outline, Statement};

pub struct Assignment {
    /// A line for each thing that is asked.
    pub specification: &'static str,
    /// The start of the program, and then each method of its model answer.
    pub(super) plan: &'static [Statement],
    /// What the console shows. Typing is between « and », or between ‹ and › where it is hidden.
    pub(super) sample_run: &'static str,
}

/// A stretch of a sample run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ConsoleText {
    Printed(&'static str),
    Typed(&'static str),
    Hidden(&'static str),
}

impl Assignment {
    pub fn chart(&self) -> Chart {
        Outline { variables: &[], statements: self.plan }.chart()
    }

    /// The part of the plan for one method. Its `class` is needed where two have a method of that name.
    pub fn chart_of(&self, class: Option<&str>, method: &str) -> Chart {
        let titles = [format!("{}.{method}(", class.unwrap_or_default()), format!("{method}(")];
        let is_title = |text: &str| titles.iter().any(|title| text.starts_with(title));
        let is_first = |statement: &Statement| matches!(statement, Statement::Terminal(_, text) if is_title(text));
        let mut parts = self.plan.split_inclusive(|statement| matches!(statement, Statement::Terminal("return", _)));
        let statements = parts.find(|part| part.first().is_some_and(is_first)).unwrap_or_default();
        Outline { variables: &[], statements }.chart()
    }

    pub fn sample_run(&self) -> impl Iterator<Item = ConsoleText> {
        self.sample_run.split_inclusive(['«', '»', '‹', '›']).map(|piece| {
            if let Some(typed) = piece.strip_suffix('»') {
                ConsoleText::Typed(typed)
            } else if let Some(typed) = piece.strip_suffix('›') {
                ConsoleText::Hidden(typed)
            } else {
                ConsoleText::Printed(piece.trim_end_matches(['«', '‹']))
            }
        })
    }
}
