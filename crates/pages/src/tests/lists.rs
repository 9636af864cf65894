//! No word list is lost by an ordinary action.

use std::rc::Rc;

use games::list_run::Game;
use itertools::Itertools;
use readers::words::{Role, Source, Split};
use text::file::Sheet;

use super::tab::{Page, Tab};
use crate::{
    lists::{
        editor::{Action, Editor, News},
        run,
        several::Each,
        start::Start,
    },
    runner::Host,
    store::keys::LISTS,
    tiles,
};

const UNSAVED: &str = "Bring back the unsaved list";

fn open_editor(tab: &Tab) -> Page<Editor> {
    tab.open(|link, world| Editor::open(link, world))
}

pub fn open_run(tab: &Tab, game: Game) -> Page<run::State> {
    tab.open(|link, world| run::State::open(Start::of(link, game, &world.store).unwrap().into(), world))
}

fn fill(page: &mut Page<Editor>, text: &str, name: &str) {
    page.act(Action::Edit(Rc::new(text.into())));
    page.act(Action::Rename(name.into()));
}

fn save(page: &mut Page<Editor>, text: &str, name: &str) {
    fill(page, text, name);
    page.act(Action::Save);
}

fn play_and_come_back(page: &mut Page<Editor>, tab: &Tab, game: Game) {
    page.act(Action::Play(game));
    open_run(tab, game);
    *page = open_editor(tab);
}

fn saved(page: &Page<Editor>) -> Vec<(&str, &str)> {
    page.state.stored.saved.iter().map(|saved| (saved.list.name.as_str(), saved.list.text.as_str())).collect()
}

#[test]
fn each_tab_keeps_its_own_draft_and_can_take_up_another() {
    let tab = Tab::new();
    let mut page = open_editor(&tab);
    fill(&mut page, "first", "");
    let other = tab.another();
    fill(&mut open_editor(&other), "second", "");
    play_and_come_back(&mut page, &tab, Game::Scramble);
    assert_eq!(*page.state.draft.text, "first");
    assert_eq!(*open_editor(&other.reloaded()).state.draft.text, "second");

    page.act(Action::TakeUpDraft(page.state.stored.unsaved[0].clone()));
    assert_eq!(*page.state.draft.text, "second");
    page.act(Action::Restore(tab.undo("words", UNSAVED)));
    assert_eq!(*page.state.draft.text, "first");
}

#[test]
fn a_new_name_outlives_play_and_back_so_save_replaces_nothing() {
    let tab = Tab::new();
    let mut page = open_editor(&tab);
    save(&mut page, "cat", "List C");
    fill(&mut page, "dog", "Week 9");
    play_and_come_back(&mut page, &tab, Game::Scramble);
    page.act(Action::Save);
    assert_eq!(saved(&page), [("List C", "cat"), ("Week 9", "dog")]);
}

#[test]
fn a_list_that_is_saved_over_or_deleted_comes_back_beside_the_one_that_has_its_name() {
    let tab = Tab::new();
    let mut page = open_editor(&tab);
    save(&mut page, "cat", "Pets");
    save(&mut page, "dog", "Pets");
    page.act(Action::Delete(page.state.stored.saved[0].clone()));
    save(&mut page, "fish", "Pets");

    let tab = tab.reloaded();
    let mut page = open_editor(&tab);
    page.act(Action::Restore(tab.undo("words", "Undo deleting “Pets”")));
    page.act(Action::Restore(tab.undo("words", "Bring back the old one")));
    assert_eq!(saved(&page), [("Pets", "fish"), ("Pets (2)", "dog"), ("Pets (3)", "cat")]);
}

#[test]
fn an_unsaved_list_that_was_pushed_out_is_still_on_offer_after_play_and_back() {
    let tab = Tab::new();
    let mut page = open_editor(&tab);
    fill(&mut page, "unsaved", "");
    page.act(Action::Open(Source { text: Rc::new("other".into()), ..Source::default() }));
    play_and_come_back(&mut page, &tab, Game::Scramble);
    page.act(Action::Restore(tab.undo("words", UNSAVED)));
    assert_eq!(*page.state.draft.text, "unsaved");
}

#[test]
fn a_list_that_both_games_play_is_stored_twice_and_no_copy_outlives_it() {
    let tab = Tab::new();
    let copies = || tab.local.values().values().filter(|json| json.contains("cat") && json.contains("dog")).count();
    let mut page = open_editor(&tab);
    save(&mut page, "cat\ndog", "Pets");
    for game in Game::ALL {
        play_and_come_back(&mut page, &tab, game);
    }
    assert_eq!(copies(), 2);
    page.act(Action::Delete(page.state.stored.saved[0].clone()));
    assert_eq!(copies(), 0);
}

