//! The one reader for typed text, pastes and files.
//!
//! It cleans the text, recognises its form, and hands it to that form's parser. A parser gives its cells to a
//! `Builder`, and whatever else it passes over to the `Omissions`. No file here imports one from a later line:
//!
//! | Step | Files |
//! |---|---|
//! | What is chosen, and what comes of it | `choices`, `refusal`, `omissions` |
//! | Tokens | `cell`, `row`, `groups` |
//! | Shared by the parsers | `builder`, `headings`, `titles`, `sheet` |
//! | Parsers | `plain`, `table`, `grid`, `latex`, `r`, `brackets`, `code` |
//! | Before parsing | `source`, `form` |
//! | Matrices that the page makes up | `fill` |

mod brackets;
mod builder;
mod cell;
mod choices;
mod code;
pub mod fill;
mod form;
mod grid;
mod groups;
mod headings;
mod latex;
mod omissions;
mod plain;
mod r;
mod refusal;
mod row;
mod sheet;
mod source;
mod table;
mod titles;

pub use choices::{Choices, Commas};
use games::matrix::{MAX_TEXT_BYTES, Matrix};
pub use omissions::Omission;
pub use refusal::{ReadError, Refusal};

use self::{builder::Parsed, form::Form, omissions::Omissions, row::Row, sheet::Sheet};

/// A matrix, and how its text was understood.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reading {
    pub matrix: Matrix,
    pub notes: Vec<&'static str>,
}

impl Reading {
    /// Such as "3 × 3, tab-separated, title skipped".
    pub fn summary(&self) -> String {
        format!("{}, {}", self.matrix.size(), self.notes.join(", "))
    }
}

/// Everything that came of reading a text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outcome {
    pub result: Result<Reading, Refusal>,
    /// The choices that apply to the text, as they were made or guessed. A refused text has them too.
    pub choices: Choices,
    /// What was left out. Every digit of the text is in the matrix, or in one of these.
    pub omissions: Vec<Omission>,
}

impl Outcome {
    fn new(parsed: Result<Parsed, Refusal>, choices: Choices, mut omissions: Vec<Omission>) -> Self {
        let result = parsed.map(|Parsed { matrix, form }| {
            let form = if matrix.columns() == 1 { "one column" } else { form };
            Reading { matrix, notes: [form].into_iter().chain(omissions.iter().map(Omission::note)).collect() }
        });
        omissions.retain(|omission| result.is_ok() && omission.is_worth_telling());
        Self { result, choices, omissions }
    }
}

/// Reads a matrix in any of the forms that docs/matrix.md lists, and guesses whatever has not been `chosen`.
///
/// ```
/// use chalkbox::games::matrix::reader::{Choices, read_with};
/// let outcome = read_with("2025 2026\n1 2", Choices { heading: Some(true), ..Choices::default() });
/// assert_eq!(outcome.result.unwrap().matrix.size(), "1 × 2");
/// assert_eq!(outcome.omissions[0].to_string(), "Line 1, as a heading: “2025 2026”");
/// ```
pub fn read_with(text: &str, chosen: Choices) -> Outcome {
    if text.len() > MAX_TEXT_BYTES {
        return Outcome::new(Err(ReadError::TooLarge.into()), Choices::default(), Vec::new());
    }
    if chosen.keeps_every_cell()
        && let Some(parsed) = plain::read(text)
    {
        let choices = Choices::for_bare_numbers(parsed.matrix.rows(), parsed.matrix.columns());
        return Outcome::new(Ok(parsed), choices, Vec::new());
    }

    let text = source::cleaned(text);
    let form = Form::of(&text);
    let (text, comments) = if form == Form::Code { source::without_comments(&text) } else { (text, Vec::new()) };
    let mut omissions = Omissions::new(&text, comments);
    let (result, choices) = parse(form, &text, chosen, &mut omissions);
    Outcome::new(result, choices, omissions.finish())
}

/// [`read_with`], with every choice left to be guessed.
///
/// ```
/// let reading = chalkbox::games::matrix::read("int[][] m = {{1, -2}, {3, 4}};").unwrap();
/// assert_eq!(reading.matrix.cell((0, 1)), "-2");
/// ```
///
/// # Errors
/// When the text is past a limit, or is not a rectangle of integers.
pub fn read(text: &str) -> Result<Reading, ReadError> {
    Ok(read_with(text, Choices::default()).result?)
}

fn parse(form: Form, text: &str, chosen: Choices, omissions: &mut Omissions) -> (Result<Parsed, Refusal>, Choices) {
    let rows = match form {
        Form::Code => return (code::read(text, omissions), Choices::default()),
        Form::Grid => grid::rows(text.lines().map(Row::of_line), omissions),
        Form::Table => grid::rows(text.lines().map(table::row), omissions),
        Form::Latex => latex::rows(text, omissions),
    };
    match rows.map(|rows| Sheet::new(rows, chosen)) {
        Ok(sheet) => (sheet.read(omissions), sheet.choices),
        Err(refusal) => (Err(refusal), Choices::default()),
    }
}
