//! What "How it works" shows for a program's input: the charts that there are, and the trace of one of them.

use std::rc::Rc;

use games::{
    Dice,
    elevator::{Direction, Ride, comparison::Problem},
    hangman::{Phrase, Round},
    matrix::{Format, Matrix, Operation},
    rle::{Notation, Scheme, Style},
    scramble::Puzzle,
};
use itertools::Itertools;
use site::Program;
use text::write_list;

use crate::{
    elevator::{self, look},
    hangman,
    matrix::{self, in_place},
    nim, rle, scramble,
    trace::{MAX_STEPS, Trace},
};

/// A chart's name in a link, and its title.
type ChartChoice = (&'static str, &'static str);

/// The parameters of a link, such as `("text", "AAB")`.
type Parameters = Vec<(&'static str, String)>;

const MAIN: &str = "main";
const EXAMPLE: ChartChoice = ("example", "An example");
const EXERCISE: ChartChoice = (MAIN, "The exercise: one trip at a time");
const LOOK: ChartChoice = ("look", "LOOK: several calls");
const TYPED_CALLS: ChartChoice = ("calls", "LOOK: the calls that you typed");
const COPY: ChartChoice = (MAIN, "Into a new matrix");
const TRANSPOSE: ChartChoice = ("transpose", "Clockwise in place: transpose, then mirror");
const RINGS: ChartChoice = ("rings", "Clockwise in place: four cells at a time");

/// Each constructor takes one program's input. `chart` names the chart to trace, and an unknown name gives the first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lesson {
    pub program: Program,
    pub charts: Vec<ChartChoice>,
    /// The name of the chart that is traced.
    pub chart: &'static str,
    pub trace: Rc<Trace>,
    /// What the reader should know about the trace, such as why the worked example stands in.
    pub note: Option<&'static str>,
    /// The prefix of this chart's boxes in the model answer's comments, as in `// step: decode.read`. It is `None` if
    /// the model answer has no code for this chart.
    pub code_prefix: Option<&'static str>,
    /// How the program differs from the chart, if it does.
    pub code_note: Option<&'static str>,
    /// The parameters of a link that opens the program on this input. They are `None` for a word that has been played,
    /// which no link can hold.
    pub parameters: Option<Parameters>,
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

    /// A lesson with one chart. The note `if_example` is shown only if `trace` is the worked example.
    fn new(program: Program, trace: Trace, if_example: &'static str, parameters: Parameters) -> Self {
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

    pub fn hangman(played: Option<&(Round, Phrase)>, chart: &str) -> Self {
        let own = hangman::trace(played);
        word_game(Program::Hangman, chart, own, || hangman::trace(None))
    }

    pub fn scramble(puzzle: Option<&Puzzle>, chart: &str) -> Self {
        word_game(Program::Scramble, chart, scramble::trace(puzzle), || scramble::trace(None))
    }

    /// A word game's test case, whose input is `Word: GO` and then the guesses. Returns `None` for any other text.
    pub fn word_case(program: Program, input: &str) -> Option<Self> {
        let (word, answers) = input.strip_prefix("Word: ")?.split_once('\n')?;
        let trace = match answers.strip_prefix("Guesses: ") {
            Some(guesses) if program == Program::Hangman => hangman::trace_of(word, guesses),
            None if program == Program::Scramble => scramble::trace_of(word, answers, &mut Dice::new(0, 0)),
            _ => return None,
        };
        (!trace.steps.is_empty()).then(|| Self::new(program, trace, "", vec![("case", input.into())]))
    }

    pub fn nim(answers: Vec<String>) -> Self {
        let note = "This is the worked example, as the chart needs a game by the usual rules.";
        let lesson = Self::new(Program::Nim, nim::trace(&answers), note, Vec::new());
        let answers = if answers.is_empty() { nim::EXAMPLE.map(String::from).into() } else { answers };
        Self { parameters: Some(vec![("answers", write_list(&answers))]), ..lesson }
    }

    /// `compared` is the list of calls in the table that compares schedules, if the user has typed one.
    pub fn elevator(ride: &Ride, compared: Option<&Problem>, chart: &str) -> Self {
        let console = ride.replay();
        let steps = ride.steps();
        let is_cut_short = look::has_cancelled_a_trip(&console);
        let needs_look = is_cut_short || look::has_queued(&console);
        let typed_calls = if needs_look { TYPED_CALLS } else { LOOK };
        let mut charts = Vec::from_iter(needs_look.then_some(LOOK));
        charts.extend(compared.map(|_| typed_calls));
        if !charts.is_empty() {
            charts.insert(0, EXERCISE);
        }

        let wants_calls = chart == typed_calls.0 || (chart != MAIN && steps.is_empty());
        if let Some(problem) = compared.filter(|_| wants_calls) {
            return look_lesson(charts, typed_calls, look::trace_problem(problem), parameters_of(problem));
        }
        let commands = if steps.is_empty() { elevator::menu::EXAMPLE.map(String::from).into() } else { steps };
        let parameters = vec![("ride", write_list(&commands))];
        // The exercise finishes every trip, so its chart would show a floor that the alarm kept the car from reaching.
        if (needs_look && chart == LOOK.0) || (is_cut_short && chart != MAIN) {
            return look_lesson(charts, LOOK, look::trace(&console), parameters);
        }
        let if_example = "This is the worked example, as no command has been given yet.";
        let if_busy = "The exercise finishes each trip before the next. To see how this ride really went, choose LOOK.";
        let lesson = Self::new(Program::Elevator, elevator::menu::trace(&console), if_example, parameters);
        Self { charts, note: lesson.note.or(needs_look.then_some(if_busy)), ..lesson }
    }

    /// `text` is the plain text, or the encoded text if `is_decoding`.
    pub fn rle(text: &str, scheme: Scheme, is_decoding: bool) -> Self {
        // No step reads more than a few characters, so the trace never gets further than this.
        let text: String = text.chars().take(4 * MAX_STEPS).collect();
        let Scheme { notation: Notation { count_first, omit_ones }, style, .. } = scheme;
        // The steps do not count bits.
        let scheme = Scheme { value_bits: None, count_bits: None, ..scheme };
        let trace = if is_decoding { rle::decoding::trace(&text, scheme) } else { rle::encoding::trace(&text, scheme) };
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
        Self { code_prefix: Some(if is_decoding { "decode." } else { "" }), ..lesson }
    }

    pub fn matrix(matrix: Option<&Matrix>, operation: Operation, chart: &str) -> Self {
        let needs_square = "This is the worked example, as only a square can be turned in place.";
        let needs_matrix = "This is the worked example, as there is no matrix.";
        let (chart, code_prefix, trace, note) = match chart {
            _ if chart == TRANSPOSE.0 => (TRANSPOSE.0, "transpose.", in_place::trace_transpose(matrix), needs_square),
            _ if chart == RINGS.0 => (RINGS.0, "rings.", in_place::trace_rings(matrix), needs_square),
            _ => (MAIN, "", matrix::copying::trace(matrix, operation), needs_matrix),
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

fn look_lesson(charts: Vec<ChartChoice>, chart: ChartChoice, trace: Trace, parameters: Parameters) -> Lesson {
    Lesson { charts, chart: chart.0, ..Lesson::new(Program::Elevator, trace, "", parameters) }
        .unlike_the_code("The exercise takes one trip at a time, so its program has no lines for this chart.")
}

fn parameters_of(problem: &Problem) -> Parameters {
    let mut parameters = vec![("start", problem.start.to_string()), ("calls", problem.calls.iter().join(", "))];
    if problem.top != 100 {
        parameters.push(("top", problem.top.to_string()));
    }
    if problem.direction == Direction::Down {
        parameters.push(("direction", "down".into()));
    }
    parameters
}
