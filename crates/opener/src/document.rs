//! The text of a Word document: a line for each paragraph, and for each row of a table, with tabs between its cells.

use quick_xml::{Reader, escape::unescape, events::Event};
use text::file::OpenError;

pub fn text(xml: &str) -> Result<String, OpenError> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut text = String::new();
    let mut tables = 0_usize;
    loop {
        // Within a cell, a tab or a new line would start another cell or row.
        let outside_tables = |mark: char| if tables == 0 { mark } else { ' ' };
        match reader.read_event().or(Err(OpenError::Damaged))? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "t" => {
                    let raw = reader.read_text(tag.name()).or(Err(OpenError::Damaged))?;
                    text += &unescape(&raw).or(Err(OpenError::Damaged))?;
                }
                // A paragraph's settings list its tab stops, and a fallback repeats what stands before it.
                "pPr" | "Fallback" => _ = reader.read_to_end(tag.name()).or(Err(OpenError::Damaged))?,
                "tab" => text.push(outside_tables('\t')),
                "br" => text.push(outside_tables('\n')),
                "noBreakHyphen" => text.push('-'),
                "tbl" => tables += 1,
                _ => {}
            },
            Event::End(tag) => match tag.local_name().as_ref() {
                "p" => text.push(outside_tables('\n')),
                "tc" if tables == 1 => end_with(&mut text, ' ', '\t'),
                "tr" if tables == 1 => end_with(&mut text, '\t', '\n'),
                "tbl" => tables = tables.saturating_sub(1),
                _ => {}
            },
            Event::Eof if text.trim().is_empty() => return Err(OpenError::Empty),
            Event::Eof => return Ok(text.trim_end().into()),
            _ => {}
        }
    }
}

/// Puts `mark` in place of any `padding` at the end of `text`.
fn end_with(text: &mut String, padding: char, mark: char) {
    text.truncate(text.trim_end_matches(padding).len());
    text.push(mark);
}
