//! Small helpers for showing and exporting users' text.

/// Work on more bytes of text than this takes long enough to notice.
pub const HEAVY_BYTES: usize = 100_000;

/// At most `most` characters of `text`, with an ellipsis where it was cut.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// The start of `text` in quotation marks, for a message.
pub fn quoted(text: &str) -> String {
    format!("“{}”", clipped(text, 32))
}

/// `text` on one line, with single spaces and no invisible padding.
pub fn tidy(text: &str) -> String {
    // Ten thousand stored rounds pass their names and words through here.
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.into();
    }
    let visible = text.replace(['\u{feff}', '\u{200b}', '\u{ad}'], "");
    let words = visible.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<&str>>().join(" ")
}

/// `text` with `\n` for every kind of line end.
pub fn plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n")
}

/// Whether `new` keeps at least half of `old` at its two ends, as an edit does and a fresh paste does not.
pub fn is_edit_of(old: &str, new: &str) -> bool {
    let start = old.bytes().zip(new.bytes()).take_while(|(old, new)| old == new).count();
    let end = old.bytes().rev().zip(new.bytes().rev()).take_while(|(old, new)| old == new).count();
    2 * (start + end) >= old.len()
}

/// A stand-in that can be seen, for a space or a control character.
pub fn visible(character: char) -> char {
    match character {
        ' ' | '\u{a0}' => '␣',
        '\n' => '↵',
        '\t' => '⇥',
        '\0'..='\x1f' => char::from_u32(0x2400 + u32::from(character)).unwrap_or(character),
        _ => character,
    }
}

/// Whether a character belongs to a script that runs from right to left, such as Hebrew or Arabic.
pub fn is_right_to_left(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// A name or word for a sentence. One that runs from right to left would otherwise draw its neighbours along.
pub fn isolated(text: &str) -> String {
    if text.contains(is_right_to_left) { format!("\u{2068}{text}\u{2069}") } else { text.into() }
}

/// Items as in a sentence: "A, B and C".
pub fn listed(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// Lines as one value for a link. Commas part them, unless one of them has a comma, and then each ends a line.
pub fn write_list(items: &[String]) -> String {
    if items.iter().any(|item| item.contains(',')) { items.join("\n") + "\n" } else { items.join(",") }
}

/// What [`write_list`] wrote.
pub fn read_list(text: &str) -> Vec<String> {
    if text.contains('\n') {
        text.lines().map(String::from).collect()
    } else {
        text.split(',').map(String::from).collect()
    }
}

/// A number with commas between its thousands.
pub fn grouped(number: impl TryInto<u64>) -> String {
    match number.try_into().unwrap_or(0) {
        number @ ..1000 => number.to_string(),
        number => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A number and its noun: "1 stone", "2 misses".
pub fn counted(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(0);
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') || noun.ends_with("ch") => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(number))
}
