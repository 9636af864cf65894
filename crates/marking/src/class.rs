//! The results of many students on one pack.

use std::{cmp::Reverse, rc::Rc};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use text::{sorted_by, spreadsheet::csv_file};

use super::{
    Mark, Run,
    pack::{Conclusion, Pack},
};

pub const MAX_STUDENTS: usize = 1000;

/// One student's runs, as they are stored.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    pub name: String,
    pub runs: Vec<Run>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Student {
    pub name: String,
    pub pack: Pack,
    pub conclusion: Conclusion,
}

impl Student {
    /// A `pack` that already has most of these runs is quicker to fill.
    pub fn marked(results: &Results, mut pack: Pack) -> Self {
        pack.fill(&results.runs);
        Self { name: results.name.clone(), conclusion: pack.conclusion(), pack }
    }

    pub fn results(&self) -> Results {
        Results { name: self.name.clone(), runs: self.pack.runs() }
    }

    pub fn to_settle(&self) -> usize {
        self.conclusion.required.to_settle + self.conclusion.extra.to_settle
    }

    /// The index of a case that waits for the user. One that asks a single question teaches the most.
    pub fn next_to_settle(&self) -> Option<usize> {
        let waiting = self.pack.rows().iter().enumerate().filter(|(_, row)| row.is_to_settle());
        Some(waiting.min_by_key(|(_, row)| row.mark.as_ref().map(|mark| mark.questions.len()))?.0)
    }

    /// The one mistake that fits, or else how its required cases were stopped, as by a crash.
    pub fn fault(&self) -> Option<&'static str> {
        match self.conclusion.mistakes[..] {
            [mistake] => Some(mistake.name),
            _ => self.pack.rows().iter().filter(|row| !row.case.is_extra).find_map(|row| row.stop()),
        }
    }
}

/// Each fault with how many have it, from the most common.
pub fn common_faults(class: &[Rc<Student>]) -> Vec<(&'static str, usize)> {
    let mut counts: IndexMap<&str, usize> = IndexMap::new();
    for fault in class.iter().filter_map(|student| student.fault()) {
        *counts.entry(fault).or_default() += 1;
    }
    sorted_by(Vec::from_iter(counts), |&(_, count)| Reverse(count))
}

pub fn to_csv(class: &[Rc<Student>], separator: &str) -> String {
    let headings =
        ["Student", "Required passed", "Required cases", "Extras passed", "Extra cases", "To settle", "Mistake"];
    let mut headings = headings.map(String::from).to_vec();
    let rows = class.first().map_or(&[][..], |student| student.pack.rows());
    headings.extend(
        (1..).zip(rows).map(|(number, row): (usize, _)| {
            format!("Case {number}{}", if row.case.is_extra { " (extra)" } else { "" })
        }),
    );

    let row = |student: &Rc<Student>| {
        let Conclusion { required, extra, .. } = student.conclusion;
        let mut cells = vec![student.name.clone()];
        cells.extend(
            [required.passed, required.total, extra.passed, extra.total, student.to_settle()]
                .map(|count| count.to_string()),
        );
        cells.push(student.fault().unwrap_or_default().into());
        cells.extend(student.pack.rows().iter().map(|row| row.mark.as_ref().map(verdict).unwrap_or_default()));
        cells
    };
    csv_file(&headings, class.iter().map(row), separator)
}

fn verdict(mark: &Mark) -> String {
    [mark.word(), if mark.settled.is_some() { " (your choice)" } else { "" }].concat()
}
