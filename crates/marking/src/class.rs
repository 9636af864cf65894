//! The results of many students on one pack.

use std::{cmp::Reverse, rc::Rc};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use text::spreadsheet::csv_file;

use crate::{conclusion::Conclusion, mark::Mark, pack::Pack, run::RecordedRun};

pub const MAX_STUDENTS: usize = 1000;

/// One student's runs, as they are stored.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct StudentResults {
    pub name: String,
    pub runs: Vec<RecordedRun>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Student {
    pub name: String,
    pub pack: Pack,
    pub conclusion: Conclusion,
}

impl Student {
    /// Marks a student's runs in `pack`. Runs that `pack` already holds are not examined again, which saves time.
    pub fn marked(results: &StudentResults, mut pack: Pack) -> Self {
        pack.fill(&results.runs);
        Self { name: results.name.clone(), conclusion: pack.conclusion(), pack }
    }

    pub fn results(&self) -> StudentResults {
        StudentResults { name: self.name.clone(), runs: self.pack.runs() }
    }

    pub fn to_settle(&self) -> usize {
        self.conclusion.required.to_settle + self.conclusion.extra.to_settle
    }

    /// The index of the case that the user should settle next. It is the one with the fewest questions, because a clear
    /// answer can settle other cases too.
    pub fn next_to_settle(&self) -> Option<usize> {
        let waiting = self.pack.rows().iter().enumerate().filter(|(_, row)| row.is_to_settle());
        Some(waiting.min_by_key(|(_, row)| row.mark.as_ref().map(|mark| mark.questions.len()))?.0)
    }

    /// What is wrong, in a few words: the mistake if exactly one fits, and otherwise a reason such as "It crashed".
    pub fn fault(&self) -> Option<&'static str> {
        match self.conclusion.mistakes[..] {
            [mistake] => Some(mistake.name),
            _ => self.pack.rows().iter().filter(|row| !row.case.is_extra).find_map(|row| row.stop()),
        }
    }
}

/// Each fault and the number of students who have it, the most common first.
pub fn common_faults(class: &[Rc<Student>]) -> Vec<(&'static str, usize)> {
    let faults = class.iter().filter_map(|student| student.fault());
    let counts = faults.clone().counts();
    faults.unique().map(|fault| (fault, counts[fault])).sorted_by_key(|&(_, count)| Reverse(count)).collect()
}

/// A row for each student, with their totals and the verdict on each case.
pub fn class_to_csv(class: &[Rc<Student>], separator: &str) -> String {
    let headings =
        ["Student", "Required passed", "Required cases", "Extras passed", "Extra cases", "To settle", "Mistake"];
    let mut headings = headings.map(String::from).to_vec();
    let rows = class.first().map_or(&[][..], |student| student.pack.rows());
    for (index, row) in rows.iter().enumerate() {
        headings.push(format!("Case {}{}", index + 1, if row.case.is_extra { " (extra)" } else { "" }));
    }

    let row = |student: &Rc<Student>| {
        let Conclusion { required, extra, .. } = student.conclusion;
        let counts = [required.passed, required.total, extra.passed, extra.total, student.to_settle()];
        let mut cells = vec![student.name.clone()];
        cells.extend(counts.map(|count| count.to_string()));
        cells.push(student.fault().unwrap_or_default().into());
        cells.extend(student.pack.rows().iter().map(|row| row.mark.as_ref().map(verdict).unwrap_or_default()));
        cells
    };
    csv_file(&headings, class.iter().map(row), separator)
}

fn verdict(mark: &Mark) -> String {
    format!("{}{}", mark.word(), if mark.settled.is_some() { " (your choice)" } else { "" })
}
