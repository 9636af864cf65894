//! A run through a list, in either word game. It is saved after each move, and follows the moves of other tabs.

use std::rc::Rc;

use games::{
    hangman::{Drawing, Move},
    list_run::{self, AnyPuzzle, Event, Game, ListRun, RunProgress},
    scramble::{Play, Puzzle},
};
use rand::RngCore;
use readers::words::Source;

use super::{pupils::Arrival, start::Start};
use crate::{
    Effect, Effects, PageState, World, guessing,
    guessing::Guessing,
    preferences,
    store::{
        Key,
        keys::{LISTS, PLAYED_LISTS},
        list_runs, saved_lists,
    },
    store_then,
    tiles::{self, Tiles, open_word},
};

/// A sent word that has been played to its end in this tab, by its id.
static ENDED_WORD: Key<RunProgress> = Key::in_tab("ended-word:");

#[derive(Clone)]
pub struct State {
    pub start: Rc<Start>,
    pub run: Rc<ListRun>,
    pub picture: Drawing,
    /// Only the one for the run's game is in use.
    pub tiles: Tiles,
    pub guessing: Guessing,
    /// How many words have been dealt.
    pub deals: usize,
    /// The name that "Save this list" gave it, and whether storage took it.
    pub saved_as: Option<(String, bool)>,
    pub arrival: Arrival,
    /// The runs of other pupils who share the device.
    pub set_aside: Vec<RunProgress>,
}

pub enum Action {
    Tiles(tiles::Input),
    Guess(guessing::Input),
    Play(list_run::Action),
    /// Puts another run in this one's place.
    Replace(Box<RunProgress>),
    Restart,
    SetPlayers(Vec<String>),
    /// The pupil says that a run which was handed in is theirs.
    Claim,
    SomeoneElse,
    /// Takes up a run that was set aside.
    GoOn(Box<RunProgress>),
    SetPicture(Drawing),
    SaveList,
    ListSaved(String),
}

fn puzzle_of(run: &ListRun) -> Option<&Puzzle> {
    if let AnyPuzzle::Scramble(puzzle) = &run.dealt()?.puzzle { Some(puzzle) } else { None }
}

fn prepared(mut progress: RunProgress, start: &Start, world: &mut World) -> RunProgress {
    progress.began.get_or_insert((world.now / 1000) as u32);
    progress.owner.id.get_or_insert_with(|| world.dice.next_u32());
    progress.shows_meaning = start.options.shows_meaning;
    progress.hides_tiles = start.options.hides_tiles && start.game == Game::Scramble;
    progress
}

impl State {
    pub fn open(start: Rc<Start>, world: &mut World) -> (Self, Effects<Action>) {
        let store = &world.store;
        let stored = list_runs::key(start.game, &start.id).load(store);
        let stored = stored.filter(|progress| !(start.is_sent_word && progress.has_marks()));
        let progress = stored.or_else(|| ENDED_WORD.with(&start.id).load(store)).unwrap_or_default();
        let arrival =
            if start.is_sent_word { Arrival::Settled } else { Arrival::at(&progress.owner, progress.has_begun()) };
        let run = ListRun::new(start.game, start.list.clone(), prepared(progress, &start, world), &mut world.dice);
        let store = &world.store;
        let mut changes = list_runs::tidy(store, &start.id);
        changes.extend(list_runs::keep_list(store, &start.list));
        changes.push(list_runs::HANDED_LIST.remove());
        let state = Self {
            picture: start.picture,
            set_aside: list_runs::set_aside(store, start.game, &start.id),
            arrival,
            start,
            tiles: Tiles::of(puzzle_of(&run), None),
            run: run.into(),
            guessing: Guessing::default(),
            deals: 0,
            saved_as: None,
        };
        // The first word is saved as it is dealt, so that a reload cannot swap it.
        let effects = vec![Effect::Store(changes), state.save(world), state.set_address()];
        (state, effects)
    }

    /// Each run has its own offers to undo.
    pub fn undo_route(&self) -> String {
        format!("{}:{}", self.start.game.name(), self.start.id)
    }

    /// A reload then resumes the run, and the address can be passed on.
    fn set_address(&self) -> Effect<Action> {
        Effect::SetAddress(self.start.fragment(self.start.game, self.picture))
    }

    /// A sent word is gone once it has ended, but for this tab, so that its link opens a game for the next player.
    fn save(&self, world: &World) -> Effect<Action> {
        let Start { game, id, list, is_sent_word, .. } = &*self.start;
        if *is_sent_word && self.run.progress().has_marks() {
            let ended = ENDED_WORD.with(id).save(self.run.progress());
            return Effect::Store([list_runs::forget(&world.store, *game, id), vec![ended]].concat());
        }
        let mut changes = Vec::new();
        // Another tab may have cleared the list away.
        if !PLAYED_LISTS.with(id).is_in(&world.store) {
            changes.extend(list_runs::keep_list(&world.store, list));
        }
        changes.push(list_runs::save(*game, id, self.run.progress().clone(), world.now));
        Effect::Store(changes)
    }

    fn offer_back(&self, message: &str) -> Effect<Action> {
        Effect::undo(&self.undo_route(), message, self.run.progress())
    }

    fn replace(&mut self, progress: RunProgress, world: &mut World) -> Effects<Action> {
        let has_answers = self.run.progress().summary.is_under_way || self.run.report().is_some();
        let offer =
            (has_answers && !self.start.is_sent_word).then(|| self.offer_back("Your answers so far were put aside."));
        let progress = self.prepared(progress, world);
        self.play(list_run::Action::Resume(progress.into()), world);
        self.forget_typing();
        self.arrival = Arrival::Settled;
        Vec::from_iter(offer)
    }

