//! What a user can say about a text that has two readings.

/// What the commas of `1,200` do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Commas {
    SeparateCells,
    MarkThousands,
}

/// Going into the reader, `None` leaves a choice to be guessed. Coming out, it means that the choice does not apply.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Choices {
    /// Whether the first row is a heading.
    pub heading: Option<bool>,
    /// Whether the first column is labels.
    pub labels: Option<bool>,
    pub commas: Option<Commas>,
}

impl Choices {
    pub(super) fn keeps_every_cell(self) -> bool {
        self.heading != Some(true) && self.labels != Some(true)
    }

    /// A rectangle of numbers is taken whole, though its first row or column could still be set aside.
    pub(super) fn for_bare_numbers(rows: usize, columns: usize) -> Self {
        Self { heading: (rows > 1).then_some(false), labels: (columns > 1).then_some(false), commas: None }
    }
}
