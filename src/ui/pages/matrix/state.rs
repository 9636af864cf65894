//! The matrix page's state, and the actions on it.

use std::rc::Rc;

use yew::Reducible;

use crate::{
    browser::undo::Loss,
    games::{
        Dice,
        matrix::{
            EXAMPLE, Format, Operation, Place,
            session::{Action as Change, Event, Filling, Session},
        },
    },
    site,
    ui::{Link, components::Report, link::Choice},
};

fn operation_choice() -> Choice<Operation, 7> {
    Choice { name: "op", values: Operation::ALL.map(|operation| (operation, operation.names().0)) }
}

fn format_choice() -> Choice<Format, 4> {
    Choice { name: "format", values: Format::ALL.map(|format| (format, format.names().0)) }
}

/// What was typed in a cell, which the cell goes on showing as it is.
#[derive(Clone, PartialEq, Eq)]
pub struct Typing {
    pub place: Place,
    pub text: String,
    pub is_valid: bool,
}

/// How the grids are being used.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct GridState {
    pub selected: Option<Place>,
    /// Whether the selection was moved for the user, so that the focus must follow.
    pub is_steered: bool,
    /// The last cell to be edited, and any that is not a whole number.
    pub typing: Vec<Typing>,
    /// Counts the turns. As the result's key, it starts the animation again.
    pub turns: usize,
    /// Typing stops the animation, so that the result can be read as it changes.
    pub is_turning: bool,
}

#[derive(Clone)]
pub struct State {
    pub session: Rc<Session>,
    pub grid: GridState,
    pub report: Option<Report>,
    /// The last input to have been replaced.
    pub loss: Option<Rc<Loss<Link>>>,
    /// Whether the input is the user's own, and not one that the page has made.
    is_own: bool,
    dice: Dice,
}

pub enum Action {
    Change(Change),
    /// A file, or "Clear", has replaced the text.
    Replace(Rc<String>),
    Restore(Link),
    Select(Place),
    /// A key has moved the selection.
    Step(Place),
    Report(Report),
}

impl State {
    pub fn from_link(link: &Link, dice: Dice) -> Self {
        let mut problems = Vec::new();
        let operation = operation_choice().read(link, &mut problems);
        let format = format_choice().read(link, &mut problems);
        Self {
            session: Session::new(link.get("text").unwrap_or(EXAMPLE).into(), operation, format).into(),
            grid: GridState { is_turning: true, ..GridState::default() },
            report: Report::of_link(link, problems),
            loss: None,
            is_own: link.get("text").is_some(),
            dice,
        }
    }

    pub fn link(&self) -> Link {
        let options =
            [operation_choice().write(self.session.operation()), format_choice().write(self.session.format())];
        Link::to(site::MATRIX.page.route, ("text", self.session.input().clone()), &options)
    }

    fn put_input_aside(&mut self) {
        if std::mem::take(&mut self.is_own) && !["", EXAMPLE].contains(&self.session.input().as_str()) {
            self.loss = Some(Loss::new("Your matrix was replaced.", self.link()).into());
        }
    }

    fn change(&mut self, change: Change) {
        match change {
            Change::FeedBack | Change::Fill(..) => self.put_input_aside(),
            Change::SetInput(_) | Change::SetCell(..) => self.is_own = true,
            Change::SetOperation(_) | Change::SetFormat(_) | Change::Work => {}
        }
        let event = Rc::make_mut(&mut self.session).act(change.clone(), &mut self.dice);
        if change == Change::Work {
            return;
        }
        let grid = &mut self.grid;
        (self.report, grid.is_steered) = (None, false);
        match change {
            Change::SetInput(_) => (grid.typing, grid.is_turning) = (Vec::new(), false),
            Change::SetCell(place, text) => {
                grid.typing.retain(|typing| typing.place != place && !typing.is_valid);
                grid.typing.push(Typing { place, text, is_valid: event != Event::CellRefused });
                grid.is_turning = false;
            }
            Change::SetOperation(_) => grid.turn(),
            Change::FeedBack => grid.start_afresh(),
            Change::Fill(filling, _) => {
                grid.start_afresh();
                if filling == Filling::Zeros {
                    (grid.selected, grid.is_steered) = (Some((0, 0)), true);
                }
            }
            Change::SetFormat(_) | Change::Work => {}
        }
    }
}

impl GridState {
    pub fn has_bad_cell(&self) -> bool {
        self.typing.iter().any(|typing| !typing.is_valid)
    }

    fn turn(&mut self) {
        (self.turns, self.is_turning) = (self.turns + 1, true);
    }

    fn start_afresh(&mut self) {
        self.typing.clear();
        self.turn();
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let state = Rc::make_mut(&mut self);
        match action {
            Action::Change(change) => state.change(change),
            Action::Replace(text) => {
                state.put_input_aside();
                state.change(Change::SetInput(text));
                state.grid.turn();
            }
            Action::Restore(link) => {
                state.put_input_aside();
                *state = State { loss: state.loss.clone(), ..State::from_link(&link, state.dice.clone()) };
            }
            // The focus has only followed the selection.
            Action::Select(place) if state.grid.selected == Some(place) => {}
            Action::Select(place) => (state.grid.selected, state.grid.is_steered) = (Some(place), false),
            Action::Step(place) => (state.grid.selected, state.grid.is_steered) = (Some(place), true),
            Action::Report(report) => state.report = Some(report),
        }
        self
    }
}
