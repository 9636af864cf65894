//! Small helpers for showing and exporting users' text.

/// Work on more bytes of text than this takes long enough to notice.
pub(crate) const HEAVY_BYTES: usize = 100_000;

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

/// Items as in a sentence: "A, B and C".
pub fn listed(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// One line of CSV or tab-separated text, in which no cell can become a formula.
pub fn spreadsheet_row(cells: &[String], separator: &str) -> String {
    let cell = |text: &String| {
        let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) && text.parse::<i64>().is_err();
        // Where the list separator is a semicolon, a spreadsheet starts a new cell after one.
        let guarded = ["=", "+", "-", "@"]
            .iter()
            .fold(text.clone(), |text, sign| text.replace(&format!(";{sign}"), &format!(";'{sign}")));
        let guarded = if is_formula { format!("'{guarded}") } else { guarded };
        if guarded.contains(['"', ',', ';', '\t', '\n', '\r']) {
            format!("\"{}\"", guarded.replace('"', "\"\""))
        } else {
            guarded
        }
    };
    cells.iter().map(cell).collect::<Vec<String>>().join(separator) + "\r\n"
}
