//! A matrix's text, the operation on it, and the result.

use std::rc::Rc;

use super::{Format, MAX_CELLS, Matrix, Operation, Place, ReadError, Reading, random, read, sequence, zeros};
use crate::games::{Dice, text::HEAVY_BYTES};

/// Filling more cells than this takes long enough to notice.
const HEAVY_CELLS: usize = 50_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
pub enum Action {
    SetInput(Rc<String>),
    /// Changes one cell to what was typed in it.
    SetCell(Place, String),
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
#[non_exhaustive]
pub enum Event {
    /// The result, as text.
    Turned(Rc<String>),
    Refused(ReadError),
    /// The work is long, and waits for [`Action::Work`] so that the user can be told first.
    Deferred,
    /// What was typed in a cell is not an integer, so nothing has changed.
    CellRefused,
}

/// ```
/// use chalkbox::games::{Dice, matrix::{Format, Operation, session::{Action, Event, Session}}};
/// let mut session = Session::new("1 2".into(), Operation::Clockwise, Format::Csv);
/// assert!(matches!(session.act(Action::FeedBack, &mut Dice::new(1, 1)), Event::Turned(text) if *text == "2,1"));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Session {
    input: Rc<String>,
    operation: Operation,
    format: Format,
    /// The input as it was last understood, and its result. They stay while work is deferred.
    matrices: Option<(Rc<Reading>, Rc<Matrix>)>,
    deferred_fill: Option<(Filling, Size)>,
    latest: Event,
}

impl Session {
    pub fn new(input: String, operation: Operation, format: Format) -> Self {
        let input = Rc::new(input);
        let mut session =
            Self { input, operation, format, matrices: None, deferred_fill: None, latest: Event::Deferred };
        if !session.is_heavy() {
            session.latest = session.turn();
        }
        session
    }

    pub fn act(&mut self, action: Action, dice: &mut Dice) -> Event {
        let must_work = action == Action::Work;
        match action {
            Action::SetInput(input) => (self.input, self.deferred_fill) = (input, None),
            Action::SetCell(place, typed) => {
                let Some((reading, _)) = &mut self.matrices else { return Event::CellRefused };
                let Some(matrix) = reading.matrix.with_cell(place, &typed) else { return Event::CellRefused };
                (self.input, self.deferred_fill) = (Rc::new(matrix.write(Format::Tabs)), None);
                // The next key may come before a large matrix has been read again.
                *reading = Rc::new(Reading { matrix, notes: reading.notes.clone() });
            }
            Action::SetOperation(operation) => self.operation = operation,
            Action::SetFormat(format) => self.format = format,
            Action::FeedBack => {
                if let Event::Turned(result) = &self.latest {
                    self.input = result.clone();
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
            self.input = Rc::new(text);
        }
        self.turn()
    }

    fn turn(&mut self) -> Event {
        self.matrices = None;
        read(&self.input).map_or_else(Event::Refused, |reading| {
            let result = reading.matrix.apply(self.operation);
            let text = result.write(self.format);
            self.matrices = Some((Rc::new(reading), Rc::new(result)));
            Event::Turned(Rc::new(text))
        })
    }
}
