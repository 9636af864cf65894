use games::matrix::{Format, Matrix, Operation};
use test_support::{cases, random_matrices, text};

/// Rows on lines of their own, with spaces between the cells.
fn matrix(text: &str) -> Matrix {
    let rows: Vec<Vec<&str>> = text.lines().map(|line| line.split(' ').collect()).collect();
    Matrix::from_fn((rows.len(), rows[0].len()), |(row, column)| rows[row][column]).unwrap()
}

#[test]
fn turns_and_reflects() {
    for case in cases("matrix", "operations") {
        let operation = Operation::ALL.iter().copied().find(|operation| case["op"] == operation.names().0).unwrap();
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
fn writes_code_that_compiles() {
    assert_eq!(matrix("010 -0").write(Format::Json), "[\n  [10, 0]\n]");
    assert_eq!(matrix("1\n2").write(Format::Java), "int[][] matrix = {\n    {1},\n    {2}\n};");
    assert_eq!(matrix("2147483648").write(Format::Java), "long[][] matrix = {\n    {2147483648L}\n};");
}

#[test]
fn a_cell_takes_only_an_integer() {
    assert_eq!(matrix("1 2\n3 4").with_cell((1, 0), " −1,000"), Some(matrix("1 2\n-1000 4")));
    assert_eq!(matrix("1 2\n3 4").with_cell((1, 0), "5 6"), None);
}
