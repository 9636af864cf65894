//! Sets aside the heading and labels of plain lines, a table or LaTeX, and reads the rest as a matrix.

use super::{
    builder::Builder,
    cell::unquoted,
    choices::{Choices, Commas},
    error::ReadError,
    headings,
    omissions::{Kind, Omissions},
    outcome::Reading,
    row::{Row, Separator},
    titles,
};

pub(super) struct Grid<'a> {
    heading: Option<Row<'a>>,
    rows: Vec<Row<'a>>,
    /// How many empty columns stand before the first one.
    indent: usize,
    pub choices: Choices,
}

impl<'a> Grid<'a> {
    pub fn new(mut rows: Vec<Row<'a>>, chosen: Choices) -> Self {
        let commas = guess_commas(&mut rows, chosen.commas);
        let has_heading = match &rows[..] {
            [first, below @ ..] if !below.is_empty() => {
                chosen.heading.or_else(|| Some(headings::is_heading(first, below)))
            }
            _ => None,
        };
        let heading = (has_heading == Some(true)).then(|| rows.remove(0));
        let empty_cells = |row: &Row| row.cells().take_while(|cell| unquoted(cell).is_empty()).count();
        let indent = rows.iter().map(empty_cells).min().unwrap_or(0);
        let is_wide = rows.first().is_some_and(|row| row.cells().nth(indent + 1).is_some());
        let labels =
            is_wide.then(|| chosen.labels.unwrap_or_else(|| headings::has_labels(heading.as_ref(), &rows, indent)));
        Self { heading, rows, indent, choices: Choices { heading: has_heading, labels, commas } }
    }

    pub fn read(&self, omissions: &mut Omissions) -> Result<Reading, ReadError> {
        if let Some(heading) = &self.heading {
            let kind = if headings::is_size(heading, &self.rows) { Kind::Size } else { Kind::Heading };
            omissions.skip(heading.text, kind);
        }
        let mut builder = Builder::default();
        for (index, row) in self.rows.iter().enumerate() {
            if let Some(label) = row.label {
                omissions.skip(label, Kind::Label);
            }
            let mut cells = row.cells().skip(self.indent);
            if self.choices.labels == Some(true)
                && let Some(label) = cells.next()
            {
                omissions.skip(label, Kind::LabelColumn);
            }
            builder.add_row(cells).map_err(|error| self.second_block_at(index).unwrap_or(error))?;
        }
        builder.finish(self.rows.last().map_or("", |row| row.separator.name()))
    }

    /// A better refusal for a bad row, if it is really the title of another matrix or the heading of more columns.
    fn second_block_at(&self, index: usize) -> Option<ReadError> {
        let row = &self.rows[index];
        let next = self.rows.get(index + 1).filter(|_| index > 0)?;
        if titles::is_clearly_text(row) {
            return Some(ReadError::SeveralMatrices);
        }
        let starts_again = self.choices.labels == Some(true) && next.first() == self.rows[0].first();
        starts_again.then(|| ReadError::Wrapped(row.text.trim().into()))
    }
}

/// Decides for all rows whether `1,200` is one number or two. It is one if spaces separate cells, as in `1,200 3,400`.
fn guess_commas(rows: &mut [Row], chosen: Option<Commas>) -> Option<Commas> {
    let rows: Vec<&mut Row> = rows.iter_mut().filter(|row| row.has_ambiguous_commas()).collect();
    if rows.is_empty() || !rows.iter().all(|row| row.may_have_thousands()) {
        return None;
    }
    let has_spaces = rows.iter().any(|row| row.separator == Separator::Space);
    let commas = chosen.unwrap_or(if has_spaces { Commas::MarkThousands } else { Commas::SeparateCells });
    let separator = if commas == Commas::MarkThousands { Separator::Space } else { Separator::CommaOrSpace };
    for row in rows {
        row.separator = separator;
    }
    Some(commas)
}
