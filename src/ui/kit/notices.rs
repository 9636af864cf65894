//! Messages: refusals, and trouble with storage or the network.

use pages::{
    notices::{DiscardUnreadable, StorageTrouble},
    store::Unreadable,
};
use text::{counted, listed};
use yew::{html::IntoPropValue, prelude::*};

use super::Button;
use crate::{
    browser::focus,
    ui::hooks::{use_focus_rescue, use_page},
};

/// A refusal, if there is one.
pub fn alert(text: impl IntoPropValue<Option<AttrValue>>) -> Html {
    html! {
        if let Some(text) = text.into_prop_value() {
            <p class="alert" role="alert">{ text }</p>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct FileRefusalProps {
    pub text: Option<AttrValue>,
}

/// An [`alert`] that brings itself into view, as a file's button may be at the very foot of the screen.
#[component]
pub fn FileRefusal(FileRefusalProps { text }: &FileRefusalProps) -> Html {
    let alert = use_node_ref();
    use_effect_with((text.clone(), alert.clone()), |(_, alert)| focus::reveal(alert));
    html! {
        if let Some(text) = text {
            <p ref={alert} class="alert" role="alert">{ text }</p>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct StorageNoticesProps {
    pub prefixes: &'static [&'static str],
    /// What to do while nothing can be saved.
    pub advice: &'static str,
}

/// Says what, under some key prefixes, cannot be saved or read.
#[component]
pub fn StorageNotices(StorageNoticesProps { prefixes, advice }: &StorageNoticesProps) -> Html {
    let (trouble, dispatch) = use_page(|world| (StorageTrouble::of(prefixes, &world.store), Vec::new()));
    use_focus_rescue();

    let describe = |kind: Unreadable| {
        let count = trouble.unreadable.iter().filter(|entry| entry.1 == kind).count();
        let verb = if count == 1 { "is" } else { "are" };
        (count > 0).then(|| format!("{} {verb} {kind}", counted(count, "saved item")))
    };
    let kinds: Vec<String> = [Unreadable::Damaged, Unreadable::Newer].into_iter().filter_map(describe).collect();
    let discard = move |()| {
        if gloo::dialogs::confirm("Discard the saved data that cannot be read? This cannot be undone.") {
            dispatch.emit(DiscardUnreadable);
        }
    };
    html! {
        <>
            if trouble.cannot_save {
                <div class="notice">
                    <p role="alert">
                        { format!("Chalkbox cannot save here: storage is blocked, full or unreadable. {advice}") }
                    </p>
                    <a href="#/data">{ "Your data" }</a>
                </div>
            }
            if !kinds.is_empty() {
                <div class="notice">
                    <p role="alert">{ format!("{}, and was left untouched.", listed(&kinds)) }</p>
                    <Button label="Discard" on_press={discard} />
                </div>
            }
        </>
    }
}

/// Says which word data could not be fetched, and offers to try again.
pub fn word_data_notice(lacks_dictionary: bool, lacks_valid_words: bool, on_retry: Callback<()>) -> Option<Html> {
    let text = match (lacks_dictionary, lacks_valid_words) {
        (true, _) => "The dictionary could not be loaded. Check the connection.",
        (_, true) => "The list of valid words could not be loaded, so spellings are not checked.",
        _ => return None,
    };
    Some(retry_notice(text, on_retry))
}

pub fn retry_notice(text: &str, on_press: Callback<()>) -> Html {
    html! { <div class="notice"><p role="alert">{ text }</p><Button label="Retry" {on_press} /></div> }
}