#[test]
fn a_list_that_does_not_fit_is_not_called_saved_and_is_saved_once_there_is_room() {
    let tab = Tab::new();
    let mut page = open_editor(&tab);
    tab.local.leave_room(Some(0));
    save(&mut page, "cat", "Pets");
    assert!(matches!(page.state.news, Some(News::NotSaved)));

    tab.local.leave_room(None);
    page.act(Action::Rename("Pets".into()));
    assert_eq!(saved(&open_editor(&tab.another())), [("Pets", "cat")]);
}

#[test]
fn a_run_follows_another_tab_and_comes_back_after_starting_again() {
    let tab = Tab::new();
    let mut editor = open_editor(&tab);
    fill(&mut editor, "cat\ndog", "");
    editor.act(Action::Play(Game::Scramble));
    let mut page = open_run(&tab, Game::Scramble);
    let mut other = open_run(&tab.another().at(&tab.fragment()), Game::Scramble);
    other.act(run::Action::Tiles(tiles::Input::Quit));
    page.catch_up();
    let has_ended = |page: &Page<run::State>| page.state.run.dealt().unwrap().puzzle.is_found().is_some();
    assert!(has_ended(&page));

    page.act(run::Action::Replace(Box::default()));
    assert!(!has_ended(&page));
    page.act(run::Action::Replace(Box::new(tab.undo(&page.state.undo_route(), "Undo"))));
    assert!(has_ended(&page));
}

fn sheets(texts: &[(&str, &str)]) -> Vec<Sheet> {
    texts.iter().map(|&(name, text)| Sheet { name: name.into(), text: text.into(), note: None }).collect()
}

fn lists(page: &Page<Editor>) -> Vec<String> {
    let lists = page.state.stored.saved.iter().map(|saved| saved.list.list());
    lists
        .map(|list| format!("{} {}", list.name, list.entries.iter().map(|entry| entry.word.as_str()).join(" ")))
        .collect()
}

#[test]
fn a_correction_holds_for_every_sheet_like_it_and_a_second_term_stays_apart() {
    let mut page = open_editor(&Tab::new());
    let long = "cat\n".repeat(300_000);
    let book = [
        ("Read me", "Please do not edit"),
        ("One", "cat\tchat"),
        ("Two", "dog\tchien"),
        ("Long", &long),
        ("End", "ox\tbœuf"),
    ];
    page.act(Action::OpenWorkbook("Term".into(), sheets(&book)));
    assert_eq!(*page.state.draft.text, "cat\tchat");
    page.act(Action::SetRole(0, Some(Role::Hints)));
    page.act(Action::Split(Some(Each::Sheet)));
    page.act(Action::ShowSheet(0));
    page.act(Action::Tick("End".into(), false));
    assert!(page.state.candidates[3].problem.as_ref().unwrap().contains("1 MiB"));
    page.act(Action::Save);

    page.act(Action::OpenWorkbook("Term".into(), sheets(&[("Book", "One\tTwo\nant\tbee\ncow\telk")])));
    page.act(Action::Split(Some(Each::Part(Split::Column))));
    page.act(Action::Save);
    assert_eq!(lists(&page), ["Term (2): One ant cow", "Term (2): Two bee elk", "Term: One chat", "Term: Two chien"]);
}

#[test]
fn a_saved_list_keeps_its_entries_until_its_text_is_changed() {
    let tab = Tab::with(&["storage-v3-lists"]);
    let mut page = open_editor(&tab);
    assert_eq!(lists(&page), ["Autumn: Week 1 chat"]);
    page.act(Action::Open((*page.state.stored.saved[0].list).clone()));
    assert_eq!(page.state.outcome.reading.entries.len(), 1);
    page.act(Action::Edit(Rc::new("cat\tchat\ndog\tchien\n".into())));
    assert_eq!(page.state.outcome.reading.entries.len(), 2);
}

#[test]
fn a_list_of_version_2_keeps_its_tags_and_its_repeated_hints() {
    let stored = r#"{"version": 2, "data": {"name": "", "text": "chat (m)\tpet\nchien\tpet\nlapin\tpet"}}"#;
    let entry = LISTS.read(stored).unwrap().list().entries.remove(0);
    assert_eq!((entry.word.as_str(), entry.hint.as_str()), ("chat", "(m) pet"));
}
