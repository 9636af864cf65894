//! The puzzle dictionary: one file per category, with lines of `word | level | hint`.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Entry, Word};

/// Each category's file in assets/words/puzzles, and its title.
pub const CATEGORIES: [(&str, &str); 18] = [
    ("animals", "Animals"),
    ("arts", "Art and music"),
    ("body", "Body and health"),
    ("clothes", "Clothes"),
    ("feelings", "Feelings"),
    ("food", "Food and drink"),
    ("home", "Home"),
    ("jobs", "People and jobs"),
    ("maths", "Maths"),
    ("nature", "Nature"),
    ("school", "School and language"),
    ("science", "Science"),
    ("space", "Earth and space"),
    ("sport", "Sport and games"),
    ("stories", "Stories and history"),
    ("technology", "Technology"),
    ("travel", "Travel and places"),
    ("weather", "Weather and time"),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

/// A word of the dictionary.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DictionaryWord {
    pub entry: Entry,
    pub category: &'static str,
    pub level: Level,
}

/// Which of the dictionary's words to play. An empty category means any.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub level: Option<Level>,
    pub category: String,
}

impl Filter {
    pub fn easy() -> Self {
        Self { level: Some(Level::Easy), category: String::new() }
    }

    /// The words that it allows.
    pub fn pool<'a>(&self, dictionary: &'a [DictionaryWord]) -> impl Iterator<Item = &'a DictionaryWord> {
        dictionary.iter().filter(|listed| {
            self.level.is_none_or(|level| level == listed.level)
                && (self.category.is_empty() || self.category == listed.category)
        })
    }
}

/// A line that is not `word | level | hint`.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line} of {category}.txt is not “word | level | hint”")]
pub struct BadLine {
    pub category: &'static str,
    pub line: usize,
}

/// Reads one category's file. Blank lines, and those that start with `#`, are left out.
pub fn read_category(category: &'static str, text: &str) -> Result<Vec<DictionaryWord>, BadLine> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty() && !line.starts_with('#'));
    lines.map(|(line, text)| read_line(category, text).ok_or(BadLine { category, line })).collect()
}

/// Reads all the categories' files as one text, in which each follows a line such as `[animals]`.
///
/// Returns `None` if a category is missing, or a line cannot be read.
pub fn read_joined(text: &str) -> Option<Vec<DictionaryWord>> {
    let sections: HashMap<&str, &str> = text.split("\n[").filter_map(|section| section.split_once(']')).collect();
    let mut dictionary = Vec::new();
    for (category, _) in CATEGORIES {
        dictionary.extend(read_category(category, sections.get(category)?).ok()?);
    }
    Some(dictionary)
}

fn read_line(category: &'static str, line: &str) -> Option<DictionaryWord> {
    let (word, rest) = line.split_once('|')?;
    let (level, hint) = rest.split_once('|')?;
    let level = match level.trim() {
        "easy" => Level::Easy,
        "medium" => Level::Medium,
        "hard" => Level::Hard,
        _ => return None,
    };
    Some(DictionaryWord { entry: Entry { word: Word::parse(word).ok()?, hint: hint.trim().into() }, category, level })
}
