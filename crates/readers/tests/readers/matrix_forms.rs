//! Writes random numbers in every form that the matrix reader knows, and checks that they read back the same.

use games::{Dice, matrix::Format};
use itertools::Itertools;
use rand::{Rng, seq::SliceRandom};
use readers::matrix::read;
use test_support::{dice, one_of};

type Rows = Vec<Vec<String>>;

const TITLES: [&str; 9] = [
    "A",
    "A =",
    "  Rotated matrix",
    "Matrix 1",
    "Rotated 90 degrees",
    "90 degree rotation:",
    "My data",
    "Größe 3:",
    "# 1 2",
];
const CLOSINGS: [&str; 3] = ["Done.", "Process finished with exit code 0", "=== Code Execution Successful ==="];
const NAMES: [&str; 6] = ["Émile", "Bob", "r3", "Юля", "x", "north"];

fn joined(rows: &Rows, [open, gap, close, between]: [&str; 4]) -> String {
    rows.iter().map(|row| format!("{open}{}{close}", row.join(gap))).join(between)
}

fn aligned(rows: &Rows) -> Rows {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap();
    rows.iter().map(|row| (0..row.len()).map(|at| format!("{:>1$}", row[at], width(at))).collect()).collect()
}

/// With a heading, labels, both or neither. Row numbers need a heading, and two rows to show that they count.
fn framed(dice: &mut Dice, data: &Rows) -> Rows {
    let mut rows = data.clone();
    let has_heading = dice.gen_bool(0.5);
    let first = dice.gen_range(0..2);
    if has_heading {
        let name = one_of(dice, &["V", "col", "é"]);
        rows.insert(0, (1..=data[0].len()).map(|column| format!("{name}{column}")).collect());
    }
    if data.len() > 1 && dice.gen_bool(0.5) {
        let is_numbered = has_heading && dice.gen_bool(0.5);
        let labels = (0..data.len()).map(|row| if is_numbered { (first + row).to_string() } else { NAMES[row].into() });
        let corner = has_heading.then(|| one_of(dice, &["", "row"]).to_string());
        rows.iter_mut().zip(corner.into_iter().chain(labels)).for_each(|(row, label)| row.insert(0, label));
    }
    rows
}

fn grid(dice: &mut Dice, data: &Rows) -> String {
    let rows = framed(dice, data);
    match dice.gen_range(0..5) {
        0 => joined(&aligned(&rows), ["", "  ", "", "\n"]),
        1 => joined(&rows, ["\"", one_of(dice, &["\",\"", "\";\""]), "\"", "\n"]),
        2 => joined(&aligned(&rows), ["| ", " | ", " |", one_of(dice, &["\n", "\n|---|---|\n"])]),
        _ => joined(&rows, ["", one_of(dice, &["\t", ",", ", ", ";"]), "", one_of(dice, &["\n", "\n\n"])]),
    }
}

fn code(dice: &mut Dice, data: &Rows) -> String {
    let rows = data.len();
    let columns = data[0].len();
    let by_column: Rows = (0..columns).map(|column| data.iter().map(|row| row[column].clone()).collect()).collect();
    let flat = |rows: &Rows| joined(rows, ["", ", ", "", ", "]);
    let between = one_of(dice, &[", ", ",\n ", ", // 7, 8\n"]);
    match dice.gen_range(0..8) {
        0 => format!("m = [{}]\nprint(m, 1)", joined(data, ["[", ", ", "]", between])),
        1 => format!("int m[{rows}][{columns}] = {{{}}};", joined(data, ["{", ",", "}", between])),
        2 => format!("int m[{rows}][{columns}] = {{{}}};", flat(data)),
        3 => format!("array([{}], dtype=int64)", joined(&aligned(data), ["[", " ", "]", "\n "])),
        4 => format!("A = [{}];", joined(data, ["", " ", "", one_of(dice, &["; ", "\n"])])),
        5 => format!("m <- matrix(c({}), nrow = {rows})", flat(&by_column)),
        6 => format!("matrix(c({}), ncol = {columns}, byrow = TRUE)", flat(data)),
        _ => joined(data, ["[", ", ", "]", "\n"]),
    }
}

fn printed_by_r(dice: &mut Dice, data: &Rows) -> String {
    let heading = [String::new()].into_iter().chain((1..=data[0].len()).map(|column| format!("[,{column}]"))).collect();
    let labelled = (1..).zip(data).map(|(row, cells)| [vec![format!("[{row},]")], cells.clone()].concat());
    joined(
        &aligned(&[heading].into_iter().chain(labelled).collect()),
        [one_of(dice, &["", "## ", "#> "]), " ", "", "\n"],
    )
}

fn latex(dice: &mut Dice, data: &Rows) -> String {
    let (name, layout, rows) = match dice.gen_range(0..3) {
        0 => ("tabular", "{|c|p{2cm}|}\\hline", framed(dice, data)),
        1 => ("array", "{rr}", data.clone()),
        _ => ("bmatrix", "", data.clone()),
    };
    let rows = joined(&rows, ["", " & ", "", one_of(dice, &["\\\\", " \\\\\n", " \\\\[2pt] "])]);
    format!("\\[ A = \\begin{{{name}}}{layout} {rows} \\end{{{name}}} \\]")
}

#[test]
fn numbers_in_any_form_come_back_the_same_or_are_refused() {
    let mut dice = dice();
    let mut refused = Vec::new();
    let mut misread = Vec::new();
    for _ in 0..20_000 {
        // Small numbers often look like row numbers or sizes.
        let values = &["0", "1", "2", "3", "-7", "250", "-2147483649", "99999999999999999999"][..dice.gen_range(2..=8)];
        let rows = dice.gen_range(1..6);
        let columns = dice.gen_range(1..6);
        let data: Rows = (0..rows).map(|_| (0..columns).map(|_| one_of(&mut dice, values).into()).collect()).collect();
        let mut text = [grid, grid, code, printed_by_r, latex].choose(&mut dice).unwrap()(&mut dice, &data);
        if dice.gen_bool(0.5) {
            text = [one_of(&mut dice, &TITLES), one_of(&mut dice, &["\n", "\n\n"]), &text].concat();
        }
        if dice.gen_bool(0.2) {
            text = [&text, "\n", one_of(&mut dice, &CLOSINGS)].concat();
        }
        let text = (text + one_of(&mut dice, &["", "\n"])).replace('\n', one_of(&mut dice, &["\n", "\r\n", "\r"]));
        match read(&text) {
            Ok(reading) if reading.matrix.write(Format::Csv) == joined(&data, ["", ",", "", "\n"]) => {}
            Ok(reading) => misread.push(format!("{text:?}: {}", reading.summary())),
            Err(error) => refused.push(format!("{text:?}: {error}")),
        }
    }
    let some =
        |cases: &[String]| format!("{} cases, such as\n{}", cases.len(), cases[..cases.len().min(20)].join("\n"));
    assert!(misread.is_empty(), "{}", some(&misread));
    // A reader that refused everything would pass the rest.
    assert!(refused.len() < 20, "{}", some(&refused));
}
