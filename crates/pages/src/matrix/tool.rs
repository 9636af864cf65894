//! The matrix that is being turned, as text and in its grid of fields.

use std::rc::Rc;

use games::{
    Dice,
    matrix::{EXAMPLE, Place},
};
use readers::matrix::{Choices, ReadError, Reading};
use site::Route;

use super::rotator::{Action, Event, Filling, Rotator};
use crate::{
    Keyword, Link,
    input::{Input, Outcome},
    parameters,
};

/// What was typed in a cell, which the cell goes on showing as it is.
#[derive(Clone, PartialEq, Eq)]
pub struct Typing {
    pub place: Place,
    pub text: String,
    pub is_valid: bool,
}

/// How the grid is being used.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct GridState {
    pub selected: Option<Place>,
    /// Whether the selection was moved for the user, so that the focus must follow.
    pub is_steered: bool,
    /// Whether the selected cell has been typed in since it was entered.
    pub is_editing: bool,
    /// Why the last paste was refused. With no reason of the reader's, it held more than numbers.
    pub refused_paste: Option<Option<ReadError>>,
    /// The last cell to be edited, and any that is not a whole number.
    pub typing: Vec<Typing>,
    /// Whether it shows the result, and not the matrix that can be typed in.
    pub is_turned: bool,
    /// Counts the turns, either way. As the grid's key, it starts the animation again.
    pub turns: usize,
    /// Whether it came to be as it is by turning, and not by an edit.
    pub is_turning: bool,
}

#[derive(Clone)]
pub struct Tool {
    pub rotator: Rc<Rotator>,
    pub grid: GridState,
    /// The last matrix that could be read. It holds the grid's place while the text is half typed.
    pub last_good: Option<Rc<Reading>>,
    /// Whether the page has made the input, as it does for "Fill".
    is_made_here: bool,
}

pub enum Change {
    Edit(Action),
    /// A file, or "Clear", has replaced the text.
    Replace(Rc<String>),
    /// Turns the grid, or turns it back.
    Turn,
    Select(Place),
    /// A key has moved the selection.
    Step(Place),
}

impl Input for Tool {
    type Change = Change;

    const REPLACED: &'static str = "Your matrix was replaced.";

    fn from_link(link: &Link) -> (Self, Vec<String>) {
        let (given, problems) = link.read::<parameters::Matrix>();
        let chosen = Choices { heading: given.heading.0, labels: given.labels.0, commas: given.commas.0 };
        let text = given.text.unwrap_or_else(|| EXAMPLE.into());
        let rotator = Rc::new(Rotator::new(text, chosen, given.op.0, given.format.0));
        let last_good = rotator.reading().cloned();
        (Self { rotator, grid: GridState::default(), last_good, is_made_here: false }, problems)
    }

    fn link(&self) -> Link {
        let Choices { heading, labels, commas } = self.rotator.chosen;
        let options = parameters::Matrix {
            text: None,
            op: Keyword(self.rotator.operation),
            format: Keyword(self.rotator.format),
            heading: Keyword(heading),
            labels: Keyword(labels),
            commas: Keyword(commas),
        };
        Link::to(Route::Matrix, ("text", self.rotator.input.clone()), &options)
    }

    fn is_own(&self) -> bool {
        !self.is_made_here && !["", EXAMPLE].contains(&self.rotator.input.as_str())
    }

    fn change(&mut self, change: Change, dice: &mut Dice) -> Outcome {
        match change {
            Change::Edit(action) => return self.edit(action, dice),
            Change::Replace(text) => {
                self.edit(Action::SetInput(text), dice);
                self.edit(Action::Choose(Choices::default()), dice);
                return Outcome::Replaced;
            }
            Change::Turn => self.grid.turn(!self.grid.is_turned),
            // The focus has only followed the selection.
            Change::Select(place) if self.grid.selected == Some(place) => self.grid.is_editing = false,
            Change::Select(place) => self.grid.select(place, false),
            Change::Step(place) => self.grid.select(place, true),
        }
        Outcome::Untouched
    }

