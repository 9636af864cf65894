//! A series of games, driven by typed lines or by moves on the picture. Both write the same transcript.

mod stored;

use serde::{Deserialize, Serialize};

pub use self::stored::Stored;
use super::{
    Game, MAX_STONES, Move, MoveError, Opponent, Options, PileError, Seat, read_piles, strategy,
    teaching::{describe_move, describe_piles},
};
use crate::games::{
    Dice,
    number::{self, grouped},
    text::{clipped, tidy},
    transcript::{Tone, Transcript},
};

/// What the console is waiting for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Piles,
    Move,
    Again,
    /// The series has ended.
    Nothing,
}

/// Games won by each seat, against the computer and between two people.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub against_computer: [u32; 2],
    pub between_people: [u32; 2],
}

/// Why a line is refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Piles(#[from] PileError),
    #[error(transparent)]
    Move(#[from] MoveError),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Console {
    options: Options,
    /// Whether the question about stones takes several sizes.
    has_several_piles: bool,
    game: Option<Game>,
    has_ended: bool,
    /// The tally before the game in hand, which can still be undone.
    banked: Tally,
    undone: Vec<Move>,
    /// The refused lines of this game, each with the number of moves made by then. Pile sizes have none.
    refused: Vec<(Option<usize>, String)>,
    transcript: Transcript,
}

