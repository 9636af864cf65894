//! "Play alone". It is saved after each move, and follows the moves of other tabs.

use games::{
    hangman::{Guess, Outcome, alone::Alone, read_guess},
    scramble::Filter,
    words::{Letter, Supply, alphabet::check_keys, dictionary::Listing},
};

use crate::{
    guessing::Input,
    page::{Effect, Effects, PageState, World},
    store::{Change, Store},
};

const KEY: &str = "alone";

#[derive(Clone)]
pub struct State {
    pub game: Alone,
    /// A guess at the whole word, as it is being typed.
    pub typed: String,
    pub last_guess: Option<(Guess, Outcome)>,
    pub refusal: Option<String>,
    dictionary: Supply<Vec<Listing>>,
}

pub enum Action {
    Input(Input),
    Quit,
    Next,
    Filter(Filter),
    ReceiveDictionary(Supply<Vec<Listing>>),
}

pub fn saved(store: &Store) -> Alone {
    store.load(KEY).unwrap_or_default()
}

impl State {
    pub fn open(world: &World) -> (Self, Effects<Action>) {
        let mut game = saved(&world.store);
        game.move_on();
        (Self { game, typed: String::new(), last_guess: None, refusal: None, dictionary: Supply::Awaited }, Vec::new())
    }

    fn take(&mut self, input: Input) -> Result<(), String> {
        match input {
            Input::Type(text) => self.typed = text,
            Input::Hint => self.game.show_hint(),
            Input::Key(letter) => self.guess(Guess::Letter(letter)),
            Input::Stroke(key) => self.guess(self.read(&key)?),
            Input::Submit => {
                self.guess(self.read(&self.typed)?);
                self.typed.clear();
            }
        }
        Ok(())
    }

    fn read(&self, text: &str) -> Result<Guess, String> {
        let round = &self.game.hand().ok_or("There is no word yet.")?.round;
        let guess = read_guess(round, text).map_err(|error| error.to_string())?;
        let rule = round.word().rule();
        let keys: Vec<Letter> = Letter::all().collect();
        check_keys(&guess.letters(rule), &keys, rule).map_err(|error| error.to_string())?;
        Ok(guess)
    }

    fn guess(&mut self, guess: Guess) {
        self.last_guess = self.game.guess(guess.clone()).map(|outcome| (guess, outcome));
    }

    fn forget_turn(&mut self) {
        self.typed.clear();
        self.last_guess = None;
        self.refusal = None;
    }
}

impl PageState for State {
    type Action = Action;

    const WATCHED: &'static [&'static str] = &[KEY];

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        let before = self.game.clone();
        match action {
            Action::Input(input) => self.refusal = self.take(input).err(),
            Action::Quit => self.game.give_up(),
            Action::Next => self.game.move_on(),
            Action::Filter(filter) => self.game.set_filter(filter),
            Action::ReceiveDictionary(dictionary) => self.dictionary = dictionary,
        }
        if !self.game.is_under_way() && self.game.hand() != before.hand() {
            self.forget_turn();
        }
        if let Some(dictionary) = self.dictionary.ready() {
            self.game.deal(dictionary, &mut world.dice);
        }
        if self.game == before { Vec::new() } else { vec![Effect::Store(vec![Change::save(KEY, &self.game)])] }
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Action> {
        self.game = saved(&world.store);
        self.forget_turn();
        Vec::new()
    }
}
