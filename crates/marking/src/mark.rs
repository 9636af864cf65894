//! A verdict on one answer, and the mistakes that it may name.

use std::ops::Range;

/// A mistake that beginners make, in words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mistake {
    pub name: &'static str,
    /// What to change.
    pub advice: &'static str,
}

/// A program with one mistake in it.
pub struct Flawed<Program> {
    pub name: &'static str,
    pub advice: &'static str,
    pub program: Program,
}

impl<Program> Flawed<Program> {
    pub fn mistake(&self) -> Mistake {
        Mistake { name: self.name, advice: self.advice }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outcome {
    Right,
    /// With the evidence.
    Wrong(String),
    /// The marker cannot tell, for this reason.
    Unread(String),
}

/// How the user has decided a case that the marker could not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Settled {
    Here,
    /// By their choice in the case with this index, which has the same wording.
    InCase(usize),
}

/// What came of checking one answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mark {
    pub outcome: Outcome,
    /// What was found, unless that is simply all that was given.
    pub taken: Option<String>,
    /// Every mistake that gives exactly this answer. A right answer can have some, as not every input shows them up.
    pub suspects: Vec<Mistake>,
    pub notes: Vec<String>,
    /// Where the values are in the printout, and where the wording is that the questions are about.
    pub found: Vec<Range<usize>>,
    pub doubted: Vec<Range<usize>>,
    /// What the marker cannot tell. The case passes if the answer to each is yes.
    pub questions: Vec<String>,
    pub settled: Option<Settled>,
}

impl Mark {
    pub fn of(outcome: Outcome) -> Self {
        Self {
            outcome,
            taken: None,
            suspects: Vec::new(),
            notes: Vec::new(),
            found: Vec::new(),
            doubted: Vec::new(),
            questions: Vec::new(),
            settled: None,
        }
    }

    pub fn is_right(&self) -> bool {
        self.outcome == Outcome::Right
    }

    /// The mistakes to name, which a right answer has none of.
    pub fn diagnoses(&self) -> &[Mistake] {
        if self.is_right() { &[] } else { &self.suspects }
    }

    pub fn is_to_settle(&self) -> bool {
        !self.questions.is_empty() && self.settled.is_none()
    }

    /// Takes the user's answer to its questions.
    pub fn settle(&mut self, is_yes: bool, settled: Settled) {
        self.outcome = if is_yes { Outcome::Right } else { Outcome::Wrong(String::new()) };
        self.settled = Some(settled);
    }

    pub fn word(&self) -> &'static str {
        match self.outcome {
            Outcome::Right => "Pass",
            Outcome::Wrong(_) => "Fail",
            Outcome::Unread(_) => "Can't tell",
        }
    }

    /// Whose choice the verdict is, unless it is the marker's.
    pub fn credit(&self) -> Option<String> {
        Some(match self.settled? {
            Settled::Here => "Your choice.".into(),
            Settled::InCase(index) => format!("By your choice in case {}.", index + 1),
        })
    }
}

/// The first of some inputs for which each of several programs gives an answer of its own.
pub fn telling_apart<Input, Answer: PartialEq>(
    inputs: impl IntoIterator<Item = Input>,
    answers: impl Fn(&Input) -> Vec<Answer>,
) -> Option<Input> {
    inputs.into_iter().find(|input| {
        let answers = answers(input);
        answers.len() > 1 && (0..answers.len()).all(|index| !answers[..index].contains(&answers[index]))
    })
}
