//! Turns a flashcard's markup into plain text.

use quick_xml::{Reader, events::Event};

/// Tags that stand for a space between two words.
const BREAKS: [&str; 8] = ["br", "div", "p", "li", "tr", "td", "hr", "img"];
/// Tags whose content is not for reading.
const HIDDEN: [&str; 3] = ["style", "script", "rt"];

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

/// The text of an entity such as `&eacute;` or `&#233;`. An unknown one stays as it was written.
pub(super) fn entity(name: &str) -> String {
    match name {
        // The rest of the text has already lost its no-break spaces and soft hyphens.
        "nbsp" => " ".into(),
        "shy" => String::new(),
        _ => html_escape::decode_html_entities(&format!("&{name};")).into(),
    }
}
