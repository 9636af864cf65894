//! The brackets and strings of JSON, Java, Python or JavaScript, without the names and numbers between them.

use std::borrow::Cow;

use crate::words::sheet::line_counter;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];
const DEEPEST: usize = 20;

pub struct Item<'a> {
    /// What stood before its colon or its equals sign.
    pub key: Option<Cow<'a, str>>,
    pub line: usize,
    pub value: Value<'a>,
}

pub enum Value<'a> {
    Text(Cow<'a, str>),
    /// Only brackets that have some string in them.
    Group(Vec<Item<'a>>),
}

/// The outermost items. There are none unless every bracket and string is closed, and every string is in its place.
pub fn read(text: &str) -> Option<Vec<Item<'_>>> {
    let mut line_at = line_counter(text);
    let mut outer: Vec<(Vec<Item>, Option<Cow<str>>, usize)> = Vec::new();
    let mut items: Vec<Item> = Vec::new();
    let mut key = None;
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let line = line_at(text.len() - rest.len());
        let mut after = &rest[first.len_utf8()..];
        let mut name = None;
        match first {
            '/' if rest.starts_with("/*") => after = after.split_once("*/")?.1,
            '#' | '/' => after = after.split_once('\n').map_or("", |(_, next)| next),
            ',' | ';' => key = None,
            _ if OPENERS.contains(&first) && outer.len() == DEEPEST => return None,
            _ if OPENERS.contains(&first) => outer.push((std::mem::take(&mut items), key.take(), line)),
            _ if CLOSERS.contains(&first) => {
                let (around, own_key, line) = outer.pop()?;
                let inside = std::mem::replace(&mut items, around);
                key = own_key;
                if !inside.is_empty() {
                    items.push(Item { key: key.take(), line, value: Value::Group(inside) });
                }
            }
            _ if QUOTES.contains(&first) => {
                let string;
                (string, after) = split_string(rest)?;
                if is_key(after) {
                    name = Some(string);
                } else {
                    items.push(Item { key: key.take(), line, value: Value::Text(string) });
                }
            }
            _ if first.is_alphanumeric() => {
                after = rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
                // An apostrophe in a word is prose.
                if after.starts_with(QUOTES) {
                    return None;
                }
                name = is_key(after).then(|| rest[..rest.len() - after.len()].into());
            }
            _ => {}
        }
        key = name.or(key);
        rest = after.trim_start();
    }
    outer.is_empty().then_some(items)
}

fn is_key(after: &str) -> bool {
    let after = after.trim_start();
    after.starts_with([':', '=']) && !after.starts_with("::")
}

/// The string that `text` starts with, and what follows it.
fn split_string(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let quote = text.chars().next()?;
    let mut is_escaped = false;
    let length = text[1..].find(|c: char| {
        let closes = c == quote && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        closes
    })?;
    let (quoted, rest) = text.split_at(length + 2);
    let raw = &quoted[1..=length];
    if !raw.contains('\\') {
        return Some((raw.into(), rest));
    }
    // JSON has the escapes of Java and Python, but not their single quotes.
    let unescaped = serde_json::from_str::<String>(quoted).unwrap_or_else(|_| raw.replace('\\', ""));
    Some((unescaped.into(), rest))
}
