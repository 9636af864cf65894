//! What the crates' tests share: the project's files, seeded dice and random text.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use games::{
    Dice,
    words::{
        Entry, ValidWords, Word,
        dictionary::{CATEGORIES, Listing, read_category},
    },
};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use serde_json::Value;

pub static VALID: LazyLock<ValidWords> = LazyLock::new(|| ValidWords::decode(&file("assets/words/valid.txt")).unwrap());

pub static DICTIONARY: LazyLock<Vec<Listing>> = LazyLock::new(|| {
    let read = |name| read_category(name, &file(&format!("assets/words/puzzles/{name}.txt"))).unwrap();
    CATEGORIES.iter().flat_map(|(name, _)| read(name)).collect()
});

/// The top folder of the repository.
pub fn project() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn file(path: &str) -> String {
    fs::read_to_string(project().join(path)).unwrap()
}

/// One group of cases from tests/cases.
pub fn cases(program: &str, group: &str) -> Vec<Value> {
    let groups: Value = serde_json::from_str(&file(&format!("tests/cases/{program}.json"))).unwrap();
    let cases = groups[group].as_array().unwrap().clone();
    assert!(!cases.is_empty());
    cases
}

pub fn text<'a>(case: &'a Value, key: &str) -> &'a str {
    case[key].as_str().unwrap()
}

pub fn texts<'a>(case: &'a Value, key: &str) -> Vec<&'a str> {
    case[key].as_array().unwrap().iter().map(|item| item.as_str().unwrap()).collect()
}

#[track_caller]
pub fn assert_says(message: impl ToString, case: &Value) {
    let message = message.to_string();
    assert!(message.contains(text(case, "says")), "{case} gave: {message}");
}

pub fn dice() -> Dice {
    Dice::seed_from_u64(2026)
}

/// Up to `most` of `pieces`, joined at random.
pub fn jumble(dice: &mut Dice, pieces: &[&str], most: usize) -> String {
    (0..dice.gen_range(0..=most)).map(|_| one_of(dice, pieces)).collect()
}

/// `original` with a few bytes changed, dropped or repeated.
pub fn mutated(dice: &mut Dice, original: &str) -> Vec<u8> {
    let mut bytes = original.as_bytes().to_vec();
    for _ in 0..dice.gen_range(1..=3) {
        let at = dice.gen_range(0..bytes.len());
        match dice.gen_range(0..4) {
            0 => bytes[at] = dice.r#gen(),
            1 => bytes[at] = *b"0123456789AZ\",[]{}".choose(dice).unwrap(),
            2 if bytes.len() > 1 => drop(bytes.remove(at)),
            _ => bytes.insert(at, bytes[at]),
        }
    }
    bytes
}

pub fn entry(word: &str) -> Entry {
    Entry { word: Word::parse(word).unwrap(), hint: "A hint".into() }
}

pub fn one_of<'a>(dice: &mut Dice, items: &[&'a str]) -> &'a str {
    items.choose(dice).unwrap()
}
