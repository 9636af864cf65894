//! Hands a text to the parser for its form.

use games::matrix::MAX_TEXT_BYTES;

use super::{
    choices::Choices,
    cleaning, code,
    error::ReadError,
    fast_path, form,
    grid::Grid,
    latex, lines,
    omissions::Omissions,
    outcome::{Outcome, Reading},
    row::Row,
    table,
};

/// Reads a matrix in any of the forms that docs/matrix.md lists, and guesses whatever has not been `chosen`.
///
/// ```
/// use readers::matrix::{Choices, read_with};
/// let outcome = read_with("2025 2026\n1 2", Choices { heading: Some(true), ..Choices::default() });
/// assert_eq!(outcome.result.unwrap().matrix.size(), "1 × 2");
/// assert_eq!(outcome.omissions[0].to_string(), "Line 1, as a heading: “2025 2026”");
/// ```
pub fn read_with(text: &str, chosen: Choices) -> Outcome {
    if text.len() > MAX_TEXT_BYTES {
        return Outcome { result: Err(ReadError::TooLarge), choices: Choices::default(), omissions: Vec::new() };
    }
    let keeps_every_cell = chosen.heading != Some(true) && chosen.labels != Some(true);
    if keeps_every_cell && let Some(reading) = fast_path::read(text) {
        // Nothing was left out, but the user can still say that the first row or column should be.
        let heading = (reading.matrix.rows() > 1).then_some(false);
        let labels = (reading.matrix.columns() > 1).then_some(false);
        let choices = Choices { heading, labels, commas: None };
        return Outcome { result: Ok(reading), choices, omissions: Vec::new() };
    }

    let text = cleaning::cleaned(text);
    let is_code = latex::environment(&text).is_none() && form::is_code(&text);
    let (text, comments) = if is_code { cleaning::without_comments(&text) } else { (text, Vec::new()) };
    let mut omissions = Omissions::new(&text, comments);
    let mut choices = Choices::default();
    let mut result = if is_code {
        code::read(&text, &mut omissions)
    } else {
        rows(&text, &mut omissions).and_then(|rows| {
            let grid = Grid::new(rows, chosen);
            choices = grid.choices;
            grid.read(&mut omissions)
        })
    };
    let mut omissions = omissions.finish();
    if let Ok(reading) = &mut result {
        reading.notes.extend(omissions.iter().map(|omission| omission.names().0));
    }
    omissions.retain(|omission| result.is_ok() && !omission.is_only_layout());
    Outcome { result, choices, omissions }
}

/// [`read_with`], with every choice left to be guessed.
pub fn read(text: &str) -> Result<Reading, ReadError> {
    read_with(text, Choices::default()).result
}

fn rows<'a>(text: &'a str, omissions: &mut Omissions) -> Result<Vec<Row<'a>>, ReadError> {
    if latex::environment(text).is_some() {
        latex::rows(text, omissions)
    } else if form::is_table(text) {
        lines::rows(text.lines().map(table::row), omissions)
    } else {
        lines::rows(text.lines().map(Row::of_line), omissions)
    }
}
