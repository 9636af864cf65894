//! The word scramble's page, on the dictionary's words.

use std::rc::Rc;

use games::scramble::{self, Event, Progress, Puzzle, ScrambleGame};
use serde::{Deserialize, Serialize};
use site::Route;

use crate::{
    Effect, Effects, Link, PageState, World, parameters,
    store::{Saved, Undoable, keys::SCRAMBLE},
    tiles::{Input, News, Tiles, open_word},
};

const ROUTE: &str = Route::Scramble.path();

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Lost {
    /// `None` if the word has been shown.
    word: Option<Puzzle>,
    #[serde(default)]
    streak: u32,
}

impl Saved for Lost {
    fn is_valid(&self) -> bool {
        self.word.iter().all(Saved::is_valid)
    }
}

#[derive(Clone)]
pub struct State {
    pub game: Rc<ScrambleGame>,
    pub tiles: Tiles,
    pub link_problem: Option<String>,
}

pub enum Action {
    Input(Input),
    Play(scramble::Action),
    Restore(Lost),
}

impl State {
    pub fn open(link: &Link, world: &mut World) -> (Self, Effects<Action>) {
        let (_, mut problems) = link.read::<parameters::Scramble>();
        let game = ScrambleGame::new(SCRAMBLE.load(&world.store).unwrap_or_else(Progress::for_beginner));
        (Self { tiles: Tiles::of(game.puzzle(), None), game: game.into(), link_problem: problems.pop() }, Vec::new())
    }

    fn play(&mut self, action: scramble::Action, world: &mut World) -> Effects<Action> {
        let is_next = action == scramble::Action::Next;
        let passed = open_word(self.game.puzzle());
        let streak = self.game.progress().score().streak;
        let mut lost = Lost { word: None, streak: 0 };
        let mut effects = Vec::new();
        for event in Rc::make_mut(&mut self.game).act(action, &mut world.dice) {
            let puzzle = self.game.puzzle();
            match event {
                Event::PuzzleChanged => {
                    self.tiles = Tiles::of(puzzle, is_next.then(|| News::NewWord { passed: passed.clone() }))
                }
                Event::Ruled(ruling) => self.tiles.follow(ruling, puzzle, world.has_touch_keyboard),
                Event::WordPutAside(puzzle) => lost.word = Some(puzzle),
                Event::Played => {
                    lost.streak = streak.saturating_sub(self.game.progress().score().streak);
                    effects.push(Effect::Store(vec![SCRAMBLE.save(self.game.progress())]));
                }
            }
        }
        if lost.word.is_some() {
            let undoable = Undoable::new(ROUTE, "The word that you were solving was put aside.", &lost);
            effects.push(Effect::OfferUndo(undoable.labelled("Bring it back")));
        } else if lost.streak > 0 {
            effects.push(Effect::undo(ROUTE, &format!("That ended your streak of {}.", lost.streak), &lost));
        }
        effects
    }
}

impl PageState for State {
    type Action = Action;

    const WATCHED: &'static [&'static str] = &[SCRAMBLE.prefix];

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        match action {
            Action::Input(input) => match self.game.puzzle().and_then(|puzzle| self.tiles.take(input, puzzle)) {
                Some(play) => self.play(scramble::Action::Play(play), world),
                None => Vec::new(),
            },
            Action::Play(action) => self.play(action, world),
            Action::Restore(Lost { word, streak }) => {
                let actions = word.map(scramble::Action::ResumeWord).into_iter();
                let actions = actions.chain([scramble::Action::RestoreStreak(streak)]);
                actions.flat_map(|action| self.play(action, world)).collect()
            }
        }
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Action> {
        match SCRAMBLE.load(&world.store) {
            Some(progress) => self.play(scramble::Action::CatchUp(progress.into()), world),
            None => Vec::new(),
        }
    }
}
