//! Stored words and names are checked again on loading, so each letter must go on meaning what it did.

use std::collections::BTreeMap;

use games::words::Letter;
use serde::Deserialize;
use text::case;

use crate::parsed;

/// A pair is a capital and then a small letter, and spaces stand between pairs.
#[derive(Deserialize)]
struct Letters {
    accented: BTreeMap<char, String>,
    pairs: Vec<String>,
    only_to_small: String,
    only_to_capital: String,
}

fn pairs(rows: &[String], one_way: &str) -> Vec<[char; 2]> {
    let pairs = rows.iter().map(String::as_str).chain([one_way]).flat_map(|row| row.split(' '));
    pairs.map(|pair| Vec::from_iter(pair.chars()).try_into().unwrap()).collect()
}

#[test]
fn every_accented_letter_counts_as_the_same_letter() {
    let accented = parsed::<Letters>("letters-v1").accented;
    assert_eq!(accented.len(), 26);
    for (plain, forms) in accented {
        for form in forms.chars() {
            assert_eq!(Letter::of(form).map(Letter::capital), Some(plain), "{form}");
        }
    }
}

#[test]
fn every_letter_has_the_same_capital_and_small_letter() {
    let letters: Letters = parsed("letters-v1");
    for [capital, small] in pairs(&letters.pairs, &letters.only_to_small) {
        assert_eq!(case::small(capital), small, "{capital}");
    }
    for [capital, small] in pairs(&letters.pairs, &letters.only_to_capital) {
        assert_eq!(case::capital(small), capital, "{small}");
    }
}

/// Unicode's full mappings make two characters of each, which would turn Strauß and STRAUSS into one player.
#[test]
fn sharp_s_and_dotted_i_stay_one_character() {
    assert_eq!(['ß', 'İ'].map(case::small), ['ß', 'i']);
    assert_eq!(['ß', 'İ'].map(case::capital), ['ß', 'İ']);
    assert_eq!([case::lower("ßİ"), case::upper("ßİ")], ["ßi", "ßİ"]);
}
