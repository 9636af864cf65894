//! Small text files as one zip.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

/// Takes each file's name and text. They are stored as they are, being too small to be worth compressing. There is
/// no zip if two have the same name.
pub fn zip(files: impl IntoIterator<Item = (String, String)>) -> Option<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(name, SimpleFileOptions::DEFAULT).ok()?;
        archive.write_all(text.as_bytes()).ok()?;
    }
    Some(archive.finish().ok()?.into_inner())
}
