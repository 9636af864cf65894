//! The results of a run.

use text::{counted, isolated, listed, tidy};

use super::{Game, progress::Mark};
use crate::{hangman::leaders, words::WordList};

/// How one word went, over all the times that it was dealt.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    pub word: String,
    /// How many times it was dealt, and whether it was found the last time.
    pub goes: usize,
    pub is_found: bool,
    pub hints: usize,
    pub wrong_tries: usize,
    /// Whether it was found the first time that it was dealt, with no wrong spelling before.
    pub is_right_at_once: bool,
}

/// A line for each word that has been played, in the list's order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Report {
    title: String,
    pub lines: Vec<Line>,
    /// Each player's name and points.
    totals: Vec<(String, usize)>,
}

impl Report {
    pub(super) fn new(game: Game, list: &WordList, marks: &[Mark], totals: Vec<(String, usize)>) -> Self {
        let unplayed = |word: &str| Line {
            word: word.into(),
            goes: 0,
            is_found: false,
            hints: 0,
            wrong_tries: 0,
            is_right_at_once: false,
        };
        let mut lines: Vec<Line> = list.entries.iter().map(|entry| unplayed(entry.word.as_str())).collect();
        for mark in marks {
            let line = &mut lines[mark.entry];
            line.is_right_at_once |= mark.pass == 0 && mark.is_found && !mark.was_misspelt(game);
            line.goes += 1;
            line.is_found = mark.is_found;
            line.hints += usize::from(mark.hints);
            line.wrong_tries += usize::from(mark.wrong_tries);
        }
        lines.retain(|line| line.goes > 0);
        let name = if list.name.is_empty() { "a word list" } else { &list.name };
        Self { title: format!("Chalkbox {}: {}", game.name(), isolated(name)), lines, totals }
    }

    pub fn missed(&self) -> usize {
        self.lines.iter().filter(|line| !line.is_found).count()
    }

    pub fn found_at_first(&self) -> usize {
        self.lines.iter().filter(|line| line.is_right_at_once).count()
    }

    /// Such as "Found 6 of 8 words at the first go, and 8 after practice."
    pub fn headline(&self) -> String {
        let first = format!("Found {} of {}", self.found_at_first(), counted(self.lines.len(), "word"));
        match self.lines.len() - self.missed() {
            found if self.lines.iter().any(|line| line.goes > 1) => {
                format!("{first} at the first go, and {found} after practice.")
            }
            found if found > self.found_at_first() => format!("{first} at the first go, and {found} in the end."),
            _ => first + ".",
        }
    }

    /// Who has won, and with what. There is nothing to say of one player.
    pub fn standing(&self) -> Option<String> {
        if self.totals.len() < 2 {
            return None;
        }
        let points: Vec<usize> = self.totals.iter().map(|(_, points)| *points).collect();
        let names: Vec<String> = leaders(&points).into_iter().map(|seat| isolated(&self.totals[seat].0)).collect();
        let scores: Vec<String> =
            self.totals.iter().map(|(name, points)| format!("{} {points}", isolated(name))).collect();
        Some(match &names[..] {
            [winner] => format!("The winner is {winner}! Points: {}.", scores.join(", ")),
            _ => format!("It is a draw between {}. Points: {}.", listed(&names), scores.join(", ")),
        })
    }

    /// A few lines to hand in, under a `name` that may be empty.
    pub fn to_text(&self, name: &str) -> String {
        let total = |count: fn(&Line) -> usize| self.lines.iter().map(count).sum::<usize>();
        let words = |is_wanted: fn(&Line) -> bool| {
            self.lines
                .iter()
                .filter(|line| is_wanted(line))
                .map(|line| isolated(&line.word))
                .collect::<Vec<String>>()
                .join(", ")
        };
        let parts = [
            ("", self.title.clone()),
            ("Name: ", tidy(name)),
            ("", self.standing().unwrap_or_default()),
            ("", self.headline()),
            ("", format!("Hints: {}. Wrong tries: {}.", total(|line| line.hints), total(|line| line.wrong_tries))),
            ("Found in practice: ", words(|line| line.is_found && line.goes > 1)),
            ("Missed: ", words(|line| !line.is_found)),
        ];
        let filled = parts.into_iter().filter(|(_, text)| !text.is_empty());
        filled.map(|(label, text)| label.to_string() + &text).collect::<Vec<String>>().join("\n")
    }
}
