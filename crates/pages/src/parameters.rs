//! What a link can tell each page. A field's name is its name in the link, and has been promised since its release.
//!
//! A field that is not serialised is the page's input, which [`Link::to`](super::Link::to) takes by itself.

use games::{
    elevator,
    elevator::rush,
    hangman::Drawing,
    matrix::{Format, Operation},
    nim::{Seat, ladder},
    rle::{
        Scheme, Style,
        picture::{MAX_SIDE, PALETTES},
    },
    scramble::Source,
};
use marking::{GoFirst, Variant};
use readers::matrix::Commas;
use serde::{Deserialize, Serialize};
use site::Program;
use text::number::NumberError;

use super::{
    rle::session::Direction,
    values::{Number, Word, Worded},
};

/// Lists the words of a type. The first is its default.
macro_rules! words {
    ($type:ty: $($word:literal => $value:expr),+) => {
        words!($type: [$(($value, $word)),+]);
    };
    ($type:ty: $list:expr) => {
        impl Worded for $type {
            fn words() -> Vec<(Self, &'static str)> {
                $list.into()
            }
        }
    };
}

/// For "How it works", on any program's page.
#[derive(Default, Deserialize)]
pub struct Step {
    pub step: Option<Number<1, { u32::MAX }>>,
    pub chart: Option<String>,
    pub code: Option<Word<Code>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Code {
    On,
    Off,
}

words!(Code: "on" => Code::On, "off" => Code::Off);

/// For a list in either word game. The first of these four that it has says where the list is.
#[derive(Default, Deserialize)]
pub struct ListRun {
    pub word: Option<String>,
    pub list: Option<String>,
    pub run: Option<String>,
    pub play: Option<String>,
    pub picture: Option<Word<Drawing>>,
    pub meaning: Option<Word<Meaning>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Hidden,
    Shown,
}

words!(Meaning: "hidden" => Meaning::Hidden, "shown" => Meaning::Shown);

#[derive(Default, Deserialize)]
pub struct Hangman {
    /// The id of a match on this device.
    pub resume: Option<String>,
}

#[derive(Default, Deserialize)]
pub struct Class {
    pub reply: Option<String>,
}

words!(Drawing: [Drawing::Gallows, Drawing::Snowman].map(|drawing| (drawing, drawing.name())));

#[derive(Default, Deserialize)]
pub struct Scramble {
    pub from: Option<Word<Source>>,
}

words!(Source: "dictionary" => Source::Dictionary, "daily" => Source::Daily);

/// The piles and the limit stay as text, for the form of variants to read.
#[derive(Default, Deserialize)]
pub struct Nim {
    pub piles: Option<String>,
    pub max: Option<String>,
    pub last: Option<Word<Last>>,
    pub first: Option<Word<Seat>>,
    pub answers: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Last {
    Loses,
    Wins,
}

words!(Last: "loses" => Last::Loses, "wins" => Last::Wins);
words!(Seat: "you" => Seat::You, "computer" => Seat::Rival);

#[derive(Default, Deserialize)]
pub struct Ladder {
    pub level: Option<Number<1, { ladder::LEVELS.len() as u32 }>>,
}

/// The floors stay as text, as they fill the fields that they could have been typed in.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Schedules {
    #[serde(skip_serializing)]
    pub calls: Option<String>,
    pub start: Option<String>,
    pub top: Option<String>,
    pub direction: Option<Word<elevator::Direction>>,
}

words!(elevator::Direction: "up" => elevator::Direction::Up, "down" => elevator::Direction::Down);

#[derive(Default, Deserialize)]
pub struct Ride {
    pub ride: Option<String>,
}

#[derive(Default, Deserialize)]
pub struct Rush {
    pub level: Option<RushLevel>,
    pub seed: Option<Number<0, { u32::MAX }>>,
    pub size: Option<Word<rush::Size>>,
}

words!(rush::Size: "medium" => rush::Size::Medium, "small" => rush::Size::Small, "large" => rush::Size::Large);

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum RushLevel {
    Daily,
    Numbered(Number<1, { rush::LEVELS.len() as u32 }>),
}

impl TryFrom<String> for RushLevel {
    type Error = NumberError;

    fn try_from(given: String) -> Result<Self, NumberError> {
        if given.eq_ignore_ascii_case("daily") { Ok(Self::Daily) } else { given.try_into().map(Self::Numbered) }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Rle {
    #[serde(skip_serializing)]
    pub text: Option<String>,
    pub mode: Word<Direction>,
    pub order: Word<Order>,
    pub ones: Word<Ones>,
    #[serde(skip_serializing_if = "Word::is_default")]
    pub style: Word<Style>,
    pub value_bits: Option<Number<1, { Scheme::MOST_VALUE_BITS }>>,
    pub count_bits: Option<Number<1, { Scheme::MOST_COUNT_BITS }>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    CharFirst,
    CountFirst,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ones {
    Write,
    Omit,
}

words!(Direction: "encode" => Direction::Encode, "decode" => Direction::Decode);
words!(Order: "char-first" => Order::CharFirst, "count-first" => Order::CountFirst);
words!(Ones: "write" => Ones::Write, "omit" => Ones::Omit);
words!(Style: Style::ALL.map(|style| (style, style.name())));

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Picture {
    #[serde(skip_serializing)]
    pub pixels: Option<String>,
    pub width: Option<Number<1, { MAX_SIDE as u32 }>>,
    pub colours: Option<Number<2, { PALETTES[2] as u32 }>>,
    pub count_bits: Option<Number<1, { Scheme::MOST_COUNT_BITS }>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Matrix {
    #[serde(skip_serializing)]
    pub text: Option<String>,
    pub op: Word<Operation>,
    pub format: Word<Format>,
    #[serde(skip_serializing_if = "Word::is_default")]
    pub heading: Word<Option<bool>>,
    #[serde(skip_serializing_if = "Word::is_default")]
    pub labels: Word<Option<bool>>,
    #[serde(skip_serializing_if = "Word::is_default")]
    pub commas: Word<Option<Commas>>,
}

words!(Operation: Operation::ALL.map(|operation| (operation, operation.names().0)));
words!(Format: Format::ALL.map(|format| (format, format.names().0)));
words!(Option<bool>: "guess" => None, "yes" => Some(true), "no" => Some(false));
words!(Option<Commas>:
    "guess" => None,
    "cells" => Some(Commas::SeparateCells),
    "thousands" => Some(Commas::MarkThousands)
);

#[derive(Default, Deserialize)]
pub struct Assignment {
    pub program: Option<Word<Program>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TestCases {
    #[serde(skip_serializing)]
    pub program: Option<Word<Program>>,
    pub seed: Option<Number<0, { u32::MAX }>>,
    #[serde(skip_serializing_if = "Word::is_default")]
    pub first: Word<GoFirst>,
    #[serde(skip_serializing_if = "Word::is_default")]
    pub cells: Word<Cells>,
    pub floors: Option<Number<{ Variant::LOWEST_TOP }, { Variant::USUAL.top_floor }>>,
    pub student: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cells {
    RowToALine,
    CellToALine,
}

words!(Cells: "rows" => Cells::RowToALine, "lines" => Cells::CellToALine);
words!(GoFirst: "unasked" => GoFirst::NotAsked, "y" => GoFirst::Y, "yes" => GoFirst::Yes, "1" => GoFirst::One);
words!(Program: Program::ALL.iter().map(|&program| (program, program.name())).collect::<Vec<_>>());
