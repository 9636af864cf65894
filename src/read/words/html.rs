//! Turns a flashcard's markup into plain text.

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// Tags that part the words on either side of them.
const BREAKS: [&str; 8] = ["br", "div", "p", "li", "tr", "td", "hr", "img"];
/// Tags whose content is not for reading.
const HIDDEN: [&str; 3] = ["style", "script", "rt"];

/// Whether a text has what Anki's editor puts in a card, and nobody types.
pub(super) fn is_from_anki(text: &str) -> bool {
    ["<br>", "<br />", "<div>", "&nbsp;", "[sound:"].iter().any(|sign| text.contains(sign))
}

pub(super) fn to_text(html: &str) -> String {
    let mut emitter: DefaultEmitter = DefaultEmitter::default();
    // As in a browser, a `<` inside a script or a style sheet then opens no tag.
    emitter.naively_switch_states(true);
    let mut text = String::new();
    let mut is_hidden = false;
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::String(piece) if !is_hidden => text += &String::from_utf8_lossy(&piece),
            Token::StartTag(tag) if is_among(&tag.name, &HIDDEN) => is_hidden = true,
            Token::EndTag(tag) if is_among(&tag.name, &HIDDEN) => is_hidden = false,
            Token::StartTag(tag) if is_among(&tag.name, &BREAKS) => text.push(' '),
            Token::EndTag(tag) if is_among(&tag.name, &BREAKS) => text.push(' '),
            _ => {}
        }
    }
    text.replace('\u{a0}', " ")
}

fn is_among(name: &[u8], names: &[&str]) -> bool {
    names.iter().any(|known| known.as_bytes() == name)
}

/// Without Anki's `[sound:…]`, and with the answer in place of each `{{c1::answer::hint}}`.
pub(super) fn without_anki_tags(card: &str) -> String {
    let silent: String = pieces(card, "[sound:", "]").map(|(before, _)| before).collect();
    let shown = pieces(&silent, "{{c", "}}")
        .map(|(before, cloze)| [before, cloze.and_then(|cloze| cloze.split("::").nth(1)).unwrap_or_default()]);
    shown.flatten().collect()
}

/// Each stretch of text, with what stands between the `open` and the `close` that follow it.
fn pieces<'a>(text: &'a str, open: &str, close: &str) -> impl Iterator<Item = (&'a str, Option<&'a str>)> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let closed =
            text.find(open).and_then(|first| Some(first + open.len() + text[first + open.len()..].find(close)?));
        let Some(closed) = closed else { return Some((text, None)) };
        rest = Some(&text[closed + close.len()..]);
        // The last opening is the one that is closed.
        text[..closed].rsplit_once(open).map(|(before, inside)| (before, Some(inside)))
    })
}
