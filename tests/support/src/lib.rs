//! What the crates' tests share: the project's files, seeded dice and random text.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use games::{
    Dice,
    matrix::Matrix,
    scramble::{Move, Puzzle},
    words::{
        DictionaryWord, Entry, ValidWords, Word,
        dictionary::{CATEGORIES, read_category},
    },
};
use proptest::test_runner::{Config, RngSeed};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

pub static VALID: LazyLock<ValidWords> = LazyLock::new(|| ValidWords::decode(&file("assets/words/valid.txt")).unwrap());
pub static DICTIONARY: LazyLock<Vec<DictionaryWord>> = LazyLock::new(|| {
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

/// The text of a file in tests/fixtures, by its name without `.json`.
pub fn fixture(name: &str) -> String {
    file(&format!("tests/fixtures/{name}.json"))
}

/// A fixture of a browser's storage: each key without `chalkbox:`, and the text under it.
pub fn stored(name: &str) -> BTreeMap<String, String> {
    let values: BTreeMap<String, Value> = serde_json::from_str(&fixture(name)).unwrap();
    let text_of = |value: &Value| value.as_str().map_or(value.to_string(), String::from);
    values.iter().map(|(key, value)| (key.trim_start_matches("chalkbox:").into(), text_of(value))).collect()
}

/// `value` after it has been written as JSON and read again. It must then pass the check that loading makes.
pub fn reloaded<T: Serialize + DeserializeOwned>(value: &T, obeys_rules: fn(&T) -> bool) -> T {
    let value = serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap();
    assert!(obeys_rules(&value));
    value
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

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// Up to `most` of `pieces`, joined at random.
pub fn jumble(dice: &mut Dice, pieces: &[&str], most: usize) -> String {
    (0..dice.gen_range(0..=most)).map(|_| one_of(dice, pieces)).collect()
}

/// `original` with a few bytes changed, dropped or repeated.
pub fn mutated(dice: &mut Dice, original: &str) -> String {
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
    String::from_utf8_lossy(&bytes).into()
}

pub fn entry(word: &str) -> Entry {
    Entry { word: Word::parse(word).unwrap(), hint: "A hint".into() }
}

pub fn one_of<'a>(dice: &mut Dice, items: &[&'a str]) -> &'a str {
    items.choose(dice).unwrap()
}

pub fn random_matrices() -> impl Iterator<Item = Matrix> {
    let mut dice = dice();
    (0..300).filter_map(move |_| {
        let values =
            &["0", "1", "-7", "007", "100", "250", "-2147483649", "99999999999999999999"][..dice.gen_range(2..=8)];
        Matrix::from_fn((dice.gen_range(1..6), dice.gen_range(1..6)), |_| one_of(&mut dice, values))
    })
}

/// Plays a case of the scramble, in which `?` is a hint, `!` quits, and `+` marks a real word.
pub fn played(case: &Value) -> Puzzle {
    let mut puzzle = Puzzle::new(entry(text(case, "word")), &mut dice()).unwrap();
    for typed in texts(case, "moves") {
        puzzle.play(match (typed, typed.strip_prefix('+')) {
            ("?", _) => Move::Hint,
            ("!", _) => Move::Quit,
            (_, Some(word)) => Move::RealWord(word.into()),
            (_, None) => Move::Guess(puzzle.read_guess(typed).unwrap()),
        });
    }
    puzzle
}
