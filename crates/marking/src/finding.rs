//! What one printout shows, before the program's other cases and the user's choices are heard.

use std::ops::Range;

use text::clipped;

use super::{
    Mark, Mistake, Outcome,
    printout::{Printout, Stop},
    wording::{Meaning, Phrase},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Values {
    Right,
    /// They are wrong, as this sentence says.
    Wrong(String),
    /// Those that are there are right, but one is missing.
    Lacking(String),
    /// It did not run to its end: in a few words, and then in detail.
    Stopped(&'static str, String),
    /// A doubt says why they could not be made out.
    Unclear,
}

/// Something that only a person can tell. The answer is yes for a right program.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Doubt {
    /// A question about this case alone.
    Case(String),
    /// A question about how the program works, whose answer holds wherever it comes up.
    Habit(&'static str),
    /// Whether some phrase from a place on has a meaning, which the case calls for so many times.
    Wording { meaning: Meaning, times: usize, from: usize },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finding {
    pub values: Values,
    /// Where the values are in the printout.
    pub found: Vec<Range<usize>>,
    pub doubts: Vec<Doubt>,
    pub notes: Vec<String>,
    /// The mistakes that would print the right values for this input.
    pub harmless: Vec<Mistake>,
    /// The others, if they would print the values that are there.
    pub matching: Vec<Mistake>,
    /// The rest is for comparing a game's wording with that of its other cases.
    pub phrases: Vec<Phrase>,
    /// What it says in plain English, and what this case gives it no cause to say.
    pub said: Vec<Meaning>,
    pub uncalled_for: Vec<Meaning>,
    /// The words before the values, if several were found by them.
    pub label: Option<String>,
}

impl Finding {
    pub fn of(values: Values) -> Self {
        Self {
            values,
            found: Vec::new(),
            doubts: Vec::new(),
            notes: Vec::new(),
            harmless: Vec::new(),
            matching: Vec::new(),
            phrases: Vec::new(),
            said: Vec::new(),
            uncalled_for: Vec::new(),
            label: None,
        }
    }

    pub fn unclear(doubt: Doubt) -> Self {
        Self { doubts: vec![doubt], ..Self::of(Values::Unclear) }
    }

    /// Takes in how the run ended. A program that `must_quit` has been told to, so it should ask for nothing more.
    pub fn minding(mut self, printout: &Printout, must_quit: bool) -> Self {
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
                return Self::unclear(Doubt::Case(format!(
                    "It could not be run: {reason} Is it right when you run it?"
                )));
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
            Values::Right | Values::Lacking(_) => self.harmless.contains(mistake) || self.matching.contains(mistake),
            Values::Wrong(_) => self.matching.contains(mistake),
            Values::Stopped(..) | Values::Unclear => true,
        }
    }

    /// Its mark, given the `questions` that are still open.
    pub fn mark(&self, printed: &str, questions: Vec<String>) -> Mark {
        let mut mark = match &self.values {
            Values::Wrong(sentence) | Values::Lacking(sentence) | Values::Stopped(_, sentence) => {
                Mark { suspects: self.matching.clone(), ..Mark::of(Outcome::Wrong(sentence.clone())) }
            }
            _ if questions.is_empty() => Mark { suspects: self.harmless.clone(), ..Mark::of(Outcome::Right) },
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

    /// Its mark when there are no other cases to compare it with.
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
