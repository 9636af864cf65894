//! Single printouts, in the cases of seed 1.

use site::{Program, Program::*};

use super::helpers::{UNSURE, pasted, verdict};
use crate::{ExcerptPart, Pack, excerpt};

const TYPED: &str = "3\n11 22 33\n44 55 66\n77 88 99\n";

/// The program, the case, the printout, its verdict, and a part of what is said about it.
#[rustfmt::skip]
const PRINTOUTS: &[(Program, usize, &str, &str, &str)] = &[
    (Rle, 6, "Output: A4B1C3A3 (8 x 8 bits = 64 bits)\nCompression: 27.27%", "Pass", ""),
    (Rle, 5, "Encoded: A2B2C2, Decoded: AABBCC\n0%", "Pass", ""),
    (Rle, 6, "type some lettersA4B1C3A3\n27.27%", "Pass", ""),
    (Rle, 6, "A4\nB1\nC3\nA3\n27%", "Pass", ""),
    (Rle, 6, "A4B1C3A3\nSaved: 27.27%\nRemaining: 72.73%", "Pass", ""),
    (Rle, 6, "[('A', 4), ('B', 1), ('C', 3), ('A', 3)]\nSıkıştırma: %27,3", "Pass", ""),
    (Rle, 6, "A4B1C3A3", "Fail", "The runs are right, but the percentage"),
    (Rle, 6, "A4B1C3A3\nCompression: 0", "Fail", "The runs are right"),
    (Rle, 6, "A4B1C3A3\nCompression (%): 72.73", UNSURE, "output ÷ input"),
    (Rle, 1, "A5B11C12B14A15B16C20S20", "Fail", "never reset"),
    (Rle, 1, "Output: 0A5B7C2B3A2B2C5S1 (17 x 8 bits = 136 bits)", "Fail", "at position 1:"),
    (Rle, 1, "nullA5B7C2B3A2B2C5S1", "Fail", "at position 1:"),
    (Rle, 1, "1. Encode\n2. Decode\nNo such choice", UNSURE, "other questions"),
    (Rle, 6, "A7B1C3\nA4B1C3A3\n27.27%", UNSURE, "also prints a wrong"),
    (Rle, 6, "A4B1C3A3\nRatio: 1.38", "Fail", "The runs are right"),
    (Rle, 6, "A4\nB1\nC3\nA3\nA3\n27.27%", "Fail", "expected the end"),
    (Rle, 5, "A2B2C2\nProcess finished with exit code 0", "Fail", "percentage"),
    (Rle, 6, "4A1B3C3A\n27.27%", UNSURE, "each letter and then its count"),
    (Rle, 1, "A5B7C2B3A2B2C5S1\n40%", UNSURE, "cut off"),
    (Rle, 4, "A1B1C1D1E1\nIt grew by 100%", UNSURE, "minus"),
    (Rle, 7, "Only A to Z are allowed.", UNSURE, "refuse"),
    (Matrix, 2, "Turned:\n7\nCorner total: 28", "Pass", ""),
    (Matrix, 3, "3 1\n4 2\nTime: 0.003", "Pass", ""),
    (Matrix, 3, "a[0][0] = 3\na[0][1] = 1\na[1][0] = 4\na[1][1] = 2", "Pass", ""),
    (Matrix, 3, "   0  1\n0  3  1\n1  4  2", "Pass", ""),
    (Matrix, 5, "   73000  -1\n  88 -45   0\n-999   6 250", UNSURE, "run together"),
    (Matrix, 1, "Before\n5 6\n7 8\nAfter\n7 5\n8 6", UNSURE, "one of its own"),
    (Matrix, 3, "1 2  ->  3 1\n3 4      4 2", "Pass", ""),
    (Matrix, 3, "Before\n1 2\n3 1\nAfter\n4 2\n1 3", UNSURE, "a matrix of their own"),
    (Matrix, 7, "\n", "Pass", ""),
    (Matrix, 8, "Main.java:3: error: ';' expected", UNSURE, "does not compile: Main.java:3"),
    (Matrix, 1, "11 22 33\n44 55 66\n77 88 99\nTurned:\n77 44\n88 55\n99 66", "Fail", "missing or is not 3 × 3"),
    (Matrix, 1, "11 22 33\n44 55 66\n77 88 99\nNone", "Fail", "missing or is not 3 × 3"),
    (Matrix, 1, "11 22 33\n44 55 66\n77 88 99\n[[I@5ca881b5", "Fail", "missing or is not 3 × 3"),
    (Matrix, 1, "11 22 33\n44 55 66\n77 88 99\n774411\n885522\n996633", UNSURE, "run together"),
    (Matrix, 1, "Columns? Traceback (most recent call last):\nValueError: invalid literal", UNSURE, "out of step"),
    (Matrix, 8, "java.util.InputMismatchException\n\tat java.base/java.util.Scanner.next(Scanner.java:1594)", "Fail", "could not read: java.util.Input"),
    (Matrix, 3, "Give the size (3 to 9) : Too small", UNSURE, "The turned matrix was not found"),
    (Elevator, 5, "s, f or q - f\nDanger!\ns, f or q - s\nFloor: 3\nGoing up..2..3", "Pass", ""),
    (Elevator, 2, "From 1 to 3: 2 3\nFrom 3 to 1: 2 1\nFrom 1 to 2: 2", "Pass", ""),
    (Elevator, 2, "Piso (1-100)? 2º\n3º\nPiso (1-100)? 2º\n1º\nPiso (1-100)? 2º", "Pass", ""),
    (Elevator, 4, "Going up..2..3..4..Ding!\nGoing down..3..2..1..Ding!\nGoing up..2..3..Ding!", UNSURE, "danger"),
    (Elevator, 4, "2 3 4 3 2 1 2 3", "Fail", "danger"),
    (Elevator, 7, "Going up..2..3\nBadFloorException: invalid\n\tat Lift.go(Lift.java:4)\nBadFloorException: invalid\n\tat Lift.go(Lift.java:4)\nGoing up..4..5", "Pass", ""),
    (Elevator, 3, "at Lift.main(Lift.java:42)", "Fail", "crashed: at Lift.main"),
    (Nim, 3, "The computer selects 1\nYou win", "Pass", ""),
    (Nim, 3, "Computer takes 1\nCongratulations, Sam wins!", UNSURE, "that you win"),
    (Nim, 2, "I take 1.\nI win!", "Fail", "should take nothing"),
    (Nim, 3, "Computer takes 1\nComputer wins", "Fail", "you should win"),
    (Nim, 1, "Quedan 10\nQuedan 9\nQuedan 8\nQuedan 6\nQuedan 5\nQuedan 4\nQuedan 3\nQuedan 2", "Fail", "should take 2, 1 and 2"),
    (Scramble, 1, "Sorry, not that one.\nYou guessed it!", UNSURE, "“offece” called wrong"),
    (Scramble, 2, "Type the letters in correct order: rose\nWrong", UNSURE, "“rose” called right"),
    (Hangman, 1, "Traceback (most recent call last):\n  File \"h.py\", line 3, in <module>\nKeyError: 'C'", "Fail", "KeyError"),
];

