//! The matrix page's state, and the actions on it.

use std::rc::Rc;

use yew::Reducible;

use crate::{
    app::{
        Link, Word,
        matrix::session::{Action as Change, Event, Filling, Session},
        parameters, site,
    },
    browser::undo::Loss,
    read::matrix::{Choices, ReadError, Refusal},
    rules::{
        Dice,
        matrix::{EXAMPLE, Place},
    },
    ui::kit::Report,
};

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
    /// Whether the selected cell has been typed in since it was entered.
    pub is_editing: bool,
    /// Why the last paste was refused. With no reason of the reader's, it held more than numbers.
    pub refused_paste: Option<Option<Refusal>>,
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
        let (given, problems) = link.read::<parameters::Matrix>();
        let chosen = Choices { heading: given.heading.0, labels: given.labels.0, commas: given.commas.0 };
        let is_own = given.text.is_some();
        let text = given.text.unwrap_or_else(|| EXAMPLE.into());
        Self {
            session: Session::with_choices(text, chosen, given.op.0, given.format.0).into(),
            grid: GridState { is_turning: true, ..GridState::default() },
            report: Report::of_link(link, problems),
            loss: None,
            is_own,
            dice,
        }
    }

    pub fn link(&self) -> Link {
        let Choices { heading, labels, commas } = self.session.chosen();
        let options = parameters::Matrix {
            text: None,
            op: Word(self.session.operation()),
            format: Word(self.session.format()),
            heading: Word(heading),
            labels: Word(labels),
            commas: Word(commas),
        };
        Link::to(site::MATRIX.page.route, ("text", self.session.input().clone()), &options)
    }

    fn put_input_aside(&mut self) {
        if std::mem::take(&mut self.is_own) && !["", EXAMPLE].contains(&self.session.input().as_str()) {
            self.loss = Some(Loss::new("Your matrix was replaced.", self.link()).into());
        }
    }

    fn change(&mut self, change: Change) {
        let before = (self.loss.clone(), self.is_own);
        match change {
            Change::FeedBack | Change::Fill(..) | Change::Paste(..) => self.put_input_aside(),
            // The text is written afresh, without its titles and labels.
            Change::SetCell(..) if !self.session.omissions().is_empty() => self.put_input_aside(),
            _ => {}
        }
        self.is_own |= matches!(change, Change::SetInput(_) | Change::SetCell(..) | Change::Paste(..));
        let event = Rc::make_mut(&mut self.session).act(change.clone(), &mut self.dice);
        if matches!(event, Event::CellRefused | Event::PasteRefused(_)) {
            (self.loss, self.is_own) = before;
        }
        if change == Change::Work {
            return;
        }
        let grid = &mut self.grid;
        self.report = None;
        grid.is_steered = false;
        grid.refused_paste = None;
        match change {
            _ if let Event::PasteRefused(refusal) = event => grid.refused_paste = Some(refusal),
            Change::SetInput(_) | Change::Choose(_) | Change::Paste(..) => {
                grid.typing = Vec::new();
                grid.is_turning = false;
            }
            Change::SetCell(place, text) => {
                grid.typing.retain(|typing| typing.place != place && !typing.is_valid);
                grid.typing.push(Typing { place, text, is_valid: event != Event::CellRefused });
                grid.is_turning = false;
                grid.is_editing = true;
            }
            Change::SetOperation(_) => grid.turn(),
            Change::FeedBack => grid.start_afresh(),
            Change::Fill(filling, _) => {
                grid.start_afresh();
                if filling == Filling::Zeros {
                    grid.select((0, 0), true);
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

    fn select(&mut self, place: Place, is_steered: bool) {
        self.selected = Some(place);
        self.is_steered = is_steered;
        self.is_editing = false;
        self.refused_paste = None;
    }

    fn turn(&mut self) {
        self.turns = self.turns + 1;
        self.is_turning = true;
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
                state.change(Change::Choose(Choices::default()));
                state.grid.turn();
            }
            Action::Restore(link) => {
                state.put_input_aside();
                *state = State { loss: state.loss.clone(), ..State::from_link(&link, state.dice.clone()) };
            }
            // The focus has only followed the selection.
            Action::Select(place) if state.grid.selected == Some(place) => state.grid.is_editing = false,
            Action::Select(place) => state.grid.select(place, false),
            Action::Step(place) => state.grid.select(place, true),
            Action::Report(report) => state.report = Some(report),
        }
        self
    }
}
