//! A match in play: passes on the moves, takes the computer's turns, and saves after each.

use gloo::timers::callback::Timeout;

use super::{results, secret::SecretEntry};
use crate::{
    browser::{
        clock, device, focus, scores, storage,
        word_data::{self, OWN_HANGMAN_LIST},
    },
    games::{
        hangman::{Computer, Guess, Match, Outcome, Phase, Skill, computer},
        number::counted,
        words::{Entry, Letter, WordError, WordList},
    },
    ui::components::Sender,
};

/// The id of the control that takes a phase's input.
pub const FOCUS: &str = "turn";
const THINKING_MS: u32 = 700;

pub struct Table {
    pub(super) game: Match,
    /// What is typed in the phase's field: a length, or a guess at the whole word.
    pub(super) typed: String,
    pub(super) secret: SecretEntry,
    pub(super) status: String,
    pub(super) refusal: String,
    /// The words that the computer can set.
    pub(super) computers_words: Vec<Entry>,
    /// How many misses Sharp needs for the word of the last round.
    pub(super) sharp_misses: Option<usize>,
    thinking: Option<Timeout>,
}

#[derive(Clone)]
pub enum Message {
    Type(String),
    Key(char),
    Backspace,
    Peek(bool),
    Retype,
    Retry,
    Move(Move),
}

/// Something that may change the match.
#[derive(Clone)]
pub enum Move {
    AskTypedLength,
    AskLength(usize),
    ChangeLength,
    ConfirmSecret,
    UseAnyway,
    StartGuessing,
    Guess(Letter),
    GuessTypedWord,
    ComputerGuesses,
    ShowHint,
    NextRound,
    End,
    WordDataSettled,
}

