//! A letter of any alphabet, and the rule that says when two are the same.

use std::{fmt, ops::RangeInclusive};

use text::{case, is_right_to_left, unicode};

/// Room for the longest of Hindi's joined letters.
const MOST_CHARACTERS: usize = 8;
/// The marks that join two consonants into one letter in India's scripts, as in `स्ते`.
const VIRAMAS: [char; 6] = ['\u{94d}', '\u{9cd}', '\u{acd}', '\u{b4d}', '\u{c4d}', '\u{d4d}'];
/// India's scripts, Thai and their kin, in which a vowel is a sign on its consonant.
const SYLLABIC: [RangeInclusive<char>; 2] = ['\u{900}'..='\u{109f}', '\u{1780}'..='\u{17ff}'];
/// Hebrew's five final forms. Each stands just before its letter in Unicode.
const FINAL_FORMS: [char; 5] = ['ך', 'ם', 'ן', 'ף', 'ץ'];
/// How far the full-width letters of East Asian keyboards stand from A to Z.
const FULL_WIDTH: u32 = 0xfee0;

/// What its readers see as one letter, in the small form by which it is compared. It has one key and one tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Letter([char; MOST_CHARACTERS]);

impl Letter {
    /// The letter that `character` counts as by the usual [`Rule`].
    ///
    /// ```
    /// use games::words::Letter;
    /// assert_eq!(Letter::of('É'), Letter::of('e'));
    /// assert_ne!(Letter::of('Й'), Letter::of('и'));
    /// ```
    pub fn of(character: char) -> Option<Self> {
        Rule::default().letter(character.encode_utf8(&mut [0; 4]))
    }

    /// A to Z.
    pub fn all() -> impl Iterator<Item = Self> {
        ('a'..='z').map(Self::single)
    }

    /// Whether it is one of A to Z.
    pub fn is_english(self) -> bool {
        self.0[0].is_ascii() && !self.is_joined()
    }

    /// Whether it takes more than one character to write, as `कि` does.
    pub fn is_joined(self) -> bool {
        self.0[1] != '\0'
    }

    /// 0 for A, up to 25 for Z. Any other letter has 26.
    pub fn index(self) -> usize {
        if self.is_english() { usize::from(self.byte() - b'a') } else { 26 }
    }

    /// The lower-case ASCII byte of A to Z. Any other letter has `?`.
    pub fn byte(self) -> u8 {
        if self.is_english() { self.0[0] as u8 } else { b'?' }
    }

    /// The capital of its first character. [`Rule::capitals`] shows any letter whole.
    pub fn capital(self) -> char {
        case::capital(self.0[0])
    }

    /// Hangman's key for it. That of a Thai or Indic letter is the consonant that it is built on.
    pub fn key(self) -> Self {
        if self.is_syllabic() { Self::single(self.0[0]) } else { self }
    }

    /// Whether guessing it in hangman uncovers `other`.
    pub fn finds(self, other: Self) -> bool {
        self == other || (self.is_syllabic() && !self.is_joined() && other.0.contains(&self.0[0]))
    }

    pub(super) fn is_syllabic(self) -> bool {
        SYLLABIC.iter().any(|script| script.contains(&self.0[0]))
    }

    fn single(character: char) -> Self {
        let mut characters = ['\0'; MOST_CHARACTERS];
        characters[0] = character;
        Self(characters)
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().take_while(|&&c| c != '\0').try_for_each(|&c| fmt::Write::write_char(f, c))
    }
}

/// When two letters are the same. Case never matters.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Rule {
    /// Otherwise E finds É, Е finds Ё, and Hebrew and Arabic need no vowel points. Other marks always count.
    pub accents_count: bool,
    /// Whether the capital of i is İ, and that of ı is I.
    pub is_turkish: bool,
}

impl Rule {
    /// The letter that one of [`clusters`] is, if it is a letter.
    pub fn letter(self, cluster: &str) -> Option<Letter> {
        if !cluster.starts_with(has_other_forms) {
            return self.letter_as_written(cluster);
        }
        let is_point = |c: char| unicode::is_mark(c) && cluster.starts_with(is_right_to_left) && !self.accents_count;
        // Composing first makes a letter of alef and its hamza, and takes a point out of a letter that has one built
        // in.
        let plain: String = unicode::composed(cluster).chars().filter(|&c| !is_point(c)).map(usual_form).collect();
        self.letter_as_written(&plain)
    }

