//! The backup of everything, deleting a kind, and the bound on Undo.

use std::rc::Rc;

use test_support::fixture;

use super::tab::{Page, Tab};
use crate::{
    OpenedText,
    data::{Action, Data, News},
    store::{Backend, Kind, Undoable, backup, undo},
};

fn open(tab: &Tab) -> Page<Data> {
    tab.open(|_, world| Data::open(world))
}

fn restore(page: &mut Page<Data>, text: &str) {
    page.act(Action::Restore(Ok(OpenedText { name: String::new(), text: text.into() })));
}

#[test]
fn all_that_any_release_stored_moves_to_an_empty_device_and_a_second_restore_changes_nothing() {
    let old = Tab::with(&[
        "storage-v1-levels",
        "storage-v1-days-and-drafts",
        "storage-v1-runs",
        "storage-v1-scripts",
        "storage-v1-rush",
        "storage-v1-results",
        "storage-v2-results",
        "storage-v3-results",
        "storage-v3-lists",
        "storage-v2-lists",
        "storage-v1-replies",
        "storage-v2-homework",
        "storage-v1-practice",
        "storage-v1",
    ]);
    let (backup, left_out) = backup::to_json(&old.store);
    let new = Tab::new();
    let mut page = open(&new);
    restore(&mut page, &backup);
    let stored = new.local.values();
    assert_eq!((left_out, page.state.sizes.len()), (0, 8));
    assert!(stored.keys().eq(old.local.values().keys()));
    // A list is written in today's version.
    assert!(stored.iter().all(|(key, text)| key.starts_with("list:") || old.local.get(key).as_ref() == Some(text)));

    restore(&mut page, &backup);
    assert!(new.local.values() == stored && page.state.news == Some(News::Added(0)));
    assert_eq!(page.state.kind_to_settle(), None);
}

#[test]
fn each_released_backup_restores() {
    for (name, count) in [("backup-v1", 3), ("everything-v1", 3)] {
        let mut page = open(&Tab::new());
        restore(&mut page, &fixture(name));
        assert!(page.state.news == Some(News::Added(count)), "{name}");
    }
}

#[test]
fn one_bad_value_stops_the_whole_file() {
    let tab = Tab::new();
    let mut page = open(&tab);
    let good = fixture("everything-v1");
    for (text, reason) in [
        (good.replace("chat, cat", "\\\""), "“list:french” is damaged"),
        (good.replace("\"version\": 1", "\"version\": 2"), "newer version"),
        (good[..good.len() / 2].into(), "cut short"),
        ("{}".into(), "not a Chalkbox backup"),
    ] {
        restore(&mut page, &text);
        assert!(matches!(&page.state.news, Some(News::Refused(said)) if said.contains(reason)), "{reason}");
    }
    assert!(tab.local.values().is_empty());
}

#[test]
fn nothing_here_is_written_over_until_the_user_says_so_and_that_can_be_undone() {
    let tab = Tab::new();
    tab.local.set("theme", "light");
    tab.local.set("list:french", r#"{"version":2,"data":{"name":"French","text":"mine"}}"#);
    let mut page = open(&tab);
    for _ in 0..2 {
        restore(&mut page, &fixture("everything-v1"));
    }
    assert_eq!(tab.store.keys("list:"), ["list:french", "list:french (2)"]);
    assert_eq!((page.state.kind_to_settle(), tab.local.get("theme")), (Some(Kind::Settings), Some("light".into())));
    page.act(Action::Settle(Kind::Settings, true));
    assert_eq!(tab.local.get("theme").unwrap(), "dark");
    page.act(Action::BringBack(tab.undo("data", "Undo")));
    assert_eq!(tab.local.get("theme").unwrap(), "light");
}

#[test]
fn a_kind_is_deleted_alone_and_comes_back() {
    let tab = Tab::with(&["storage-v1-levels", "storage-v1-runs"]);
    let stored = tab.local.values();
    let mut page = open(&tab);
    page.act(Action::Delete(Kind::Runs));
    assert_eq!(tab.local.values().len(), stored.len() - 2);
    page.act(Action::BringBack(tab.undo("data", "Undo")));
    assert_eq!(tab.local.values(), stored);
}

#[test]
fn undo_keeps_the_latest_offers_that_fit() {
    let tab = Tab::new();
    let offer = |size: usize| {
        let undoable = Undoable::new("rle", &size.to_string(), &Rc::new("A".repeat(size)));
        tab.store.apply(undo::offer(&tab.store, undoable, 0));
    };
    (0..30).for_each(offer);
    assert_eq!(tab.offers("rle").len(), 20);
    [9_000_000, 9_000_001].into_iter().for_each(offer);
    assert_eq!(tab.offers("rle"), ["9000001"]);
}
