//! The list that is being edited.

mod shelves;

use std::rc::Rc;

use games::list_run::Game;
use rand::RngCore;
use readers::words::{Choice, source::Source};
pub use shelves::{Lost, Shelves};
use site::Route;
use text::{clipped, is_edit_of, tidy};

use super::{
    several::{self, Each},
    start::with_meaning,
};
use crate::{
    page::{Effect, Effects, PageState, World, store_then},
    store::{
        Change, list_runs, preferences, saved_lists,
        saved_lists::{MAX_NAME_CHARACTERS, Shelved},
        undo::Loss,
        unsaved_lists,
    },
    workbook::Workbook,
};

const ROUTE: &str = Route::WordLists.path();
const EXAMPLE: &str = "chat, cat\nchien, dog\noiseau, bird\ncheval, horse\npapillon, butterfly\nécureuil, squirrel";
/// Where the tab keeps the workbook that its draft came from.
const WORKBOOK: &str = "workbook";

/// The last thing to have been done with this text.
#[derive(Clone)]
pub enum News {
    Saved {
        name: String,
    },
    /// The notice about storage says why.
    NotSaved,
    Restored {
        name: String,
    },
    SavedSeveral(usize),
    Copied(bool),
    Opening,
    FileRefused(String),
}

#[derive(Clone, Default)]
pub struct Editor {
    /// Its name is as it was typed.
    pub draft: Source,
    workbook: Option<Workbook>,
    /// How "Save" is to split the draft.
    pub each: Option<Each>,
    /// Whether the name has been typed since the list was last opened or used, and so is meant for whatever comes next.
    is_name_new: bool,
    pub shows_meaning: bool,
    pub shelves: Shelves,
    pub news: Option<News>,
    /// Whether the list's link is on show, and its QR code too. Both follow the list as it changes.
    pub shows_link: bool,
    pub shows_code: bool,
    /// How many times this text has been printed.
    pub prints: usize,
    /// How many lists have been opened.
    pub openings: usize,
}

pub enum Action {
    Edit(Rc<String>),
    Rename(String),
    Choose(Choice),
    AccentsCount(bool),
    ShowMeaning(bool),
    /// The draft's file has been decoded in another way.
    Decoded(Source),
    Open(Source),
    /// The file's name without its ending, and its sheets.
    OpenWorkbook(String, Vec<text::file::Sheet>),
    ShowSheet(usize),
    Split(Option<Each>),
    Save,
    /// Storage has been asked to take so many lists.
    SavedSeveral(usize),
    /// Storage has been asked to take the list under this key.
    Saved(String),
    Delete(Shelved),
    /// Another tab's draft becomes this one's.
    TakeUpDraft(Shelved),
    DeleteDraft(Shelved),
    Restore(Lost),
    Play(Game),
    ShowLink,
    ToggleCode,
    Print,
    Tell(News),
    Reload,
}

fn offer_draft_back(message: &str, draft: Source) -> Effect<Action> {
    Effect::OfferUndo(Loss::new(ROUTE, message, &Lost::Draft(draft)).labelled("Bring back the unsaved list"))
}

impl Editor {
    pub fn open(world: &World) -> (Self, Effects<Action>) {
        let example = Source { text: Rc::new(EXAMPLE.into()), ..Source::default() };
        let (draft, changes) = unsaved_lists::own(&world.store).unwrap_or((example, Vec::new()));
        (
            Self {
                draft,
                workbook: world.store.tab.load(WORKBOOK),
                shows_meaning: preferences::shows_meaning(&world.store),
                ..Self::default()
            },
            store_then(changes, Action::Reload),
        )
    }

    /// The workbook that the draft is a sheet of.
    pub fn workbook(&self) -> Option<&Workbook> {
        self.workbook.as_ref().filter(|workbook| workbook.is_behind(&self.draft.text))
    }

    /// The name as it is saved and shown.
    pub fn name(&self) -> String {
        clipped(&tidy(&self.draft.name), MAX_NAME_CHARACTERS)
    }

    /// The draft as it is saved, played, shared and printed.
    pub fn named_draft(&self) -> Source {
        Source { name: self.name(), ..self.draft.clone() }
    }

    /// Whether the text is more than nothing, or the example.
    fn has_own_text(&self) -> bool {
        !["", EXAMPLE].contains(&self.draft.text.trim())
    }

    fn keep_draft(&self, world: &mut World) -> Effects<Action> {
        let new_id = format!("{}-{:x}", world.now, world.dice.next_u32());
        vec![Effect::Store(unsaved_lists::keep(
            &world.store,
            &self.draft,
            &self.shelves.saved,
            self.has_own_text(),
            &new_id,
        ))]
    }

    /// Changes the draft, and forgets what was made from it.
    fn edit(&mut self, world: &mut World, change: impl FnOnce(&mut Source)) -> Effects<Action> {
        change(&mut self.draft);
        self.news = None;
        self.prints = 0;
        if self.each.is_some_and(|each| {
            !several::offers(&self.draft.read(), self.workbook()).iter().any(|offer| offer.0 == each)
        }) {
            self.each = None;
        }
        self.keep_draft(world)
    }

    fn open_list(&mut self, list: Source, world: &mut World) -> Effects<Action> {
        let mut effects = Vec::new();
        let is_saved = self.shelves.saved.iter().any(|saved| saved.list.is_same_list(&self.draft));
        let is_a_sheet = self.workbook().is_some_and(|book| book.has(&self.draft.text) && book.has(&list.text));
        self.each = None;
        self.openings += 1;
        if self.has_own_text() && !is_saved && !is_a_sheet && !list.is_same_list(&self.draft) {
            effects.push(offer_draft_back("Another list has taken the place of yours.", self.draft.clone()));
        }
        effects.extend(self.edit(world, |draft| *draft = list));
        effects
    }

