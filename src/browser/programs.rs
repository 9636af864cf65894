//! The complete programs: whether they are shown, in which language, and fetching them.

use gloo::utils::document_element;

use super::{storage, tab, word_data::fetch_file};
use crate::{
    app::site,
    teach::listing::{Language, Listing},
};

const LANGUAGE: &str = "language";
const CODE: &str = "code";

/// Whether this copy of the site, or a link that this tab has followed, leaves them out.
pub fn are_left_out() -> bool {
    document_element().has_attribute(site::WITHOUT_CODE) || tab::note(CODE).is_some_and(|setting| setting == "off")
}

/// A teacher's choice holds for the whole tab.
pub(crate) fn set_left_out(are_left_out: bool) {
    tab::set_note(CODE, if are_left_out { "off" } else { "on" });
}

pub fn language() -> Language {
    let name = storage::note(LANGUAGE);
    Language::ALL.into_iter().find(|language| name.as_deref() == Some(language.name())).unwrap_or_default()
}

pub fn set_language(language: Language) {
    storage::set_note(LANGUAGE, language.name());
}

pub async fn fetch(file_name: &str) -> Option<Listing> {
    fetch_file(&format!("{}/{file_name}", site::CODE), Listing::read).await
}
