//! The results of many students on one pack.

use std::{cmp::Reverse, collections::BTreeMap, rc::Rc};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{
    conclusion::Conclusion,
    finding::Doubt,
    mark::Outcome,
    mistake::Mistake,
    pack::Pack,
    part::Part,
    run::{Ending, RecordedRun},
    scheme::Convention,
};

pub const MAX_STUDENTS: usize = 1000;
pub const MAX_NAME_CHARACTERS: usize = 80;

/// One student's runs, as they are stored.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StudentResults {
    pub name: String,
    /// From the course site.
    pub id: Option<String>,
    /// The file or the command that the runner ran.
    pub file: Option<String>,
    pub runs: Vec<RecordedRun>,
    /// The runs of the lecturer's own cases, by input, as those cases can come and go.
    pub added: BTreeMap<String, RecordedRun>,
    /// The percentage of a part that the lecturer has given in place of the marker's.
    pub given: BTreeMap<Part, u8>,
}

impl StudentResults {
    /// Such as "Ana Li (1004)". No two students of a class have the same.
    pub fn label(&self) -> String {
        self.id.as_ref().map_or_else(|| self.name.clone(), |id| format!("{} ({id})", self.name))
    }

    /// Which file was run, and in which dialogue if that is not the usual one.
    pub fn how_it_was_run(&self) -> String {
        let first = self.runs.first();
        let has_run = !first.is_some_and(|run| matches!(run.ending, Some(Ending::NotCompiled | Ending::NotStarted)));
        let file = self.file.iter().map(|file| format!("{} {file}.", if has_run { "Ran" } else { "Tried" }));
        file.chain(first.and_then(|run| run.dialogue?.description()).map(String::from)).join(" ")
    }

    /// A run for each case of `pack`.
    pub fn runs_in(&self, pack: &Pack) -> Vec<RecordedRun> {
        let rows = pack.rows().iter().enumerate();
        let runs = rows
            .map(|(index, row)| if row.case.is_added { self.added.get(&row.case.input) } else { self.runs.get(index) });
        runs.map(|run| run.cloned().unwrap_or_default()).collect()
    }

    /// Takes the runs that `pack` has.
    pub fn take_runs(&mut self, pack: &Pack) {
        let (added, usual): (Vec<_>, Vec<_>) = pack.rows().iter().partition(|row| row.case.is_added);
        self.runs = usual.iter().map(|row| row.run.clone()).collect();
        let entered = added.iter().filter(|row| !row.run.is_empty());
        self.added.extend(entered.map(|row| (row.case.input.clone(), row.run.clone())));
    }

    /// Carries over what the lecturer has decided about `earlier` results, where the runs are still the same.
    pub fn keep_choices(&mut self, earlier: &Self) {
        let added = self.added.iter_mut().filter_map(|(input, run)| Some((run, earlier.added.get(input)?)));
        for (new, old) in self.runs.iter_mut().zip(&earlier.runs).chain(added) {
            if new.printed == old.printed && new.ending == old.ending {
                new.choice = old.choice;
            }
        }
        if self.runs == earlier.runs {
            self.given.clone_from(&earlier.given);
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Student {
    pub results: StudentResults,
    pub pack: Pack,
    pub conclusion: Conclusion,
    /// The marks for each part, to a tenth. `None` where they wait for the lecturer.
    pub marks: Vec<Option<f64>>,
}

impl Student {
    /// Marks a student's runs in `pack`.
    pub fn marked(results: StudentResults, mut pack: Pack) -> Self {
        pack.fill(&results.runs_in(&pack));
        let conclusion = pack.conclusion();
        let parts = pack.marker().parts();
        let marks_for = |(part, weight): (&Part, u8)| {
            let given = results.given.get(part).map(|&percentage| f64::from(percentage.min(100)) / 100.0);
            let share = given.or_else(|| pack.share_of(*part, &conclusion))?;
            Some((share * f64::from(weight) * 10.0).round() / 10.0)
        };
        let marks = parts.iter().zip(pack.scheme().weights_of(parts)).map(marks_for).collect();
        Self { results, pack, conclusion, marks }
    }

    pub fn total(&self) -> Option<f64> {
        Some((self.marks.iter().copied().sum::<Option<f64>>()? * 10.0).round() / 10.0)
    }

    /// Whether the lecturer has something to do before this student has a total.
    pub fn needs_a_look(&self) -> bool {
        self.total().is_none()
    }

    /// The index of the required case that the user should settle next. It is the one with the fewest questions,
    /// because a clear answer can settle other cases too.
    pub fn next_to_settle(&self) -> Option<usize> {
        let rows =
            self.pack.rows().iter().enumerate().filter(|_| self.conclusion.not_run.is_none() && self.needs_a_look());
        let waiting = rows.filter(|(_, row)| row.is_to_settle() && !row.case.is_extra);
        Some(waiting.min_by_key(|(_, row)| row.mark.as_ref().map(|mark| mark.questions.len()))?.0)
    }

    /// The mistakes that cost it a required case.
    pub fn mistakes(&self) -> Vec<Mistake> {
        if self.conclusion.required.failed > 0 { self.conclusion.mistakes() } else { Vec::new() }
    }

    /// What a lecturer should know at a glance: why it was not run, its mistakes, or else how its first case failed.
    pub fn note(&self) -> String {
        if let Some(reason) = &self.conclusion.not_run {
            return reason.clone();
        }
        let mut sentences = self.mistakes().iter().map(|mistake| format!("{}.", mistake.name)).collect_vec();
        let mut required = (1..).zip(self.pack.rows()).filter(|(_, row)| !row.case.is_extra);
        let unexplained = required.find_map(|(number, row): (usize, _)| match &row.mark.as_ref()?.outcome {
            Outcome::Wrong(evidence) if !evidence.is_empty() && self.conclusion.diagnoses(row).len() != 1 => {
                Some(format!("Case {number}: {evidence}"))
            }
            _ => None,
        });
        sentences.extend(unexplained);
        sentences.extend(self.conclusion.required.unfinished());
        if self.needs_a_look() && self.next_to_settle().is_none() {
            sentences.push("The cases say nothing of some parts, so give those marks yourself.".into());
        }
        sentences.join(" ")
    }

    fn conventions(&self) -> impl Iterator<Item = Convention> {
        let doubts = self.pack.rows().iter().filter_map(|row| row.finding.as_ref()).flat_map(|finding| &finding.doubts);
        doubts
            .filter_map(|doubt| if let Doubt::Convention(_, convention) = doubt { Some(*convention) } else { None })
            .unique()
    }
}

/// Each mistake and the number of students who have it, the most common first.
pub fn common_mistakes(class: &[Rc<Student>]) -> Vec<(&'static str, usize)> {
    commonest(class.iter().flat_map(|student| student.mistakes()).map(|mistake| mistake.name))
}

/// As [`common_mistakes`], for the conventions that the class follows.
pub fn common_conventions(class: &[Rc<Student>]) -> Vec<(Convention, usize)> {
    commonest(class.iter().flat_map(|student| student.conventions()))
}

fn commonest<T: Ord + Copy>(all: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let counted = all.sorted().dedup_with_count().map(|(count, item)| (item, count));
    counted.sorted_by_key(|&(_, count)| Reverse(count)).collect()
}
