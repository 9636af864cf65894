//! What a user can say about a text that can be read in two ways.

/// What the commas of `1,200` do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Commas {
    SeparateCells,
    MarkThousands,
}

/// How a matrix is laid out. Pass `None` to have a choice guessed. In an outcome, `None` means that it does not apply.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Choices {
    /// Whether the first row is a heading.
    pub heading: Option<bool>,
    /// Whether the first column is labels.
    pub labels: Option<bool>,
    pub commas: Option<Commas>,
}
