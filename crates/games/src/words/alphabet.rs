//! Hangman's keys: a whole alphabet where one fits the words, and otherwise their letters among others.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use text::{
    isolated, listed,
    unicode::{is_latin, is_mark},
};

use super::{Letter, MAX_LETTERS, Rule, Word, clusters};

const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
/// Keys that are not in the word, so that it takes more than all of them to use up the lives.
const LEAST_WRONG_KEYS: usize = 20;
/// Beyond this many letters, a list's keys are chosen for each word.
const MOST_KEYS: usize = 60;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Alphabet {
    #[default]
    English,
    German,
    French,
    Spanish,
    Turkish,
    Polish,
    Nordic,
    Russian,
    Ukrainian,
    Greek,
    Hebrew,
    Arabic,
    Hiragana,
    Katakana,
    /// One with no fixed set of keys, such as Hindi's.
    Other,
}

impl Alphabet {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name, its plain letters, and its others.
    fn table(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::English => ("English", LATIN, ""),
            Self::German => ("German", LATIN, "äöüß"),
            Self::French => ("French", LATIN, "àâæçéèêëîïôœùûüÿ"),
            Self::Spanish => ("Spanish", LATIN, "ñáéíóúü"),
            Self::Turkish => ("Turkish", LATIN, "çğıöşüâîû"),
            Self::Polish => ("Polish", LATIN, "ąćęłńóśźż"),
            Self::Nordic => ("Danish, Norwegian or Swedish", LATIN, "æøåäöé"),
            Self::Russian => ("Russian", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", ""),
            Self::Ukrainian => ("Ukrainian", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", ""),
            Self::Greek => ("Greek", "αβγδεζηθικλμνξοπρστυφχψω", "άέήίόύώϊϋΐΰ"),
            Self::Hebrew => ("Hebrew", "אבגדהוזחטיכךלמםנןסעפףצץקרשת", ""),
            Self::Arabic => ("Arabic", "ابتثجحخدذرزسشصضطظعغفقكلمنهوي", "ءآأؤإئةى"),
            Self::Hiragana => (
                "Japanese hiragana",
                "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん",
                "がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽっゃゅょー",
            ),
            Self::Katakana => (
                "Japanese katakana",
                "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン",
                "ガギグゲゴザジズゼゾダヂヅデドバビブベボパピプペポァィゥェォッャュョー",
            ),
            Self::Other => ("Another, such as Hindi", "", ""),
        }
    }

    pub fn name(self) -> &'static str {
        self.table().0
    }

    /// Its keys, of which two that are the same letter by `rule` share one.
    pub fn keys(self, rule: Rule) -> Vec<Letter> {
        let (_, main, more) = self.table();
        let mut keys = Vec::new();
        add_new(&mut keys, rule.letters(main).chain(rule.letters(more)), usize::MAX);
        keys
    }

    /// The keys with which a word is spelt in full. In capitals, dotless ı would be a second I.
    pub fn keys_to_spell(self) -> Vec<Letter> {
        let (_, main, more) = self.table();
        let rule = Rule { accents_count: true, ..Rule::default() };
        let letters = clusters(main).chain(clusters(more)).filter(|&letter| letter != "ı");
        letters.filter_map(|letter| rule.letter_as_written(letter)).collect()
    }

    /// Its own keys if they can spell `word`, and otherwise some that can.
    pub fn keys_for(self, word: &Word) -> Vec<Letter> {
        let keys = self.keys(word.rule());
        if word.letters().all(|letter| keys.contains(&letter)) { keys } else { keys_for(word, &letters_of([word])) }
    }

    /// The first of its letters that has no key of its own for the guesser, after the key that finds it.
    pub fn shared_key(self) -> Option<(Letter, Letter)> {
        let keys = self.keys(Rule::default());
        let letter = self.keys_to_spell().into_iter().find(|letter| !keys.contains(letter))?;
        Some((Rule::default().letter(&letter.to_string())?, letter))
    }
}

/// Each letter of some words, once.
pub fn letters_of<'a>(words: impl IntoIterator<Item = &'a Word>) -> Vec<Letter> {
    in_order(words.into_iter().flat_map(Word::letters))
}

/// Sorted, and each once.
pub fn in_order(all: impl IntoIterator<Item = Letter>) -> Vec<Letter> {
    Vec::from_iter(BTreeSet::from_iter(all))
}