impl Table {
    pub fn new(game: Match, send: &Sender<Message>) -> Self {
        let mut table = Self {
            game,
            typed: String::new(),
            secret: SecretEntry::default(),
            status: String::new(),
            refusal: String::new(),
            computers_words: Vec::new(),
            sharp_misses: None,
            thinking: None,
        };
        table.fetch_word_data(send);
        table.begin_phase();
        table.make(Move::WordDataSettled, send);
        table
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn update(&mut self, message: Message, send: &Sender<Message>) {
        if !matches!(message, Message::Peek(_) | Message::Move(Move::WordDataSettled | Move::ComputerGuesses)) {
            self.refusal.clear();
        }
        match (message, self.game.phase()) {
            (Message::Type(text), _) => self.typed = text,
            (Message::Key(key), Phase::Secret(_)) => {
                focus::on(FOCUS);
                self.refusal = self.secret.push(key).err().map(|error| error.to_string()).unwrap_or_default();
            }
            (Message::Key(key), _) => match Letter::of(key) {
                Some(letter) => self.make(Move::Guess(letter), send),
                None => self.refusal = WordError::NotALetter(key).to_string(),
            },
            (Message::Backspace, _) => self.secret.pop(),
            (Message::Peek(is_peeking), _) => self.secret.is_peeking = is_peeking,
            (Message::Retype, _) => {
                self.secret = SecretEntry::default();
                focus::on(FOCUS);
            }
            (Message::Retry, _) => {
                self.fetch_word_data(send);
                focus::on(FOCUS);
            }
            (Message::Move(play), _) => self.make(play, send),
        }
    }

    /// Catches up with another tab that is playing the same match. Returns false if the match is no longer stored.
    pub fn sync(&mut self, send: &Sender<Message>) -> bool {
        let Some(stored) = scores::load_match(self.game.id().as_str()) else { return false };
        // Another tab's older copy can land after ours. It must not undo a round.
        if stored != self.game && stored.finished().len() >= self.game.finished().len() {
            let before = std::mem::replace(&mut self.game, stored);
            self.settle(&before, send);
        }
        true
    }

    /// Whether the computer's words come from the dictionary.
    pub(super) fn needs_dictionary(&self) -> bool {
        self.game.setup().computer.is_some_and(|computer| !computer.own_list || !storage::contains(OWN_HANGMAN_LIST))
    }

    fn fetch_word_data(&self, send: &Sender<Message>) {
        if self.needs_dictionary() {
            word_data::fetch_dictionary(send.on(Message::Move(Move::WordDataSettled)));
        }
        word_data::fetch_valid_words(send.on(Message::Move(Move::WordDataSettled)));
    }

    fn make(&mut self, play: Move, send: &Sender<Message>) {
        self.sync(send);
        let before = self.game.clone();
        if let Err(refusal) = self.apply(play).and_then(|()| self.let_computer_set_up()) {
            self.refusal = refusal;
        }
        if self.game != before {
            scores::save_match(&mut self.game);
        }
        self.settle(&before, send);
    }

    fn apply(&mut self, play: Move) -> Result<(), String> {
        let is_computers_guess = self.game.computer_at(self.game.turn().1).is_some();
        match play {
            Move::AskTypedLength => self.ask_length(&self.typed.clone()).inspect_err(|_| focus::retype(FOCUS))?,
            Move::AskLength(length) => self.ask_length(&length.to_string())?,
            Move::ChangeLength => self.game.change_length(),
            Move::ConfirmSecret => {
                let &Phase::Secret(length) = self.game.phase() else { return Ok(()) };
                focus::on(FOCUS);
                self.secret.confirm(length).map_err(|error| error.to_string())?;
            }
            Move::UseAnyway => self.secret.insist(),
            Move::StartGuessing => self.game.start_guessing(),
            Move::Guess(_) | Move::GuessTypedWord if is_computers_guess => {}
            Move::Guess(letter) => self.guess(Guess::Letter(letter)),
            Move::GuessTypedWord => {
                let guess = self.game.read_word_guess(&self.typed).map_err(|error| error.to_string())?;
                self.typed.clear();
                focus::on(FOCUS);
                self.guess(guess);
            }
            Move::ComputerGuesses => {
                self.thinking = None;
                self.computers_guess().into_iter().for_each(|letter| self.guess(Guess::Letter(letter)));
            }
            Move::ShowHint => {
                self.game.show_hint();
                focus::on(FOCUS);
            }
            Move::NextRound => self.game.next_round(),
            Move::End => self.game.end(),
            Move::WordDataSettled => self.load_computers_words(),
        }
        if let Some(word) = self.secret.take_accepted() {
            self.set_word(Entry { word, hint: String::new() })?;
        }
        Ok(())
    }

    fn set_word(&mut self, entry: Entry) -> Result<(), String> {
        self.game.set_word(entry, &mut device::dice()).map_err(|error| error.to_string())
    }

    fn ask_length(&mut self, text: &str) -> Result<(), String> {
        self.game.ask_length(text).map_err(|error| error.to_string())
    }

    fn load_computers_words(&mut self) {
        self.computers_words = if self.needs_dictionary() {
            word_data::dictionary().iter().flat_map(|words| words.iter()).map(|listing| listing.entry.clone()).collect()
        } else {
            let own_list = self.game.setup().computer.and_then(|_| storage::load::<WordList>(OWN_HANGMAN_LIST));
            own_list.unwrap_or_default().entries
        };
    }

    /// Has the computer ask for a length, or set its word, if either is due.
    fn let_computer_set_up(&mut self) -> Result<(), String> {
        let ((setter, guesser), dice) = (self.game.turn(), &mut device::dice());
        match *self.game.phase() {
            Phase::Length if self.game.computer_at(guesser).is_some() => {
                self.ask_length(&computer::choose_length(dice).to_string())
            }
            Phase::Secret(length) if self.game.computer_at(setter).is_some() && !self.computers_words.is_empty() => {
                let Some(entry) = computer::choose_word(&self.computers_words, length, self.game.finished(), dice)
                else {
                    self.game.change_length();
                    return Err(format!(
                        "The computer has no word of {}. Choose one of its lengths.",
                        counted(length, "letter")
                    ));
                };
                self.set_word(entry)
            }
            _ => Ok(()),
        }
    }

    /// The computer's guess, if one is due. Sharp waits for its list, and plays as Casual if that has failed.
    fn computers_guess(&self) -> Option<Letter> {
        let Phase::Guessing(live) = self.game.phase() else { return None };
        let (Computer { skill, .. }, clue) = (self.game.computer_at(self.game.turn().1)?, live.round.clue());
        match word_data::valid_words() {
            Some(words) if skill == Skill::Sharp => computer::sharp_guess(&clue, &words),
            None if skill == Skill::Sharp && !word_data::valid_words_failed() => None,
            _ => computer::casual_guess(&clue),
        }
    }

    fn guess(&mut self, guess: Guess) {
        let shown = guess.capitals();
        let (Some(outcome), Phase::Guessing(live)) = (self.game.guess(guess, clock::now()), self.game.phase()) else {
            return;
        };
        let lives = live.round.lives() - live.round.misses();
        self.status = match outcome {
            Outcome::Hit(places) => format!("Yes, {shown} fills {}.", counted(places, "place")),
            Outcome::Miss => format!("No {shown}. {lives} {} left.", if lives == 1 { "life" } else { "lives" }),
            Outcome::Repeat => format!("{shown} was already tried, so it costs nothing."),
        };
    }

    /// Brings the focus, the status and the computer's timer into line with the match.
    fn settle(&mut self, before: &Match, send: &Sender<Message>) {
        let stage = |game: &Match| (std::mem::discriminant(game.phase()), game.finished().len());
        if stage(before) != stage(&self.game) {
            self.begin_phase();
        }
        if let (Phase::RoundOver, None, Some(record)) =
            (self.game.phase(), self.sharp_misses, self.game.finished().last())
        {
            self.sharp_misses =
                word_data::valid_words().map(|words| computer::sharp_misses(record.round.word(), &words));
        }
        if self.thinking.is_none() && self.computers_guess().is_some() {
            let guess = send.on(Message::Move(Move::ComputerGuesses));
            let delay = if device::prefers_reduced_motion() { 0 } else { THINKING_MS };
            self.thinking = Some(Timeout::new(delay, move || guess.emit(())));
        }
    }

    fn begin_phase(&mut self) {
        (self.typed, self.secret, self.sharp_misses, self.thinking) = Default::default();
        self.status = results::announcement(&self.game);
        let can_be_tapped = *self.game.phase() == Phase::Length;
        if can_be_tapped { focus::invite_typing(FOCUS) } else { focus::on(FOCUS) }
    }
}
