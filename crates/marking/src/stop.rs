//! What it means when a run does not end as it should: a fault, or only that the answers fell out of step.

use crate::{
    finding::{Doubt, Finding, Values},
    part::Part,
    printout::Printout,
    scheme::Convention,
};

pub const RUN_IT_YOURSELF: &str = "Is it right when you run it yourself?";

/// Why a run did not end as a program should. A `String` is the line of the report that says what went wrong.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Stop {
    #[error("{0}")]
    NotStarted(String),
    #[error("It does not compile: {0}")]
    NotCompiled(String),
    #[error("It was skipped, as the first cases never ended.")]
    Skipped,
    #[error("It crashed: {0}")]
    Crashed(String),
    #[error("It crashed on an answer that it could not read: {0}")]
    Misread(String),
    #[error("It asked for more input than the case has: {0}")]
    WantedMoreInput(String),
    #[error("It never ends, and was stopped at the time limit.")]
    TimedOut,
    #[error("It never ends, and was stopped at the limit on output.")]
    Flooded,
}

impl Finding {
    /// Allows for how the run ended. `last` is the part that the program does last. `has_bad_word` is true if the case
    /// gives a word for a number on purpose, so that failing to read one is the program's own fault.
    pub fn with_ending(mut self, printout: &Printout, last: Part, has_bad_word: bool) -> Self {
        let Some(stop) = &printout.stop else {
            // A person who typed the answers kept them in step.
            self.is_in_step |= printout.is_pasted && matches!(self.values, Values::Wrong(_));
            return self;
        };
        let is_told_to_quit = matches!(last, Part::Quitting | Part::PlayingAgain);
        let has_answered = self.values == Values::Right || (self.values == Values::Unclear && !self.found.is_empty());
        let is_plain = self.tested.is_empty();
        match stop {
            Stop::NotStarted(_) | Stop::NotCompiled(_) | Stop::Skipped => return self.unsure(stop.to_string()),
            Stop::Crashed(_) => return self.stopped(printout, stop, last),
            Stop::Misread(_) if has_bad_word => return self.stopped(printout, stop, last),
            _ if has_answered && is_told_to_quit => self.doubts.push(Doubt::Convention(last, Convention::AsksOn)),
            Stop::TimedOut if !self.faults.is_empty() => return self.stopped(printout, stop, last),
            Stop::TimedOut | Stop::Flooded if has_answered => {
                self.doubts.push(Doubt::Convention(last, Convention::NeverEnds));
            }
            // What it lacks may have been waiting for another answer.
            _ if has_answered && self.faults.is_empty() => {
                self.notes.push("It then asked for more input than the case has.".into());
            }
            _ if has_answered && self.found.len() > 1 => {}
            // A wrong value came first, and is what put the later answers out of step.
            _ if matches!(self.values, Values::Wrong(_)) && (is_plain || !self.matching.is_empty()) => {}
            Stop::TimedOut if is_plain => return self.stopped(printout, stop, last),
            _ => return self.unsure(format!("The answers may have fallen out of step with its questions. {stop}")),
        }
        self
    }

    fn unsure(self, reason: String) -> Self {
        let doubt = Doubt::Case(RUN_IT_YOURSELF.into());
        Self { tested: self.tested, notes: vec![reason], has_stopped: true, ..Self::unclear(doubt) }
    }

    /// A crash or a time-out costs the part that the program was in, and gets no diagnosis.
    fn stopped(self, printout: &Printout, stop: &Stop, last: Part) -> Self {
        let lacking =
            self.faults.iter().map(|(part, _)| *part).chain(self.doubts.iter().filter_map(Doubt::part)).next();
        let finding = if self.values == Values::Right && !self.found.is_empty() {
            let faults = vec![(lacking.unwrap_or(last), stop.to_string())];
            Self { faults, found: self.found, harmless: self.harmless, ..Self::of(Values::Right) }
        } else {
            Self::missing(stop.to_string())
        };
        Self { tested: self.tested, is_in_step: self.is_in_step || printout.is_pasted, has_stopped: true, ..finding }
    }
}
