//! The encoder page's state, and the actions on it.

use std::rc::Rc;

use yew::Reducible;

use crate::{
    app::{
        Link, Number, Word,
        parameters::{self, Ones, Order},
        rle::session::{self, Direction, Session},
        site,
    },
    browser::undo::Loss,
    rules::rle::{EXAMPLE, Notation, Scheme},
    ui::kit::Report,
};

#[derive(Clone)]
pub struct State {
    pub session: Rc<Session>,
    pub report: Option<Report>,
    /// The last input to have been replaced.
    pub loss: Option<Rc<Loss<Link>>>,
}

pub enum Action {
    Change(session::Action),
    /// A file, or "Clear", replaces the text.
    Replace(Rc<String>),
    Restore(Link),
    Report(Report),
}

impl State {
    pub fn from_link(link: &Link) -> Self {
        let (given, problems) = link.read::<parameters::Rle>();
        let Word(direction) = given.mode;
        let scheme = Scheme {
            style: given.style.0,
            notation: Notation {
                count_first: given.order.0 == Order::CountFirst,
                omit_ones: given.ones.0 == Ones::Omit,
            },
            value_bits: given.value_bits.map(|Number(bits)| bits),
            count_bits: given.count_bits.map(|Number(bits)| bits),
        };
        let input = match (given.text, direction) {
            (Some(text), _) => text,
            (None, Direction::Encode) => EXAMPLE.into(),
            (None, Direction::Decode) => scheme.encode(EXAMPLE).unwrap_or_default(),
        };
        let session = Session::new(input, direction, scheme).into();
        Self { session, report: Report::of_link(link, problems), loss: None }
    }

    pub fn link(&self) -> Link {
        let Scheme { style, notation, value_bits, count_bits } = self.session.scheme();
        let options = parameters::Rle {
            text: None,
            mode: Word(self.session.direction()),
            order: Word(if notation.count_first { Order::CountFirst } else { Order::CharFirst }),
            ones: Word(if notation.omit_ones { Ones::Omit } else { Ones::Write }),
            style: Word(style),
            value_bits: value_bits.map(Number),
            count_bits: count_bits.map(Number),
        };
        Link::to(site::RLE.page.route, ("text", self.session.input().clone()), &options)
    }

    fn change(&mut self, change: session::Action) {
        if change == session::Action::Swap && !self.session.is_swap_reversible() {
            self.put_input_aside();
        }
        if change != session::Action::Work {
            self.report = None;
        }
        Rc::make_mut(&mut self.session).act(change);
    }

    fn put_input_aside(&mut self) {
        if !["", EXAMPLE].contains(&self.session.input().as_str()) {
            self.loss = Some(Loss::new("Your input was replaced.", self.link()).into());
        }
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
                state.change(session::Action::SetInput(text));
            }
            Action::Restore(link) => {
                state.put_input_aside();
                *state = State { loss: state.loss.clone(), ..State::from_link(&link) };
            }
            Action::Report(report) => state.report = Some(report),
        }
        self
    }
}