/// The keys for `word`, which is one of a list that has the letters `used`. They say nothing of which word it is.
pub fn keys_for(word: &Word, used: &[Letter]) -> Vec<Letter> {
    let rule = word.rule();
    let mut whole = Alphabet::ALL.iter().copied().map(|alphabet| alphabet.keys(rule));
    if let Some(keys) = whole.find(|keys| used.iter().all(|letter| keys.contains(letter))) {
        return keys;
    }
    let (syllabic, used): (Vec<Letter>, Vec<Letter>) = used.iter().partition(|letter| letter.is_syllabic());
    let mut keys: Vec<Letter> =
        if used.iter().any(|letter| letter.is_english()) { Letter::all().collect() } else { Vec::new() };
    let consonants = in_order(syllabic.iter().map(|letter| letter.key()));
    add_new(&mut keys, consonants.iter().flat_map(|&consonant| script_of(consonant)), usize::MAX);
    add_new(&mut keys, consonants.into_iter(), usize::MAX);
    let own = in_order(word.letters().map(Letter::key));
    add_new(&mut keys, own.iter().copied(), usize::MAX);
    // A list with too many letters gives a part of them, which starts at a place of the word's own.
    let turn = word.as_str().bytes().map(usize::from).sum::<usize>() % used.len().max(1);
    let scattered = (0..used.len()).map(|index| used[(turn + index * 7919) % used.len()]);
    add_new(&mut keys, scattered, MOST_KEYS.max(own.len() + LEAST_WRONG_KEYS));
    let least = used.len().min(MAX_LETTERS) + LEAST_WRONG_KEYS;
    add_new(&mut keys, neighbours(&used, rule), least);
    in_order(keys)
}

fn add_new(keys: &mut Vec<Letter>, letters: impl Iterator<Item = Letter>, most: usize) {
    for letter in letters {
        if keys.len() >= most {
            break;
        }
        if !keys.contains(&letter) {
            keys.push(letter);
        }
    }
}

/// The common letters of a Thai or Indic script. Unicode gives each script 128 places, and puts these first.
fn script_of(letter: Letter) -> impl Iterator<Item = Letter> {
    let start = u32::from(letter.capital()) & !127;
    let is_indian = start < 0xd80;
    let places = if is_indian { 0x05..=0x39 } else { 0x00..=0x46 };
    places.filter_map(move |place| char::from_u32(start + place)).filter(|&c| !is_mark(c)).filter_map(Letter::of)
}

/// A guess that has a letter which is not on the game's keys. It costs nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{letter} is not one of the keys, so it costs nothing. {advice}")]
pub struct OffKeys {
    letter: String,
    advice: String,
}

pub fn check_keys(letters: &[Letter], keys: &[Letter], rule: Rule) -> Result<(), OffKeys> {
    let Some(stray) = letters.iter().find(|letter| !keys.contains(&letter.key())) else { return Ok(()) };
    let shown = |letter: &Letter| isolated(&rule.capitals(&letter.to_string()));
    let is_in_latin = |letter: &Letter| is_latin(letter.capital());
    let advice = match Alphabet::ALL.iter().copied().find(|alphabet| alphabet.keys(rule) == keys) {
        Some(alphabet) => format!("Type with the {} keyboard.", alphabet.name()),
        None if keys.iter().any(|key| is_in_latin(key) == is_in_latin(stray)) => "Choose one of those.".into(),
        None => {
            let some: Vec<String> = keys.iter().take(3).map(shown).collect();
            format!("Type with a keyboard that has {}.", listed(&some))
        }
    };
    Err(OffKeys { letter: shown(stray), advice })
}

/// Letters that stand near these in Unicode, each with the marks of the one that it is near. The steps are uneven,
/// so that the real ones are not in the middle of each run.
fn neighbours(letters: &[Letter], rule: Rule) -> impl Iterator<Item = Letter> {
    let near = move |letter: &Letter, step: u32| {
        let text = letter.to_string();
        let mut characters = text.chars();
        let first = u32::from(characters.next()?);
        let other = char::from_u32((first & !63) + (first + step * 11) % 64)?;
        // A mark would join whatever stood before it.
        rule.letter(&format!("{other}{}", characters.as_str())).filter(|_| !is_mark(other))
    };
    (1..64).flat_map(move |step| letters.iter().filter_map(move |letter| near(letter, step)))
}
