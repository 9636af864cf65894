//! `games::archive` as b198f3a released it. This file never changes.

use chalkbox::games::archive;

fn _zip(files: impl IntoIterator<Item = (String, String)>) -> Option<Vec<u8>> {
    archive::zip(files)
}
