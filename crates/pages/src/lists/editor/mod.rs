//! The list that is being edited.

mod sheets;
mod stored;

use std::{collections::HashMap, rc::Rc};

use games::{hangman::Drawing, list_run::Game, words::WordList};
use rand::RngCore;
use readers::words::{Choice, Outcome, Role, Source, Split};
use site::Route;
pub use stored::{Lost, StoredLists};
use text::{clipped, file::Sheet, is_edit_of, tidy};

pub(crate) use self::sheets::WORKBOOK;
use super::{
    several::{Candidate, Each},
    start::Options,
};
use crate::{
    Effect, Effects, Link, PageState, World, parameters, preferences,
    store::{
        Undoable, drafts,
        keys::{ANY_DRAFT, LISTS, MEANING, SENT},
        list_runs,
        saved_lists::{self, MAX_NAME_CHARACTERS, SavedList},
    },
    store_then,
    workbook::Workbook,
};

const ROUTE: &str = Route::WordLists.path();
pub const EXAMPLE: &str = "chat, cat\nchien, dog\noiseau, bird\ncheval, horse\npapillon, butterfly\nécureuil, squirrel";
/// The last thing to have been done with this text.
#[derive(Clone)]
pub enum News {
    /// With the name that it has.
    Saved(String),
    /// The notice about storage says why.
    NotSaved,
    Restored(String),
    SavedSeveral(usize),
    Copied(bool),
    Opening,
    FileRefused(String),
}

#[derive(Clone)]
pub struct Editor {
    /// Its name is as it was typed.
    pub draft: Source,
    workbook: Option<Workbook>,
    /// How the draft is read.
    pub outcome: Rc<Outcome>,
    /// How the file that it came from may differ from what a spreadsheet shows.
    pub file_note: String,
    /// What the user has chosen under "One list for each", if they have.
    chosen_each: Option<Option<Each>>,
    /// The lists that "Save" would make, and the ticks that the user has changed, by name.
    pub candidates: Rc<Vec<Candidate>>,
    ticks: HashMap<String, bool>,
    /// Whether the list was opened in order to be sent.
    pub is_sending: bool,
    /// Whether the name has been typed since the list was last opened or used, and so is meant for whatever comes next.
    is_name_new: bool,
    pub options: Options,
    /// The game that the list's link opens, and the picture that it has there.
    pub link_game: Game,
    pub link_picture: Drawing,
    pub stored: StoredLists,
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
    SetRole(usize, Option<Role>),
    Tick(String, bool),
    AccentsCount(bool),
    ShowMeaning(bool),
    HideTiles(bool),
    /// A link has been copied, or not, to the list whose words have this id.
    Copied(String, bool),
    /// The draft's file has been decoded in another way.
    Decoded(Source),
    Open(Source),
    Send(Source),
    /// The file's name without its ending, and its sheets.
    OpenWorkbook(String, Vec<Sheet>),
    ShowSheet(usize),
    Split(Option<Each>),
    Save,
    /// Storage has been asked to take the keys with this prefix. The news holds if it has taken them.
    Saved(String, News),
    Delete(SavedList),
    /// Another tab's draft becomes this one's.
    TakeUpDraft(SavedList),
    DeleteDraft(SavedList),
    Restore(Lost),
    Play(Game),
    SetLinkGame(Game),
    SetLinkPicture(Drawing),
    ShowLink,
    ToggleCode,
    Print,
    Tell(News),
    Reload,
}

/// What follows the `#` of a link that plays the start of the example.
pub fn example_fragment() -> String {
    let text = EXAMPLE.lines().take(3).collect::<Vec<&str>>().join("\n").into();
    let list = Source { name: "An example".into(), text, ..Source::default() }.list();
    format!("/scramble?list={}&meaning=shown", list.to_link().unwrap_or_default())
}

fn offer_draft_back(message: &str, draft: Source) -> Effect<Action> {
    Effect::OfferUndo(Undoable::new(ROUTE, message, &Lost::Draft(draft)).labelled("Bring back the unsaved list"))
}

