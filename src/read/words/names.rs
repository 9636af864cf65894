//! What headings call their columns.

use super::sheet::Row;
use crate::text::{case, tidy};

/// What a column holds, by its name. They are in the order in which they make a good hint.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Hint,
    /// One side of a card, which can be the word or the hint.
    Side,
    Question,
    Example,
    Answer,
    Word,
    /// Neither a word nor a hint.
    Other,
}

/// A name that has words of several roles, such as "Example word", takes the first.
const NAMES: [(Role, &str); 7] = [
    (
        Role::Hint,
        "hint clue definition définition meaning description translation back comment indice traduction sens \
                  pista traducción significado definición bedeutung übersetzung hinweis",
    ),
    (Role::Example, "example sentence exemple ejemplo beispiel"),
    (Role::Other, "no no. nr nr. # id number topic category level gender unit week lesson tag note type"),
    (Role::Side, "front"),
    (Role::Word, "word term vocabulary vocab spelling mot palabra wort parola слово"),
    (Role::Question, "question"),
    (Role::Answer, "answer réponse"),
];
/// Each language, by its names in several.
const LANGUAGES: [&str; 10] = [
    "english en anglais anglaise inglés englisch английский",
    "french fr français française francés französisch",
    "spanish es espagnol espagnole español spanisch",
    "german de allemand allemande alemán deutsch",
    "italian it italien italiano italienisch",
    "latin latein",
    "portuguese pt português",
    "russian ru русский",
    "polish pl polski",
    "japanese ja jp",
];
const LONGEST_NAME: usize = 60;

/// Whether `word` is one of `names`, singular or plural.
pub(super) fn is_among(word: &str, names: &str) -> bool {
    names.split_whitespace().any(|name| name == word || (name.len() > 2 && Some(name) == word.strip_suffix('s')))
}

fn language(word: &str) -> Option<usize> {
    LANGUAGES.iter().position(|names| is_among(word, names))
}

/// There is none unless every word of the name is known.
pub(super) fn role(name: &str) -> Option<Role> {
    let name = case::lower(&tidy(Some(name).filter(|name| name.len() <= LONGEST_NAME)?));
    let rank = |word: &str| match language(word) {
        Some(_) => NAMES.iter().position(|(role, _)| *role == Role::Side),
        None => NAMES.iter().position(|(_, names)| is_among(word, names)),
    };
    let words = name.split([' ', '_', '(', ')', '/', '*']).filter(|word| !["", "in", "the"].contains(word));
    let ranks: Vec<usize> = words.map(rank).collect::<Option<_>>()?;
    Some(NAMES[ranks.into_iter().min()?].0)
}

/// Whether a row names the columns of the row below it. `mot, word` and `anglais, English` are translations instead.
pub(super) fn is_heading(row: &Row, below: Option<&Row>) -> bool {
    let named: Vec<(&str, Role)> =
        row.filled().take(LONGEST_NAME).filter_map(|cell| Some((cell, role(cell)?))).collect();
    let language_of = |name: &str| language(&case::lower(name));
    match named[..] {
        [] | [(_, Role::Word), (_, Role::Word)] | [(_, Role::Hint), (_, Role::Hint)] => false,
        [(one, _), (other, _)] if language_of(one).is_some() => language_of(one) != language_of(other),
        [(name, role)] => role == Role::Word && below.is_some_and(|below| stands_out(name, row, below)),
        _ => named.iter().any(|&(_, role)| role != Role::Other),
    }
}

/// With no other name beside it, "word" could well be an entry, and all the more above "work" and "world".
fn stands_out(name: &str, row: &Row, below: &Row) -> bool {
    let start = |text: &str| case::lower(text).chars().take(3).collect::<String>();
    let is_capitalised = |cell: &str| cell.starts_with(char::is_uppercase);
    let first_below = below.filled().next().unwrap_or_default();
    match row.has_columns() {
        true => row.filled().all(is_capitalised) && !is_capitalised(first_below),
        false => (is_capitalised(name) || name == "words") && start(name) != start(first_below),
    }
}
