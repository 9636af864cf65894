//! Recognises the names of columns, such as "Meaning", and the titles of lists, such as "Week 3".

use text::{case, tidy};

/// What a column holds, going by its name. The earlier a kind is listed, the better it serves as the hint.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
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

/// A name that has words of several kinds, such as "Example word", takes the first.
const NAMES: [(Kind, &str); 7] = [
    (
        Kind::Hint,
        "hint clue definition définition meaning description translation back comment indice traduction sens \
                  pista traducción significado definición bedeutung übersetzung hinweis",
    ),
    (Kind::Example, "example sentence exemple ejemplo beispiel"),
    (Kind::Other, "no no. nr nr. # id number topic category level gender unit week lesson tag note type"),
    (Kind::Side, "front"),
    (Kind::Word, "word term vocabulary vocab spelling mot palabra wort parola слово"),
    (Kind::Question, "question"),
    (Kind::Answer, "answer réponse"),
];
/// A line for each language, with its code and its names. tools/language-names.js writes it.
const LANGUAGES: &str = include_str!("languages.txt");
/// The words that end a title such as "Spelling Test", or come before its number.
const LIST_NAMES: &str = "list word spelling vocabulary vocab test quiz week unit lesson";
const LONGEST_NAME: usize = 60;

/// Whether `word` is one of `names`, singular or plural.
fn is_among(word: &str, names: &str) -> bool {
    names.split_whitespace().any(|name| name == word || (name.len() > 2 && Some(name) == word.strip_suffix('s')))
}

/// The line of [`LANGUAGES`] that has this name. It may have an extra `e`, as `anglaise` and `Englische` do.
pub(super) fn language(name: &str) -> Option<usize> {
    let name = case::lower(name);
    let is_it = |known: &str| name == known || (known.len() > 3 && name.strip_suffix('e') == Some(known));
    LANGUAGES.lines().position(|names| names.split(',').any(is_it))
}

/// The kind that a column's name suggests. Returns `None` unless every word of the name is known.
pub(super) fn kind(name: &str) -> Option<Kind> {
    let name = case::lower(&tidy(Some(name).filter(|name| name.len() <= LONGEST_NAME)?));
    let rank = |word: &str| {
        let side = || language(word).and(NAMES.iter().position(|(kind, _)| *kind == Kind::Side));
        NAMES.iter().position(|(_, names)| is_among(word, names)).or_else(side)
    };
    let words = name.split([' ', '_', '(', ')', '/', '*']).filter(|word| !["", "in", "the"].contains(word));
    let ranks: Vec<usize> = words.map(rank).collect::<Option<_>>()?;
    Some(NAMES[ranks.into_iter().min()?].0)
}

/// Whether a line could name a list, as "Week 3" or "Unit 2: Animals" does. "Last week" could, but may be an entry.
pub(super) fn could_name_a_list(line: &str) -> bool {
    let line = line.trim_matches(|c: char| c.is_whitespace() || c == ',');
    if line.len() >= 100 || !line.contains(' ') {
        return false;
    }
    // "shopping list" could be one of the words.
    let first_word = line.split(' ').next().unwrap_or_default();
    if line.starts_with(char::is_lowercase) && !is_among(first_word, LIST_NAMES) {
        return false;
    }
    let line = case::lower(line);
    let ends_in_name = |text: &str| {
        let text = text.trim_end_matches(|c: char| c.is_ascii_digit() || " #".contains(c));
        text.split_whitespace().next_back().is_some_and(|last| is_among(last, LIST_NAMES))
    };
    let is_numbered = |text: &str| text.trim_end().ends_with(|c: char| c.is_ascii_digit());
    match line.split_once([',', ';', ':', '\t', '|', '-', '–', '=']) {
        None => ends_in_name(&line),
        // "Week 1, Week 2" names two columns.
        Some((name, rest)) if name.split(' ').next() == rest.split_whitespace().next() => false,
        // Before a comma or a tab, "Week 3" is a cell of a table.
        Some((name, _)) if is_numbered(name) && !line.contains([',', ';', '\t', '|']) => ends_in_name(name),
        Some((name, _)) => ends_in_name(name) && is_numbered(&line) && ends_in_name(&line),
    }
}

/// Whether a line can only be a title or a note, as "Week 3", "# Animals" and "Name: ____" can.
pub(super) fn is_title(line: &str) -> bool {
    let line = line.trim_matches(|c: char| c.is_whitespace() || c == ',');
    let is_blank_to_fill = line.contains("___")
        && line.split_once(':').is_some_and(|(label, _)| is_among(&case::lower(label), "name date"));
    (line.ends_with(':') && line.contains(' '))
        || line.starts_with("sep=")
        || line.starts_with("# ")
        || is_blank_to_fill
        || (line.contains(|c: char| c.is_ascii_digit()) && could_name_a_list(line))
}

/// The title that starts a line such as "Spelling words: because, friend, people", with its colon.
pub(super) fn label(line: &str) -> Option<&str> {
    let (label, words) = line.split_once(": ")?;
    let is_name = || could_name_a_list(label) || (label.ends_with('s') && is_among(&case::lower(label), LIST_NAMES));
    (words.split(',').nth(2).is_some() && is_name()).then(|| &line[..=label.len()])
}
