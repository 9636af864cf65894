//! The model answers, changed to follow other dialogues or to have one fault, through the runner and the marker.

use site::Program;
use test_support::file;

use super::class_run::{PYTHON, assert_rows, marked, run, unzipped, write};
use crate::Pack;

/// What to replace in a model answer, and how the student's row then starts.
type Change<'a> = (&'a [(&'a str, &'a str)], &'a str);

/// Also checks that a file with only the usual dialogue, as the released runners wrote, fails no right program.
fn assert_marked(program: Program, changes: &[Change]) {
    let pack = Pack::usual(program);
    let folder = unzipped(&pack, &format!("{}-dialogues", program.name()));
    let model = file(&format!("assets/programs/{}.py", program.name()));
    for (letter, (replacements, _)) in ('a'..).zip(changes) {
        let changed = replacements.iter().fold(model.clone(), |code, (old, new)| {
            assert!(code.contains(old), "{old}");
            code.replace(old, new)
        });
        write(&folder, [(format!("class/{letter}.py"), changed)]);
    }
    let (class, _) = run(&pack, &folder, PYTHON, &["--seconds", "2", "--class", "class"]);
    let rows = Vec::from_iter(('a'..).zip(changes).map(|(letter, (_, row))| format!("{letter}: {row}")));
    assert_rows(&class, &Vec::from_iter(rows.iter().map(String::as_str)));

    std::fs::remove_dir_all(folder.join("chalkbox/dialogues")).ok();
    run(&pack, &folder, PYTHON, &["--seconds", "1.9", "--class", "class"]);
    for (old, new) in marked(&pack, &folder.join("results-2.json")).iter().zip(&class) {
        assert!(new.total() != Some(100.0) || old.conclusion.required.failed == 0, "{}", old.note());
    }
}

#[test]
#[ignore = "scripts/test rules runs it"]
fn a_matrix_may_ask_for_columns_or_turn_its_own() {
    let columns = ("    if n < 1:", "    int(input('Columns? '))\n    if n < 1:");
    let fixed = ("matrix = read_matrix()", "matrix = [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]");
    let transposes = ("result[c][rows - 1 - r]", "result[c][r]");
    let both = (
        "    show(\"Turned clockwise:\", turned)",
        "    show('Result', rotate(rotate(turned)))\n    show('Check', turned)",
    );
    assert_marked(
        Program::Matrix,
        &[
            (&[columns], "9 of 9 100/100  Ran a.py. It asks for rows and columns."),
            (&[columns, transposes], "1 of 9 11.1/11.1 It is only transposed."),
            (&[fixed], "9 of 9 100/100"),
            (&[fixed, transposes], "0 of 9 0/0 It is only transposed."),
            (&[both], "1 of 9 / 8 cases to settle."),
        ],
    );
}

#[test]
#[ignore = "scripts/test rules runs it"]
fn an_elevator_may_ask_again_or_name_its_first_floor_and_one_fault_costs_one_part() {
    let again = (
        "        self.go_to(target)  #",
        "        while not 1 <= target <= 100:\n            print('Invalid')\n            target = int(input())\n        self.go_to(target)  #",
    );
    assert_marked(
        Program::Elevator,
        &[
            (&[again], "9 of 9 25/25/25/25/100  Ran a.py. It asks again after a bad floor."),
            (&[("print(\"Going\", way, end", "print(f'Going {way}..{self.floor}', end")], "9 of 9 25/25/25/25/100"),
            (&[("target < 1 or", "target < 1 and")], "8 of 9 25/0/25/25/75 Floors outside"),
            (
                &[("print(\"Danger! You must exit the building now!\")", "pass")],
                "6 of 9 25/25//25/ Case 4: Nothing in it says that there is danger.",
            ),
            (&[("else \"down\"", "else \"up\"")], "2 of 9 5.6/25/25/25/80.6 It says “up”"),
            (&[("print(\"Goodbye.\")", "print(1 / 0)")], "0 of 9 25/25/25/0/75 Case 1: It crashed"),
        ],
    );
}

#[test]
#[ignore = "scripts/test rules runs it"]
fn nim_may_ask_who_starts_but_must_let_the_player() {
    let loop_start = "        while self.stones > 0:";
    let asks = format!("        self.turn = 'You' if input('Go first? ') == 'yes' else 'Computer'\n{loop_start}");
    let takes_first = format!("        self.turn = 'Computer'\n{loop_start}");
    assert_marked(
        Program::Nim,
        &[
            (&[(loop_start, &asks)], "12 of 12 25/25/25/25/100  Ran a.py. It asks who goes first."),
            (&[(loop_start, &takes_first), ("Computer wins", "I win!")], "Not run"),
            (
                &[("self.again = \"y\"", "self.again = '1'"), ("(\"y\", \"yes\")", "['1']")],
                "10 of 12 25/25/25/0/75 Neither “y” nor “yes”",
            ),
            (
                &[("self.winner == \"You\"", "self.winner != 'You'")],
                "0 of 12 25/0/25/25/75 Whoever takes the last stone wins.",
            ),
        ],
    );
}

#[test]
#[ignore = "scripts/test rules runs it"]
fn an_encoder_is_scored_for_its_runs_and_its_percentage_apart() {
    let no_percentage = ("print(f\"Compression: {compression(text, output)}%\")", "pass");
    let drops_last = ("output += current + str(count)  # step: last", "pass");
    assert_marked(
        Program::Rle,
        &[
            (&[("    text = input(", "    int(input('1. Encode\\n2. Decode\\n'))\n    text = input(")], "Not run"),
            (&[no_percentage], "0 of 9 50/0/50"),
            (&[drops_last], "0 of 9 0/50/50 The last run is dropped."),
            (&[drops_last, no_percentage], "0 of 9 0/0/0 The last run is dropped."),
            (
                &[("    # The last run is still", "    while count == 1:\n        pass\n    #")],
                "5 of 9 27.8/50/77.8 Case 1: It never ends",
            ),
        ],
    );
}
