//! A series with its transcript, which typed lines and buttons write alike.

use std::ops::Deref;

use text::{clipped, tidy};

use super::{Action, Event, Options, Question, Refusal, Series, read_answer, script};
use crate::{Dice, Tone, Transcript};

/// An answer that was refused, for "How it works".
#[derive(Debug, Clone, PartialEq, Eq)]
struct Refused {
    /// How many moves had been made. `None` before the game begins.
    moves_made: Option<usize>,
    line: String,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Console {
    series: Series,
    transcript: Transcript,
    /// What came of the last action.
    latest: Vec<Event>,
    /// The refused answers of this game.
    refused: Vec<Refused>,
    /// The answers in this series before this game.
    earlier: Vec<String>,
}

/// A console can be asked whatever its series can.
impl Deref for Console {
    type Target = Series;

    fn deref(&self) -> &Series {
        &self.series
    }
}

impl Console {
    /// A console that has printed the `events` that led to `series`.
    pub(super) fn after(series: Series, events: Vec<Event>) -> Self {
        let mut console = Self { series, ..Self::default() };
        console.print(events);
        console
    }

    /// Answers the question with a typed line.
    /// If it is refused, the reason is printed, and the question stands.
    pub fn enter(&mut self, line: &str, dice: &mut Dice) -> Result<(), Refusal> {
        let line = clipped(&tidy(line), 100);
        let action = read_answer(&line, &self.series);
        self.answer(line, action, dice)
    }

    /// Passes on an action. One that answers the question is printed as if it had been typed.
    pub fn act(&mut self, action: Action, dice: &mut Dice) -> Result<(), Refusal> {
        match script::answer(&action, &self.series) {
            Some(line) => self.answer(line, Ok(action), dice),
            None => self.series.act(action, dice).map(|events| self.print(events)),
        }
    }

    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    /// The question in words.
    pub fn prompt(&self) -> String {
        script::prompt(&self.series)
    }

    /// What came of the last action, in words.
    pub fn latest(&self) -> Vec<String> {
        self.latest.iter().filter_map(|event| script::sentence(event, &self.series)).collect()
    }

    /// The tally against the present opponent, such as "You 1, Computer 2".
    pub fn tally_text(&self) -> String {
        script::tally(&self.series)
    }

    /// Every answer in this series that has not been undone, as it would be typed. A variant has none.
    pub fn answers(&self) -> Vec<String> {
        if self.options() != Options::default() || self.has_several_piles() {
            return Vec::new();
        }
        let refused_at = |moves_made| {
            self.refused
                .iter()
                .filter(move |refused| refused.moves_made == moves_made)
                .map(|refused| refused.line.clone())
        };
        let mut answers: Vec<String> = self.earlier.iter().cloned().chain(refused_at(None)).collect();
        if let Some(game) = self.game() {
            answers.push(game.start()[0].to_string());
            for made in (0..=game.moves().len()).step_by(2) {
                answers.extend(refused_at(Some(made)).chain(game.moves().get(made).map(|play| play.take.to_string())));
            }
        }
        answers
    }

    fn answer(&mut self, line: String, action: Result<Action, Refusal>, dice: &mut Dice) -> Result<(), Refusal> {
        let question = self.question();
        let finished = (question == Question::Again).then(|| self.answers());
        self.transcript.print(Tone::Echo, format!("{} {line}", self.prompt()));
        let result = action.and_then(|action| self.series.act(action, dice)).map(|events| self.print(events));
        match (&result, finished) {
            (Err(reason), _) => {
                self.transcript.print(Tone::Warning, reason.to_string());
                self.refused.push(Refused { moves_made: self.moves_made(), line });
                self.latest.clear();
            }
            (Ok(()), Some(answers)) if !answers.is_empty() => self.earlier = [answers, vec![line]].concat(),
            (Ok(()), _) => {}
        }
        if question == Question::Nothing {
            self.earlier.clear();
        }
        result
    }

    fn moves_made(&self) -> Option<usize> {
        self.game().map(|game| game.moves().len())
    }

    fn print(&mut self, events: Vec<Event>) {
        let moves_made = self.moves_made();
        let is_new_game = events.contains(&Event::PutAside);
        self.refused.retain(|refused| !is_new_game && refused.moves_made <= moves_made);
        if is_new_game {
            self.earlier.clear();
        }
        self.latest = events;
        for line in self.latest() {
            self.transcript.print(Tone::Plain, line);
        }
    }
}
