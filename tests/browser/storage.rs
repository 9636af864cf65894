//! The store on the real localStorage.

use chalkbox::browser::web_storage::store;
use pages::store::{
    Unreadable,
    keys::{LISTS, ROUNDS},
    rounds, scores_file,
};
use readers::words::Source;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{clear_storage, local};

fn list(text: &str) -> Source {
    Source { name: "Test".into(), text: text.to_string().into(), ..Source::default() }
}

#[wasm_bindgen_test]
fn a_value_is_stored_under_the_prefix_with_its_version() {
    clear_storage();
    let key = LISTS.with("plain");
    store().apply(vec![key.save(&list("cat"))]);
    assert!(
        local().get_item("chalkbox:list:plain").unwrap().unwrap().starts_with(r#"{"version":3,"data":{"name":"Test""#)
    );
    assert_eq!(key.load(&store()), Some(list("cat")));
}

#[wasm_bindgen_test]
fn an_unreadable_value_is_reported_and_never_overwritten() {
    clear_storage();
    let key = LISTS.with("newer");
    local().set_item("chalkbox:list:newer", r#"{"version":99}"#).unwrap();
    assert_eq!(key.load(&store()), None);
    assert_eq!(store().unreadable(&[key.name()]), [(key.name().into(), Unreadable::Newer)]);
    store().apply(vec![key.save(&list("cat"))]);
    assert!(store().cannot_save(&[key.name()]));
    store().apply(vec![key.remove()]);
    assert_eq!(local().get_item("chalkbox:list:newer").unwrap().unwrap(), r#"{"version":99}"#);
}

#[wasm_bindgen_test]
fn a_value_that_does_not_fit_stays_in_memory() {
    clear_storage();
    let key = LISTS.with("large");
    let large = list(&"x".repeat(6 << 20));
    store().apply(vec![key.save(&large)]);
    assert!(store().cannot_save(&[key.name()]) && !store().cannot_save(&["other"]));
    assert!(key.load_all(&store()) == [large]);
    store().apply(vec![key.remove()]);
    assert!(!store().cannot_save(&[key.name()]));
}

#[wasm_bindgen_test]
fn each_round_has_its_own_key_and_is_written_once() {
    clear_storage();
    local().set_item("round:theirs", "not ours").unwrap();
    let mut records = scores_file::read(include_str!("../fixtures/backup-v1.json")).unwrap().0;
    store().apply(rounds::save(&store(), &records));
    records[0].time = 1;
    store().apply(rounds::save(&store(), &records));
    assert_eq!(local().length(), Ok(4));
    assert!(ROUNDS.load_all(&store()).iter().all(|record| record.time > 1));
    store().apply(records.iter().map(|record| ROUNDS.with(&record.id).remove()).collect());
    assert_eq!((local().length(), local().key(0)), (Ok(1), Ok(Some("round:theirs".into()))));
}
