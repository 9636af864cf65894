//! Turns a flashcard's markup into plain text.

use quick_xml::{
    Reader,
    events::{BytesRef, Event},
};
use text::case;

/// The names that flashcards use. HTML's whole table of two thousand would add 20 KB to the program.
#[rustfmt::skip]
const ENTITIES: [(&str, &str); 25] = [
    ("amp", "&"), ("lt", "<"), ("gt", ">"), ("quot", "\""), ("apos", "'"), ("nbsp", " "), ("shy", ""), ("hellip", "…"),
    ("ndash", "–"), ("mdash", "—"), ("lsquo", "‘"), ("rsquo", "’"), ("ldquo", "“"), ("rdquo", "”"), ("laquo", "«"),
    ("raquo", "»"), ("iquest", "¿"), ("iexcl", "¡"), ("szlig", "ß"), ("aelig", "æ"), ("oelig", "œ"), ("oslash", "ø"),
    ("deg", "°"), ("rarr", "→"), ("euro", "€"),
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
    ["<br>", "<br />", "<div>", "<hr id", "&nbsp;", "[sound:"].iter().any(|sign| text.contains(sign))
}

/// The back of a card repeats its front, above a rule such as `<hr id=answer>`.
pub(super) fn without_front(card: &str) -> &str {
    let back = card.split_once("<hr id").and_then(|(_, rest)| rest.split_once('>'));
    back.filter(|(id, _)| id.contains("answer")).map_or(card, |(_, back)| back)
}

pub(super) fn to_text(html: &str) -> String {
    let markup = with_stray_signs_escaped(html);
    let mut reader = Reader::from_str(&markup);
    let config = reader.config_mut();
    config.check_end_names = false;
    config.allow_unmatched_ends = true;
    config.allow_dangling_amp = true;

    let mut text = String::new();
    let mut is_hidden = false;
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event();
        let written = markup.get(start..reader.buffer_position() as usize).unwrap_or_default();
        match event {
            Ok(Event::Eof) => return text,
            // A tag that is never closed is only text.
            Err(_) => return text + markup.get(start..).unwrap_or_default(),
            Ok(Event::Start(_)) if is_among(written, &HIDDEN) => is_hidden = true,
            Ok(Event::End(_)) if is_among(written, &HIDDEN) => is_hidden = false,
            Ok(_) if is_hidden => {}
            Ok(Event::Text(_)) => text += written,
            Ok(Event::GeneralRef(_)) => text += &entity(written.trim_matches(['&', ';'])),
            Ok(_) if is_among(written, &BREAKS) => text.push(' '),
            Ok(_) => {}
        }
    }
}

/// HTML lets a `<` that opens no tag stand for itself, as in `1 < 2`, but XML does not.
fn with_stray_signs_escaped(html: &str) -> String {
    let mut parts = html.split('<');
    let first = parts.next().unwrap_or_default();
    let opens_tag = |part: &str| part.starts_with(|first: char| first.is_ascii_alphabetic() || "/!".contains(first));
    [first].into_iter().chain(parts.flat_map(|part| [if opens_tag(part) { "<" } else { "&lt;" }, part])).collect()
}

fn is_among(tag: &str, names: &[&str]) -> bool {
    let name = tag.trim_start_matches(['<', '/']).split(|character: char| !character.is_ascii_alphanumeric()).next();
    names.iter().any(|known| known.eq_ignore_ascii_case(name.unwrap_or_default()))
}

/// The text of `&name;`. A name that is not known here stays as it is.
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
        // The last opening is the one that is closed.
        text[..closed].rsplit_once(open).map(|(before, inside)| (before, Some(inside)))
    })
}
