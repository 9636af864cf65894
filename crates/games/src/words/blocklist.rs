//! Words that Chalkbox must never spell out.
//!
//! `blocked.txt` has one per line, in ROT13 so that nobody meets them by accident. An entry also blocks its
//! usual endings, unless it ends in a full stop, when it blocks only itself and its plural.

const BLOCKED: &str = include_str!("blocked.txt");
const ENDINGS: [&str; 8] = ["", "s", "es", "ed", "ing", "er", "ers", "y"];

fn rot13(folded: &str) -> String {
    let turned = |byte: u8| if byte.is_ascii_lowercase() { b'a' + (byte - b'a' + 13) % 26 } else { b'?' };
    folded.bytes().map(|byte| char::from(turned(byte))).collect()
}

/// Whether a word in lower-case A to Z is offensive.
pub fn is_offensive(folded: &str) -> bool {
    let coded = rot13(folded);
    BLOCKED.lines().any(|entry| {
        let (stem, endings) = entry.strip_suffix('.').map_or((entry, &ENDINGS[..]), |stem| (stem, &ENDINGS[..2]));
        coded.strip_prefix(stem).is_some_and(|ending| endings.contains(&rot13(ending).as_str()))
    })
}

/// Whether an offensive word lies anywhere within some letters. This suits shuffles, but not real words.
pub fn hides_offence(folded: &str) -> bool {
    let coded = rot13(folded);
    BLOCKED.lines().any(|entry| coded.contains(entry.trim_end_matches('.')))
}