    fn open_workbook(&mut self, name: &str, sheets: Vec<text::file::Sheet>, world: &mut World) -> Effects<Action> {
        let Some(first) = sheets.first() else { return Vec::new() };
        let name = if sheets.len() == 1 { name } else { &first.name };
        let mut effects = self.open_list(Source::of_sheet(name, &first.text), world);
        self.workbook = Workbook::of(sheets);
        effects.push(self.keep_workbook());
        effects
    }

    fn show_sheet(&mut self, index: usize, world: &mut World) -> Effects<Action> {
        let mut workbook = self.workbook.clone();
        let Some(sheet) = workbook.as_mut().and_then(|workbook| workbook.show(index)) else { return Vec::new() };
        let list = Source { accents_count: self.draft.accents_count, ..Source::of_sheet(&sheet.name, &sheet.text) };
        let mut effects = self.open_list(list, world);
        self.workbook = workbook;
        effects.push(self.keep_workbook());
        effects
    }

    fn keep_workbook(&self) -> Effect<Action> {
        let keep = |workbook: &Workbook| Change::save_in_tab(WORKBOOK, workbook);
        Effect::Store(vec![self.workbook.as_ref().map_or(Change::RemoveFromTab(WORKBOOK.into()), keep)])
    }
}

impl PageState for Editor {
    type Action = Action;

    const WATCHED: &'static [&'static str] = &[unsaved_lists::KEYS, saved_lists::KEYS];

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        if matches!(action, Action::Open(_) | Action::Save | Action::ShowLink | Action::ToggleCode | Action::Print) {
            self.is_name_new = false;
        }
        match action {
            Action::Edit(text) => {
                if self.has_own_text() && !self.is_name_new && !is_edit_of(&self.draft.text, &text) {
                    self.draft.name.clear();
                }
                self.edit(world, |draft| draft.edit(text))
            }
            Action::Rename(name) => {
                self.is_name_new = true;
                self.edit(world, |draft| draft.name = name)
            }
            Action::ShowMeaning(is_on) => {
                self.shows_meaning = is_on;
                self.news = None;
                vec![Effect::Store(vec![preferences::set_shows_meaning(is_on)])]
            }
            Action::Choose(choice) => self.edit(world, |draft| draft.choices.choose(choice)),
            Action::AccentsCount(do_count) => self.edit(world, |draft| draft.accents_count = do_count),
            Action::Decoded(list) => self.edit(world, |draft| *draft = list),
            Action::Open(list) | Action::Restore(Lost::Draft(list)) => self.open_list(list, world),
            Action::OpenWorkbook(name, sheets) => self.open_workbook(&name, sheets, world),
            Action::ShowSheet(index) => self.show_sheet(index, world),
            Action::Split(each) => {
                self.each = each;
                self.news = None;
                Vec::new()
            }
            Action::Save => match self.each {
                Some(each) => self.save_several(each, &world.store),
                None => self.save(&world.store),
            },
            Action::SavedSeveral(count) => {
                let has_failed = world.store.cannot_save(&[saved_lists::KEYS]);
                self.news = Some(if has_failed { News::NotSaved } else { News::SavedSeveral(count) });
                self.shelve(Shelves::of(&world.store), world)
            }
            Action::Restore(Lost::Several(mut lists)) => {
                self.news = None;
                // One that has been changed since is no longer that step's.
                lists.retain(|(key, list)| world.store.load::<Source>(key).as_ref() == Some(list));
                store_then(lists.into_iter().map(|(key, _)| Change::Remove(key)).collect(), Action::Reload)
            }
            Action::Saved(key) => {
                let has_failed = world.store.cannot_save(&[&key]);
                self.news = Some(if has_failed { News::NotSaved } else { News::Saved { name: self.name() } });
                self.shelve(Shelves::of(&world.store), world)
            }
            Action::Delete(saved) => self.delete(&saved, world),
            Action::TakeUpDraft(draft) => {
                let mut effects = vec![Effect::Store(vec![draft.delete()])];
                effects.extend(self.open_list((*draft.list).clone(), world));
                effects.push(Effect::Then(Action::Reload));
                effects
            }
            Action::DeleteDraft(draft) => {
                let mut effects = store_then(vec![draft.delete()], Action::Reload);
                effects.push(offer_draft_back("An unsaved list was deleted.", (*draft.list).clone()));
                effects
            }
            Action::Restore(Lost::Saved(list, games, had_runs, runs)) => {
                self.restore(&list, had_runs || !games.is_empty(), runs, &world.store)
            }
            Action::Play(game) => {
                vec![
                    Effect::Store(vec![list_runs::hand_over(&self.named_draft().list())]),
                    Effect::Go(with_meaning(format!("/{}?play=own", game.name()), self.shows_meaning)),
                ]
            }
            Action::ShowLink => {
                self.shows_link = true;
                Vec::new()
            }
            Action::ToggleCode => {
                self.shows_link = true;
                self.shows_code = !self.shows_code;
                Vec::new()
            }
            Action::Print => {
                self.prints += 1;
                Vec::new()
            }
            Action::Tell(news) => {
                self.news = Some(news);
                Vec::new()
            }
            Action::Reload => self.shelve(Shelves::of(&world.store), world),
        }
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Action> {
        let shelves = Shelves::of(&world.store);
        if shelves == self.shelves { Vec::new() } else { self.shelve(shelves, world) }
    }
}
