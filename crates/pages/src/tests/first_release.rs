//! The first release's own lists, which are converted as the site loads.

use std::collections::BTreeMap;

use games::{
    list_run::{Game, Play},
    words::WordList,
};

use super::{lists::open_run, tab::Tab};
use crate::store::{Backend, first_release, list_runs, saved_lists};

/// A browser in which the first release was in the middle of a puzzle from an own list.
fn tab_of_first_release() -> Tab {
    let fixture = include_str!("../../../tests/fixtures/storage-v1-more.json");
    let values: BTreeMap<String, serde_json::Value> = serde_json::from_str(fixture).unwrap();
    let tab = Tab::new();
    for (key, value) in &values {
        tab.local.set(key.trim_start_matches("chalkbox:"), &value.to_string());
    }
    tab.local.set("own:scramble", &tab.local.get("own:hangman").unwrap());
    tab
}

fn convert(tab: &Tab) {
    let mut world = tab.world();
    first_release::convert(&tab.store, world.now, &mut world.dice);
}

fn typed(list: &WordList) -> Vec<(&str, &str)> {
    list.entries.iter().map(|entry| (entry.word.as_str(), entry.hint.as_str())).collect()
}

#[test]
fn the_list_is_saved_once_and_its_puzzle_goes_on_as_a_run() {
    let tab = tab_of_first_release();
    let old_list = tab.store.load("own:hangman");
    convert(&tab);
    let converted = tab.local.values();
    assert!(!converted.keys().any(|key| key.starts_with("own:")));
    assert!(old_list.is_some() && first_release::match_list(&tab.store) == old_list);
    let saved = saved_lists::all(&tab.store);
    assert_eq!(saved.len(), 2, "the fixture has one of its own");
    assert_eq!(typed(&saved[0].list.list()), typed(&old_list.unwrap()));

    convert(&tab);
    assert_eq!(tab.local.values(), converted);

    let list_runs::Listed { id, stage, .. } = list_runs::all(&tab.store, Game::Scramble).remove(0);
    assert_eq!(stage, list_runs::Stage::UnderWay);
    let page = open_run(&tab.at(&format!("/scramble?run={id}")), Game::Scramble);
    let Play::Scramble(puzzle) = &page.state.session.hand().unwrap().play else { panic!("not a puzzle") };
    assert_eq!(
        puzzle.tiles().iter().map(|tile| tile.shown.as_str()).collect::<String>(),
        "E\u{300}RE\u{301}EU\u{302} CLREBM"
    );
}

#[test]
fn the_old_values_stay_until_there_is_room_for_the_new_ones() {
    let tab = tab_of_first_release();
    tab.local.leave_room(Some(0));
    convert(&tab);
    assert!(tab.local.contains("own:hangman") && tab.local.contains("own:scramble"));

    tab.local.leave_room(None);
    let tab = tab.reloaded();
    convert(&tab);
    assert_eq!(list_runs::all(&tab.store, Game::Scramble).len(), 1);
}
