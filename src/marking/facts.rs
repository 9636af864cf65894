//! Marks a game by the facts that its printout states, whatever their wording.

use super::{Flawed, Mark, Mistake, Outcome, printout::Printout};
use crate::text::{clipped, quoted};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Fact {
    text: String,
    /// Facts of a kind that a right program need not print count only when the student's has some.
    optional_kind: Option<&'static str>,
}

impl Fact {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), optional_kind: None }
    }

    pub fn optional(kind: &'static str, text: impl Into<String>) -> Self {
        Self { text: text.into(), optional_kind: Some(kind) }
    }
}

/// A game at a console: its right program, its wrong ones, and how to read what any of them prints.
pub(crate) struct Game<Program: 'static> {
    pub right: Program,
    pub catalogue: &'static [Flawed<Program>],
    /// What a program prints for an input.
    pub run: fn(&Program, &str) -> String,
    /// The facts in some printed lines, given the input that they may echo.
    pub read: fn(&str, &[&str]) -> Vec<Fact>,
    /// What to say when no fact is found.
    pub if_unread: &'static str,
}

impl<Program> Game<Program> {
    pub fn right(&self, input: &str) -> String {
        (self.run)(&self.right, input)
    }

    pub fn wrong(&self, input: &str) -> Vec<(Mistake, String)> {
        self.catalogue.iter().map(|flawed| (flawed.mistake(), (self.run)(&flawed.program, input))).collect()
    }

    pub fn mark(&self, input: &str, text: &str) -> Mark {
        let printout = Printout::of(text);
        let given = (self.read)(input, &printout.lines);
        if given.is_empty() {
            return Mark::of(Outcome::Unread(self.if_unread.into())).minding(printout.crash);
        }
        let counts = |fact: &Fact| {
            fact.optional_kind.is_none() || given.iter().any(|other| other.optional_kind == fact.optional_kind)
        };
        let facts_of = |printed: &str| -> Vec<Fact> {
            (self.read)(input, &printed.lines().collect::<Vec<&str>>()).into_iter().filter(counts).collect()
        };
        let texts: Vec<&str> = given.iter().map(|fact| fact.text.as_str()).collect();
        Mark {
            taken: Some(clipped(&texts.join(", "), 600)),
            suspects: self
                .wrong(input)
                .iter()
                .filter(|wrong| facts_of(&wrong.1) == given)
                .map(|wrong| wrong.0)
                .collect(),
            ..Mark::of(compare(&facts_of(&self.right(input)), &given))
        }
        .minding(printout.crash)
    }
}

fn compare(expected: &[Fact], given: &[Fact]) -> Outcome {
    if expected == given {
        return Outcome::Right;
    }
    let same = expected.iter().zip(given).take_while(|(expected, given)| expected == given).count();
    let shown = |facts: &[Fact]| facts.get(same).map_or("the end".into(), |fact| quoted(&fact.text));
    let place = given[..same].last().map_or("at the start".into(), |fact| format!("after {}", quoted(&fact.text)));
    Outcome::Wrong(format!("It first differs {place}: expected {}, but found {}.", shown(expected), shown(given)))
}
