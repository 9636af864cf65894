//! A [`Lesson`]'s input as text. The app makes its lessons directly.

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    read,
    rules::{
        Program,
        elevator::{self, Direction, Ride, comparison::Problem},
        hangman::{Phrase, Round},
        matrix::{Format, Matrix, Operation},
        nim,
        rle::{Notation, Scheme, Style},
        scramble::Puzzle,
    },
    teach::{assignment, lesson::Lesson, trace::MAX_STEPS},
};

/// A program's name, and the JSON of its input, for [`Lesson::of`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Subject(pub String);

impl Subject {
    pub fn hangman(played: Option<&(Round, Phrase)>) -> Self {
        Self::of("hangman", &played)
    }

    pub fn scramble(puzzle: Option<&Puzzle>) -> Self {
        Self::of("scramble", &puzzle)
    }

    pub fn nim(console: &nim::Console) -> Self {
        Self::of("nim", &console.answers())
    }

    /// `compared` has the start and the calls that the page's link gave it to compare, as they are typed.
    pub fn elevator(console: &elevator::Console, compared: Option<(&str, &str)>) -> Self {
        Self::of("elevator", &(Ride::of(console), compared))
    }

    /// `text` is the input: the encoded text, if that is being decoded.
    pub fn rle(text: &str, scheme: Scheme, is_decoding: bool) -> Self {
        let Scheme { notation: Notation { count_first, omit_ones }, style, .. } = scheme;
        // No step reads more than a few characters, so the trace never gets further than this.
        let start: String = text.chars().take(4 * MAX_STEPS).collect();
        Self::of("rle", &(start, count_first, omit_ones, style.name(), is_decoding))
    }

    pub fn matrix(matrix: Option<&Matrix>, operation: Operation) -> Self {
        Self::of("matrix", &(matrix.map(|matrix| matrix.write(Format::Tabs)), operation.names().0))
    }

    fn of(program: &str, input: &impl Serialize) -> Self {
        // Serialising fails only for maps whose keys are not text, and no input has one.
        Self([program, " ", &serde_json::to_string(input).unwrap_or_default()].concat())
    }
}

impl Lesson {
    /// The core rules.
    pub fn rules(&self) -> &'static str {
        Program::named(self.program).map_or("", |program| assignment::of(program).specification)
    }

    /// The lesson with the chart of that name, or else the subject's first. There is none unless one of
    /// [`Subject`]'s constructors made the subject.
    #[doc(hidden)]
    pub fn of(subject: &Subject, chart: &str) -> Option<Self> {
        let (program, json) = subject.0.split_once(' ')?;
        Some(match program {
            "hangman" => Self::hangman(parsed::<Option<(Round, Phrase)>>(json)?.as_ref(), chart),
            "scramble" => Self::scramble(parsed::<Option<Puzzle>>(json)?.as_ref(), chart),
            "nim" => Self::nim(parsed(json)?),
            "elevator" => {
                let (ride, compared): (Ride, Option<(String, String)>) = parsed(json)?;
                let problem =
                    compared.and_then(|(start, calls)| Problem::read("100", &start, Direction::Up, &calls).ok());
                // A ride was released with the exercise as its first chart.
                let chart = if chart != "look" && ride != Ride::default() { "main" } else { chart };
                Self::elevator(&ride, problem.as_ref(), chart)
            }
            "rle" => {
                let (text, count_first, omit_ones, style, is_decoding): (String, _, _, String, _) = parsed(json)?;
                let style = Style::ALL.into_iter().find(|known| known.name() == style)?;
                Self::rle(&text, Scheme { style, ..Notation { count_first, omit_ones }.into() }, is_decoding)
            }
            "matrix" => {
                let (text, operation): (Option<String>, String) = parsed(json)?;
                let reading = text.and_then(|text| read::matrix::read(&text).ok());
                Self::matrix(reading.as_ref().map(|reading| &reading.matrix), Operation::named(&operation)?, chart)
            }
            _ => return None,
        })
    }
}

fn parsed<T: DeserializeOwned>(json: &str) -> Option<T> {
    serde_json::from_str(json).ok()
}
