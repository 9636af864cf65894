//! A list's way from a file, and to one.

use games::words::WordList;
use pages::{
    Opened,
    lists::editor::{Action, News},
};
use readers::words::{ListError, MAX_BYTES, Source, to_csv};
use text::{encoding::Encoding, file::Contents};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::Callback;

use crate::browser::{files, strings};

/// Any text within the limit is taken, whether or not it makes a list, so that it can be put right on the page.
pub fn open(file: File, dispatch: Callback<Action>) {
    dispatch.emit(Action::Tell(News::Opening));
    spawn_local(async move {
        match files::latest(files::read_contents(&file, MAX_BYTES, &ListError::TooLarge.to_string())).await {
            Some(Ok((file, contents))) => dispatch.emit(opening_of(&file, contents)),
            Some(Err(reason)) => dispatch.emit(Action::Tell(News::FileRefused(reason))),
            None => {}
        }
    });
}

fn opening_of(file: &Opened, contents: Contents) -> Action {
    let name = file.name.rsplit_once('.').map_or(&*file.name, |(stem, _)| stem).into();
    match contents {
        Contents::Workbook(sheets) => Action::OpenWorkbook(name, sheets),
        Contents::Text { encoding, text } => {
            let mut list = Source { name, ..Source::default() };
            list.set_decoded(&file.bytes, Encoding::labelled(&encoding).unwrap_or(Encoding::Utf8), text);
            Action::Open(list)
        }
    }
}

pub fn decoded_as(list: &Source, encoding: Encoding) -> Source {
    let mut list = list.clone();
    if let Some(bytes) = list.bytes() {
        list.set_decoded(&bytes, encoding, strings::decode(&bytes, encoding));
    }
    list
}

pub fn save(list: &WordList, separator: &str) {
    let csv = to_csv(&list.entries, separator);
    files::save(&format!("{}.csv", if list.name.is_empty() { "words" } else { &list.name }), csv.as_bytes());
}