#[test]
fn each_printout_gets_its_verdict() {
    let fault = |&(program, number, printed, expected, part): &(Program, usize, &str, &str, &str)| {
        let pack = pasted(program, &[(number, printed)]);
        let said = format!("{:?}", pack.rows()[number - 1].mark);
        (verdict(&pack, number) != expected || !said.contains(part)).then(|| format!("{printed:?}\n  {said}\n"))
    };
    let faults: String = PRINTOUTS.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn a_crash_is_reported_by_its_telling_line_and_gets_no_diagnosis() {
    let java = "java.lang.ArrayIndexOutOfBoundsException: Index 3 out of bounds for length 3";
    let python = "IndexError: list index out of range";
    for (report, line) in [
        (format!("Exception in thread \"main\" {java}\n\tat Main.main(Main.java:9)"), java),
        (format!("Traceback (most recent call last):\n  File \"m.py\", line 9\n    b[i][j] = 1\n{python}"), python),
        (python.into(), python),
    ] {
        let pack = pasted(Matrix, &[(1, &[TYPED, &report].concat())]);
        assert!(pack.rows()[0].has_failed() && pack.conclusion().mistakes().is_empty());
        assert!(format!("{:?}", pack.rows()[0].mark).contains(line), "{report}");
    }
}

#[test]
fn a_mistake_that_another_case_disproves_is_not_named() {
    let third = (3, "Computer takes 1\nComputer wins");
    assert_eq!(pasted(Nim, &[third]).conclusion().mistakes()[0].name, "Whoever takes the last stone wins");
    let pack = pasted(Nim, &[(2, "Computer wins"), third]);
    let conclusion = pack.conclusion();
    assert!(conclusion.diagnoses(&pack.rows()[2]).iter().all(|mistake| !mistake.name.contains("last stone wins")));
}

#[test]
fn what_was_found_is_marked_and_other_lines_are_left_out() {
    let pack = pasted(Rle, &[(6, "Hello\nOutput: A4B1C3A3 (64 bits)\nSizes\nSaved 27.27 %")]);
    let row = &pack.rows()[5];
    let shown = |part| match part {
        ExcerptPart::Plain(text) => text,
        ExcerptPart::Found(text) | ExcerptPart::Doubted(text) => format!("[{text}]"),
    };
    let parts = excerpt(&row.run.printed, row.mark.as_ref().unwrap());
    assert_eq!(parts.into_iter().map(shown).collect::<String>(), "Output: [A4B1C3A3] (64 bits)\n⋮\nSaved [27.27 %]\n");
}

#[test]
fn the_extra_cases_are_those_that_the_assignments_do_not_ask_for() {
    for (program, extras, total) in [
        (Rle, &[7][..], 10),
        (Matrix, &[7, 8], 11),
        (Nim, &[6, 7], 14),
        (Elevator, &[6, 8], 11),
        (Scramble, &[3, 4], 10),
    ] {
        let pack = Pack::usual(program);
        let found: Vec<usize> =
            (1..).zip(pack.rows()).filter(|(_, row)| row.case.is_extra).map(|(number, _)| number).collect();
        assert_eq!((&found[..], pack.rows().len()), (extras, total));
    }
}
