//! Checks the word data itself, so that a contributor's edit is checked too.

use std::collections::HashSet;

use games::words::{
    blocklist::is_offensive,
    dictionary::{CATEGORIES, Level, read_joined},
    fold,
};
use test_support::{DICTIONARY, VALID, file, project};

fn stem(word: &str) -> &str {
    let endings = "ation ness ment ing ion ist ful ian er or ed es ly al ic s y e";
    endings.split(' ').filter_map(|ending| word.strip_suffix(ending)).find(|stem| stem.len() >= 4).unwrap_or(word)
}

#[test]
fn is_large_and_varied() {
    assert!(DICTIONARY.len() >= 1500);
    for length in 3..=15 {
        assert!(
            DICTIONARY.iter().filter(|listed| listed.entry.word.letter_count() == length).count() >= 15,
            "{length}"
        );
    }
    for (category, _) in CATEGORIES {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            assert!(DICTIONARY.iter().any(|listed| listed.category == category && listed.level == level));
        }
    }
    for word in ["apple", "french", "coffee", "rose", "sofa", "coat"] {
        assert!(DICTIONARY.iter().any(|listed| listed.entry.word.as_str() == word), "{word}");
    }
}

#[test]
fn every_file_is_a_category() {
    let files = project().join("assets/words/puzzles").read_dir().unwrap();
    assert_eq!(files.count(), CATEGORIES.len());
}

#[test]
fn every_word_is_real_unique_and_decent() {
    let mut seen = HashSet::new();
    for entry in DICTIONARY.iter().map(|listed| &listed.entry) {
        let word = entry.word.folded();
        assert!(VALID.contains(&word), "{word} is not in the list of valid words");
        assert!(seen.insert(word.clone()), "{word} is listed twice");
        let offensive = entry.hint.split([' ', '-']).map(fold).chain([word.clone()]).find(|word| is_offensive(word));
        assert_eq!(offensive, None, "in the entry for {word}");
    }
}

#[test]
fn no_hint_gives_its_word_away() {
    for entry in DICTIONARY.iter().map(|listed| &listed.entry) {
        let (word, hint) = (entry.word.folded(), entry.hint.to_lowercase());
        assert!((5..=70).contains(&hint.chars().count()), "the hint for {word} is not 5 to 70 characters");
        assert!(!hint.contains(stem(&word)), "the hint for {word} has its stem");
        for part in hint.split(|c: char| !c.is_alphabetic()).filter(|part| part.len() >= 4) {
            assert!(!word.starts_with(stem(part)) && !word.ends_with(part), "the hint for {word} has {part}");
        }
    }
}

#[test]
fn the_valid_words_have_both_spellings_and_no_accents() {
    assert!((2..=30).map(|length| VALID.of_length(length).count()).sum::<usize>() > 80_000);
    assert!(["color", "colour", "cafe", "taco"].iter().all(|word| VALID.contains(word)));
    assert!(!VALID.contains("offece") && !VALID.contains(""));
}

#[test]
fn the_joined_file_is_the_whole_dictionary_or_is_refused() {
    let joined = CATEGORIES
        .map(|(name, _)| format!("\n[{name}]\n{}", file(&format!("assets/words/puzzles/{name}.txt"))))
        .concat();
    assert_eq!(read_joined(&joined).as_ref(), Some(&*DICTIONARY));
    for damaged in ["", "<!doctype html>\n<p>Sign in", joined.split("\n[weather]").next().unwrap()] {
        assert_eq!(read_joined(damaged), None);
    }
}