    /// As [`Self::letter`], but a final form, a full-width letter and one with vowel points are letters of their own.
    /// The first two releases judged guesses so, and what they stored must keep its result.
    pub fn letter_as_written(self, cluster: &str) -> Option<Letter> {
        match cluster.as_bytes() {
            b"I" if self.is_turkish && self.accents_count => return Some(Letter::single('ı')),
            &[byte] => return byte.is_ascii_alphabetic().then(|| Letter::single(byte.to_ascii_lowercase().into())),
            _ if !cluster.starts_with(char::is_alphabetic) => return None,
            _ => {}
        }
        let has_accents = cluster.starts_with(|c| matches!(c, ..'Ѐ' | 'Ḁ'..='\u{1fff}' | '\u{212a}' | '\u{212b}'));
        if has_accents && !self.accents_count {
            return unicode::decomposed(cluster).chars().next().map(|base| Letter::single(without_stroke(small(base))));
        }
        let mut letter = Letter::single('\0');
        // A Russian textbook marks the stress with an acute, which is no part of the spelling.
        let is_stress = |c: char| c == '\u{301}' && !self.accents_count;
        let composed = unicode::composed(cluster);
        let characters = composed.chars().filter(|&c| !is_stress(c) && !matches!(c, '\u{200c}' | '\u{200d}'));
        for (place, character) in letter.0.iter_mut().zip(characters) {
            *place = small(character);
        }
        Some(if letter == Letter::single('ё') && !self.accents_count { Letter::single('е') } else { letter })
    }

    pub fn letters(self, text: &str) -> impl Iterator<Item = Letter> {
        clusters(text).filter_map(move |cluster| self.letter(cluster))
    }

    /// The letters of `text` in the form by which they are compared, with everything else left out.
    pub fn fold(self, text: &str) -> String {
        spelt(self.letters(text))
    }

    /// [`Self::fold`], by [`Self::letter_as_written`].
    pub fn fold_as_written(self, text: &str) -> String {
        spelt(clusters(text).filter_map(|cluster| self.letter_as_written(cluster)))
    }

    /// `text` as a tile or a key shows it.
    pub fn capitals(self, text: &str) -> String {
        text.chars().map(|c| if c == 'i' && self.is_turkish { 'İ' } else { case::capital(c) }).collect()
    }
}

/// Each thing in `text` that a reader sees as one: a letter with its marks, or a piece of punctuation.
pub fn clusters(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let mut previous = rest.chars().next()?;
        let is_next = |&(at, c): &(usize, char)| {
            let is_joined = VIRAMAS.contains(&previous) && c.is_alphabetic() && !c.is_ascii();
            previous = c;
            at > 0 && !is_joined && !unicode::is_mark(c)
        };
        let cluster = &rest[..rest.char_indices().find(is_next).map_or(rest.len(), |(at, _)| at)];
        rest = &rest[cluster.len()..];
        Some(cluster)
    })
}

/// Letters as text.
pub fn spelt(letters: impl IntoIterator<Item = Letter>) -> String {
    letters.into_iter().flat_map(|letter| letter.0.into_iter().take_while(|&c| c != '\0')).collect()
}

/// Whether it is of a script in which [`Rule::letter`] may differ from [`Rule::letter_as_written`].
fn has_other_forms(character: char) -> bool {
    is_right_to_left(character) || matches!(character, 'Ａ'..='ｚ')
}

/// Whether a guess with this character may be judged otherwise than in the first two releases.
pub fn is_judged_anew(character: char) -> bool {
    has_other_forms(character) || Letter::single(character).is_syllabic()
}

/// A final form or a full-width letter, as the letter that it is.
pub fn usual_form(character: char) -> char {
    let code = u32::from(character);
    let usual = match character {
        'Ａ'..='ｚ' => code - FULL_WIDTH,
        _ if FINAL_FORMS.contains(&character) => code + 1,
        _ => code,
    };
    char::from_u32(usual).unwrap_or(character)
}

/// Whether a letter that starts with this is a whole syllable. Alphabets have capitals, or come early in Unicode.
pub fn is_syllable(character: char) -> bool {
    let is_cased = character.is_lowercase() || character.is_uppercase();
    character >= '\u{900}' && character.is_alphabetic() && !is_cased && !is_right_to_left(character)
}

/// By way of the capital, so that both of Greek's small sigmas give the same. Dotless ı would lose its meaning.
fn small(character: char) -> char {
    if character == 'ı' { character } else { case::small(case::capital(character)) }
}

/// Unicode does not take these apart.
fn without_stroke(letter: char) -> char {
    match letter {
        'đ' => 'd',
        'ħ' => 'h',
        'ı' => 'i',
        'ł' | 'ŀ' => 'l',
        'ø' => 'o',
        'ŧ' => 't',
        letter => letter,
    }
}

/// [`Rule::fold`], by the usual rule.
pub fn fold(text: &str) -> String {
    Rule::default().fold(text)
}
