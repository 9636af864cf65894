//! A word, as typed, that is known to be playable.

use serde::{Deserialize, Serialize};
use text::{counted, tidy, unicode};

use super::letter::{Letter, Rule, clusters, fold, is_syllable, spelt};

pub const MIN_LETTERS: usize = 2;
pub const MAX_LETTERS: usize = 30;
/// Room for accents and punctuation around the most letters.
const MAX_CHARACTERS: usize = 4 * MAX_LETTERS;
const PUNCTUATION: &str = " -‐‑–—'’‘\"“”„«».,;:!?¿¡()[]/&…·。、，！？・「」（）〜～،؛؟׳״־।";
/// In a stored word or a link, these come first to say that accents count, and that the word is Turkish.
const ACCENTS_COUNT: &str = "=";
const TURKISH: &str = "~";
/// The letters that an answer may spell as two.
const LIGATURES: [(&str, &str); 3] = [("ß", "ss"), ("œ", "oe"), ("æ", "ae")];
/// Letters that keyboards write in two ways: in Romanian, and in Persian and Arabic.
const TWINS: [[char; 2]; 6] = [['ș', 'ş'], ['Ș', 'Ş'], ['ț', 'ţ'], ['Ț', 'Ţ'], ['ک', 'ك'], ['ی', 'ي']];
/// Vietnamese puts its tone on either vowel of these pairs: `hòa` and `hoà` are both right.
const GLIDES: [(char, char); 3] = [('o', 'a'), ('o', 'e'), ('u', 'y')];
const TONES: [char; 5] = ['\u{300}', '\u{301}', '\u{303}', '\u{309}', '\u{323}'];

/// Why some text is not a word.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    #[error("{} is not allowed: use letters only.", name(*.0))]
    NotALetter(char),
    #[error("A word has {MIN_LETTERS} to {MAX_LETTERS} letters, and this has {}.", counted(*.0, "letter"))]
    Length(usize),
    #[error("A word has at most {MAX_CHARACTERS} characters, counting accents and punctuation.")]
    Padded,
}

fn name(character: char) -> String {
    match character {
        ' ' => "A space".into(),
        '-' => "The hyphen “-”".into(),
        _ => format!("“{character}”"),
    }
}

/// 2 to 30 letters of any alphabet, perhaps with spaces and punctuation among them, and the rule for comparing them.
/// One letter is enough where it is a whole syllable, as in `犬` or `물`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Word {
    text: String,
    rule: Rule,
}

/// One place in a word: a letter with its accents, or a piece of punctuation.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Glyph {
    /// In capitals, so that the case gives nothing away.
    pub shown: String,
    pub letter: Option<Letter>,
}

impl Glyph {
    fn of(cluster: &str, rule: Rule) -> Self {
        Self { shown: rule.capitals(cluster), letter: rule.letter(cluster) }
    }
}

impl Word {
    /// Reads an entry of a list, such as `ice cream` or `¿cómo estás?`.
    pub fn parse(text: &str) -> Result<Self, WordError> {
        let word = Self { text: tidy(text), rule: Rule::default() };
        check_characters(&word.text)?;
        match word.letter_count() {
            MIN_LETTERS..=MAX_LETTERS if word.text.chars().count() > MAX_CHARACTERS => Err(WordError::Padded),
            MIN_LETTERS..=MAX_LETTERS => Ok(word),
            1 if word.text.contains(is_syllable) && word.text.chars().count() <= MAX_CHARACTERS => Ok(word),
            length => Err(WordError::Length(length)),
        }
    }

    pub fn with_rule(self, rule: Rule) -> Self {
        Self { rule, ..self }
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn capitals(&self) -> String {
        self.rule.capitals(&self.text)
    }

    /// The letters in the small form by which words are compared.
    pub fn folded(&self) -> String {
        self.rule.fold(&self.text)
    }

    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        self.rule.letters(&self.text)
    }

    pub fn letter_count(&self) -> usize {
        clusters(&self.text).filter(|cluster| cluster.starts_with(char::is_alphabetic)).count()
    }

    pub fn glyphs(&self) -> Vec<Glyph> {
        clusters(&self.text).map(|cluster| Glyph::of(cluster, self.rule)).collect()
    }

    /// Whether all its letters are A to Z, so that it could be an English word.
    pub fn has_english_letters(&self) -> bool {
        self.letters().all(Letter::is_english)
    }

    /// `typed`, with each letter that keyboards write in two ways as this word writes it.
    pub fn respelt(&self, typed: &str) -> String {
        let own = self.text.clone() + &self.folded() + &self.capitals();
        let respelt = |letter: char| {
            let twins = TWINS.iter().find(|twins| twins.contains(&letter) && !own.contains(letter));
            twins.and_then(|twins| twins.iter().copied().find(|&twin| own.contains(twin))).unwrap_or(letter)
        };
        typed.chars().map(respelt).collect()
    }

