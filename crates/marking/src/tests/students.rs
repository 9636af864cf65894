//! The programs in tests/students, through a runner and the marker. Their labels say what is wrong with each.

use std::{collections::BTreeMap, fs};

use serde::Deserialize;
use site::Program;
use test_support::project;

use super::class_run::{PYTHON, row_of, run, unzipped};
use crate::{Pack, Student};

#[derive(Deserialize)]
struct Label {
    fault: Option<String>,
    /// The mistakes in the catalogue that it has.
    #[serde(default)]
    mistakes: Vec<String>,
}

/// Says yes to every question, as a user would for a right program, and counts the taps.
fn taps_to_settle(student: &mut Student) -> usize {
    let mut taps = 0;
    while let Some(index) = student.next_to_settle() {
        student.pack.choose(index, Some(true));
        taps += 1;
    }
    taps
}

/// The programs that get a false verdict or diagnosis.
fn misjudged(program: Program) -> Vec<String> {
    let pack = Pack::usual(program);
    let students = project().join("tests/students").join(program.name());
    let labels: BTreeMap<String, Label> =
        serde_json::from_slice(&fs::read(students.with_extension("json")).unwrap()).unwrap();
    let (class, _) = run(&pack, &unzipped(&pack, program.name()), PYTHON, &["--class", students.to_str().unwrap()]);
    assert_eq!(class.len(), labels.len());

    let mut faults = Vec::new();
    for mut student in class {
        let label = &labels[&student.results.name];
        let conclusion = student.conclusion.clone();
        let named: Vec<&str> = student.mistakes().iter().map(|mistake| mistake.name).collect();
        let verdicts: String = student.pack.rows().iter().map(|row| &row.mark.as_ref().unwrap().word()[..1]).collect();
        let row = row_of(&student);
        let taps = taps_to_settle(&mut student);
        let kind = if label.fault.is_some() { "wrong" } else { "right" };
        println!("{} {kind} {verdicts} Taps: {taps}. {row}", program.name());
        let is_fair = match label.fault {
            None => conclusion.not_run.is_none() && student.pack.conclusion().required.failed == 0,
            Some(_) => conclusion.required.passed < conclusion.required.total,
        };
        if !is_fair || !named.iter().all(|name| label.mistakes.iter().any(|mistake| mistake == name)) {
            faults.push(student.results.name);
        }
    }
    faults
}

#[test]
#[ignore = "scripts/test rules runs it"]
fn no_verdict_or_diagnosis_on_the_tools_is_false() {
    assert_eq!([misjudged(Program::Rle), misjudged(Program::Matrix)].concat(), [""; 0]);
}

#[test]
#[ignore = "scripts/test rules runs it"]
fn no_verdict_or_diagnosis_on_the_games_is_false() {
    assert_eq!([misjudged(Program::Nim), misjudged(Program::Elevator)].concat(), [""; 0]);
}
