//! What a link can tell each page. A field's name is its name in the link, and has been promised since its release.
//!
//! A field that is not serialised is the page's input, which [`Link::to`](super::Link::to) takes by itself.

use games::{
    elevator::{self, rush},
    hangman::Drawing,
    matrix::{Format, Operation},
    nim::{Seat, ladder},
    rle::{
        Scheme, Style,
        picture::{MAX_SIDE, PALETTES},
    },
};
use marking::{Dialogue, Variant};
use readers::matrix::Commas;
use serde::{Deserialize, Serialize};
use site::Program;
use text::number::NumberError;

use crate::{
    rle::converter::Direction,
    values::{HasKeywords, Keyword, Number},
};

/// Lists the words of a type, which it can also declare. The first is its default.
macro_rules! words {
    (pub enum $type:ident { $($word:literal => $variant:ident),+ }) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum $type { $($variant),+ }
        words!($type: $($word => $type::$variant),+);
    };
    ($type:ty: $($word:literal => $value:expr),+) => {
        words!($type: [$(($value, $word)),+]);
    };
    ($type:ty: $list:expr) => {
        impl HasKeywords for $type {
            fn words() -> Vec<(Self, &'static str)> {
                Vec::from_iter($list)
            }
        }
    };
}

/// For "How it works", on any program's page.
#[derive(Default, Deserialize)]
pub struct Step {
    pub step: Option<Number<1, { u32::MAX }>>,
    pub chart: Option<String>,
    pub code: Option<Keyword<Code>>,
    /// The input of a word game's test case.
    pub case: Option<String>,
}

words!(pub enum Code { "on" => On, "off" => Off });

/// For a list in either word game. The first of these four that it has says where the list is.
#[derive(Default, Deserialize)]
pub struct ListRun {
    pub word: Option<String>,
    pub list: Option<String>,
    pub run: Option<String>,
    pub play: Option<String>,
    pub picture: Option<Keyword<Drawing>>,
    pub meaning: Option<Keyword<Showing>>,
    pub tiles: Option<Keyword<Showing>>,
}

words!(pub enum Showing { "hidden" => Hidden, "shown" => Shown });

#[derive(Default, Deserialize)]
pub struct Hangman {
    /// The id of a match on this device.
    pub resume: Option<String>,
}

#[derive(Default, Deserialize)]
pub struct WordLists {
    /// The name of a saved list.
    pub open: Option<String>,
}

#[derive(Default, Deserialize)]
pub struct Class {
    pub reply: Option<String>,
}

words!(Drawing: [Drawing::Gallows, Drawing::Snowman].map(|drawing| (drawing, drawing.name())));

#[derive(Default, Deserialize)]
pub struct Scramble {
    pub from: Option<Keyword<Source>>,
    /// In days since 1970-01-01.
    pub day: Option<Number<0, { i32::MAX as u32 }>>,
}

words!(pub enum Source { "dictionary" => Dictionary, "daily" => Daily });

/// The piles and the limit stay as text, for the form of variants to read.
#[derive(Default, Deserialize)]
pub struct Nim {
    pub piles: Option<String>,
    pub max: Option<String>,
    pub last: Option<Keyword<Last>>,
    pub first: Option<Keyword<Seat>>,
    pub answers: Option<String>,
}

words!(pub enum Last { "loses" => Loses, "wins" => Wins });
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
    pub direction: Option<Keyword<elevator::Direction>>,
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
    pub size: Option<Keyword<rush::Size>>,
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
    pub mode: Keyword<Direction>,
    pub order: Keyword<Order>,
    pub ones: Keyword<Ones>,
    #[serde(skip_serializing_if = "Keyword::is_default")]
    pub style: Keyword<Style>,
    pub value_bits: Option<Number<1, { Scheme::MOST_VALUE_BITS }>>,
    pub count_bits: Option<Number<1, { Scheme::MOST_COUNT_BITS }>>,
}

words!(Direction: "encode" => Direction::Encode, "decode" => Direction::Decode);
words!(pub enum Order { "char-first" => CharFirst, "count-first" => CountFirst });
words!(pub enum Ones { "write" => Write, "omit" => Omit });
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
    pub op: Keyword<Operation>,
    pub format: Keyword<Format>,
    #[serde(skip_serializing_if = "Keyword::is_default")]
    pub heading: Keyword<Option<bool>>,
    #[serde(skip_serializing_if = "Keyword::is_default")]
    pub labels: Keyword<Option<bool>>,
    #[serde(skip_serializing_if = "Keyword::is_default")]
    pub commas: Keyword<Option<Commas>>,
}

words!(Operation: Operation::ALL.iter().map(|&operation| (operation, operation.names().0)));
words!(Format: Format::ALL.map(|format| (format, format.names().0)));
words!(Option<bool>: "guess" => None, "yes" => Some(true), "no" => Some(false));
words!(Option<Commas>:
    "guess" => None,
    "cells" => Some(Commas::SeparateCells),
    "thousands" => Some(Commas::MarkThousands)
);

#[derive(Default, Deserialize)]
pub struct Assignment {
    pub program: Option<Keyword<Program>>,
    pub answer: Option<Keyword<Showing>>,
    /// Opens the help for a method, or else for the one that a test case of this number tests.
    pub method: Option<String>,
    pub case: Option<Number<1, { u32::MAX }>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Practice {
    pub topic: Option<Keyword<Exercise>>,
    pub seed: Option<Number<0, { u32::MAX }>>,
    #[serde(skip_serializing_if = "Keyword::is_default")]
    pub notation: Keyword<Notation>,
    pub questions: Option<Number<1, 10>>,
}

words!(pub enum Exercise { "trace" => Trace, "by-hand" => ByHand });
words!(pub enum Notation {
    "plain" => Plain, "count-first" => CountFirst, "spaced" => Spaced, "pairs" => Pairs, "brackets" => Brackets
});

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TestCases {
    #[serde(skip_serializing)]
    pub program: Option<Keyword<Program>>,
    pub seed: Option<Number<0, { u32::MAX }>>,
    #[serde(skip_serializing_if = "Keyword::is_default")]
    pub first: Keyword<Dialogue>,
    #[serde(skip_serializing_if = "Keyword::is_default")]
    pub cells: Keyword<Cells>,
    pub floors: Option<Number<{ Variant::LOWEST_TOP }, { Variant::USUAL.top_floor }>>,
    pub add: Option<String>,
    pub view: Option<Keyword<Whose>>,
    pub student: Option<String>,
}

words!(pub enum Cells { "rows" => RowToALine, "lines" => CellToALine });
words!(pub enum Whose { "own" => Own, "class" => Class });
words!(Dialogue:
    "unasked" => Dialogue::Usual,
    "y" => Dialogue::FirstY,
    "yes" => Dialogue::FirstYes,
    "1" => Dialogue::FirstOne
);
words!(Program: Program::ALL.iter().map(|&program| (program, program.name())));
