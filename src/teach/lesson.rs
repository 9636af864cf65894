//! What "How it works" shows for a program's input: the charts that there are, and the trace of one of them.

use std::rc::Rc;

use super::{
    elevator::{self, look},
    hangman,
    matrix::{self, in_place},
    nim, rle, scramble,
    trace::{MAX_STEPS, Trace},
};
use crate::{
    rules::{
        Program,
        elevator::{Floor, Ride, calls::read_calls},
        hangman::{Phrase, Round},
        matrix::{Format, Matrix, Operation},
        rle::{Notation, Scheme, Style},
        scramble::Puzzle,
    },
    text::write_list,
};

/// A chart's name in a link, and its title.
pub type ChartChoice = (&'static str, &'static str);

const MAIN: &str = "main";
const EXAMPLE: ChartChoice = ("example", "An example");
const EXERCISE: ChartChoice = (MAIN, "The exercise: one trip at a time");
const LOOK: ChartChoice = ("look", "LOOK: several calls");
const COPY: ChartChoice = (MAIN, "Into a new matrix");
const TRANSPOSE: ChartChoice = ("transpose", "Clockwise in place: transpose, then mirror");
const RINGS: ChartChoice = ("rings", "Clockwise in place: four cells at a time");

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// As in its route.
    pub program: &'static str,
    pub charts: Vec<ChartChoice>,
    /// The name of the chart that is traced.
    pub chart: &'static str,
    pub trace: Rc<Trace>,
    /// What the reader should know about the trace, such as why the worked example stands in.
    pub note: Option<&'static str>,
    /// What comes before a box's name in the program's comments. There is none for a chart that it lacks.
    pub code_prefix: Option<&'static str>,
    /// How the program differs from the chart, if it does.
    pub code_note: Option<&'static str>,
    /// The parameters that give the program's page this input. There are none for a word that has been played.
    pub parameters: Option<Vec<(&'static str, String)>>,
}

impl Lesson {
    /// The core rules, for a handout.
    pub fn rules(&self) -> &'static str {
        let Some(program) = Program::named(self.program) else { return "" };
        match program {
            Program::Hangman => {
                "Two to four players take turns. The guesser asks for a length, and the setter types a word of that \
                 length, which is shown as asterisks. A right letter is shown wherever it stands. Each wrong one shows \
                 the next letter of YOU WILL BE HANG, so the 13th hangs. A repeat costs nothing. The guesser scores a \
                 point for each letter if the word is found, and otherwise the setter does."
            }
            Program::Scramble => {
                "The program picks a word, and shows its letters in a random order that is never the word itself. The \
                 player guesses until right, and may ask for a hint, or quit and see the word. Case, and spaces around \
                 the answer, do not matter."
            }
            Program::Nim => {
                "You choose the number of stones, and move first. A move takes one or two, and whoever takes the last \
                 stone loses. The computer takes two if the stones divide by three, and otherwise one. A bad answer is \
                 asked for again. After a game, y or yes starts another, and anything else shows the tally."
            }
            Program::Elevator => {
                "The floors are 1 to 100, and the car starts on floor 1. The menu takes s to select a floor, f for the \
                 fire alarm and q to quit, in either case. The car names each floor that it reaches. The fire alarm \
                 gives a warning, and takes the car to floor 1. Any other floor or command is refused."
            }
            Program::Rle => {
                "Each run of a character becomes the character and then its count, so AAABCC is A3B1C2. A character \
                 takes 8 bits. The compression is (1 − output ÷ input) × 100, to two decimals."
            }
            Program::Matrix => {
                "Read the number of rows, and then a square matrix of integers. Write it turned 90° clockwise, so that \
                 its first row becomes its last column."
            }
        }
    }

    /// A lesson with one chart. `if_example` is its note if the worked example stands in.
    fn new(
        program: &'static str,
        trace: Trace,
        if_example: &'static str,
        parameters: Vec<(&'static str, String)>,
    ) -> Self {
        Self {
            program,
            charts: Vec::new(),
            chart: MAIN,
            note: trace.is_example.then_some(if_example),
            trace: trace.into(),
            code_prefix: Some(""),
            code_note: None,
            parameters: Some(parameters),
        }
    }
}

/// Each takes a program's input, and gives the lesson with the chart of that name, or else with its first.
impl Lesson {
    pub(crate) fn hangman(played: Option<&(Round, Phrase)>, chart: &str) -> Self {
        let own = hangman::trace(played.map(|(round, phrase)| (round, phrase)));
        word_game("hangman", chart, own, || hangman::trace(None))
    }

    pub(crate) fn scramble(puzzle: Option<&Puzzle>, chart: &str) -> Self {
        word_game("scramble", chart, scramble::trace(puzzle), || scramble::trace(None))
    }

    pub(crate) fn nim(answers: Vec<String>) -> Self {
        let note = "This is the worked example, as the chart needs a game by the usual rules.";
        let lesson = Self::new("nim", nim::series::trace_answers(&answers), note, Vec::new());
        let answers = if answers.is_empty() { nim::series::EXAMPLE.map(String::from).into() } else { answers };
        Self { parameters: Some(vec![("answers", write_list(&answers))]), ..lesson }
    }

