//! What "How it works" shows for a program's input: the charts that there are, and the trace of one of them.

use std::rc::Rc;

use games::{
    elevator::{Direction, Ride, comparison::Problem},
    hangman::{Phrase, Round},
    matrix::{Format, Matrix, Operation},
    rle::{Notation, Scheme, Style},
    scramble::Puzzle,
};
use site::Program;
use text::write_list;

use super::{
    elevator::{self, look},
    hangman,
    matrix::{self, in_place},
    nim, rle, scramble,
    trace::{MAX_STEPS, Trace},
};

/// A chart's name in a link, and its title.
pub type ChartChoice = (&'static str, &'static str);

const MAIN: &str = "main";
const EXAMPLE: ChartChoice = ("example", "An example");
const EXERCISE: ChartChoice = (MAIN, "The exercise: one trip at a time");
const LOOK: ChartChoice = ("look", "LOOK: several calls");
const TYPED_CALLS: ChartChoice = ("calls", "LOOK: the calls that you typed");
const COPY: ChartChoice = (MAIN, "Into a new matrix");
const TRANSPOSE: ChartChoice = ("transpose", "Clockwise in place: transpose, then mirror");
const RINGS: ChartChoice = ("rings", "Clockwise in place: four cells at a time");

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lesson {
    /// As in its route.
    pub program: Program,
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
    /// The program's worked example.
    pub fn example(program: Program) -> Self {
        match program {
            Program::Hangman => Self::hangman(None, MAIN),
            Program::Scramble => Self::scramble(None, MAIN),
            Program::Nim => Self::nim(Vec::new()),
            Program::Elevator => Self::elevator(&Ride::default(), None, MAIN),
            Program::Rle => Self::rle("", Scheme::default(), false),
            Program::Matrix => Self::matrix(None, Operation::Clockwise, MAIN),
        }
    }

    /// A lesson with one chart. `if_example` is its note if the worked example stands in.
    fn new(program: Program, trace: Trace, if_example: &'static str, parameters: Vec<(&'static str, String)>) -> Self {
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
    pub fn hangman(played: Option<&(Round, Phrase)>, chart: &str) -> Self {
        let own = hangman::trace(played.map(|(round, phrase)| (round, phrase)));
        word_game(Program::Hangman, chart, own, || hangman::trace(None))
    }

    pub fn scramble(puzzle: Option<&Puzzle>, chart: &str) -> Self {
        word_game(Program::Scramble, chart, scramble::trace(puzzle), || scramble::trace(None))
    }

    pub fn nim(answers: Vec<String>) -> Self {
        let note = "This is the worked example, as the chart needs a game by the usual rules.";
        let lesson = Self::new(Program::Nim, nim::series::trace_answers(&answers), note, Vec::new());
        let answers = if answers.is_empty() { nim::series::EXAMPLE.map(String::from).into() } else { answers };
        Self { parameters: Some(vec![("answers", write_list(&answers))]), ..lesson }
    }

    /// `compared` has the calls whose schedules are being compared.
    pub fn elevator(ride: &Ride, compared: Option<&Problem>, chart: &str) -> Self {
        let console = ride.replay();
        let steps = ride.steps();
        let is_cut_short = look::has_cut_a_trip(&console);
        let needs_look = is_cut_short || look::has_queued(&console);
        let typed_calls = if needs_look { TYPED_CALLS } else { LOOK };
        let mut charts = Vec::from_iter(needs_look.then_some(LOOK));
        charts.extend(compared.map(|_| typed_calls));
        if !charts.is_empty() {
            charts.insert(0, EXERCISE);
        }

        let wants_calls = chart == typed_calls.0 || (chart != MAIN && steps.is_empty());
        if let Some(problem) = compared.filter(|_| wants_calls) {
            return of_look(charts, typed_calls, look::trace_problem(problem), parameters_of(problem));
        }
        let commands = if steps.is_empty() { elevator::menu::EXAMPLE.map(String::from).into() } else { steps };
        let parameters = vec![("ride", write_list(&commands))];
        // The exercise's chart would take the car to a floor that it never reached.
        if (needs_look && chart == LOOK.0) || (is_cut_short && chart != MAIN) {
            return of_look(charts, LOOK, look::trace(&console), parameters);
        }
        let if_example = "This is the worked example, as no command has been given yet.";
        let if_busy = "The exercise finishes each trip before the next. To see how this ride really went, choose LOOK.";
        let lesson = Self::new(Program::Elevator, elevator::menu::trace(&console), if_example, parameters);
        Self { charts, note: lesson.note.or(needs_look.then_some(if_busy)), ..lesson }
    }

    /// `text` is the input: the encoded text, if that is being decoded.
    pub fn rle(text: &str, scheme: Scheme, is_decoding: bool) -> Self {
        // No step reads more than a few characters, so the trace never gets further than this.
        let text: String = text.chars().take(4 * MAX_STEPS).collect();
        let Scheme { notation: Notation { count_first, omit_ones }, style, .. } = scheme;
        // The steps do not count bits.
        let scheme = Scheme { value_bits: None, count_bits: None, ..scheme };
        let (trace, code_prefix) = match is_decoding {
            true => (rle::decoding::trace(&text, scheme), "decode."),
            false => (rle::encoding::trace_in(&text, scheme.notation, style), ""),
        };
        let has_escapes = text.contains(|c: char| c == '\\' || (c.is_ascii_digit() && !is_decoding));
        let chosen = [
            (is_decoding, "mode", "decode"),
            (count_first, "order", "count-first"),
            (omit_ones, "ones", "omit"),
            (style != Style::Plain, "style", style.name()),
        ];
        let options = chosen.into_iter().filter(|option| option.0).map(|(_, name, value)| (name, value.to_string()));
        let parameters = [("text", text)].into_iter().chain(options).collect();
        let lesson =
            Self::new(Program::Rle, trace, "This is the worked example, as there is no text to work on.", parameters);
        if scheme != Scheme::default() || has_escapes {
            return lesson.unlike_the_code("The program keeps to the exercise’s notation, A3B1, so no line is marked.");
        }
        Self { code_prefix: Some(code_prefix), ..lesson }
    }

    pub fn matrix(matrix: Option<&Matrix>, operation: Operation, chart: &str) -> Self {
        let needs_square = "This is the worked example, as only a square can be turned in place.";
        let needs_matrix = "This is the worked example, as there is no matrix.";
        let (chart, code_prefix, trace, note) = match chart {
            _ if chart == TRANSPOSE.0 => (TRANSPOSE.0, "transpose.", in_place::trace_transpose(matrix), needs_square),
            _ if chart == RINGS.0 => (RINGS.0, "rings.", in_place::trace_rings(matrix), needs_square),
            _ => (MAIN, "", matrix::copying::trace_operation(matrix, operation), needs_matrix),
        };
        let text = matrix.map(|matrix| matrix.write(Format::Tabs)).unwrap_or_default();
        let lesson = Self::new(Program::Matrix, trace, note, vec![("text", text), ("op", operation.names().0.into())]);
        let lesson = Self { charts: vec![COPY, TRANSPOSE, RINGS], chart, code_prefix: Some(code_prefix), ..lesson };
        if chart == MAIN && operation != Operation::Clockwise {
            return lesson.unlike_the_code(
                "The program turns clockwise, so no line is marked. Change where it puts each cell, as in the chart.",
            );
        }
        lesson
    }

    fn unlike_the_code(self, note: &'static str) -> Self {
        Self { code_prefix: None, code_note: Some(note), ..self }
    }
}

