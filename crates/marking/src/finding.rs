//! What one printout shows by itself. `verdicts` then compares it with the other cases and the user's choices.

use std::ops::Range;

use text::clipped;

use crate::{
    mark::{Mark, Outcome},
    mistake::Mistake,
    printout::{Printout, Stop},
    wording::{Meaning, Phrase},
};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Values {
    Right,
    /// A value is wrong, and the sentence says which.
    Wrong(String),
    /// The values that are there are right, but one is missing, such as the percentage.
    Incomplete(String),
    /// The program did not run to its end. This has a short reason, such as "It crashed", and a full sentence.
    Stopped(&'static str, String),
    /// The marker could not make out the values, and a `Doubt` says why.
    #[default]
    Unclear,
}

/// Something that only a person can tell. The answer is yes for a right program.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Doubt {
    /// A question about this case alone.
    Case(String),
    /// A question about how the program works, whose answer holds wherever it comes up.
    Habit(&'static str),
    /// Asks whether the printout, from byte `from` on, says `meaning` in its own words, and does so `times` times.
    Wording { meaning: Meaning, times: usize, from: usize },
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Finding {
    pub values: Values,
    /// Where the values are in the printout.
    pub found: Vec<Range<usize>>,
    pub doubts: Vec<Doubt>,
    pub notes: Vec<String>,
    /// The mistakes that would print the right values for this input.
    pub harmless: Vec<Mistake>,
    /// The mistakes that would print the wrong values that are there.
    pub matching: Vec<Mistake>,
    /// The printout's sentences. This field and those below let `verdicts` compare the wording of two cases.
    pub phrases: Vec<Phrase>,
    /// What the printout says in plain English.
    pub said: Vec<Meaning>,
    /// What a right program would not say in this case, such as "danger" on a ride with no alarm.
    pub not_expected: Vec<Meaning>,
    /// The words that the computer's moves follow in Nim, such as "computer takes", if there were several moves.
    pub label: Option<String>,
}

impl Finding {
    pub fn of(values: Values) -> Self {
        Self { values, ..Self::default() }
    }

    pub fn wrong(sentence: impl Into<String>) -> Self {
        Self::of(Values::Wrong(sentence.into()))
    }

    pub fn unclear(doubt: Doubt) -> Self {
        Self { doubts: vec![doubt], ..Self::of(Values::Unclear) }
    }

    /// For a word game, which picks its own words and turns. Unless it crashed, the user must check it by eye.
    pub fn by_eye(checklist: Vec<String>, printout: &Printout) -> Self {
        let doubts = checklist.into_iter().map(Doubt::Case).collect();
        Self { doubts, ..Self::of(Values::Unclear) }.with_ending(printout, false)
    }

    /// Notes that the values are at `place` in the printout.
    pub fn at(self, place: Range<usize>) -> Self {
        Self { found: vec![place], ..self }
    }

    /// Allows for a crash, a time-out or a request for more input. `must_quit` is true if the case's input ends by
    /// telling the program to quit, so that asking for more is a fault.
    pub fn with_ending(mut self, printout: &Printout, must_quit: bool) -> Self {
        let Some(stop) = &printout.stop else { return self };
        let is_right = self.values == Values::Right;
        let has_answered = is_right || self.values == Values::Unclear || !self.found.is_empty();
        let (kind, detail) = match stop {
            Stop::WantedMoreInput(_) if has_answered && !must_quit => {
                self.notes.push("It then asked for more input than the case has.".into());
                return self;
            }
            Stop::WantedMoreInput(_) if is_right => {
                self.doubts.push(Doubt::Habit("It asks for more input after it is told to stop. Do you accept that?"));
                return self;
            }
            // With no input left, a loop that asks again goes on for ever.
            Stop::TimedOut | Stop::Flooded if is_right && !must_quit => {
                self.doubts.push(Doubt::Habit("It never ends, perhaps as it wants more input. Do you accept that?"));
                return self;
            }
            Stop::NotStarted(reason) => {
                let question = format!("It could not be run: {reason} Is it right when you run it?");
                return Self::unclear(Doubt::Case(question));
            }
            Stop::NotCompiled(line) => ("It does not compile", format!(": {line}")),
            Stop::Crashed(line) => ("It crashed", format!(": {line}")),
            Stop::WantedMoreInput(line) => ("It crashed", format!(", asking for more input than the case has: {line}")),
            Stop::TimedOut => ("It never ends", ", and was stopped at the time limit.".into()),
            Stop::Flooded => ("It never ends", ", and was stopped at the limit on output.".into()),
            Stop::Skipped => ("It never ends", " in the first two cases, so this one was not run.".into()),
        };
        Self::of(Values::Stopped(kind, format!("{kind}{detail}")))
    }

    /// Whether a program with this mistake could have printed it.
    pub fn allows(&self, mistake: &Mistake) -> bool {
        match self.values {
            Values::Right | Values::Incomplete(_) => self.harmless.contains(mistake) || self.matching.contains(mistake),
            Values::Wrong(_) => self.matching.contains(mistake),
            Values::Stopped(..) | Values::Unclear => true,
        }
    }

    /// The case's mark, given the `questions` that the user has not answered yet.
    pub fn mark(&self, printed: &str, questions: Vec<String>) -> Mark {
        let mut mark = match &self.values {
            Values::Wrong(sentence) | Values::Incomplete(sentence) | Values::Stopped(_, sentence) => {
                Mark::wrong(sentence.clone(), self.matching.clone())
            }
            _ if questions.is_empty() => Mark::of(Outcome::Right),
            _ => Mark { questions: questions.clone(), ..Mark::of(Outcome::Unread(questions.join(" "))) },
        };
        let found: Vec<&str> = self.found.iter().filter_map(|place| printed.get(place.clone())).collect();
        if !found.is_empty() && found != [printed.trim()] {
            mark.taken = Some(clipped(&found.join(", "), 600));
        }
        mark.notes.clone_from(&self.notes);
        mark.found.clone_from(&self.found);
        mark
    }

    /// The mark when there are no other cases to compare with.
    pub fn mark_alone(&self, printed: &str) -> Mark {
        self.mark(printed, self.doubts.iter().map(Doubt::question).collect())
    }
}

impl Doubt {
    pub fn question(&self) -> String {
        match self {
            Self::Case(question) => question.clone(),
            Self::Habit(question) => (*question).into(),
            Self::Wording { meaning, times: 1, .. } => format!("Does it say {}?", meaning.in_words()),
            Self::Wording { meaning, times, .. } => format!("Does it say {times} times {}?", meaning.in_words()),
        }
    }
}