    /// `compared` has the start and the calls that the page's link gave it to compare, as they are typed.
    pub(crate) fn elevator(ride: &Ride, compared: Option<(String, String)>, chart: &str) -> Self {
        let console = ride.replay();
        let steps = ride.steps();
        let has_queued = look::has_queued(&console);
        let wants_look = chart == LOOK.0 || (chart != MAIN && steps.is_empty());
        let commands = if steps.is_empty() { elevator::menu::EXAMPLE.map(String::from).into() } else { steps };
        let parameters = vec![("ride", write_list(&commands))];
        if has_queued && wants_look {
            return of_look(look::trace(&console), parameters);
        }
        let schedule = compared
            .and_then(|(start, calls)| Some((start.parse::<Floor>().ok()?, read_calls(&calls).ok()?, start, calls)));
        let charts = if has_queued || schedule.is_some() { vec![EXERCISE, LOOK] } else { Vec::new() };
        if let Some((floor, floors, start, calls)) = schedule.filter(|_| wants_look) {
            return of_look(look::trace_calls(floor, &floors), vec![("start", start), ("calls", calls)]);
        }
        let if_example = "This is the worked example, as no command has been given yet.";
        let if_queued =
            "The exercise finishes each trip before the next. To see how this ride really went, choose LOOK.";
        let lesson = Self::new("elevator", elevator::menu::trace(&console), if_example, parameters);
        Self { charts, note: lesson.note.or(has_queued.then_some(if_queued)), ..lesson }
    }

    /// `text` is the input: the encoded text, if that is being decoded.
    pub(crate) fn rle(text: &str, scheme: Scheme, is_decoding: bool) -> Self {
        // No step reads more than a few characters, so the trace never gets further than this.
        let text: String = text.chars().take(4 * MAX_STEPS).collect();
        let Scheme { notation: Notation { count_first, omit_ones }, style, .. } = scheme;
        // The steps do not count bits.
        let scheme = Scheme { value_bits: None, count_bits: None, ..scheme };
        let (trace, code_prefix) = match is_decoding {
            true => (rle::decoding::trace(&text, scheme), "decode."),
            false => (rle::encoding::trace_in(&text, scheme.notation, style), ""),
        };
        let chosen = [
            (is_decoding, "mode", "decode"),
            (count_first, "order", "count-first"),
            (omit_ones, "ones", "omit"),
            (style != Style::Plain, "style", style.name()),
        ];
        let options = chosen.into_iter().filter(|option| option.0).map(|(_, name, value)| (name, value.to_string()));
        let parameters = [("text", text)].into_iter().chain(options).collect();
        let lesson = Self::new("rle", trace, "This is the worked example, as there is no text to work on.", parameters);
        let code_note =
            (scheme != Scheme::default()).then_some("The program keeps to the exercise’s own notation: A3B1.");
        Self { code_prefix: Some(code_prefix), code_note, ..lesson }
    }

    pub(crate) fn matrix(matrix: Option<&Matrix>, operation: Operation, chart: &str) -> Self {
        let needs_square = "This is the worked example, as only a square can be turned in place.";
        let needs_matrix = "This is the worked example, as there is no matrix.";
        let (chart, code_prefix, trace, note) = match chart {
            _ if chart == TRANSPOSE.0 => (TRANSPOSE.0, "transpose.", in_place::trace_transpose(matrix), needs_square),
            _ if chart == RINGS.0 => (RINGS.0, "rings.", in_place::trace_rings(matrix), needs_square),
            _ => (MAIN, "", matrix::copying::trace_operation(matrix, operation), needs_matrix),
        };
        let differs =
            "The program turns clockwise. For this operation, change where it puts each cell, as in the chart.";
        let code_note = (chart == MAIN && operation != Operation::Clockwise).then_some(differs);
        let text = matrix.map(|matrix| matrix.write(Format::Tabs)).unwrap_or_default();
        let lesson = Self::new("matrix", trace, note, vec![("text", text), ("op", operation.names().0.into())]);
        Self { charts: vec![COPY, TRANSPOSE, RINGS], chart, code_prefix: Some(code_prefix), code_note, ..lesson }
    }
}

fn word_game(program: &'static str, chart: &str, own: Trace, example: fn() -> Trace) -> Lesson {
    let note = "This is the worked example, as no word has been played to its end.";
    let charts = if own.is_example { Vec::new() } else { vec![(MAIN, "Your last word"), EXAMPLE] };
    if own.is_example || chart == EXAMPLE.0 {
        let note = own.is_example.then_some(note);
        return Lesson { charts, chart: EXAMPLE.0, note, ..Lesson::new(program, example(), "", Vec::new()) };
    }
    Lesson { charts, parameters: None, ..Lesson::new(program, own, note, Vec::new()) }
}

fn of_look(trace: Trace, parameters: Vec<(&'static str, String)>) -> Lesson {
    Lesson {
        charts: vec![EXERCISE, LOOK],
        chart: LOOK.0,
        code_prefix: None,
        code_note: Some("The exercise takes one trip at a time, so its program has no lines for this chart."),
        ..Lesson::new("elevator", trace, "", parameters)
    }
}
