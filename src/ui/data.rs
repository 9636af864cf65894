//! "Your data": everything that is kept on this device.

use pages::{
    PageState,
    data::{Action, Data, News},
    store::{
        Kind, Values,
        scores_file::{ImportError, MAX_BYTES},
    },
};
use text::{counted, grouped};
use web_sys::File;
use yew::prelude::*;

use super::{
    hooks::use_page,
    kit::{Alert, Button, FileInput, Icon, Page, StorageNotices, UndoList, item_button, press, question},
};
use crate::browser::files;

const ABOUT: &str = "All of this lives only in this browser, and Safari may clear it after a week without a visit. \
    A backup keeps it safe, and moves it to another device.";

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
                { item_button("Delete", Icon::DELETE, kind.title(), press(&dispatch, Action::Delete, &kind)) }
            </li>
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
                        on_press={dispatch.reform(|()| Action::BackUp)}
                    />
                    <FileInput label="Restore a backup" {on_file} />
                </div>
                <Alert text={refusal} />
                <p class="status" role="status">{ data.news.as_ref().map(status).unwrap_or_default() }</p>
                { data.kind_to_settle().map(|kind| settling(kind, &dispatch)) }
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

fn settling(kind: Kind, dispatch: &Callback<Action>) -> Html {
    let text = format!("{}: the backup differs from what is here.", kind.title());
    let on_answer = dispatch.reform(move |takes_backup| Action::Settle(kind, takes_backup));
    question(text, [("Keep what is here", false), ("Use the backup", true)], on_answer)
}

fn status(news: &News) -> String {
    match *news {
        News::BackedUp { left_out: 0 } => "Your backup is downloaded.".into(),
        News::BackedUp { left_out } => {
            format!("Your backup is downloaded, without {} that cannot be read.", counted(left_out, "item"))
        }
        News::Opening => "Opening the file…".into(),
        News::Added(0) => "The backup has nothing to add.".into(),
        News::Added(count) => format!("Restored {}.", counted(count, "item")),
        News::Replaced => "Restored from the backup.".into(),
        News::Refused(_) => String::new(),
    }
}
