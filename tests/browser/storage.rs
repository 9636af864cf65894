use chalkbox::{
    browser::{scores, storage},
    games::{hangman::backup, saved::Unreadable, words::list::TypedList},
};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{clear_storage, local};

fn list(text: &str) -> TypedList {
    TypedList { name: "Test".into(), text: text.into() }
}

fn too_large() -> TypedList {
    list(&"x".repeat(6 << 20))
}

#[wasm_bindgen_test]
fn a_value_is_stored_under_the_prefix_with_its_version() {
    clear_storage();
    storage::save("plain", &list("cat"));
    assert_eq!(
        local().get_item("chalkbox:plain").unwrap().unwrap(),
        r#"{"version":1,"data":{"name":"Test","text":"cat"}}"#
    );
    assert_eq!(storage::load("plain"), Some(list("cat")));
}

#[wasm_bindgen_test]
fn an_unreadable_value_is_reported_and_never_overwritten() {
    clear_storage();
    local().set_item("chalkbox:newer", r#"{"version":2}"#).unwrap();
    assert_eq!(storage::load::<TypedList>("newer"), None);
    assert_eq!(storage::unreadable(&["newer"]), [("newer".into(), Unreadable::Newer)]);
    storage::save("newer", &list("cat"));
    assert!(storage::cannot_save(&["newer"]));
    storage::remove("newer");
    assert_eq!(local().get_item("chalkbox:newer").unwrap().unwrap(), r#"{"version":2}"#);
}

#[wasm_bindgen_test]
fn a_value_that_does_not_fit_stays_in_memory() {
    clear_storage();
    storage::save("large", &too_large());
    assert!(storage::cannot_save(&["large"]) && !storage::cannot_save(&["other"]));
    assert!(storage::load_all::<TypedList>("large") == [too_large()]);
    storage::remove("large");
    assert!(!storage::cannot_save(&["large"]));
}

#[wasm_bindgen_test]
fn a_batch_that_does_not_fit_leaves_nothing() {
    clear_storage();
    assert!(!storage::add_all(&[("first".into(), &list("cat")), ("second".into(), &too_large())]));
    assert_eq!(local().length(), Ok(0));
}

#[wasm_bindgen_test]
fn each_round_has_its_own_key_and_is_written_once() {
    clear_storage();
    local().set_item("round:theirs", "not ours").unwrap();
    let mut records = backup::merge(include_bytes!("../fixtures/backup-v1.json"), &[]).unwrap().new;
    records.iter().for_each(scores::save_round);
    records[0].time = 1;
    scores::save_round(&records[0]);
    assert_eq!(local().length(), Ok(4));
    assert!(scores::rounds().iter().all(|record| record.time > 1));
    scores::delete_rounds(&records);
    assert_eq!((local().length(), local().key(0)), (Ok(1), Ok(Some("round:theirs".into()))));
}