    fn is_busy(&self) -> bool {
        self.rotator.latest == Event::Deferred
    }

    fn work(&mut self, dice: &mut Dice) {
        if self.is_busy() {
            self.act(Action::Work, dice);
        }
    }
}

impl Tool {
    fn act(&mut self, action: Action, dice: &mut Dice) -> Event {
        let event = Rc::make_mut(&mut self.rotator).act(action, dice);
        if let Some(reading) = self.rotator.reading() {
            self.last_good = Some(reading.clone());
        }
        event
    }

    fn edit(&mut self, action: Action, dice: &mut Dice) -> Outcome {
        let replaces = match action {
            Action::FeedBack | Action::Fill(..) | Action::Paste(..) => true,
            // The text is written afresh, without its titles and labels.
            Action::SetCell(..) => !self.rotator.omissions.is_empty(),
            _ => false,
        };
        let event = self.act(action.clone(), dice);
        let is_refused = matches!(event, Event::CellRefused | Event::PasteRefused(_));
        match action {
            Action::FeedBack | Action::Fill(..) => self.is_made_here = true,
            Action::SetInput(_) | Action::SetCell(..) | Action::Paste(..) if !is_refused => self.is_made_here = false,
            _ => {}
        }
        self.grid.follow(action, event);
        if replaces && !is_refused { Outcome::Replaced } else { Outcome::Edited }
    }
}

impl GridState {
    pub fn has_bad_cell(&self) -> bool {
        self.typing.iter().any(|typing| !typing.is_valid)
    }

    /// What is wrong with a paste or a cell. A lone minus is left alone while its number is being typed.
    pub fn refusal(&self) -> Option<String> {
        match &self.refused_paste {
            Some(Some(refusal)) => return Some(format!("The pasted cells cannot be read. {refusal}")),
            Some(None) => return Some("The grid takes only numbers. Paste this into the Matrix box instead.".into()),
            None => {}
        }
        let is_unfinished = |typing: &Typing| Some(typing.place) == self.selected && typing.text.trim() == "-";
        let Typing { place, text, .. } =
            self.typing.iter().find(|typing| !typing.is_valid && !is_unfinished(typing))?;
        let row = place.0 + 1;
        let column = place.1 + 1;
        Some(match text.trim() {
            "" => ReadError::EmptyCell { row, column }.to_string(),
            text => ReadError::NotAnInteger { row, column, text: text.into() }.to_string(),
        })
    }

    fn follow(&mut self, action: Action, event: Event) {
        self.is_steered = false;
        self.refused_paste = None;
        match action {
            _ if let Event::PasteRefused(refusal) = event => self.refused_paste = Some(refusal),
            Action::SetInput(_) | Action::Choose(_) | Action::Paste(..) => self.start_afresh(),
            Action::SetCell(place, text) => {
                self.typing.retain(|typing| typing.place != place && !typing.is_valid);
                self.typing.push(Typing { place, text, is_valid: event != Event::CellRefused });
                self.is_editing = true;
            }
            Action::SetOperation(_) => self.turn(true),
            Action::FeedBack => self.start_afresh(),
            Action::Fill(filling, _) => {
                self.start_afresh();
                if filling == Filling::Zeros {
                    self.select((0, 0), true);
                }
            }
            Action::SetFormat(_) | Action::Work => {}
        }
    }

    fn select(&mut self, place: Place, is_steered: bool) {
        self.selected = Some(place);
        self.is_steered = is_steered;
        self.is_editing = false;
        self.refused_paste = None;
    }

    fn turn(&mut self, is_turned: bool) {
        self.is_turned = is_turned;
        self.is_steered = false;
        self.turns += 1;
        self.is_turning = true;
    }

    fn start_afresh(&mut self) {
        self.typing.clear();
        self.is_turned = false;
        self.is_turning = false;
    }
}
