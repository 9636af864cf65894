//! A class's marks as a CSV file, and each student's feedback.

use std::{collections::HashSet, rc::Rc};

use text::{clipped, spreadsheet::csv_file};

use crate::{class::Student, export::mark_in_words, pack::Pack};

/// What a file's name cannot have on Windows.
const FORBIDDEN: [char; 9] = ['/', '\\', ':', '*', '?', '"', '<', '>', '|'];
const MOST_PRINTED_IN_FEEDBACK: usize = 2000;

impl Pack {
    /// Each part's name and then "Total", with the marks that it is out of.
    pub fn mark_columns(&self) -> Vec<(&'static str, u32)> {
        let parts = self.marker().parts();
        let weights: Vec<u32> = self.scheme().weights_of(parts).into_iter().map(u32::from).collect();
        let total = ("Total", weights.iter().sum());
        parts.iter().map(|part| part.name()).zip(weights).chain([total]).collect()
    }
}

impl Student {
    /// The marks under each of [`Pack::mark_columns`]. One that waits for the lecturer is empty.
    pub fn mark_cells(&self) -> Vec<String> {
        let all = self.marks.iter().copied().chain([self.total()]);
        all.map(|marks| marks.map(|marks| marks.to_string()).unwrap_or_default()).collect()
    }

    /// "7 of 9", or "Not run".
    pub fn standing(&self) -> String {
        if self.conclusion.not_run.is_some() { "Not run".into() } else { self.conclusion.required.score() }
    }

    fn feedback(&self) -> String {
        let mut text = format!("{}\n{}\n\n", self.results.label(), self.pack.name().program.title());
        for ((name, most), marks) in self.pack.mark_columns().into_iter().zip(self.mark_cells()) {
            text += &if marks.is_empty() {
                format!("{name}: not marked\n")
            } else {
                format!("{name}: {marks} of {most}\n")
            };
        }
        text +=
            &format!("\n{}\n", format!("{} {}", self.conclusion.summary(), self.results.how_it_was_run()).trim_end());
        for mistake in self.conclusion.mistakes() {
            text += &format!("\n{}. {}\n", mistake.name, mistake.advice);
        }
        // A program that was not run printed much the same in every case.
        let shown = if self.conclusion.not_run.is_some() { 1 } else { usize::MAX };
        for (number, row) in (1..).zip(self.pack.rows()).filter(|(_, row)| row.mark.is_some()).take(shown) {
            let (word, why) = mark_in_words(row, &self.conclusion);
            text += &format!("\nCase {number}. {}\n{}\n", row.title(), format!("{word}. {why}").trim_end());
            let printed = clipped(row.run.printed.trim_end(), MOST_PRINTED_IN_FEEDBACK);
            if !row.has_passed() {
                for (heading, lines) in
                    [("Typed", &*row.typed), ("Expected", row.expected_in_words()), ("Printed", &printed)]
                {
                    text += &format!("  {heading}:\n    {}\n", lines.replace('\n', "\n    "));
                }
            }
        }
        text
    }
}

/// A row for each student. Where cells are separated by semicolons, a spreadsheet expects a decimal comma.
pub fn marks_to_csv(class: &[Rc<Student>], pack: &Pack, separator: &str) -> String {
    let mut headings = vec!["Name".into(), "ID".into()];
    headings.extend(pack.mark_columns().iter().map(|(name, most)| format!("{name} ({most})")));
    headings.push("Note".into());
    let point = if separator == ";" { "," } else { "." };
    let row = |student: &Rc<Student>| {
        let mut cells = vec![student.results.name.clone(), student.results.id.clone().unwrap_or_default()];
        cells.extend(student.mark_cells().iter().map(|marks| marks.replace('.', point)));
        cells.push(if student.conclusion.not_run.is_some() { student.conclusion.summary() } else { student.note() });
        cells
    };
    csv_file(&headings, class.iter().map(row), separator)
}

/// The name and the text of a file for each student.
pub fn feedback_files(class: &[Rc<Student>]) -> Vec<(String, String)> {
    let mut taken = HashSet::new();
    let file = |student: &Rc<Student>| {
        let mut stem = student.results.label().replace(FORBIDDEN, "_");
        while !taken.insert(stem.to_lowercase()) {
            stem.push('_');
        }
        (format!("{stem}.txt"), student.feedback())
    };
    class.iter().map(file).collect()
}
