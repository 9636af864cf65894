//! A matrix's text, the operation on it, and the result.

use std::rc::Rc;

use games::{
    Dice,
    matrix::{Format, MAX_CELLS, Matrix, Operation, Place},
};
use readers::matrix::{Choices, Omission, Outcome, ReadError, Reading, random, read_with, sequence, zeros};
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
    Refused(ReadError),
    /// The work is long, and waits for [`Action::Work`] so that the user can be told first.
    Deferred,
    /// What was typed in a cell is not an integer, so nothing has changed.
    CellRefused,
    /// What was pasted cannot be read, or else holds more than numbers, so nothing has changed.
    PasteRefused(Option<ReadError>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rotator {
    pub input: Rc<String>,
    /// What the user has said about the input.
    pub chosen: Choices,
    /// The choices that apply to the input, as they were made or guessed.
    pub choices: Choices,
    pub omissions: Vec<Omission>,
    pub operation: Operation,
    pub format: Format,
    /// The input as it was last understood, and its result. They stay while work is deferred.
    matrices: Option<(Rc<Reading>, Rc<Matrix>)>,
    deferred_fill: Option<(Filling, Size)>,
    /// What came of the last action that changed anything.
    pub latest: Event,
}

impl Rotator {
    pub fn new(input: String, chosen: Choices, operation: Operation, format: Format) -> Self {
        let mut rotator = Self {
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
        if !rotator.is_heavy() {
            rotator.latest = rotator.turn();
        }
        rotator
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

    fn with_pasted(&self, place: Place, text: &str) -> Result<Matrix, Option<ReadError>> {
        let Outcome { result, omissions, .. } = read_with(text, Choices::default());
        let block = result?.matrix;
        let old = self.reading().filter(|_| omissions.is_empty()).ok_or(None)?;
        old.matrix.with_block(place, &block).ok_or(Some(ReadError::TooManyCells))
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
