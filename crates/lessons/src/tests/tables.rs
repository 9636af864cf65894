//! Trace tables to fill in.

use games::Dice;
use itertools::Itertools;
use rand::SeedableRng;
use site::Program;

use crate::TraceTable;

fn deal(program: Program, seed: u64) -> TraceTable {
    TraceTable::deal(program, &mut Dice::seed_from_u64(seed))
}

#[test]
fn every_table_is_short_and_accepts_only_its_own_values() {
    for (&program, seed) in Program::ALL.iter().cartesian_product(0..60) {
        let table = deal(program, seed);
        assert!((3..12).contains(&table.rows.len()) && table.chart.lines.len() <= 12, "{table:?}");
        for (_, _, cell) in table.asked() {
            assert!(cell.accepts(&cell.value) && !cell.accepts(&format!("{}1", cell.value)), "{cell:?}");
            assert!(!cell.reason.is_empty());
        }
    }
}

#[test]
fn a_seed_gives_the_same_table_in_every_release() {
    let written = |program| {
        let table = deal(program, 3);
        table.rows.iter().map(|row| row.iter().map(|cell| &cell.value).join(" ")).join(" / ")
    };
    assert_eq!(
        Program::ALL.iter().copied().map(written).collect_vec(),
        [
            "X ***** 1 / R *RR** 1 / T *RR** 2 / X *RR** 2 / Y *RR*Y 2 / A ARRAY 2",
            "0 YRRAA 3 / 3 YRRAA 2 / 1 YRRAA 1 / 0 RYRAA 0",
            "1 7 Computer / 1 6 You / 1 5 Computer / 1 4 You / 1 3 Computer / 2 1 You / 1 0 Computer",
            "s 4 / f 1 / s 1 / s 3 / x 3 / s 3",
            "C C 1 D1 / D D 1 D1C1 / D D 2 D1C1 / A A 1 D1C1D2",
            "0 0 17 [0][1] / 0 1 13 [1][1] / 0 2 11 [2][1] / 1 0 15 [0][0] / 1 1 19 [1][0] / 1 2 14 [2][0]"
        ]
    );
}

#[test]
fn a_value_may_be_written_in_any_plain_way() {
    for (program, heading, value, right, wrong) in [
        (Program::Rle, "count", "2", &["02", " 2.0", "count = 2"][..], &["", "-2", "2.5", "20"][..]),
        (Program::Rle, "output", "", &["", "-", "\"\"", "empty"], &["0"]),
        (Program::Nim, "turn", "You", &["you", "“You”", "me"], &["", "Computer"]),
        (Program::Hangman, "pattern", "*PP**", &["_ p p _ _", "-PP--"], &["PP", "PP***"]),
        (Program::Matrix, "goes to", "[0][1]", &["0,1", "(0, 1)", "0 1"], &["1,0", "1"]),
    ] {
        let is_it = |cell: &(usize, &str, &crate::TraceCell)| (cell.1, cell.2.value.as_str()) == (heading, value);
        let cell = (0..).find_map(|seed| Some(deal(program, seed).asked().find(is_it)?.2.clone())).unwrap();
        assert!(right.iter().all(|typed| cell.accepts(typed)), "{cell:?}");
        assert!(!wrong.iter().any(|typed| cell.accepts(typed)), "{cell:?}");
    }
}

#[test]
fn a_blank_repeats_the_cell_above() {
    let marks = |typed: [&str; 6]| deal(Program::Elevator, 3).marks(&typed.map(String::from));
    assert_eq!(marks(["4", "1", "", "3", "-", ""]), [true; 6]);
    assert_eq!(marks(["", "1", "", "2", "", "3"]), [false, true, true, false, false, true]);
}
