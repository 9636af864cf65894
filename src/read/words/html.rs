//! Turns a flashcard's markup into plain text.

use quick_xml::events::BytesRef;

use crate::text::case;

#[rustfmt::skip]
const ENTITIES: [(&str, &str); 24] = [
    ("amp", "&"), ("lt", "<"), ("gt", ">"), ("quot", "\""), ("apos", "'"), ("nbsp", " "), ("shy", ""), ("hellip", "…"),
    ("ndash", "–"), ("mdash", "—"), ("lsquo", "‘"), ("rsquo", "’"), ("ldquo", "“"), ("rdquo", "”"), ("laquo", "«"),
    ("raquo", "»"), ("iquest", "¿"), ("iexcl", "¡"), ("szlig", "ß"), ("aelig", "æ"), ("oelig", "œ"), ("oslash", "ø"),
    ("deg", "°"), ("rarr", "→"),
];
/// The ends of names such as `eacute`.
#[rustfmt::skip]
const ACCENTS: [(&str, &str); 8] = [
    ("grave", "\u{300}"), ("acute", "\u{301}"), ("circ", "\u{302}"), ("tilde", "\u{303}"), ("uml", "\u{308}"),
    ("ring", "\u{30a}"), ("caron", "\u{30c}"), ("cedil", "\u{327}"),
];
/// Tags that part the words on either side of them.
const BREAKS: [&str; 8] = ["br", "div", "p", "li", "tr", "td", "hr", "img"];
/// Tags whose content is not for reading.
const HIDDEN: [&str; 3] = ["style", "script", "rt"];

/// Whether a text has what Anki's editor puts in a card, and nobody types.
pub(super) fn is_from_anki(text: &str) -> bool {
    ["<br>", "<br />", "<div>", "&nbsp;", "[sound:"].iter().any(|sign| text.contains(sign))
}

pub(super) fn to_text(html: &str) -> String {
    let (mut text, mut is_hidden) = (String::new(), false);
    for (before, tag) in pieces(html, "<", ">") {
        text += if is_hidden { "" } else { before };
        let Some(tag) = tag else { break };
        let name = tag.trim_start_matches('/').split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        let is_among = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        if !tag.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/' || c == '!') {
            text.extend(["<", tag, ">"]);
        } else if is_among(&HIDDEN) {
            is_hidden = !tag.starts_with('/');
        } else if is_among(&BREAKS) {
            text.push(' ');
        }
    }
    let parts =
        pieces(&text, "&", ";").map(|(before, name)| before.to_string() + &name.map(entity).unwrap_or_default());
    parts.collect()
}

/// The text of `&name;`. HTML has two thousand names, and one that is not known here stays as it is.
pub(super) fn entity(name: &str) -> String {
    let numbered = || BytesRef::new(name).resolve_char_ref().ok().flatten().map(String::from);
    let named = || ENTITIES.iter().find(|known| known.0 == name).map(|known| known.1.into());
    let accented = || {
        let (letter, accent) = name.split_at_checked(1)?;
        Some(case::composed(&[letter, ACCENTS.iter().find(|known| known.0 == accent)?.1].concat()).into())
    };
    numbered().or_else(named).or_else(accented).unwrap_or_else(|| format!("&{name};"))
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
        // The last opening is the one that is closed, as in `1 < 2<br>`.
        text[..closed].rsplit_once(open).map(|(before, inside)| (before, Some(inside)))
    })
}
