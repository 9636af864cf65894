//! The parts of a file that is really a zip, as .xlsx, .ods and .docx files are.

use std::io::{self, Cursor, Read};

use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};
use text::file::{OpenError, Unread};
use zip::ZipArchive;

/// The most that a file may unpack to.
pub const MAX_UNPACKED_BYTES: usize = 64 << 20;
/// The start of a part's name that shows a kind of file which Chalkbox does not read.
const OTHER_KINDS: [(&str, Unread); 3] =
    [("collection.anki2", Unread::Anki), ("ppt/", Unread::Slides), ("Index/", Unread::Apple)];

pub struct Package<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, OpenError> {
        let mut package = Self(ZipArchive::new(Cursor::new(bytes)).or(Err(OpenError::Damaged))?);
        if let Some(kind) = package.other_kind() {
            return Err(OpenError::Unread(kind));
        }
        package.check_size()?;
        Ok(package)
    }

    fn other_kind(&mut self) -> Option<Unread> {
        let has = |start: &str| self.0.file_names().any(|name| name.is_ok_and(|name| name.starts_with(start)));
        if let Some(&(_, kind)) = OTHER_KINDS.iter().find(|(start, _)| has(start)) {
            return Some(kind);
        }
        if has("xl/") || has("word/") {
            return None;
        }
        match self.text("mimetype") {
            Some(kind) if kind.contains("spreadsheet") => None,
            Some(kind) if kind.contains("opendocument.text") => Some(Unread::OtherDocument),
            _ => Some(Unread::Zip),
        }
    }

    /// A zip may lie about its sizes, so this counts what really comes out.
    fn check_size(&mut self) -> Result<(), OpenError> {
        let mut bytes_left = MAX_UNPACKED_BYTES as u64;
        for index in 0..self.0.len() {
            let file = self.0.by_index(index).or(Err(OpenError::Damaged))?;
            if file.size() > bytes_left {
                return Err(OpenError::TooLarge);
            }
            let size = io::copy(&mut file.take(bytes_left + 1), &mut io::sink()).or(Err(OpenError::Damaged))?;
            bytes_left = bytes_left.checked_sub(size).ok_or(OpenError::TooLarge)?;
        }
        Ok(())
    }

    pub fn text(&mut self, part: &str) -> Option<String> {
        io::read_to_string(self.0.by_name(part).ok()?.take(MAX_UNPACKED_BYTES as u64)).ok()
    }
}

/// Each opening tag of some XML, as far as that is sound.
pub fn tags(xml: &str) -> impl Iterator<Item = BytesStart<'_>> {
    let mut reader = Reader::from_str(xml);
    let events = std::iter::from_fn(move || reader.read_event().ok().filter(|event| *event != Event::Eof));
    events.filter_map(|event| if let Event::Start(tag) | Event::Empty(tag) = event { Some(tag) } else { None })
}

pub fn is_named(tag: &BytesStart, name: &str) -> bool {
    tag.local_name().as_ref() == name
}

/// An attribute's value, whatever its prefix.
pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(quick_xml::escape::unescape(&found.value).ok()?.into())
}