impl Editor {
    pub fn open(link: &Link, world: &World) -> (Self, Effects<Action>) {
        let (draft, changes) = drafts::own(&world.store).unwrap_or_default();
        let mut editor = Self {
            outcome: draft.read().into(),
            draft,
            workbook: sheets::WORKBOOK.load(&world.store),
            file_note: String::new(),
            chosen_each: None,
            candidates: Rc::default(),
            ticks: HashMap::new(),
            is_sending: false,
            is_name_new: false,
            options: Options { shows_meaning: MEANING.load(&world.store).is_some(), hides_tiles: false },
            link_game: Game::Scramble,
            link_picture: preferences::gentle_picture(&world.store),
            stored: StoredLists::default(),
            news: None,
            shows_link: false,
            shows_code: false,
            prints: 0,
            openings: 0,
        };
        editor.split();
        let mut effects = store_then(changes, Action::Reload);
        if let (parameters::WordLists { open: Some(name) }, _) = link.read() {
            let named = saved_lists::named(&saved_lists::all(&world.store), &name).map(|saved| (*saved.list).clone());
            effects.extend(named.map(|list| Effect::Then(Action::Send(list))));
            effects.push(Effect::SetAddress(Route::WordLists.fragment()));
        }
        (editor, effects)
    }

    /// The name as it is saved and shown.
    pub fn name(&self) -> String {
        clipped(&tidy(&self.draft.name), MAX_NAME_CHARACTERS)
    }

    /// The draft as it is saved, played, shared and printed.
    pub fn named_draft(&self) -> Source {
        Source { name: self.name(), ..self.draft.clone() }
    }

    /// The draft as the games play it.
    pub fn list(&self) -> WordList {
        WordList::new(self.named_draft().full_name(), &self.outcome.reading.entries, self.draft.accents_count)
    }

    /// What follows the `#` of a link to `list`, in the chosen game. Returns `None` if the list is too long for one.
    pub fn fragment(&self, list: &WordList) -> Option<String> {
        let parameters = self.options.after(format!("list={}", list.to_link()?), self.link_game);
        Some(self.link_game.fragment(&parameters, self.link_picture))
    }

    /// Whether the text is more than nothing, or the example.
    fn has_own_text(&self) -> bool {
        !["", EXAMPLE].contains(&self.draft.text.trim())
    }

    fn keep_draft(&self, world: &mut World) -> Effects<Action> {
        let new_id = format!("{}-{:x}", world.now, world.dice.next_u32());
        let changes = drafts::keep(&world.store, &self.draft, &self.stored.saved, self.has_own_text(), &new_id);
        vec![Effect::Store(changes)]
    }

    /// Whether the draft is one of the saved lists, unchanged.
    pub fn is_saved(&self) -> bool {
        self.stored.saved.iter().any(|saved| saved.list.is_same_list(&self.draft))
    }

    /// Changes the draft, and forgets what was made from it.
    fn edit(&mut self, world: &mut World, change: impl FnOnce(&mut Source)) -> Effects<Action> {
        let before = self.draft.clone();
        change(&mut self.draft);
        self.news = None;
        self.prints = 0;
        let is_read_anew = self.draft.text != before.text || self.draft.choices != before.choices;
        // A list that has just been opened brings its own entries.
        if is_read_anew && self.draft.entries == before.entries {
            self.draft.entries = None;
        }
        if is_read_anew || self.draft.entries != before.entries {
            self.outcome = self.draft.read().into();
        }
        if is_read_anew || self.draft.accents_count != before.accents_count {
            self.split();
        }
        self.keep_draft(world)
    }

    /// Offers the draft back if `next` would be the end of it.
    fn offer_unsaved_back(&self, next: &Source) -> Effects<Action> {
        let is_a_sheet = self.workbook().is_some_and(|book| book.has(&self.draft.text) && book.has(&next.text));
        let is_lost = self.has_own_text() && !self.is_saved() && !is_a_sheet && !next.is_same_list(&self.draft);
        Vec::from_iter(
            is_lost.then(|| offer_draft_back("Another list has taken the place of yours.", self.draft.clone())),
        )
    }

    fn open_list(&mut self, list: Source, world: &mut World) -> Effects<Action> {
        let mut effects = self.offer_unsaved_back(&list);
        self.chosen_each = None;
        self.ticks.clear();
        self.file_note.clear();
        self.openings += 1;
        self.is_sending = false;
        effects.extend(self.edit(world, |draft| *draft = list));
        self.split();
        effects
    }

    /// With no `role`, the column names each of several lists.
    fn set_role(&mut self, column: usize, role: Option<Role>, world: &mut World) -> Effects<Action> {
        let by_value = Some(Each::Part(Split::Value(column)));
        if role.is_none() {
            self.chosen_each = Some(by_value);
        } else if self.each() == by_value {
            self.chosen_each = Some(None);
        }
        let roles = self.outcome.with_role(column, role.unwrap_or(Role::LeftOut));
        let effects = self.edit(world, |draft| draft.choices.choose(Choice::Roles(roles)));
        self.split();
        effects
    }
}

impl PageState for Editor {
    type Action = Action;

