// Turns a square matrix of integers 90 degrees clockwise.
//
// Run it with "transpose" or "rings" to turn the matrix in place.
//
// Name: ____________________    Date: ____________

use std::env;
use std::io::stdin;
use std::io::stdout;
use std::process;

/// A list of rows.
type Matrix = Vec<Vec<i64>>;

/// Reads a matrix, and shows it before and after it is turned.
fn main() {
    let Some(matrix) = read_matrix() else {
        println!("Type a positive size, and then that many whole numbers a row.");
        return;
    };
    show("Original matrix:", &matrix);
    let turned = if env::args().any(|argument| argument == "transpose") {
        transpose_and_mirror(matrix)
    } else if env::args().any(|argument| argument == "rings") {
        turn_rings(matrix)
    } else {
        rotate(&matrix)
    };
    show("Turned clockwise:", &turned);
}

/// Asks for the number of rows, and then for each row. Bad input gives None.
fn read_matrix() -> Option<Matrix> {
    let n: usize = ask("How many rows? ").parse().ok()?;
    if n < 1 {
        return None;
    }
    let mut matrix = Vec::new();
    for r in 0..n {
        let mut row = Vec::new();
        // A row may be typed on one line, or a number to a line.
        while row.len() < n {
            for cell in ask(&format!("Row {}: ", r + 1)).split_whitespace() {
                row.push(cell.parse().ok()?);
            }
        }
        if row.len() > n {
            return None;
        }
        matrix.push(row);
    }
    Some(matrix)
}

/// Prints a matrix under its title.
fn show(title: &str, matrix: &Matrix) {
    println!("{title}");
    for row in matrix {
        let cells: Vec<String> = row.iter().map(|cell| cell.to_string()).collect();
        println!("{}", cells.join("\t"));
    }
}

/// Returns a new matrix, in which the first row is the last column.
// step: start
fn rotate(matrix: &Matrix) -> Matrix {
    let rows = matrix.len(); // step: read
    let columns = matrix[0].len(); // step: read
    let mut result = vec![vec![0; rows]; columns]; // step: read
    let mut r = 0; // step: read

    // step: rows
    while r < rows {
        let mut c = 0; // step: row

        // step: columns
        while c < columns {
            let value = matrix[r][c]; // step: copy
            result[c][rows - 1 - r] = value; // step: copy
            c += 1; // step: right
        }
        r += 1; // step: down
    }
    result // step: write stop
}

/// Turns the matrix in place, by two sets of swaps.
// step: transpose.start
fn transpose_and_mirror(mut m: Matrix) -> Matrix {
    let n = m.len(); // step: transpose.read

    // Above the diagonal only, or each swap would be undone.
    let mut r = 0;
    let mut c = 1;
    // step: transpose.above
    while c < n {
        (m[r][c], m[c][r]) = (m[c][r], m[r][c]); // step: transpose.across
        c += 1;
        if c == n {
            r += 1;
            c = r + 1;
        }
    }
    // The left half only, for the same reason.
    r = 0;
    c = 0;
    // step: transpose.left
    while r < n && c < n / 2 {
        m[r].swap(c, n - 1 - c); // step: transpose.mirror
        c += 1;
        if c == n / 2 {
            r += 1;
            c = 0;
        }
    }
    m // step: transpose.write transpose.stop
}

/// Turns the matrix in place, four cells at a time from the outside in.
// step: rings.start
fn turn_rings(mut m: Matrix) -> Matrix {
    let n = m.len(); // step: rings.read
    let mut r = 0; // step: rings.read

    // step: rings.ring
    while r < n / 2 {
        let mut c = r;
        // step: rings.four
        while c < n - 1 - r {
            let spare = m[r][c]; // step: rings.keep
            m[r][c] = m[n - 1 - c][r]; // step: rings.top
            m[n - 1 - c][r] = m[n - 1 - r][n - 1 - c]; // step: rings.left
            m[n - 1 - r][n - 1 - c] = m[c][n - 1 - r]; // step: rings.bottom
            m[c][n - 1 - r] = spare; // step: rings.right
            c += 1;
        }
        r += 1; // step: rings.inward
    }
    m // step: rings.write rings.stop
}

/// Shows a prompt, and returns the line that is typed.
fn ask(prompt: &str) -> String {
    use std::io::Write;

    print!("{prompt}");
    stdout().flush().ok();
    match stdin().lines().next() {
        Some(Ok(line)) => line.trim().to_string(),
        _ => process::exit(0),
    }
}
