use games::matrix::{self, Format, Matrix, Operation};
use rand::{Rng, seq::SliceRandom};
use test_support::{assert_says, cases, dice, matrix, text};

fn random_matrices() -> impl Iterator<Item = Matrix> {
    let mut dice = dice();
    (0..300).map(move |_| {
        let values =
            &["0", "1", "-7", "007", "100", "250", "-2147483649", "99999999999999999999"][..dice.gen_range(2..=8)];
        let (rows, columns) = (dice.gen_range(1..6), dice.gen_range(1..6));
        let mut row = || (0..columns).map(|_| *values.choose(&mut dice).unwrap()).collect::<Vec<_>>().join(" ");
        matrix(&(0..rows).map(|_| row()).collect::<Vec<_>>().join("\n"))
    })
}

#[test]
fn turns_and_reflects() {
    for case in cases("matrix", "operations") {
        let operation = Operation::ALL.into_iter().find(|operation| case["op"] == operation.names().0).unwrap();
        assert_eq!(matrix(text(&case, "input")).apply(operation).write(Format::Csv), text(&case, "result"));
    }
}

#[test]
fn four_turns_change_nothing() {
    for original in random_matrices() {
        assert_eq!((0..4).fold(original.clone(), |turned, _| turned.apply(Operation::Clockwise)), original);
        assert_eq!(original.apply(Operation::Transpose).apply(Operation::Mirror), original.apply(Operation::Clockwise));
    }
}

#[test]
fn reads_back_whatever_it_writes() {
    for original in random_matrices() {
        for format in Format::ALL {
            assert_eq!(matrix(&original.write(format)), original, "{}", original.write(format));
        }
    }
}

#[test]
fn writes_code_that_compiles() {
    assert_eq!(matrix("010 -0").write(Format::Json), "[\n  [10, 0]\n]");
    assert_eq!(matrix("1\n2").write(Format::Java), "int[][] matrix = {\n    {1},\n    {2}\n};");
    assert_eq!(matrix("2147483648").write(Format::Java), "long[][] matrix = {\n    {2147483648L}\n};");
}

#[test]
fn fills_with_a_sequence_or_at_random() {
    assert_eq!(matrix::sequence((2, 3)).unwrap(), "1\t2\t3\n4\t5\t6");
    assert_eq!(matrix(&matrix::random((4, 7), &mut dice()).unwrap()).size(), "4 × 7");
}

#[test]
fn a_cell_takes_only_an_integer() {
    assert_eq!(matrix("1 2\n3 4").with_cell((1, 0), " −1,000"), Some(matrix("1 2\n-1000 4")));
    assert_eq!(matrix("1 2\n3 4").with_cell((1, 0), "5 6"), None);
}

#[test]
fn names_the_usual_mistakes() {
    let check = |answer: &str| matrix::check(&matrix("1 2\n3 4"), Operation::Clockwise, &matrix(answer));
    assert_eq!(check("[[3, 1], [4, 02]]"), Ok(()));
    for case in cases("matrix", "check") {
        assert_says(check(text(&case, "answer")).unwrap_err(), &case);
    }
}
