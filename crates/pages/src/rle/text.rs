//! The text that is being encoded or decoded.

use std::rc::Rc;

use games::{
    Dice,
    rle::{EXAMPLE, Notation, Scheme},
};
use site::Route;

use super::session::{Action, Direction, Event, Session};
use crate::{
    Link, Number, Word,
    input::{Input, Outcome},
    parameters,
    parameters::{Ones, Order},
};

#[derive(Clone)]
pub struct Text {
    pub session: Rc<Session>,
}

pub enum Change {
    Edit(Action),
    /// A file, or "Clear", replaces the text.
    Replace(Rc<String>),
}

impl Input for Text {
    type Change = Change;

    const REPLACED: &'static str = "Your input was replaced.";

    fn from_link(link: &Link) -> (Self, Vec<String>) {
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
        (Self { session }, problems)
    }

    fn link(&self) -> Link {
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
        Link::to(Route::Rle, ("text", self.session.input().clone()), &options)
    }

    fn is_own(&self) -> bool {
        !["", EXAMPLE].contains(&self.session.input().as_str())
    }

    fn change(&mut self, change: Change, _: &mut Dice) -> Outcome {
        let (action, outcome) = match change {
            Change::Edit(Action::Swap) if !self.session.is_swap_reversible() => (Action::Swap, Outcome::Replaced),
            Change::Edit(action) => (action, Outcome::Edited),
            Change::Replace(text) => (Action::SetInput(text), Outcome::Replaced),
        };
        Rc::make_mut(&mut self.session).act(action);
        outcome
    }

    fn is_busy(&self) -> bool {
        *self.session.latest() == Event::Deferred
    }

    fn work(&mut self, _: &mut Dice) {
        if self.is_busy() {
            Rc::make_mut(&mut self.session).act(Action::Work);
        }
    }
}
