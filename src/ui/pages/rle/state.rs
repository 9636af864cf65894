//! The encoder page's state, and the actions on it.

use std::rc::Rc;

use yew::Reducible;

use crate::{
    games::rle::{
        self, EXAMPLE, Notation,
        session::{self, Direction, Session},
    },
    ui::{Link, components::Report, link::Choice},
};

pub const DIRECTION: Choice<Direction, 2> =
    Choice { name: "mode", values: [(Direction::Encode, "encode"), (Direction::Decode, "decode")] };
pub const COUNT_FIRST: Choice<bool, 2> =
    Choice { name: "order", values: [(false, "char-first"), (true, "count-first")] };
pub const OMIT_ONES: Choice<bool, 2> = Choice { name: "ones", values: [(false, "write"), (true, "omit")] };

#[derive(Clone)]
pub struct State {
    pub session: Rc<Session>,
    pub report: Option<Report>,
}

pub enum Action {
    Change(session::Action),
    Report(Report),
}

impl State {
    pub fn from_link(link: &Link) -> Self {
        let mut problems = Vec::new();
        let direction = DIRECTION.read(link, &mut problems);
        let notation = Notation {
            count_first: COUNT_FIRST.read(link, &mut problems),
            omit_ones: OMIT_ONES.read(link, &mut problems),
        };
        let input = match (link.get("text"), direction) {
            (Some(text), _) => text.into(),
            (None, Direction::Encode) => EXAMPLE.into(),
            (None, Direction::Decode) => rle::encode(EXAMPLE, notation).unwrap_or_default(),
        };
        Self { session: Session::new(input, direction, notation).into(), report: Report::of_link(&problems) }
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        let state = Rc::make_mut(&mut self);
        match action {
            Action::Change(change) => {
                if change != session::Action::Work {
                    state.report = None;
                }
                Rc::make_mut(&mut state.session).act(change);
            }
            Action::Report(report) => state.report = Some(report),
        }
        self
    }
}
