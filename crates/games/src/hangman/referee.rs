//! Runs a match: it takes an action, takes the computer's turns, and says what happened.

use std::mem::{Discriminant, discriminant};

use text::counted;

use super::{Guess, Match, MatchError, Move, Outcome, Phase, Secret, SecretError, Skill, computer};
use crate::{
    Dice, Loading,
    words::{Entry, ValidWords, Word, fold},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    AskLength(usize),
    /// Goes back from the secret word, for a setter who can think of none that long.
    ChangeLength,
    /// Adds a character to the secret word. After a warning, it starts the word again.
    Type(char),
    Erase,
    Retype,
    ConfirmSecret,
    /// Sets the confirmed word, whatever its spelling.
    UseAnyway,
    StartGuessing,
    Play(Move),
    /// Lets the computer make one guess. It waits for this, so that people can follow its play.
    LetComputerGuess,
    NextRound,
    End,
    /// Takes back the end of the match.
    PlayOn,
    /// The words that the computer can set. With no computer, give those of the user's lists: none gets a warning.
    ReceiveWords(Loading<Vec<Entry>>),
    ReceiveValidWords(Loading<ValidWords>),
    /// Takes up another tab's copy of the match, unless that copy is behind.
    CatchUp(Box<Match>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Guessed(Guess, Outcome),
    PhaseBegan,
    /// The match has changed here, and so needs saving.
    Played,
    Refused(Refusal),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Move(#[from] MatchError),
    #[error(transparent)]
    Secret(#[from] SecretError),
    #[error("The computer has no word of {}. Try another length.", counted(*.0, "letter"))]
    NoWord(usize),
    #[error("The computer can guess only the letters A to Z.")]
    NotEnglish,
}

/// Why a secret word that was confirmed has not been set.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// The list of valid words is still on its way.
    Unchecked,
    Unknown,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Referee {
    game: Match,
    secret: Secret,
    /// The secret word once it is confirmed, until the list of valid words or the setter accepts it.
    confirmed: Option<Word>,
    computers_words: Loading<Vec<Entry>>,
    valid_words: Loading<ValidWords>,
}

impl Referee {
    pub fn new(game: Match) -> Self {
        Self {
            game,
            secret: Secret::default(),
            confirmed: None,
            computers_words: Loading::Pending,
            valid_words: Loading::Pending,
        }
    }

    /// Acts at the time `now`, in milliseconds since 1970. An action for another phase does nothing.
    pub fn act(&mut self, action: Action, now: u64, dice: &mut Dice) -> Vec<Event> {
        let before = self.game.clone();
        let is_played_here = !matches!(action, Action::CatchUp(_));
        let mut events = Vec::new();
        match self.apply(action, now, dice) {
            Ok(event) => events.extend(event),
            Err(refusal) => events.push(Event::Refused(refusal)),
        }
        if is_played_here && let Err(refusal) = self.set_up_round(dice) {
            events.push(Event::Refused(refusal));
        }
        if stage(&self.game) != stage(&before) {
            self.forget_secret();
            events.push(Event::PhaseBegan);
        }
        if is_played_here && self.game != before {
            // The time only ever rises, even if the clock does not, as it says which copy is the later.
            self.game.time = now.max(before.time.saturating_add(1));
            events.push(Event::Played);
        }
        events
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    /// The secret word, as far as it has been typed.
    pub fn secret(&self) -> &Secret {
        &self.secret
    }

    pub fn spelling(&self) -> Option<Spelling> {
        let doubt = if self.valid_words.is_pending() { Spelling::Unchecked } else { Spelling::Unknown };
        self.confirmed.as_ref().map(|_| doubt)
    }

    pub fn computers_words(&self) -> &Loading<Vec<Entry>> {
        &self.computers_words
    }

    pub fn valid_words(&self) -> &Loading<ValidWords> {
        &self.valid_words
    }

    pub fn is_computer_setting(&self) -> bool {
        self.game.computer_at(self.game.turn().0).is_some()
    }

    /// The computer's skill, if this round is its to guess.
    pub fn guessers_skill(&self) -> Option<Skill> {
        self.game.computer_at(self.game.turn().1).map(|computer| computer.skill)
    }

    /// Whether [`Action::LetComputerGuess`] would do anything. Sharp waits for its list.
    pub fn is_computers_guess(&self) -> bool {
        let is_ready = |skill: Skill| skill == Skill::Casual || !self.valid_words.is_pending();
        matches!(self.game.phase(), Phase::Guessing(_)) && self.guessers_skill().is_some_and(is_ready)
    }

    fn apply(&mut self, action: Action, now: u64, dice: &mut Dice) -> Result<Option<Event>, Refusal> {
        match (action, self.game.phase()) {
            (Action::AskLength(length), Phase::Length) => self.game.set_length(length)?,
            (Action::ChangeLength, _) => self.game.change_length(),
            (Action::Type(character), Phase::Secret(_)) => {
                if self.confirmed.is_some() {
                    self.forget_secret();
                }
                self.secret.push(character)?;
            }
            (Action::Erase, _) => {
                self.confirmed = None;
                self.secret.pop();
            }
            (Action::Retype, _) => self.forget_secret(),
            (Action::ConfirmSecret, &Phase::Secret(length)) => {
                let word = self.secret.finish(length)?;
                if self.guessers_skill().is_some() && !word.has_english_letters() {
                    return Err(Refusal::NotEnglish);
                }
                self.confirmed = Some(word);
            }
            (Action::UseAnyway, _) => self.set_confirmed_word(dice)?,
            (Action::StartGuessing, _) => self.game.start_guessing(),
            (Action::Play(play), _) if self.guessers_skill().is_none() => return Ok(self.play(play, now)),
            (Action::LetComputerGuess, _) => {
                return Ok(self.computers_guess().and_then(|guess| self.play(Move::Guess(guess), now)));
            }
            (Action::NextRound, _) => self.game.next_round(),
            (Action::End, _) => self.game.end(),
            (Action::PlayOn, _) => self.game.reopen(),
            (Action::ReceiveWords(words), _) => self.computers_words = words,
            (Action::ReceiveValidWords(words), _) => self.valid_words = words,
            (Action::CatchUp(other), _) => {
                let progress = |game: &Match| (game.finished().len(), game.time);
                if other.id() == self.game.id() && progress(&other) >= progress(&self.game) {
                    self.game = *other;
                }
            }
            (Action::AskLength(_) | Action::Type(_) | Action::ConfirmSecret | Action::Play(_), _) => {}
        }
        Ok(None)
    }

    fn forget_secret(&mut self) {
        self.secret = Secret::default();
        self.confirmed = None;
    }

    fn play(&mut self, play: Move, now: u64) -> Option<Event> {
        let outcome = self.game.play(play.clone(), now)?;
        if let Move::Guess(guess) = play { Some(Event::Guessed(guess, outcome)) } else { None }
    }

    /// Without its list, Sharp plays as Casual.
    fn computers_guess(&self) -> Option<Guess> {
        let Phase::Guessing(open) = self.game.phase() else { return None };
        let letter = match (self.guessers_skill().filter(|_| self.is_computers_guess())?, self.valid_words.ready()) {
            (Skill::Sharp, Some(words)) => computer::sharp_guess(&open.puzzle.round.clue(), words),
            _ => computer::casual_guess(&open.puzzle.round.clue()),
        };
        letter.map(Guess::Letter)
    }

    /// Does whatever needs no person before the guessing: the computer's choices, or accepting a known word.
    fn set_up_round(&mut self, dice: &mut Dice) -> Result<(), Refusal> {
        match *self.game.phase() {
            Phase::Length if self.guessers_skill().is_some() => {
                self.game.set_length(computer::choose_length(dice)).map_err(Refusal::Move)
            }
            Phase::Secret(length) if self.is_computer_setting() => self.set_computers_word(length, dice),
            Phase::Secret(_) if self.is_spelling_accepted() => self.set_confirmed_word(dice),
            _ => Ok(()),
        }
    }

    fn is_spelling_accepted(&self) -> bool {
        let is_real = |word: &Word| self.valid_words.ready().is_some_and(|words| words.contains(&word.folded()));
        let is_listed = |word: &Word| {
            let mut entries = self.computers_words.ready().into_iter().flatten();
            let folded = word.folded();
            entries.any(|entry| entry.word.letter_count() == word.letter_count() && fold(entry.word.as_str()) == folded)
        };
        let is_accepted = |word: &Word| {
            !self.game.is_english(word) || self.valid_words.has_failed() || is_real(word) || is_listed(word)
        };
        self.confirmed.as_ref().is_some_and(is_accepted)
    }

    fn set_confirmed_word(&mut self, dice: &mut Dice) -> Result<(), Refusal> {
        let Some(word) = self.confirmed.take() else { return Ok(()) };
        self.game.set_word(Entry { word, hint: String::new() }, dice).map_err(Refusal::Move)
    }

    fn set_computers_word(&mut self, length: usize, dice: &mut Dice) -> Result<(), Refusal> {
        let Some(words) = self.computers_words.ready() else { return Ok(()) };
        let Some(entry) = computer::choose_word(words, length, self.game.finished(), dice) else {
            self.game.change_length();
            return Err(Refusal::NoWord(length));
        };
        self.game.set_word(entry, dice).map_err(Refusal::Move)
    }
}

/// Which phase of which round a match is in.
fn stage(game: &Match) -> (usize, Discriminant<Phase>) {
    (game.finished().len(), discriminant(game.phase()))
}
