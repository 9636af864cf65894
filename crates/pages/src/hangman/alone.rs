//! "Play alone". It is saved after each move, and follows the moves of other tabs.

use games::{
    Loading,
    hangman::{Alone, Drawing, Move},
    words::{DictionaryWord, Letter, dictionary::Filter},
};
use site::Route;

use crate::{
    Effect, Effects, PageState, World,
    guessing::{Guessing, Input, News},
    preferences,
    store::keys::ALONE,
};

#[derive(Clone)]
pub struct State {
    pub game: Alone,
    pub guessing: Guessing,
    pub picture: Drawing,
    dictionary: Loading<Vec<DictionaryWord>>,
}

pub enum Action {
    Input(Input),
    Next,
    RestoreStreak(u64),
    Filter(Filter),
    SetPicture(Drawing),
    ReceiveDictionary(Loading<Vec<DictionaryWord>>),
}

impl State {
    pub fn open(world: &mut World) -> (Self, Effects<Action>) {
        let mut game = ALONE.load(&world.store).unwrap_or_default();
        game.move_on();
        let picture = preferences::picture(&world.store).unwrap_or_default();
        (Self { game, guessing: Guessing::default(), picture, dictionary: Loading::Pending }, Vec::new())
    }

    fn take(&mut self, input: Input) {
        let keys: Vec<Letter> = Letter::all().collect();
        let Some(play) = self.game.dealt().and_then(|word| self.guessing.take(input, &word.puzzle, &keys)) else {
            return;
        };
        if let (Some(outcome), Move::Guess(guess)) = (self.game.play(play.clone()), play) {
            self.guessing.news = Some(News::Guessed(guess, outcome));
        }
    }
}

impl PageState for State {
    type Action = Action;

    const WATCHED: &'static [&'static str] = &[ALONE.prefix];

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        let before = self.game.clone();
        match action {
            Action::Input(input) => self.take(input),
            Action::RestoreStreak(streak) => self.game.restore_streak(streak.try_into().unwrap_or_default()),
            Action::Next => self.game.move_on(),
            Action::Filter(filter) => self.game.set_filter(filter),
            Action::SetPicture(picture) => {
                self.picture = picture;
                return vec![preferences::remember_picture(picture)];
            }
            Action::ReceiveDictionary(dictionary) => self.dictionary = dictionary,
        }
        if !self.game.is_under_way() && self.game.dealt() != before.dealt() {
            self.guessing = Guessing::default();
        }
        if let Some(dictionary) = self.dictionary.ready() {
            self.game.deal(dictionary, &mut world.dice);
        }
        let mut effects = Vec::from_iter((self.game != before).then(|| Effect::Store(vec![ALONE.save(&self.game)])));
        if self.game.streak < before.streak && self.game.dealt().is_some_and(|word| word.puzzle.is_given_up) {
            let message = format!("That ended your streak of {}.", before.streak);
            effects.push(Effect::undo(Route::HangmanAlone.path(), &message, &u64::from(before.streak)));
        }
        effects
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Action> {
        self.game = ALONE.load(&world.store).unwrap_or_default();
        self.guessing = Guessing::default();
        Vec::new()
    }
}