impl Console {
    pub fn options(&self) -> Options {
        self.options
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub fn has_several_piles(&self) -> bool {
        self.has_several_piles
    }

    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    pub(super) fn refused(&self) -> &[(Option<usize>, String)] {
        &self.refused
    }

    pub fn question(&self) -> Question {
        match &self.game {
            _ if self.has_ended => Question::Nothing,
            None => Question::Piles,
            Some(game) if game.winner().is_none() => Question::Move,
            Some(_) => Question::Again,
        }
    }

    /// The question in words.
    pub fn prompt(&self) -> String {
        let asked = match &self.game {
            Some(game) if self.options.opponent == Opponent::Person => {
                format!("{}: ", self.options.subject(game.turn()).0)
            }
            _ => String::new(),
        };
        match self.question() {
            Question::Piles if self.has_several_piles => "How many stones in each pile?".into(),
            Question::Piles => "How many stones?".into(),
            Question::Move if self.has_several_piles => asked + "Which pile, and how many?",
            Question::Move => asked + "How many will you take?",
            Question::Again => "Do you want to play again?".into(),
            Question::Nothing => "Type a number of stones to start again.".into(),
        }
    }

    pub fn tally(&self) -> Tally {
        let mut tally = self.banked;
        if let Some(winner) = self.game.as_ref().and_then(Game::winner) {
            let is_people = self.options.opponent == Opponent::Person;
            let wins =
                &mut if is_people { &mut tally.between_people } else { &mut tally.against_computer }[winner as usize];
            *wins = wins.saturating_add(1);
        }
        tally
    }

    /// The tally against the present opponent, such as "You 1, Computer 2".
    pub fn tally_text(&self) -> String {
        let tally = self.tally();
        let wins =
            if self.options.opponent == Opponent::Person { tally.between_people } else { tally.against_computer };
        [Seat::You, Seat::Rival]
            .map(|seat| format!("{} {}", self.options.subject(seat).0, wins[seat as usize]))
            .join(", ")
    }

    pub fn reset_tally(&mut self) {
        if self.question() != Question::Move {
            self.close_game();
        }
        self.banked = Tally::default();
    }

    /// Answers the question with a typed line.
    ///
    /// # Errors
    /// When the answer is refused. The reason is printed too, and the question stands.
    pub fn enter(&mut self, line: &str, dice: &mut Dice) -> Result<(), Refusal> {
        let line = &clipped(&tidy(line), 100);
        self.transcript.print(Tone::Echo, format!("{} {line}", self.prompt()));
        let moves_made = self.game.as_ref().map(|game| game.moves().len());
        let result = match (self.question(), &self.game) {
            (Question::Move, Some(game)) => {
                game.read_move(line).and_then(|play| self.play(play, dice)).map_err(Refusal::from)
            }
            (Question::Again, _) => {
                self.answer_again(line.eq_ignore_ascii_case("y") || line.eq_ignore_ascii_case("yes"));
                Ok(())
            }
            _ => self.read_game(line).map(|game| self.begin(game, dice)).map_err(Refusal::from),
        };
        if let Err(refusal) = &result {
            self.transcript.print(Tone::Warning, refusal.to_string());
            self.refused.push((moves_made, line.clone()));
        }
        result
    }

    /// Makes a move as if it had been typed.
    ///
    /// # Errors
    /// As for [`Self::enter`].
    pub fn take(&mut self, play: Move, dice: &mut Dice) -> Result<(), Refusal> {
        match self.question() {
            Question::Move if self.has_several_piles => self.enter(&format!("{} {}", play.pile + 1, play.take), dice),
            Question::Move => self.enter(&play.take.to_string(), dice),
            _ => Ok(()),
        }
    }

    /// Puts aside any game in hand, and starts this one.
    pub fn start(&mut self, game: Game, dice: &mut Dice) {
        self.close_game();
        self.begin(game, dice);
    }

    /// Puts aside any game in hand, and asks for stones again.
    pub fn close_game(&mut self) {
        self.banked = self.tally();
        (self.game, self.has_ended) = (None, false);
        self.undone.clear();
        self.refused.clear();
    }

    /// Puts aside any game in hand, and leaves its variant.
    pub fn use_core_rules(&mut self) {
        self.close_game();
        (self.options, self.has_several_piles) = Default::default();
    }

    pub fn can_undo(&self) -> bool {
        let has_human_move =
            |game: &Game| (0..game.moves().len()).take(2).any(|i| !self.options.is_computer(game.mover(i)));
        self.game.as_ref().is_some_and(has_human_move)
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back a person's last move, and the computer's answer to it.
    pub fn undo(&mut self) {
        let can_undo = self.can_undo();
        let Some(game) = self.game.as_mut().filter(|_| can_undo) else { return };
        while let Some(play) = game.undo() {
            self.undone.push(play);
            if !self.options.is_computer(game.turn()) {
                break;
            }
        }
        self.refused.retain(|(moves_made, _)| *moves_made <= Some(game.moves().len()));
        self.transcript.print(Tone::Plain, format!("Undone: back to {}.", describe_piles(game.piles())));
    }

    pub fn redo(&mut self) {
        while let Some(play) = self.undone.pop() {
            if self.apply(play).is_err() || !self.is_computers_turn() {
                break;
            }
        }
    }

    pub(super) fn read_game(&self, line: &str) -> Result<Game, PileError> {
        let piles = if self.has_several_piles { read_piles(line)? } else { vec![number::read(line, 1, MAX_STONES)?] };
        Game::new(self.options, piles)
    }

    fn begin(&mut self, game: Game, dice: &mut Dice) {
        self.announce(game);
        self.answer(dice);
    }

    fn announce(&mut self, game: Game) {
        (self.options, self.has_several_piles, self.has_ended) = (game.options(), game.piles().len() > 1, false);
        self.transcript.print(Tone::Plain, format!("New game with {}.", describe_piles(game.piles())));
        self.game = Some(game);
    }

    fn play(&mut self, play: Move, dice: &mut Dice) -> Result<(), MoveError> {
        self.apply(play)?;
        self.undone.clear();
        self.answer(dice);
        Ok(())
    }

    fn is_computers_turn(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.winner().is_none() && self.options.is_computer(game.turn()))
    }

    fn answer(&mut self, dice: &mut Dice) {
        let Some(game) = self.game.as_ref().filter(|_| self.is_computers_turn()) else { return };
        let play = match self.options.opponent {
            Opponent::Casual => strategy::casual_move(game.piles(), self.options.rules, dice),
            _ => strategy::perfect_move(game.piles(), self.options.rules),
        };
        let result = self.apply(play);
        debug_assert!(result.is_ok(), "the computer's moves are always allowed");
    }

    fn apply(&mut self, play: Move) -> Result<(), MoveError> {
        let Some(game) = &mut self.game else { return Ok(()) };
        let (name, s) = self.options.subject(game.turn());
        game.play(play)?;
        let (taken, left) = (describe_move(play, game.piles().len()), grouped(game.piles()[play.pile]));
        self.transcript.print(Tone::Plain, format!("{name} take{s} {taken} ({left} left)."));
        if let Some((name, s)) = game.winner().map(|winner| self.options.subject(winner)) {
            self.transcript.print(Tone::Plain, format!("{name} win{s}!"));
        }
        Ok(())
    }

    fn answer_again(&mut self, is_yes: bool) {
        self.close_game();
        if !is_yes {
            self.has_ended = true;
            self.transcript.print(Tone::Plain, format!("Thanks for playing. Tally: {}.", self.tally_text()));
        }
    }
}
