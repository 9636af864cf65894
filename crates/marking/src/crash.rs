//! Recognises what a compiler or a crash writes. These are the languages' own words, so they are the same for everyone.

use std::ops::Range;

use text::clipped;

use crate::scan::lines;

/// What starts the report of an error that nothing caught.
const UNCAUGHT: [&str; 8] = [
    "Exception in thread",
    "Traceback (most recent call last)",
    "' panicked at ",
    ") panicked at ",
    "Segmentation fault",
    "terminate called",
    "Unhandled exception",
    "(core dumped)",
];
const NOT_COMPILED: [&str; 6] =
    ["error[E", "SyntaxError", "IndentationError", "TabError", "Unresolved compilation", "undefined reference to"];
/// What a program reports when it reads past the end of its input.
const NO_MORE_INPUT: [&str; 5] =
    ["NoSuchElementException", "EOFError", "kind: Empty", "parse null string", "NumberFormatException: null"];
/// What it reports when it wants a number, or several, and is given something else.
const MISREADING: [&str; 7] = [
    "InputMismatchException",
    "NumberFormatException",
    "invalid literal",
    "could not convert",
    "values to unpack",
    "InvalidDigit",
    "std::invalid_argument",
];

/// Where the report of a crash or a compiler's error starts in `text`, if it has one. `has_finished` is true if the
/// runner saw the program end normally.
pub fn start(text: &str, has_finished: bool) -> Option<usize> {
    let uncaught = UNCAUGHT.iter().filter_map(|sign| text.find(sign)).min();
    let compiler = lines(text).find(|line| is_compiler_error(&text[line.clone()])).map(|line| line.start);
    if uncaught.is_some() || has_finished {
        return uncaught;
    }
    // A program may catch an error, print its trace and go on, so a bare trace counts only at the very end.
    let written: Vec<Range<usize>> = lines(text).filter(|line| !text[line.clone()].trim().is_empty()).collect();
    let is_trace = |line: &&Range<usize>| is_stack_frame(&text[(*line).clone()]) || names_error(&text[(*line).clone()]);
    compiler.or(written.iter().rev().take_while(is_trace).last().map(|line| line.start))
}

/// The one line of a report that says what went wrong.
pub fn error_line(report: &str) -> String {
    let written: Vec<&str> = report.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let named = written.iter().find(|line| is_compiler_error(line) || names_error(line) || line.starts_with("error"));
    let line = match (named, &written[..]) {
        (Some(line), _) => line,
        // Rust gives the place, and then the message on a line of its own.
        (None, [place, message, ..]) if place.contains("panicked at") => message,
        (None, _) => written.first().unwrap_or(&""),
    };
    // Leaves out the runner's temporary folder, whose name would mean nothing to the student.
    let after_folder = line.strip_prefix(".java").and_then(|rest| rest.split_once(['/', '\\']));
    clipped(after_folder.map_or(line, |(_, rest)| rest), 200)
}

/// Whether a line is a compiler's error, such as `Main.java:3: error: …`.
pub fn is_compiler_error(line: &str) -> bool {
    let follows_place = |sign: &str| {
        line.split_once(sign).is_some_and(|(place, _)| place.contains('.') && place.ends_with(char::is_numeric))
    };
    follows_place(": error") || follows_place(": fatal error") || NOT_COMPILED.iter().any(|sign| line.contains(sign))
}

pub fn is_end_of_input(report: &str) -> bool {
    NO_MORE_INPUT.iter().any(|sign| report.contains(sign))
}

pub fn is_misreading(report: &str) -> bool {
    MISREADING.iter().any(|sign| report.contains(sign))
}

/// Whether a line is one call in a stack trace.
pub fn is_stack_frame(line: &str) -> bool {
    let line = line.trim();
    let call = line.strip_prefix("at ").and_then(|call| call.strip_suffix(')')?.split_once('('));
    call.is_some_and(|(method, _)| method.contains('.') && !method.contains(' '))
        || (line.starts_with("File \"") && line.contains(", line "))
}

/// Whether a line has the name of an error's class, such as `IndexError:` or `java.util.InputMismatchException`.
fn names_error(line: &str) -> bool {
    line.split(": ").any(|part| {
        let word = part.trim_end().rsplit([' ', '.']).next().unwrap_or_default();
        let kind = word.strip_suffix("Exception").or(word.strip_suffix("Error"));
        kind.is_some_and(|kind| kind.starts_with(char::is_uppercase))
    })
}
