//! A matrix's text, the operation on it, and the result.

use std::rc::Rc;

use games::{
    Dice,
    matrix::{Format, MAX_CELLS, Matrix, Operation, Place},
};
use readers::matrix::{
    Choices, Omission, Outcome, ReadError, Reading, Refusal,
    fill::{random, sequence, zeros},
    read_with,
};
use text::{HEAVY_BYTES, is_edit_of};

/// Filling more cells than this takes long enough to notice.
const HEAVY_CELLS: usize = 50_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Filling {
    Sequence,
    Random,
    Zeros,
}

/// The rows and columns of a new grid: at least one of each, and not too many cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size(Place);

impl Size {
    /// # Errors
    /// When there would be no cell, or too many.
    pub fn new(rows: usize, columns: usize) -> Result<Self, ReadError> {
        match rows.saturating_mul(columns) {
            0 => Err(ReadError::Empty),
            1..=MAX_CELLS => Ok(Self((rows, columns))),
            _ => Err(ReadError::TooManyCells),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    SetInput(Rc<String>),
    /// Changes one cell to what was typed in it.
    SetCell(Place, String),
    /// Lays a block of cells over the matrix from a place, and makes the matrix large enough to hold it.
    Paste(Place, String),
    Choose(Choices),
    SetOperation(Operation),
    SetFormat(Format),
    /// Makes the result the input.
    FeedBack,
    Fill(Filling, Size),
    /// Does the work that was deferred.
    Work,
}

/// What came of an action.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    /// The result, as text.
    Turned(Rc<String>),
    Refused(Refusal),
    /// The work is long, and waits for [`Action::Work`] so that the user can be told first.
    Deferred,
    /// What was typed in a cell is not an integer, so nothing has changed.
    CellRefused,
    /// What was pasted cannot be read, or else holds more than numbers, so nothing has changed.
    PasteRefused(Option<Refusal>),
}

/// ```
/// use chalkbox::games::{Dice, matrix::{Format, Operation, session::{Action, Event, Session}}};
/// let mut session = Session::new("1 2".into(), Operation::Clockwise, Format::Csv);
/// assert!(matches!(session.act(Action::FeedBack, &mut Dice::new(1, 1)), Event::Turned(text) if *text == "2,1"));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Session {
    input: Rc<String>,
    /// Those that the user has made about this input, and all that apply to it.
    chosen: Choices,
    choices: Choices,
    omissions: Vec<Omission>,
    operation: Operation,
    format: Format,
    /// The input as it was last understood, and its result. They stay while work is deferred.
    matrices: Option<(Rc<Reading>, Rc<Matrix>)>,
    deferred_fill: Option<(Filling, Size)>,
    latest: Event,
}

impl Session {
    pub fn new(input: String, operation: Operation, format: Format) -> Self {
        Self::with_choices(input, Choices::default(), operation, format)
    }

    pub fn with_choices(input: String, chosen: Choices, operation: Operation, format: Format) -> Self {
        let mut session = Self {
            input: Rc::new(input),
            chosen,
            choices: Choices::default(),
            omissions: Vec::new(),
            operation,
            format,
            matrices: None,
            deferred_fill: None,
            latest: Event::Deferred,
        };
        if !session.is_heavy() {
            session.latest = session.turn();
        }
        session
    }

    pub fn act(&mut self, action: Action, dice: &mut Dice) -> Event {
        let must_work = action == Action::Work;
        match action {
            Action::SetInput(input) => {
                let chosen = if is_edit_of(&self.input, &input) { self.chosen } else { Choices::default() };
                self.replace_input(input);
                self.chosen = chosen;
            }
            Action::SetCell(place, typed) => match self.reading().and_then(|old| old.matrix.with_cell(place, &typed)) {
                Some(matrix) => self.replace_matrix(matrix),
                None => return Event::CellRefused,
            },
            Action::Paste(place, text) => match self.with_pasted(place, &text) {
                Ok(matrix) => self.replace_matrix(matrix),
                Err(refusal) => return Event::PasteRefused(refusal),
            },
            Action::Choose(chosen) => self.chosen = chosen,
            Action::SetOperation(operation) => self.operation = operation,
            Action::SetFormat(format) => self.format = format,
            Action::FeedBack => {
                if let Event::Turned(result) = &self.latest {
                    self.replace_input(result.clone());
                }
            }
            Action::Fill(filling, size) => self.deferred_fill = Some((filling, size)),
            Action::Work => {}
        }
        self.latest = if must_work || !self.is_heavy() { self.work(dice) } else { Event::Deferred };
        self.latest.clone()
    }

    pub fn input(&self) -> &Rc<String> {
        &self.input
    }

    /// What the user has said about the input.
    pub fn chosen(&self) -> Choices {
        self.chosen
    }

    /// The choices that apply to the input, as they were made or guessed.
    pub fn choices(&self) -> Choices {
        self.choices
    }

    pub fn omissions(&self) -> &[Omission] {
        &self.omissions
    }

    pub fn operation(&self) -> Operation {
        self.operation
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// What came of the last action that changed anything.
    pub fn latest(&self) -> &Event {
        &self.latest
    }

    pub fn reading(&self) -> Option<&Rc<Reading>> {
        self.matrices.as_ref().map(|(reading, _)| reading)
    }

    pub fn result(&self) -> Option<&Rc<Matrix>> {
        self.matrices.as_ref().map(|(_, result)| result)
    }

    fn replace_input(&mut self, input: Rc<String>) {
        self.input = input;
        self.chosen = Choices::default();
        self.deferred_fill = None;
    }

    fn replace_matrix(&mut self, matrix: Matrix) {
        self.replace_input(Rc::new(matrix.write(Format::Tabs)));
        // The next key may come before a large matrix has been read again.
        if let Some((reading, _)) = &mut self.matrices {
            *reading = Rc::new(Reading { matrix, notes: reading.notes.clone() });
        }
    }

    fn with_pasted(&self, place: Place, text: &str) -> Result<Matrix, Option<Refusal>> {
        let Outcome { result, omissions, .. } = read_with(text, Choices::default());
        let block = result?.matrix;
        let old = self.reading().filter(|_| omissions.is_empty()).ok_or(None)?;
        old.matrix.with_block(place, &block).ok_or(Some(ReadError::TooManyCells.into()))
    }

    fn is_heavy(&self) -> bool {
        match self.deferred_fill {
            Some((_, Size((rows, columns)))) => rows * columns > HEAVY_CELLS,
            None => self.input.len() > HEAVY_BYTES,
        }
    }

    fn work(&mut self, dice: &mut Dice) -> Event {
        let filled = self.deferred_fill.take().map(|(filling, Size(size))| match filling {
            Filling::Sequence => sequence(size),
            Filling::Random => random(size, dice),
            Filling::Zeros => zeros(size),
        });
        if let Some(Ok(text)) = filled {
            self.replace_input(Rc::new(text));
        }
        self.turn()
    }

    fn turn(&mut self) -> Event {
        self.matrices = None;
        let outcome = read_with(&self.input, self.chosen);
        self.choices = outcome.choices;
        self.omissions = outcome.omissions;
        outcome.result.map_or_else(Event::Refused, |reading| {
            let result = reading.matrix.apply(self.operation);
            let text = result.write(self.format);
            self.matrices = Some((Rc::new(reading), Rc::new(result)));
            Event::Turned(Rc::new(text))
        })
    }
}
