//! The model answers with one line changed at a time. They keep the model's wording, so what is true of each follows
//! from comparing its lines with those that are expected.

use itertools::Itertools;
use site::Program;
use test_support::file;

use super::class_run::{PYTHON, row_of, run, unzipped, write};
use crate::{Ending, Pack, Row, Student, Variant};

const SLIPS: [(&str, &str); 12] = [
    (" < ", " <= "),
    (" <= ", " < "),
    (" > ", " >= "),
    (" == ", " != "),
    (" or ", " and "),
    (" and ", " or "),
    (" - 1", ""),
    (" = 1 ", " = 0 "),
    (" = 0 ", " = 1 "),
    (" += ", " = "),
    ("(1)", "(2)"),
    ("print(", "(lambda *_, end='': 0)("),
];

/// Each line that a chart's step marks, with each slip that it can have.
fn mutants(model: &str) -> Vec<String> {
    let lines = model.lines().collect_vec();
    let is_step = |line: &&str| {
        line.contains("  # step: ") && !line.contains('.') || line.contains("self.") && line.contains("  # step: ")
    };
    let changed =
        lines.iter().positions(is_step).cartesian_product(SLIPS).filter(|&(at, (old, _))| lines[at].contains(old));
    changed
        .map(|(at, (old, new))| {
            [&lines[..at], &[&lines[at].replacen(old, new, 1)], &lines[at + 1..]].concat().join("\n")
        })
        .collect()
}

/// The parts of a printout that count, whether a program or the marker's own simulation printed it.
fn values(program: Program, printed: &str) -> Vec<String> {
    let from =
        |line: &str, starts: &[&str]| starts.iter().find_map(|start| Some(line[line.find(start)?..].to_string()));
    match program {
        Program::Rle => {
            let output = printed.lines().find_map(|line| line.strip_prefix("Output: "));
            let runs = output.unwrap_or(printed).split([' ', '\n']).next();
            runs.into_iter().chain(printed.split_whitespace().last()).map(String::from).collect()
        }
        Program::Matrix => printed.rsplit("clockwise:\n").next().unwrap().lines().map(String::from).collect(),
        Program::Nim => {
            printed.lines().filter_map(|line| from(line, &["Computer takes", "Computer wins", "You win"])).collect()
        }
        _ => printed.lines().filter_map(|line| from(line, &["Going ", "Danger", "Invalid floor"])).collect(),
    }
}

/// The first false statement about a student, if there is one.
fn falsehood(student: &Student) -> Option<String> {
    let program = student.pack.name().program;
    let required = || student.pack.rows().iter().filter(|row| !row.case.is_extra);
    let has_ended = |row: &Row| row.run.ending == Some(Ending::Finished);
    let prints = |row: &Row, wanted: &str| values(program, &row.run.printed) == values(program, wanted);
    let is_right = |row: &Row| has_ended(row) && prints(row, &row.expected);
    // The assignments do not ask for these words, or for a line for each of the computer's moves.
    let has_lost_words = |row: &Row| {
        row.run.printed.contains("? ..")
            || row.run.printed.contains("!\n..")
            || (program == Program::Elevator && !row.run.printed.contains("Ding"))
    };
    for row in required() {
        if (row.has_passed() && !is_right(row) && !has_lost_words(row)) || (row.has_failed() && is_right(row)) {
            return Some(format!("{:?} on {:?}", row.mark, row.run.printed));
        }
    }
    for mistake in student.conclusion.mistakes() {
        let wrong = |row: &Row| {
            student.pack.marker().wrong(&row.case.input, Variant::USUAL).into_iter().find(|(each, _)| *each == mistake)
        };
        // After a wrong move, a program's later games go as its leftover stones take them.
        let is_judged = |row: &Row| {
            !row.case.input.contains('y') && (row.has_passed() || student.conclusion.diagnoses(row).contains(&mistake))
        };
        if let Some(row) =
            required().find(|row| has_ended(row) && is_judged(row) && !prints(row, &wrong(row).unwrap().1))
        {
            return Some(format!("{mistake:?} on {:?}", row.run.printed));
        }
    }
    (student.total() != Some(100.0) && required().all(|row| is_right(row))).then(|| "It is right.".into())
}

fn assert_only_truths(program: Program) {
    let pack = Pack::usual(program);
    let folder = unzipped(&pack, &format!("{}-mutants", program.name()));
    std::fs::remove_dir_all(folder.join("chalkbox/dialogues")).ok();
    let mutants = mutants(&file(&format!("assets/programs/{}.py", program.name())));
    write(&folder, mutants.iter().enumerate().map(|(number, code)| (format!("class/{number}.py"), code)));
    let (class, _) = run(&pack, &folder, PYTHON, &["--seconds", "1", "--class", "class"]);
    let falsehoods =
        class.iter().filter_map(|student| Some(format!("{}\n  {}\n", row_of(student), falsehood(student)?))).join("");
    assert!(falsehoods.is_empty(), "{falsehoods}");
    assert!(class.iter().filter(|student| student.conclusion.required.failed > 0).count() >= 4);
}

#[test]
#[ignore = "scripts/test rules runs it"]
fn all_that_is_said_of_a_changed_tool_is_true() {
    assert_only_truths(Program::Rle);
    assert_only_truths(Program::Matrix);
}

#[test]
#[ignore = "scripts/test rules runs it"]
fn all_that_is_said_of_a_changed_game_is_true() {
    assert_only_truths(Program::Nim);
    assert_only_truths(Program::Elevator);
}
