//! The backup of everything, deleting a kind, and the bound on Undo.

use std::rc::Rc;

use games::{hangman::Alone, list_run::register::Register};
use test_support::fixture;

use super::tab::{Page, Tab};
use crate::{
    OpenedText,
    data::{Action, Data, News},
    store::{
        Backend, Kind, Undoable, backup,
        keys::{ALONE, LISTS, REGISTERS},
        undo,
    },
};

fn open(tab: &Tab) -> Page<Data> {
    tab.open(|_, world| Data::open(world))
}

fn said(page: &Page<Data>) -> &str {
    let Some(News::Restored(_, sentence)) = &page.state.news else { panic!("nothing was restored") };
    sentence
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
        "storage-v2-daily",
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
    assert!(new.local.values() == stored && page.state.conflict.is_none());
    assert_eq!(said(&page), "The backup has nothing to add.");
}

#[test]
fn each_released_backup_restores() {
    for name in ["backup-v1", "everything-v1"] {
        let mut page = open(&Tab::new());
        restore(&mut page, &fixture(name).replace("Zoë", "chalkbox-backup"));
        assert_eq!(said(&page), "Restored 3 items.", "{name}");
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
fn settings_stay_and_a_list_whose_name_is_taken_gets_a_free_number() {
    let tab = Tab::new();
    tab.local.set("theme", "light");
    tab.local.set("list:french", r#"{"version":2,"data":{"name":"French","text":"mine"}}"#);
    let mut page = open(&tab);
    for _ in 0..2 {
        restore(&mut page, &fixture("everything-v1"));
    }
    assert_eq!(tab.store.keys("list:"), ["list:french", "list:french (2)"]);
    assert!(page.state.conflict.is_none() && tab.local.get("theme").unwrap() == "light");

    page.act(Action::Delete(Kind::Lists));
    tab.local.set("list:french", r#"{"version":2,"data":{"name":"French","text":"newer"}}"#);
    page.act(Action::BringBack(tab.undo("data", "Undo")));
    assert_eq!(LISTS.with("french (3)").load(&tab.store).unwrap().text.as_str(), "mine");
}

#[test]
fn progress_merges_by_itself_and_other_work_waits_for_an_answer() {
    let device = |streak, best_streak, names: &str| {
        let tab = Tab::new();
        let mut alone = Alone::default();
        (alone.streak, alone.best_streak) = (streak, best_streak);
        let class = Register { names: names.into(), ..Register::default() };
        tab.store.apply(vec![ALONE.save(&alone), REGISTERS.with(0).save(&class)]);
        tab
    };
    let tab = device(0, 6, "Ana");
    restore(&mut open(&tab), &backup::to_json(&device(3, 3, "Ana\nBen").store).0);
    let alone = ALONE.load(&tab.store).unwrap();
    assert_eq!((alone.streak, alone.best_streak), (3, 6));

    let mut page = open(&tab.reloaded());
    assert_eq!(page.state.conflict.as_ref().unwrap().sides, [[" 1 name", " 2 names"]]);
    page.act(Action::Settle(Kind::Replies, true));
    assert!(page.state.conflict.is_none() && REGISTERS.load_all(&tab.store)[0].pupils().len() == 2);
    page.act(Action::BringBack(tab.undo("data", "Undo")));
    assert_eq!(REGISTERS.load_all(&tab.store)[0].names, "Ana");
}

#[test]
fn a_restore_that_does_not_fit_says_what_is_missing_and_can_be_finished() {
    let tab = Tab::new();
    tab.local.leave_room(Some(300));
    let mut page = open(&tab);
    for saved in ["1 item", "0 items"] {
        restore(&mut page, &fixture("backup-v1"));
        assert!(said(&page).starts_with(&format!("Restored {saved}, but 2 items did not fit.")), "{}", said(&page));
    }
    tab.local.leave_room(None);
    let mut page = open(&tab.reloaded());
    restore(&mut page, &fixture("backup-v1"));
    assert_eq!(said(&page), "Restored 2 items.");
}

#[test]
fn deleting_the_lists_takes_the_played_copies_and_can_be_undone() {
    let tab = Tab::with(&["storage-v1-levels", "storage-v1-runs"]);
    let stored = tab.local.values();
    let mut page = open(&tab);
    page.act(Action::Delete(Kind::Lists));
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
