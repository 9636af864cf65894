//! Messages: refusals, outcomes, and trouble with storage or the network.

use yew::prelude::*;

use super::button;
use crate::{
    browser::{
        focus::{self, TITLE},
        storage, word_data,
    },
    games::{number::counted, saved::Unreadable, text::listed},
};

/// A refusal. There is nothing when the text is empty.
pub fn alert(text: &str) -> Html {
    html! { if !text.is_empty() { <p class="alert" role="alert">{ text }</p> } }
}

/// The outcome of a move. It is always there, as a live region must exist before its message does.
pub fn status(text: &str) -> Html {
    html! { <p class="status" role="status">{ text }</p> }
}

/// A [`status`] that goes on to spell something out, for screen readers alone.
pub fn spelled_status(text: &str, spelling: &str) -> Html {
    html! { <p class="status" role="status"><span>{ text }</span>{ " " }<span class="spoken">{ spelling }</span></p> }
}

/// What to say after trying to copy.
pub fn copied(succeeded: bool) -> &'static str {
    if succeeded { "Copied." } else { "The browser would not copy. Select the text and copy it by hand." }
}

fn notice(text: &str, action: Html) -> Html {
    html! { <div class="notice"><p role="alert">{ text }</p>{ action }</div> }
}

/// Says what, under some key prefixes, cannot be saved or read.
pub fn storage_notices(prefixes: &'static [&'static str], advice: &str, on_change: Callback<()>) -> Html {
    let unreadable = storage::unreadable(prefixes);
    let kinds = [Unreadable::Damaged, Unreadable::Newer].into_iter().filter_map(|kind| {
        let count = unreadable.iter().filter(|entry| entry.1 == kind).count();
        (count > 0)
            .then(|| format!("{} {} {kind}", counted(count, "saved item"), if count == 1 { "is" } else { "are" }))
    });
    let kinds: Vec<String> = kinds.collect();
    let discard = Callback::from(move |()| {
        if gloo::dialogs::confirm("Discard the saved data that cannot be read? This cannot be undone.") {
            unreadable.iter().for_each(|entry| storage::discard(&entry.0));
            storage::retry();
            focus::on(TITLE);
            on_change.emit(());
        }
    });
    html! {
        <>
            if storage::cannot_save(prefixes) {
                { notice(
                    &format!("Chalkbox cannot save here: storage is blocked, full or unreadable. {advice}"),
                    Html::default(),
                ) }
            }
            if !kinds.is_empty() {
                { notice(&format!("{}, and was left untouched.", listed(&kinds)), button("Discard", discard).html()) }
            }
        </>
    }
}

/// Says which word data could not be fetched, and offers to try again.
pub fn word_data_notice(needs_dictionary: bool, on_retry: Callback<()>) -> Html {
    let text = if needs_dictionary && word_data::dictionary_failed() {
        "The dictionary could not be loaded. Check the connection."
    } else if word_data::valid_words_failed() {
        "The list of valid words could not be loaded, so spellings are not checked."
    } else {
        return Html::default();
    };
    notice(text, button("Retry", on_retry).html())
}