    const WATCHED: &'static [&'static str] = &[ANY_DRAFT.prefix, LISTS.prefix];

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        if matches!(
            action,
            Action::Open(_) | Action::Send(_) | Action::Save | Action::ShowLink | Action::ToggleCode | Action::Print
        ) {
            self.is_name_new = false;
        }
        match action {
            Action::Edit(text) => {
                if self.has_own_text() && !self.is_name_new && !is_edit_of(&self.draft.text, &text) {
                    self.draft.name.clear();
                    self.draft.group = None;
                    self.chosen_each = None;
                }
                return self.edit(world, |draft| draft.edit(text));
            }
            Action::Rename(name) => {
                self.is_name_new = true;
                return self.edit(world, |draft| draft.name = name);
            }
            Action::ShowMeaning(is_on) => {
                self.options.shows_meaning = is_on;
                self.news = None;
                return vec![Effect::Store(vec![if is_on { MEANING.save("shown") } else { MEANING.remove() }])];
            }
            Action::Choose(choice) => return self.edit(world, |draft| draft.choices.choose(choice)),
            Action::AccentsCount(do_count) => return self.edit(world, |draft| draft.accents_count = do_count),
            Action::Decoded(list) => return self.edit(world, |draft| *draft = list),
            Action::Open(list) | Action::Restore(Lost::Draft(list)) => return self.open_list(list, world),
            Action::OpenWorkbook(name, sheets) => return self.open_workbook(name, sheets, world),
            Action::ShowSheet(index) => return self.show_sheet(index, world),
            Action::Split(each) => {
                self.chosen_each = Some(each);
                self.news = None;
                self.split();
            }
            Action::SetRole(column, role) => return self.set_role(column, role, world),
            Action::Tick(name, is_ticked) => {
                self.ticks.insert(name, is_ticked);
                self.news = None;
                self.split();
            }
            Action::Send(list) => {
                let effects = self.open_list(list, world);
                self.is_sending = true;
                self.shows_link = true;
                return effects;
            }
            Action::Save if self.each().is_some() => return self.save_several(&world.store),
            Action::Save => return self.save(&world.store),
            Action::Saved(prefix, news) => {
                self.news = Some(if world.store.cannot_save(&[&prefix]) { News::NotSaved } else { news });
                return self.show_stored(StoredLists::of(&world.store), world);
            }
            Action::Restore(Lost::Several(mut lists)) => {
                self.news = None;
                // A list that has been changed since then stays.
                lists.retain(|(key, list)| LISTS.named(key).load(&world.store).as_ref() == Some(list));
                return store_then(lists.iter().map(|(key, _)| LISTS.named(key).remove()).collect(), Action::Reload);
            }
            Action::Delete(saved) => return self.delete(&saved, world),
            Action::TakeUpDraft(draft) => {
                let mut effects = vec![Effect::Store(vec![draft.delete()])];
                effects.extend(self.open_list((*draft.list).clone(), world));
                effects.push(Effect::Then(Action::Reload));
                return effects;
            }
            Action::DeleteDraft(draft) => {
                let mut effects = store_then(vec![draft.delete()], Action::Reload);
                effects.push(offer_draft_back("An unsaved list was deleted.", (*draft.list).clone()));
                return effects;
            }
            Action::Restore(Lost::Saved(list, games, had_runs, runs)) => {
                return self.restore(&list, had_runs || !games.is_empty(), runs, &world.store);
            }
            Action::Play(game) => {
                return vec![
                    Effect::Store(vec![list_runs::HANDED_LIST.save(&self.list())]),
                    Effect::Go(self.options.after(format!("/{}?play=own", game.name()), game)),
                ];
            }
            Action::SetLinkGame(game) => {
                self.link_game = game;
                self.news = None;
            }
            Action::SetLinkPicture(picture) => {
                self.link_picture = picture;
                self.news = None;
                return vec![preferences::remember_picture(picture)];
            }
            Action::HideTiles(is_on) => {
                self.options.hides_tiles = is_on;
                self.news = None;
            }
            Action::Copied(words_id, succeeded) => {
                self.news = Some(News::Copied(succeeded));
                let key = SENT.with(words_id);
                return vec![Effect::Store(Vec::from_iter((!key.is_in(&world.store)).then(|| key.save(&world.now))))];
            }
            Action::ShowLink => self.shows_link = true,
            Action::ToggleCode => {
                self.shows_link = true;
                self.shows_code = !self.shows_code;
            }
            Action::Print => self.prints += 1,
            Action::Tell(news) => self.news = Some(news),
            Action::Reload => return self.show_stored(StoredLists::of(&world.store), world),
        }
        Vec::new()
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Action> {
        let stored = StoredLists::of(&world.store);
        if stored == self.stored { Vec::new() } else { self.show_stored(stored, world) }
    }
}
