//! The brackets and strings of JSON, Java, Python or JavaScript, without the names and numbers between them.

use std::borrow::Cow;

use crate::line_counter::LineCounter;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];
const MAX_DEPTH: usize = 20;

pub(super) struct Item<'a> {
    /// The `ant` of `"ant": "an insect"` or of `ant = "an insect"`.
    pub key: Option<Cow<'a, str>>,
    pub line: usize,
    pub value: Value<'a>,
}

pub(super) enum Value<'a> {
    Text(Cow<'a, str>),
    /// A pair of brackets. Those that hold no string are left out.
    Group(Vec<Item<'a>>),
}

/// The outermost items. Returns `None` if the text is not code: a bracket or string is left open, or it has a `don't`.
pub(super) fn read(text: &str) -> Option<Vec<Item<'_>>> {
    let mut lines = LineCounter::new(text);
    // For each open bracket: the items before it, its key and its line.
    let mut outer: Vec<(Vec<Item>, Option<Cow<str>>, usize)> = Vec::new();
    let mut items: Vec<Item> = Vec::new();
    let mut key = None;
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let line = lines.line_at(text.len() - rest.len());
        let mut after = &rest[first.len_utf8()..];
        let mut name = None;
        match first {
            '/' if rest.starts_with("/*") => after = after.split_once("*/")?.1,
            '#' | '/' => after = after.split_once('\n').map_or("", |(_, next)| next),
            ',' | ';' => key = None,
            _ if OPENERS.contains(&first) && outer.len() == MAX_DEPTH => return None,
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
