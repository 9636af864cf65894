//! A text, the way to convert it, and the result.

use std::rc::Rc;

use games::{
    Dice,
    rle::{Binary, EXAMPLE, Notation, Refusal, Scheme, Sizes, TooFewBits},
};
use site::Route;
use text::HEAVY_BYTES;

use crate::{
    Keyword, Link, Number,
    input::{Input, Outcome},
    parameters::{self, Ones, Order},
};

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
    /// A file, or "Clear", replaces the text.
    Replace(Rc<String>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Output {
    Converted(Rc<String>),
    Refused(Refusal),
    /// The work is long, and waits so that the user can be told first.
    Deferred,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Converter {
    pub input: Rc<String>,
    pub direction: Direction,
    pub scheme: Scheme,
    pub output: Output,
    binary: Option<Result<Binary, TooFewBits>>,
}

impl Converter {
    pub fn new(input: String, direction: Direction, scheme: Scheme) -> Self {
        let mut converter = Self { input: input.into(), direction, scheme, output: Output::Deferred, binary: None };
        converter.update(false);
        converter
    }

    /// The result in bits, once there is one, if the scheme is counted in them.
    pub fn binary(&self) -> Option<&Result<Binary, TooFewBits>> {
        self.binary.as_ref()
    }

    /// Returns `None` without a result, or with too few bits for its values.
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

    /// Both forms of the text, whichever is the input, once there is a result.
    pub fn plain_and_encoded(&self) -> Option<(&str, &str)> {
        let Output::Converted(result) = &self.output else { return None };
        Some(if self.direction == Direction::Encode { (&self.input, result) } else { (result, &self.input) })
    }

    /// Whether a second swap would give the input back. Decoded text may be too long, or be encoded otherwise.
    fn is_swap_reversible(&self) -> bool {
        let encodes_back = |(plain, encoded): (&str, &str)| self.scheme.encode(plain).is_ok_and(|text| text == encoded);
        self.direction == Direction::Encode || self.plain_and_encoded().is_none_or(encodes_back)
    }

    fn update(&mut self, must_work: bool) {
        self.output = if must_work || !self.is_heavy() { self.convert() } else { Output::Deferred };
        let texts = self.plain_and_encoded().filter(|_| self.scheme.is_counted_in_bits());
        self.binary = texts.map(|(_, encoded)| Binary::of(encoded, self.scheme));
    }

    fn is_heavy(&self) -> bool {
        let grows_large = || self.scheme.decoded_len(&self.input).is_ok_and(|len| len > HEAVY_RESULT_BYTES);
        self.input.len() > HEAVY_BYTES || (self.direction == Direction::Decode && grows_large())
    }

    fn convert(&self) -> Output {
        let result = match self.direction {
            Direction::Encode => self.scheme.encode(&self.input).map_err(Refusal::from),
            Direction::Decode => self.scheme.decode(&self.input),
        };
        result.map_or_else(Output::Refused, |text| Output::Converted(Rc::new(text)))
    }
}

impl Input for Converter {
    type Change = Action;

    const REPLACED: &'static str = "Your input was replaced.";

    fn from_link(link: &Link) -> (Self, Vec<String>) {
        let (given, problems) = link.read::<parameters::Rle>();
        let Keyword(direction) = given.mode;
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
        (Self::new(input, direction, scheme), problems)
    }

    fn link(&self) -> Link {
        let Scheme { style, notation, value_bits, count_bits } = self.scheme;
        let options = parameters::Rle {
            text: None,
            mode: Keyword(self.direction),
            order: Keyword(if notation.count_first { Order::CountFirst } else { Order::CharFirst }),
            ones: Keyword(if notation.omit_ones { Ones::Omit } else { Ones::Write }),
            style: Keyword(style),
            value_bits: value_bits.map(Number),
            count_bits: count_bits.map(Number),
        };
        Link::to(Route::Rle, ("text", self.input.clone()), &options)
    }

    fn is_own(&self) -> bool {
        !["", EXAMPLE].contains(&self.input.as_str())
    }

    fn change(&mut self, action: Action, _: &mut Dice) -> Outcome {
        let replaces = matches!(action, Action::Replace(_)) || (action == Action::Swap && !self.is_swap_reversible());
        match (action, &self.output) {
            (Action::SetInput(input) | Action::Replace(input), _) => self.input = input,
            (Action::SetDirection(direction), _) => self.direction = direction,
            (Action::SetScheme(scheme), _) => self.scheme = scheme,
            (Action::Swap, Output::Converted(result)) => {
                self.input = result.clone();
                self.direction =
                    if self.direction == Direction::Encode { Direction::Decode } else { Direction::Encode };
            }
            (Action::Swap, _) => {}
        }
        self.update(false);
        if replaces { Outcome::Replaced } else { Outcome::Edited }
    }

    fn is_busy(&self) -> bool {
        self.output == Output::Deferred
    }

    fn work(&mut self, _: &mut Dice) {
        if self.is_busy() {
            self.update(true);
        }
    }
}
