//! A list's way from a file, and to one.

use web_sys::File;
use yew::Callback;

use crate::{
    app::Opened,
    browser::{device, files, text},
    read::words::{ListError, MAX_BYTES, export::to_csv, source::Source},
    rules::words::WordList,
    text::encoding::{self, Encoding},
};

/// Any text within the limit is taken, whether or not it makes a list, so that it can be put right on the page.
pub fn open(file: &File, done: &Callback<Result<Source, String>>) {
    let decode = |file: Result<Opened, String>| {
        let Opened { name, bytes } = file?;
        let (encoding, text) =
            encoding::decode_any(&bytes, &device::language(), &text::decode).map_err(|error| error.to_string())?;
        if text.len() > MAX_BYTES {
            return Err(ListError::TooLarge.to_string());
        }
        let mut list =
            Source { name: name.rsplit_once('.').map_or(&*name, |(stem, _)| stem).into(), ..Source::default() };
        list.set_decoded(&bytes, encoding, text);
        Ok(list)
    };
    files::open(file, files::as_utf16(MAX_BYTES), &ListError::TooLarge, done.reform(decode));
}

pub fn decoded_as(list: &Source, encoding: Encoding) -> Source {
    let mut list = list.clone();
    if let Some(bytes) = list.bytes() {
        list.set_decoded(&bytes, encoding, text::decode(&bytes, encoding));
    }
    list
}

pub fn save(list: &WordList) {
    // Where a comma is the decimal point, Excel expects semicolons.
    let csv = to_csv(&list.entries, if device::has_decimal_comma() { ";" } else { "," });
    files::save(&format!("{}.csv", if list.name.is_empty() { "words" } else { &list.name }), csv.as_bytes());
}