fn word_game(program: Program, chart: &str, own: Trace, example: fn() -> Trace) -> Lesson {
    let note = "This is the worked example, as no word has been played to its end.";
    let charts = if own.is_example { Vec::new() } else { vec![(MAIN, "Your last word"), EXAMPLE] };
    if own.is_example || chart == EXAMPLE.0 {
        let note = own.is_example.then_some(note);
        return Lesson { charts, chart: EXAMPLE.0, note, ..Lesson::new(program, example(), "", Vec::new()) };
    }
    Lesson { charts, parameters: None, ..Lesson::new(program, own, note, Vec::new()) }
}

fn of_look(
    charts: Vec<ChartChoice>,
    chart: ChartChoice,
    trace: Trace,
    parameters: Vec<(&'static str, String)>,
) -> Lesson {
    Lesson { charts, chart: chart.0, ..Lesson::new(Program::Elevator, trace, "", parameters) }
        .unlike_the_code("The exercise takes one trip at a time, so its program has no lines for this chart.")
}

fn parameters_of(problem: &Problem) -> Vec<(&'static str, String)> {
    let calls: Vec<String> = problem.calls.iter().map(u32::to_string).collect();
    let mut parameters = vec![("start", problem.start.to_string()), ("calls", calls.join(", "))];
    if problem.top != 100 {
        parameters.push(("top", problem.top.to_string()));
    }
    if problem.direction == Direction::Down {
        parameters.push(("direction", "down".into()));
    }
    parameters
}
