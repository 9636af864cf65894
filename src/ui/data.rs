//! "Your data": everything that is kept on this device.

use pages::{
    PageState,
    data::{Action, Conflict, Data, News},
    store::{
        Kind, Values,
        scores_file::{ImportError, MAX_BYTES},
    },
};
use text::{counted, grouped};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::{
    hooks::use_page,
    kit::{Button, DeleteButton, Icon, Page, StorageNotices, UndoList, alert, file_input, press, question, text_table},
};
use crate::browser::{files, web_storage};

const ABOUT: &str = "All of this lives only in this browser, and Safari may clear it after a week without a visit. \
    A backup keeps it safe, and moves it to another device.";

const ABOUT_LISTS: &str = "Delete all your lists, and the runs through them?";
const ANOTHER_TAB: &str = " Another tab has work that it could not save, which is not in it. Back up there too.";

#[component]
pub fn DataPage() -> Html {
    let (data, dispatch) = use_page(|world| Data::open(world));
    let on_file = {
        let dispatch = dispatch.clone();
        move |file: File| {
            dispatch.emit(Action::Open);
            files::open_text(&file, MAX_BYTES, &ImportError::TooLarge, dispatch.reform(Action::Restore));
        }
    };
    let refusal = if let Some(News::Refused(reason)) = &data.news {
        Some(format!("{reason} Nothing was changed."))
    } else {
        None
    };
    let item = |&(kind, size): &(Kind, usize)| {
        html! {
            <li key={kind.title()}>
                <span>{ kind.title() }<small>{ room(size) }</small></span>
                <DeleteButton
                    label="Delete"
                    name={format!("Delete {}", kind.title())}
                    question={if kind == Kind::Lists { ABOUT_LISTS } else { "Delete all of these?" }}
                    refusal="Keep them"
                    on_delete={press(&dispatch, Action::Delete, &kind)}
                />
            </li>
        }
    };
    let back_up = {
        let dispatch = dispatch.clone();
        move |()| {
            let dispatch = dispatch.clone();
            spawn_local(async move { dispatch.emit(Action::BackUp(web_storage::has_unsaved_elsewhere().await)) });
        }
    };
    let total: usize = data.sizes.iter().map(|(_, size)| size).sum();
    html! {
        <div class="narrow">
            <Page>
                <StorageNotices
                    prefixes={Data::WATCHED}
                    advice="Back up everything, and then delete what you do not need."
                />
                <p class="note">{ ABOUT }</p>
                <div class="row">
                    <Button
                        label="Back up everything"
                        icon={Icon::DOWNLOAD}
                        class="primary"
                        is_single=true
                        on_press={back_up}
                    />
                    { file_input("Restore a backup", on_file) }
                </div>
                { alert(refusal) }
                <p class="status" role="status">{ data.news.as_ref().map(status).unwrap_or_default() }</p>
                { data.conflict.as_ref().map(|conflict| settling(conflict, &dispatch)) }
                <section class="card">
                    if total > 0 {
                        <h2>{ format!("{} of about 5,000 KB", room(total)) }</h2>
                        <ul class="items" aria-label="What is kept">{ for data.sizes.iter().map(item) }</ul>
                    } else {
                        <p>{ "Nothing is kept here yet." }</p>
                    }
                </section>
                <UndoList<Values> on_undo={dispatch.reform(Action::BringBack)} />
            </Page>
        </div>
    }
}

fn room(characters: usize) -> String {
    format!("{} KB", grouped(characters.div_ceil(1000)))
}

fn settling(&Conflict { kind, ref sides }: &Conflict, dispatch: &Callback<Action>) -> Html {
    let text = format!("{}: which do you want to keep?", kind.title());
    let on_answer = dispatch.reform(move |takes_backup| Action::Settle(kind, takes_backup));
    html! {
        <section class="card">
            { text_table("What differs", &["Here", "In the backup"], sides.clone()) }
            { question(text, [("Keep what is here", false), ("Use the backup", true)], on_answer) }
        </section>
    }
}

fn status(news: &News) -> String {
    match *news {
        News::BackedUp { left_out, lacks_another_tabs_work } => {
            let unread = format!(", without {} that cannot be read", counted(left_out, "item"));
            let unread = if left_out > 0 { &unread } else { "" };
            format!("Your backup is downloaded{unread}.{}", if lacks_another_tabs_work { ANOTHER_TAB } else { "" })
        }
        News::Opening => "Opening the file…".into(),
        News::Restored(_, ref sentence) => sentence.clone(),
        News::Replaced => "Restored from the backup.".into(),
        News::Refused(_) => String::new(),
    }
}
