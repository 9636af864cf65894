//! A session with its transcript, which typed lines and buttons write alike.

use text::{clipped, tidy};

use super::{Action, Event, Game, Options, Question, Refusal, Session, Tally, read_answer, script};
use crate::{
    Dice,
    transcript::{Tone, Transcript},
};

/// An answer that was refused, for "How it works".
#[derive(Debug, Clone, PartialEq, Eq)]
struct Refused {
    /// How many moves had been made. There is no such number before the game begins.
    moves_made: Option<usize>,
    line: String,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Console {
    session: Session,
    transcript: Transcript,
    /// What came of the last action.
    latest: Vec<Event>,
    /// The refused answers of this game.
    refused: Vec<Refused>,
    /// The answers in this series before this game.
    earlier: Vec<String>,
}

impl Console {
    /// A console that has printed the `events` that led to `session`.
    pub(super) fn after(session: Session, events: Vec<Event>) -> Self {
        let mut console = Self { session, ..Self::default() };
        console.print(events);
        console
    }

    /// Answers the question with a typed line.
    ///
    /// # Errors
    /// When the answer is refused. The reason is printed too, and the question stands.
    pub fn enter(&mut self, line: &str, dice: &mut Dice) -> Result<(), Refusal> {
        let line = clipped(&tidy(line), 100);
        let action = read_answer(&line, &self.session);
        self.answer(line, action, dice)
    }

    /// Passes on an action. One that answers the question is printed as if it had been typed.
    ///
    /// # Errors
    /// As for [`Self::enter`].
    pub fn act(&mut self, action: Action, dice: &mut Dice) -> Result<(), Refusal> {
        match script::answer(&action, &self.session) {
            Some(line) => self.answer(line, Ok(action), dice),
            None => self.session.act(action, dice).map(|events| self.print(events)),
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    /// The question in words.
    pub fn prompt(&self) -> String {
        script::prompt(&self.session)
    }

    /// What came of the last action, in words.
    pub fn latest(&self) -> Vec<String> {
        self.latest.iter().filter_map(|event| script::sentence(event, &self.session)).collect()
    }

    /// The tally against the present opponent, such as "You 1, Computer 2".
    pub fn tally_text(&self) -> String {
        script::tally(&self.session)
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
        let result = action.and_then(|action| self.session.act(action, dice)).map(|events| self.print(events));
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

/// Shorthands for [`Self::session`].
impl Console {
    pub fn options(&self) -> Options {
        self.session.options()
    }

    pub fn game(&self) -> Option<&Game> {
        self.session.game()
    }

    pub fn has_several_piles(&self) -> bool {
        self.session.has_several_piles()
    }

    pub fn question(&self) -> Question {
        self.session.question()
    }

    pub fn tally(&self) -> Tally {
        self.session.tally()
    }

    pub fn can_undo(&self) -> bool {
        self.session.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.session.can_redo()
    }
}
