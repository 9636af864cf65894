//! A text, the way to convert it, and the result.

use std::rc::Rc;

use games::rle::{Binary, Refusal, Scheme, TooFewBits, sizes::Sizes};
use text::HEAVY_BYTES;

/// Decoding to more bytes than this takes long enough to notice, however short the input.
const HEAVY_RESULT_BYTES: usize = 1 << 20;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Direction {
    #[default]
    Encode,
    Decode,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    SetInput(Rc<String>),
    SetDirection(Direction),
    SetScheme(Scheme),
    /// Makes the result the input, and turns the direction around.
    Swap,
    /// Does the work that was deferred.
    Work,
}

/// What came of an action.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Converted(Rc<String>),
    Refused(Refusal),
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
    scheme: Scheme,
    latest: Event,
    binary: Option<Result<Binary, TooFewBits>>,
}

impl Session {
    pub fn new(input: String, direction: Direction, scheme: impl Into<Scheme>) -> Self {
        let input = Rc::new(input);
        let scheme = scheme.into();
        let mut session = Self { input, direction, scheme, latest: Event::Deferred, binary: None };
        session.update(false);
        session
    }

    pub fn act(&mut self, action: Action) -> &Event {
        let must_work = action == Action::Work;
        match (action, &self.latest) {
            (Action::SetInput(input), _) => self.input = input,
            (Action::SetDirection(direction), _) => self.direction = direction,
            (Action::SetScheme(scheme), _) => self.scheme = scheme,
            (Action::Swap, Event::Converted(result)) => {
                self.input = result.clone();
                self.direction =
                    if self.direction == Direction::Encode { Direction::Decode } else { Direction::Encode };
            }
            (Action::Swap | Action::Work, _) => {}
        }
        self.update(must_work);
        &self.latest
    }

    pub fn input(&self) -> &Rc<String> {
        &self.input
    }

    pub fn direction(&self) -> Direction {
        self.direction
    }

    pub fn scheme(&self) -> Scheme {
        self.scheme
    }

    /// The result in bits, once there is one, if the scheme is counted in them.
    pub fn binary(&self) -> Option<&Result<Binary, TooFewBits>> {
        self.binary.as_ref()
    }

    /// There are none without a result, or with too few bits for its values.
    pub fn sizes(&self) -> Option<Sizes> {
        match &self.binary {
            Some(binary) => Some(Sizes::of_binary(binary.as_ref().ok()?, "value")),
            None => self.plain_and_encoded().map(|(plain, encoded)| Sizes::of_texts(plain, encoded)),
        }
    }

    /// A scheme that looks to suit the input better.
    pub fn suggestion(&self) -> Option<Scheme> {
        let is_pixels = |text: &str| text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_digit());
        match self.direction {
            _ if self.input.len() > HEAVY_BYTES => None,
            Direction::Encode if self.scheme.is_counted_in_bits() => None,
            Direction::Encode => is_pixels(self.input.trim_end()).then_some(Scheme::EXAM),
            Direction::Decode => self.scheme.other_reading(&self.input),
        }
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
        let encodes_back = |(plain, encoded): (&str, &str)| self.scheme.encode(plain).is_ok_and(|text| text == encoded);
        self.direction == Direction::Encode || self.plain_and_encoded().is_none_or(encodes_back)
    }

    fn update(&mut self, must_work: bool) {
        self.latest = if must_work || !self.is_heavy() { self.convert() } else { Event::Deferred };
        let texts = self.plain_and_encoded().filter(|_| self.scheme.is_counted_in_bits());
        self.binary = texts.map(|(_, encoded)| Binary::of(encoded, self.scheme));
    }

    fn is_heavy(&self) -> bool {
        let grows_large = || self.scheme.decoded_len(&self.input).is_ok_and(|len| len > HEAVY_RESULT_BYTES);
        self.input.len() > HEAVY_BYTES || (self.direction == Direction::Decode && grows_large())
    }

    fn convert(&self) -> Event {
        let result = match self.direction {
            Direction::Encode => self.scheme.encode(&self.input).map_err(Refusal::from),
            Direction::Decode => self.scheme.decode(&self.input),
        };
        result.map_or_else(Event::Refused, |text| Event::Converted(Rc::new(text)))
    }
}
