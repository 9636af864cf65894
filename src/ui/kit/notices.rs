//! Messages: refusals, and trouble with storage or the network.

use pages::store::{Change, saved::Unreadable};
use text::{listed, number::counted};
use yew::prelude::*;

use super::Button;
use crate::{
    browser::{focus, web_storage},
    ui::hooks::{use_focus_rescue, use_stored},
};

#[derive(PartialEq, Properties)]
pub struct AlertProps {
    pub text: Option<AttrValue>,
}

/// A refusal, if there is one.
#[component]
pub fn Alert(AlertProps { text }: &AlertProps) -> Html {
    html! {
        if let Some(text) = text {
            <p class="alert" role="alert">{ text }</p>
        }
    }
}

/// An [`Alert`] that brings itself into view, as a file's button may be at the very foot of the screen.
#[component]
pub fn FileRefusal(AlertProps { text }: &AlertProps) -> Html {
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
    let prefixes = *prefixes;
    let cannot_save = use_stored(|store| store.cannot_save(prefixes));
    let unreadable = use_stored(|store| store.unreadable(prefixes));
    use_focus_rescue();

    let describe = |kind: Unreadable| {
        let count = unreadable.iter().filter(|entry| entry.1 == kind).count();
        let verb = if count == 1 { "is" } else { "are" };
        (count > 0).then(|| format!("{} {verb} {kind}", counted(count, "saved item")))
    };
    let kinds: Vec<String> = [Unreadable::Damaged, Unreadable::Newer].into_iter().filter_map(describe).collect();
    let discard = move |()| {
        if gloo::dialogs::confirm("Discard the saved data that cannot be read? This cannot be undone.") {
            web_storage::apply(unreadable.iter().map(|(key, _)| Change::Discard(key.clone())).collect());
            web_storage::announce_upheaval();
        }
    };
    html! {
        <>
            if cannot_save {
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

#[derive(PartialEq, Properties)]
pub struct WordDataNoticeProps {
    pub lacks_dictionary: bool,
    pub lacks_valid_words: bool,
    pub on_retry: Callback<()>,
}

/// Says which word data could not be fetched, and offers to try again.
#[component]
pub fn WordDataNotice(props: &WordDataNoticeProps) -> Html {
    let text = if props.lacks_dictionary {
        "The dictionary could not be loaded. Check the connection."
    } else if props.lacks_valid_words {
        "The list of valid words could not be loaded, so spellings are not checked."
    } else {
        return Html::default();
    };
    html! { <div class="notice"><p role="alert">{ text }</p><Button label="Retry" on_press={&props.on_retry} /></div> }
}
