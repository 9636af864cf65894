//! What one printout shows. `verdicts` then compares it with the other cases and the user's choices.

use std::ops::Range;

use text::clipped;

use crate::{
    mark::{Mark, Outcome},
    mistake::Mistake,
    part::Part,
    printout::Printout,
    scheme::Convention,
    wording::{Meaning, Phrase},
};

/// How a printout's main values stand: the runs, the cells, the computer's moves or the floors.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Values {
    Right,
    /// A value is there and is wrong, and the sentence says which.
    Wrong(String),
    /// A value is not there. That is a fault only in a program that is known to follow the dialogue.
    Missing(String),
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
    /// As a habit, but it can be answered for a whole class.
    Convention(Part, Convention),
    /// Asks whether the printout says `meaning` in its own words, and does so `times` times.
    Wording { meaning: Meaning, times: usize },
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Finding {
    pub values: Values,
    /// Where the values are in the printout.
    pub found: Vec<Range<usize>>,
    /// What is wrong besides the main values, such as the percentage.
    pub faults: Vec<(Part, String)>,
    pub doubts: Vec<Doubt>,
    pub notes: Vec<String>,
    /// Whether it shows that the program took each answer for what it was.
    pub is_in_step: bool,
    /// Whether the program crashed or never ended.
    pub has_stopped: bool,
    /// The occasional parts that this case tests.
    pub tested: Vec<Part>,
    /// The parts that are right although the main values are not.
    pub still_right: Vec<Part>,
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
}

impl Finding {
    pub fn of(values: Values) -> Self {
        Self { values, ..Self::default() }
    }

    pub fn wrong(sentence: impl Into<String>) -> Self {
        Self::of(Values::Wrong(sentence.into()))
    }

    pub fn missing(sentence: impl Into<String>) -> Self {
        Self::of(Values::Missing(sentence.into()))
    }

    pub fn unclear(doubt: Doubt) -> Self {
        Self { doubts: vec![doubt], ..Self::of(Values::Unclear) }
    }

    /// For a word game, which picks its own words and turns. Unless it crashed, the user must check it by eye.
    pub fn by_eye(checklist: Vec<String>, printout: &Printout) -> Self {
        let finding = match &printout.stop {
            Some(stop) => Self::wrong(stop.to_string()),
            None => Self { doubts: checklist.into_iter().map(Doubt::Case).collect(), ..Self::default() },
        };
        Self { is_in_step: true, ..finding }
    }

    /// Notes that the values are at `place` in the printout.
    pub fn at(self, place: Range<usize>) -> Self {
        Self { found: vec![place], ..self }
    }

    /// Whether a program with this mistake could have printed it.
    pub fn allows(&self, mistake: &Mistake) -> bool {
        match self.values {
            Values::Right => self.harmless.contains(mistake) || self.matching.contains(mistake),
            Values::Wrong(_) | Values::Missing(_) => self.has_stopped || self.matching.contains(mistake),
            Values::Unclear => true,
        }
    }

    /// The case's mark, given the doubts that are still `open`.
    pub fn mark(&self, printed: &str, open: &[&Doubt]) -> Mark {
        let mut faults: Vec<(Option<Part>, &str)> = match &self.values {
            Values::Wrong(sentence) | Values::Missing(sentence) => vec![(None, sentence)],
            Values::Right | Values::Unclear => Vec::new(),
        };
        faults.extend(self.faults.iter().map(|(part, sentence)| (Some(*part), sentence.as_str())));
        let (faulty, sentences): (_, Vec<&str>) = faults.into_iter().unzip();
        let questions: Vec<String> = open.iter().map(|doubt| doubt.question()).collect();
        let mut mark = match () {
            () if !sentences.is_empty() => Mark::wrong(sentences.join(" "), self.matching.clone()),
            () if questions.is_empty() => Mark::of(Outcome::Right),
            () => Mark { questions: questions.clone(), ..Mark::of(Outcome::Unread(questions.join(" "))) },
        };
        let found: Vec<&str> = self.found.iter().filter_map(|place| printed.get(place.clone())).collect();
        if !found.is_empty() && found != [printed.trim()] {
            mark.taken = Some(clipped(&found.join(", "), 600));
        }
        let unsure = open.iter().map(|doubt| doubt.part()).collect();
        Mark { faulty, unsure, notes: self.notes.clone(), found: self.found.clone(), ..mark }
    }

    /// The mark when there are no other cases to compare with.
    pub fn mark_alone(&self, printed: &str) -> Mark {
        self.mark(printed, &Vec::from_iter(&self.doubts))
    }
}

impl Doubt {
    pub fn question(&self) -> String {
        match self {
            Self::Case(question) => question.clone(),
            Self::Habit(question) => (*question).into(),
            Self::Convention(_, convention) => format!("{} Do you accept that?", convention.description()),
            Self::Wording { meaning, times: 1 } => format!("Does it say {}?", meaning.in_words()),
            Self::Wording { meaning, times } => format!("Does it say {times} times {}?", meaning.in_words()),
        }
    }

    /// What is wrong if the answer is no.
    pub fn refusal(&self) -> String {
        match self {
            Self::Convention(_, convention) => convention.description().into(),
            _ => format!("{} No.", self.question()),
        }
    }

    /// `None` if it is about the main values.
    pub fn part(&self) -> Option<Part> {
        match self {
            Self::Case(_) | Self::Habit(_) => None,
            Self::Convention(part, _) => Some(*part),
            Self::Wording { meaning, .. } => Some(meaning.part()),
        }
    }
}
