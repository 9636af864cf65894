//! Which match is on the screen, and with none, which can be resumed.

use std::rc::Rc;

use games::{
    hangman::{Id, Match, Setup},
    words::alphabet::Alphabet,
};
use site::Route;

use super::score_line;
use crate::{
    Link,
    page::{Effect, Effects, PageState, World, store_then},
    parameters,
    store::{Change, Store, matches, rounds, undo::Loss},
};

#[derive(Clone, Default)]
pub struct Lobby {
    /// The match as it was opened. With none, the page shows the set-up form.
    pub game: Option<Rc<Match>>,
    /// Counts the screens. As the key of a match, it has each start afresh.
    pub screens: usize,
    /// They are listed only beside the form.
    pub unfinished: Vec<Match>,
}

pub enum Action {
    Start(Setup, Alphabet),
    Leave,
    Resume(Id),
    Dismiss(Match),
    Restore(Match),
    /// The tab has come into view.
    Return,
}

impl Lobby {
    pub fn open(link: &Link, world: &World) -> (Self, Effects<Action>) {
        let mut lobby = Self::default();
        let (parameters::Hangman { resume }, _) = link.read();
        let linked = resume.as_ref().and_then(|id| matches::load(&world.store, id));
        let mut effects = lobby.resume(linked.or_else(|| matches::to_resume(&world.store)), &world.store);
        if resume.is_some() {
            // A reload should stay with whatever has been opened since.
            effects.push(Effect::SetAddress(Route::Hangman.fragment()));
        }
        (lobby, effects)
    }

    /// Also brings the match and the records of its rounds into line with each other.
    fn resume(&mut self, game: Option<Match>, store: &Store) -> Effects<Action> {
        let Some(game) = game else { return self.show(None, Vec::new(), store) };
        let game = matches::with_later_rounds(store, game);
        let changes = rounds::save(store, game.finished());
        self.show(Some(game), changes, store)
    }

    fn show(&mut self, game: Option<Match>, mut changes: Vec<Change>, store: &Store) -> Effects<Action> {
        self.game = game.map(Rc::new);
        self.screens += 1;
        changes.extend(self.note_shown());
        if self.game.is_none() {
            self.list_unfinished(store);
        }
        vec![Effect::Store(changes)]
    }

    fn note_shown(&self) -> Vec<Change> {
        matches::set_shown(self.game.as_deref().map(Match::id))
    }

    fn list_unfinished(&mut self, store: &Store) {
        self.unfinished = matches::all(store);
        self.unfinished.retain(Match::is_under_way);
    }

    fn dismiss(&mut self, game: &Match, store: &Store) -> Effects<Action> {
        self.unfinished.retain(|other| other.id() != game.id());
        let score = score_line(&game.setup().players, &game.totals());
        let message = format!("Dismissed the match of {score}. Its rounds stay in the records.");
        let changes = matches::dismiss(store, game);
        vec![Effect::OfferUndo(Loss::new(Route::Hangman.path(), &message, game)), Effect::Store(changes)]
    }
}

impl PageState for Lobby {
    type Action = Action;

    const WATCHED: &'static [&'static str] = &[matches::KEYS];

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        let store = &world.store;
        match action {
            Action::Start(setup, alphabet) => {
                let mut game = Match::in_alphabet(setup, alphabet, &mut world.dice);
                game.time = world.now;
                let changes = [matches::forget_idle(store, world.now), matches::save(store, &game)].concat();
                self.show(Some(game), changes, store)
            }
            Action::Leave => self.resume(None, store),
            Action::Resume(id) => self.resume(matches::load(store, id.as_str()), store),
            Action::Dismiss(game) => self.dismiss(&game, store),
            Action::Restore(game) => store_then(matches::save(store, &game), Action::Resume(game.id().clone())),
            Action::Return => vec![Effect::Store(self.note_shown())],
        }
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Action> {
        if self.game.is_none() {
            self.list_unfinished(&world.store);
        }
        Vec::new()
    }
}
