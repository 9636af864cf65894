//! Which match is on the screen, and with none, which can be resumed.

use std::rc::Rc;

use games::{
    hangman::{Id, Match, Setup},
    words::{Alphabet, Entry},
};
use site::Route;

use super::score_line;
use crate::{
    Effect, Effects, Link, PageState, World, parameters,
    store::{
        Change, Store, first_release,
        keys::{MATCHES, PLAYED_LISTS},
        matches, rounds,
    },
    store_then,
};

#[derive(Clone, Default)]
pub struct Lobby {
    /// The match as it was opened. With none, the page shows the set-up form.
    pub game: Option<Rc<Match>>,
    /// The user's own words that the match goes by, in place of the dictionary's.
    pub own_words: Option<Rc<Vec<Entry>>>,
    /// How many screens have been shown. It is the Yew key of a match, so that each starts afresh.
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
        self.own_words = game.as_ref().and_then(|game| own_words(store, game)).map(Rc::new);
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
        vec![Effect::undo(Route::Hangman.path(), &message, game), Effect::Store(changes)]
    }
}

/// The computer sets these, if its match asks for that. With no computer, they get no warning about their spelling.
fn own_words(store: &Store, game: &Match) -> Option<Vec<Entry>> {
    match game.setup().computer {
        None => Some(PLAYED_LISTS.load_all(store).into_iter().flat_map(|list| list.entries).collect()),
        Some(computer) if computer.own_list => Some(first_release::match_list(store)?.entries),
        Some(_) => None,
    }
}

impl PageState for Lobby {
    type Action = Action;

    const WATCHED: &'static [&'static str] = &[MATCHES.prefix];

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        let store = &world.store;
        match action {
            Action::Start(setup, alphabet) => {
                let mut game = Match::new(setup, alphabet, &mut world.dice);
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