    /// A run as this link has it played.
    pub(super) fn prepared(&self, progress: RunProgress, world: &mut World) -> RunProgress {
        prepared(progress, &self.start, world)
    }

    pub(super) fn forget_typing(&mut self) {
        self.tiles = Tiles::of(puzzle_of(&self.run), None);
        self.guessing = Guessing::default();
    }

    fn take_tiles(&mut self, input: tiles::Input, world: &mut World) {
        let Some(puzzle) = puzzle_of(&self.run) else { return };
        let hides_tiles = self.run.hides_tiles();
        if hides_tiles && matches!(input, tiles::Input::Hint) {
            self.tiles.news = None;
            return self.play(list_run::Action::ShowTiles, world);
        }
        let is_submitted = matches!(input, tiles::Input::Submit) && puzzle.ending().is_none();
        let typed = self.tiles.rack.answer(puzzle).to_string();
        match self.tiles.take(input, puzzle) {
            Some(Play::Answer(answer)) if hides_tiles && !puzzle.is_answer(&answer) => self.tiles.news = None,
            Some(play) => return self.play(list_run::Action::Scramble(play), world),
            None if is_submitted && typed.contains(char::is_alphabetic) => {}
            None => return,
        }
        // Saying which letters are wrong would give the tiles away.
        if hides_tiles && self.tiles.news != Some(tiles::News::NearMiss) {
            self.tiles.news = Some(tiles::News::Misspelt);
        }
        self.play(list_run::Action::Misspell(typed), world);
    }

    fn take_guess(&mut self, input: guessing::Input, world: &mut World) -> Effects<Action> {
        let Some(AnyPuzzle::Hangman(puzzle)) = self.run.dealt().map(|dealt| &dealt.puzzle) else { return Vec::new() };
        let is_submitted = input == guessing::Input::Submit;
        let typed = self.guessing.typed.clone();
        let play = self.guessing.take(input, puzzle, &self.run.keys());
        let offer =
            (self.start.is_sent_word && play == Some(Move::Quit)).then(|| self.offer_back("You gave up on the word."));
        match play {
            Some(play) => self.play(list_run::Action::Hangman(play), world),
            None if is_submitted && self.guessing.news == Some(guessing::News::NearMiss) => {
                self.play(list_run::Action::Misspell(typed), world);
            }
            None => {}
        }
        Vec::from_iter(offer)
    }

    pub(super) fn play(&mut self, action: list_run::Action, world: &mut World) {
        let passed = open_word(puzzle_of(&self.run)).filter(|_| action == list_run::Action::Next);
        for event in Rc::make_mut(&mut self.run).act(action, &mut world.dice) {
            let puzzle = puzzle_of(&self.run);
            match event {
                Event::Dealt => {
                    self.tiles = Tiles::of(puzzle, Some(tiles::News::NewWord { passed: passed.clone() }));
                    self.guessing = Guessing::default();
                    self.deals += 1;
                }
                Event::Ruled(ruling) => self.tiles.follow(ruling, puzzle, world.has_touch_keyboard),
                Event::Guessed(guess, outcome) => self.guessing.news = Some(guessing::News::Guessed(guess, outcome)),
            }
        }
    }
}

impl PageState for State {
    type Action = Action;

    const WATCHED: &'static [&'static str] = list_runs::PREFIXES;

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        let before = self.run.progress().clone();
        let mut effects = Vec::new();
        match action {
            Action::Tiles(input) => self.take_tiles(input, world),
            Action::Guess(input) => effects = self.take_guess(input, world),
            Action::Play(action) => self.play(action, world),
            Action::Replace(progress) => effects = self.replace(*progress, world),
            Action::Restart => effects = self.replace(before.restarted(), world),
            // Turns and points are only fair among those who were there from the start.
            Action::SetPlayers(names) if before.has_marks() && names.len() != self.run.totals().len() => {
                effects = self.replace(before.restarted().with_players(names), world);
            }
            Action::SetPlayers(names) => self.play(list_run::Action::SetPlayers(names), world),
            Action::Claim => self.arrival = Arrival::Settled,
            Action::SomeoneElse => effects = self.change_pupil(None, world),
            Action::GoOn(run) => effects = self.change_pupil(Some(*run), world),
            Action::SetPicture(picture) => {
                self.picture = picture;
                effects = vec![preferences::remember_picture(picture), self.set_address()];
            }
            Action::SaveList => {
                let saved = saved_lists::place_beside(&world.store, &Source::of(&self.start.list));
                effects = store_then(vec![saved.save()], Action::ListSaved(saved.list.name.clone()));
            }
            Action::ListSaved(name) => self.saved_as = Some((name, !world.store.cannot_save(&[LISTS.prefix]))),
        }
        if *self.run.progress() != before {
            effects.push(self.save(world));
        }
        effects
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Action> {
        if let Some(progress) = list_runs::key(self.start.game, &self.start.id).load(&world.store) {
            if progress.owner.id != self.run.progress().owner.id {
                self.arrival = Arrival::at(&progress.owner, progress.has_begun());
            }
            self.set_aside = list_runs::set_aside(&world.store, self.start.game, &self.start.id);
            self.play(list_run::Action::Resume(progress.into()), world);
        }
        Vec::new()
    }
}
