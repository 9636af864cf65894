//! What a program printed itself, without an IDE's lines, a stack trace or the echo of its input.

use std::ops::Range;

pub use super::crash::lines;
use super::{Ending, Run, crash};

/// How the lines start that an IDE or a shell adds. Their numbers could be taken for the program's.
const IDE_STARTS: [&str; 18] = [
    "build success",
    "build failed",
    "process finished",
    "process exited",
    "process returned",
    "program ended",
    "program finished",
    "code execution",
    "finished in",
    "done] exited",
    "running]",
    "running `",
    "finished `",
    "restart:",
    "jgrasp",
    "java result",
    "ps c:",
    "c:\\",
];
/// What stands somewhere in such a line.
const IDE_SIGNS: [&str; 4] = ["exited with code", "actionable task", "/bin/java", "/bin/python"];

/// Why a run did not end as a program should.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Stop {
    /// These three have the telling line.
    NotCompiled(String),
    Crashed(String),
    WantedMoreInput(String),
    TimedOut,
    Flooded,
    Skipped,
    NotStarted(String),
}

#[derive(Clone)]
pub struct Printout {
    /// What is set aside has become spaces, so a place in this is the same place in what was printed.
    pub text: String,
    pub stop: Option<Stop>,
    pub is_pasted: bool,
}

impl Printout {
    pub fn of(run: &Run) -> Self {
        let mut printout = Self { text: (*run.printed).clone(), stop: None, is_pasted: run.ending.is_none() };
        if printout.is_pasted {
            printout.set_lines_aside(is_ides);
        }
        let crash = crash::start(&printout.text, run.ending == Some(Ending::Finished));
        let report = &printout.text[crash.unwrap_or(0)..];
        let line = || crash::telling_line(report);
        printout.stop = match run.ending {
            Some(Ending::NotCompiled) => Some(Stop::NotCompiled(crash::telling_line(&printout.text))),
            Some(Ending::NotStarted) => Some(Stop::NotStarted(line())),
            Some(Ending::TimedOut) => Some(Stop::TimedOut),
            Some(Ending::Flooded) => Some(Stop::Flooded),
            Some(Ending::Skipped) => Some(Stop::Skipped),
            Some(Ending::Killed) if crash.is_none() => Some(Stop::Crashed("the system ended it.".into())),
            _ if crash.is_none() => None,
            _ if crash::is_compilers(&line()) => Some(Stop::NotCompiled(line())),
            _ if crash::is_end_of_input(report) => Some(Stop::WantedMoreInput(line())),
            _ => Some(Stop::Crashed(line())),
        };
        if let Some(start) = crash {
            printout.set_aside(start..printout.text.len());
        }
        printout.set_lines_aside(crash::is_frame);
        printout
    }

    pub fn pasted(text: &str) -> Self {
        Self::of(&Run::pasted(String::from(text).into()))
    }

    /// Sets the `input` aside, if its lines stand in order at the ends of prompts. The last may be missing.
    pub fn without_echo(&self, input: &str) -> Self {
        let mut typed = input.lines().peekable();
        let mut echoes = Vec::new();
        for line in lines(&self.text) {
            let text = self.text[line.clone()].trim_end();
            if let Some(answer) = typed.next_if(|answer| text.strip_suffix(answer).is_some_and(is_prompt)) {
                let end = line.start + text.len();
                echoes.push(end - answer.len()..end);
            }
        }
        let mut printout = self.clone();
        if self.is_pasted && typed.count() <= 1 {
            for echo in echoes {
                printout.set_aside(echo);
            }
        }
        printout
    }

    fn set_aside(&mut self, place: Range<usize>) {
        self.text.replace_range(place.clone(), &" ".repeat(place.len()));
    }

    fn set_lines_aside(&mut self, is_unwanted: fn(&str) -> bool) {
        let unwanted: Vec<Range<usize>> =
            lines(&self.text).filter(|line| is_unwanted(&self.text[line.clone()])).collect();
        for line in unwanted {
            self.set_aside(line);
        }
    }
}

fn is_prompt(text: &str) -> bool {
    text.trim().is_empty()
        || text.trim_end().ends_with([':', '?', '>', ')', ']', '=', '：', '？'])
        || text.ends_with("- ")
}

fn is_ides(line: &str) -> bool {
    let bare = line.trim_start_matches([' ', '\t', '.', '-', '=', '*', '[', '>']).to_ascii_lowercase();
    let is_shells = bare.split(' ').next().is_some_and(|word| word.contains('@') && word.ends_with('$'));
    is_shells
        || IDE_STARTS.iter().any(|start| bare.starts_with(start))
        || IDE_SIGNS.iter().any(|sign| bare.contains(sign))
}

/// Where each unbroken stretch of characters of one kind is.
pub fn stretches(text: &str, is_wanted: fn(char) -> bool) -> Vec<Range<usize>> {
    let mut all: Vec<Range<usize>> = Vec::new();
    for (at, character) in text.char_indices().filter(|&(_, character)| is_wanted(character)) {
        let end = at + character.len_utf8();
        match all.last_mut() {
            Some(last) if last.end == at => last.end = end,
            _ => all.push(at..end),
        }
    }
    all
}

pub fn digits(text: &str) -> Vec<Range<usize>> {
    stretches(text, |character| character.is_ascii_digit())
}

/// Whether all of `some` are among `all`, in the same order.
pub fn is_in_order<T: PartialEq>(some: &[T], all: &[T]) -> bool {
    let mut rest = all.iter();
    some.iter().all(|wanted| rest.any(|item| item == wanted))
}
