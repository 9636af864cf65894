//! What a program printed itself, without an IDE's lines, a stack trace or the echo of its input.

use std::ops::Range;

use itertools::Itertools;

use crate::{
    crash,
    run::{Ending, RecordedRun},
    scan::lines,
    stop::Stop,
};

/// The starts of lines that an IDE or a shell adds, such as "Process finished with exit code 0". Their numbers could be
/// mistaken for the program's.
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
/// Text that gives such a line away wherever it stands.
const IDE_SIGNS: [&str; 4] = ["exited with code", "actionable task", "/bin/java", "/bin/python"];

#[derive(Clone)]
pub struct Printout {
    /// The printout with unwanted parts replaced by spaces, so that byte offsets still match the original.
    pub text: String,
    pub stop: Option<Stop>,
    pub is_pasted: bool,
}

impl Printout {
    pub fn of(run: &RecordedRun) -> Self {
        let mut printout = Self { text: (*run.printed).clone(), stop: None, is_pasted: run.ending.is_none() };
        if printout.is_pasted {
            printout.blank_out_lines(is_from_ide);
        }
        let crash = crash::start(&printout.text, run.ending == Some(Ending::Finished));
        let report = &printout.text[crash.unwrap_or(0)..];
        let line = || crash::error_line(report);
        printout.stop = match run.ending {
            Some(Ending::NotCompiled) => Some(Stop::NotCompiled(crash::error_line(&printout.text))),
            Some(Ending::NotStarted) => Some(Stop::NotStarted(text::clipped(printout.text.trim(), 300))),
            Some(Ending::TimedOut) => Some(Stop::TimedOut),
            Some(Ending::Flooded) => Some(Stop::Flooded),
            Some(Ending::Skipped) => Some(Stop::Skipped),
            Some(Ending::Killed) if crash.is_none() => Some(Stop::Crashed("the system ended it.".into())),
            _ if crash.is_none() => None,
            _ if crash::is_compiler_error(&line()) => Some(Stop::NotCompiled(line())),
            _ if crash::is_end_of_input(report) => Some(Stop::WantedMoreInput(line())),
            _ if crash::is_misreading(report) => Some(Stop::Misread(line())),
            _ => Some(Stop::Crashed(line())),
        };
        if let Some(start) = crash {
            printout.blank_out(start..printout.text.len());
        }
        printout.blank_out_lines(crash::is_stack_frame);
        printout
    }

    pub fn pasted(text: &str) -> Self {
        Self::of(&RecordedRun::pasted(String::from(text).into()))
    }

    /// The text without the typed `input`, which a console shows after each prompt. Nothing is taken out unless every
    /// typed line, or all but the last, is found in order.
    pub fn without_echo(&self, input: &str) -> String {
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
                printout.blank_out(echo);
            }
        }
        printout.text
    }

    fn blank_out(&mut self, place: Range<usize>) {
        self.text.replace_range(place.clone(), &" ".repeat(place.len()));
    }

    fn blank_out_lines(&mut self, is_unwanted: fn(&str) -> bool) {
        for line in lines(&self.text).filter(|line| is_unwanted(&self.text[line.clone()])).collect_vec() {
            self.blank_out(line);
        }
    }
}

fn is_prompt(text: &str) -> bool {
    text.trim().is_empty()
        || text.trim_end().ends_with([':', '?', '>', ')', ']', '=', '：', '？'])
        || text.ends_with("- ")
}

fn is_from_ide(line: &str) -> bool {
    let bare = line.trim_start_matches([' ', '\t', '.', '-', '=', '*', '[', '>']).to_ascii_lowercase();
    let is_shell_prompt = bare.split(' ').next().is_some_and(|word| word.contains('@') && word.ends_with('$'));
    is_shell_prompt
        || IDE_STARTS.iter().any(|start| bare.starts_with(start))
        || IDE_SIGNS.iter().any(|sign| bare.contains(sign))
}
