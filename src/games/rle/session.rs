//! A text, the way to convert it, and the result.

use std::rc::Rc;

use super::{DecodeError, Notation, decode, decoded_len, encode};
use crate::games::text::HEAVY_BYTES;

/// Decoding to more bytes than this takes long enough to notice, however short the input.
const HEAVY_RESULT_BYTES: usize = 1 << 20;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Direction {
    #[default]
    Encode,
    Decode,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    SetInput(Rc<String>),
    SetDirection(Direction),
    SetNotation(Notation),
    /// Makes the result the input, and turns the direction around.
    Swap,
    /// Does the work that was deferred.
    Work,
}

/// What came of an action.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    Converted(Rc<String>),
    Refused(DecodeError),
    /// The work is long, and waits for [`Action::Work`] so that the user can be told first.
    Deferred,
}

/// ```
/// use chalkbox::games::rle::{Notation, session::{Action, Direction, Event, Session}};
/// let mut session = Session::new("AAB".into(), Direction::Encode, Notation::default());
/// assert_eq!(session.plain_and_encoded(), Some(("AAB", "A2B1")));
/// assert!(matches!(session.act(Action::Swap), Event::Converted(text) if **text == "AAB"));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Session {
    input: Rc<String>,
    direction: Direction,
    notation: Notation,
    latest: Event,
}

impl Session {
    pub fn new(input: String, direction: Direction, notation: Notation) -> Self {
        let mut session = Self { input: Rc::new(input), direction, notation, latest: Event::Deferred };
        if !session.is_heavy() {
            session.latest = session.convert();
        }
        session
    }

    pub fn act(&mut self, action: Action) -> &Event {
        let must_work = action == Action::Work;
        match (action, &self.latest) {
            (Action::SetInput(input), _) => self.input = input,
            (Action::SetDirection(direction), _) => self.direction = direction,
            (Action::SetNotation(notation), _) => self.notation = notation,
            (Action::Swap, Event::Converted(result)) => {
                self.input = result.clone();
                self.direction =
                    if self.direction == Direction::Encode { Direction::Decode } else { Direction::Encode };
            }
            (Action::Swap | Action::Work, _) => {}
        }
        self.latest = if must_work || !self.is_heavy() { self.convert() } else { Event::Deferred };
        &self.latest
    }

    pub fn input(&self) -> &Rc<String> {
        &self.input
    }

    pub fn direction(&self) -> Direction {
        self.direction
    }

    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// What came of the last action.
    pub fn latest(&self) -> &Event {
        &self.latest
    }

    /// Both forms of the text, whichever is the input, once there is a result.
    pub fn plain_and_encoded(&self) -> Option<(&str, &str)> {
        let Event::Converted(result) = &self.latest else { return None };
        Some(if self.direction == Direction::Encode { (&self.input, result) } else { (result, &self.input) })
    }

    /// Whether a second swap would give the input back. Decoded text may be too long, or be encoded otherwise.
    pub fn is_swap_reversible(&self) -> bool {
        let encodes_back =
            |(plain, encoded): (&str, &str)| encode(plain, self.notation).is_ok_and(|text| text == encoded);
        self.direction == Direction::Encode || self.plain_and_encoded().is_none_or(encodes_back)
    }

    fn is_heavy(&self) -> bool {
        let grows_large = || decoded_len(&self.input, self.notation).is_ok_and(|len| len > HEAVY_RESULT_BYTES);
        self.input.len() > HEAVY_BYTES || (self.direction == Direction::Decode && grows_large())
    }

    fn convert(&self) -> Event {
        let result = match self.direction {
            Direction::Encode => encode(&self.input, self.notation).map_err(DecodeError::from),
            Direction::Decode => decode(&self.input, self.notation),
        };
        result.map_or_else(Event::Refused, |text| Event::Converted(Rc::new(text)))
    }
}
