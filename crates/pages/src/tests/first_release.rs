//! The first release's own lists, which are converted as the site loads.

use games::{
    list_run::{AnyPuzzle, Game},
    words::{WordList, shown},
};

use super::{lists::open_run, tab::Tab};
use crate::store::{Backend, first_release, keys::OWN_LISTS, list_runs, saved_lists};

/// A browser in which the first release was in the middle of a puzzle from an own list.
fn tab_of_first_release() -> Tab {
    let tab = Tab::with(&["storage-v1-more"]);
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
    let old_list = OWN_LISTS.with("hangman").load(&tab.store);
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
    let AnyPuzzle::Scramble(puzzle) = &page.state.run.dealt().unwrap().puzzle else { panic!("not a puzzle") };
    assert_eq!(shown(&puzzle.tiles()), "E\u{300}RE\u{301}EU\u{302} CLREBM");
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