    /// Whether `typed` is one side of a word such as `sofa / couch`.
    pub fn is_alternative(&self, typed: &str) -> bool {
        let typed = spelt_out(&self.rule.fold(&self.respelt(typed)));
        let is_it = |side: &str| Self::parse(side).is_ok() && spelt_out(&self.rule.fold(side)) == typed;
        self.text.contains('/') && self.text.split('/').any(is_it)
    }

    /// The letters of a typed answer, as this word has them. It may spell ß, œ and æ as two letters each.
    ///
    /// ```
    /// use games::words::{Word, shown};
    /// assert_eq!(shown(&Word::parse("Straße").unwrap().read_answer("assert")), "AßERT");
    /// ```
    pub fn read_answer(&self, typed: &str) -> Vec<Glyph> {
        let typed = &self.respelt(typed);
        let own: Vec<Glyph> = self.glyphs().into_iter().filter(|glyph| glyph.letter.is_some()).collect();
        let folded = self.rule.fold(typed);
        if folded != self.folded() && spelt_out(&folded) == spelt_out(&self.folded()) {
            return own;
        }
        let mut answer: Vec<Glyph> = clusters(typed).flat_map(|cluster| self.unjoined(cluster, &own)).collect();
        answer.retain(|glyph| glyph.letter.is_some());
        for (ligature, pair) in LIGATURES {
            let wanted = Glyph::of(ligature, self.rule);
            let count = |glyphs: &[Glyph]| glyphs.iter().filter(|glyph| glyph.letter == wanted.letter).count();
            let is_pair = |glyphs: &[Glyph]| spelt(glyphs.iter().filter_map(|glyph| glyph.letter)) == pair;
            while let Some(at) = answer.windows(2).position(is_pair).filter(|_| count(&answer) < count(&own)) {
                answer.splice(at..at + 2, [wanted.clone()]);
            }
        }
        answer
    }

    /// Whether an answer would be right, were it not that accents count.
    pub fn differs_only_in_accents(&self, typed: &str) -> bool {
        spelt_out(&fold(typed)) == spelt_out(&fold(&self.text))
            && spelt_out(&self.rule.fold(typed)) != spelt_out(&self.folded())
    }

    /// Hindi's `त्` and `ज` join when they meet, so a cluster may be several of the word's `own` letters.
    fn unjoined(&self, mut cluster: &str, own: &[Glyph]) -> Vec<Glyph> {
        let has = |glyph: &Glyph| own.iter().any(|other| other.letter == glyph.letter);
        let mut parts = Vec::new();
        while !has(&Glyph::of(cluster, self.rule)) {
            let starts_it = |glyph: &&Glyph| {
                cluster.strip_prefix(&glyph.shown).is_some_and(|rest| {
                    glyph.shown.ends_with(|c: char| !c.is_alphabetic()) && rest.starts_with(char::is_alphabetic)
                })
            };
            let Some(first) = own.iter().filter(starts_it).max_by_key(|glyph| glyph.shown.len()) else { break };
            cluster = &cluster[first.shown.len()..];
            parts.push(first.clone());
        }
        parts.push(Glyph::of(cluster, self.rule));
        parts
    }
}

/// What two right spellings of a word share.
fn spelt_out(folded: &str) -> String {
    let mut text = LIGATURES.iter().fold(folded.into(), |text: String, (ligature, pair)| text.replace(ligature, pair));
    if !text.is_ascii() {
        text = unicode::decomposed(&text);
        for (first, second) in GLIDES {
            for tone in TONES {
                text = text.replace(&format!("{first}{tone}{second}"), &format!("{first}{second}{tone}"));
            }
        }
    }
    text
}

/// Glyphs as text.
pub fn shown(glyphs: &[Glyph]) -> String {
    glyphs.iter().map(|glyph| glyph.shown.as_str()).collect()
}

/// The stored form: the text, after the marks of any rule but the usual one.
impl From<Word> for String {
    fn from(Word { text, rule }: Word) -> Self {
        let accents = if rule.accents_count { ACCENTS_COUNT } else { "" };
        let turkish = if rule.is_turkish { TURKISH } else { "" };
        [accents, turkish, &text].concat()
    }
}

impl TryFrom<String> for Word {
    type Error = WordError;

    fn try_from(stored: String) -> Result<Self, WordError> {
        let accents_count = stored.starts_with(ACCENTS_COUNT);
        let text = stored.strip_prefix(ACCENTS_COUNT).unwrap_or(&stored);
        let is_turkish = text.starts_with(TURKISH);
        let text = text.strip_prefix(TURKISH).unwrap_or(text);
        Ok(Self::parse(text)?.with_rule(Rule { accents_count, is_turkish }))
    }
}

/// Checks that `text` has only what a word may have.
pub fn check_characters(text: &str) -> Result<(), WordError> {
    let belongs = |c: char| c.is_alphabetic() || PUNCTUATION.contains(c) || ('\u{300}'..='\u{36f}').contains(&c);
    clusters(text)
        .filter_map(|cluster| cluster.chars().next())
        .find(|&c| !belongs(c))
        .map_or(Ok(()), |c| Err(WordError::NotALetter(c)))
}
