//! "Your data": everything that is kept on this device.

use pages::{
    data::{Action, Data, News},
    page::PageState,
    store::{backup, backup::ImportError, everything, everything::Values, kinds::Kind},
};
use site::Route;
use text::number::{counted, grouped};
use web_sys::File;
use yew::prelude::*;

use super::{
    hooks::use_page,
    kit::{Alert, Button, FileInput, Icon, Page, StorageNotices, UndoList},
};
use crate::browser::{clock, files, web_storage};

const ABOUT: &str = "All of this lives only in this browser, and Safari may clear it after a week without a visit. \
    A backup keeps it safe, and moves it to another device.";

#[component]
pub fn DataPage() -> Html {
    let (data, dispatch) = use_page(|world| Data::open(world));
    // The theme is among the settings, and the header has to hear of a change.
    use_effect_with((data.sizes.clone(), data.news.clone()), |_| web_storage::announce_upheaval());
    let on_file = {
        let dispatch = dispatch.clone();
        move |file: File| {
            dispatch.emit(Action::Tell(News::Opening));
            files::open_text(&file, backup::MAX_BYTES, &ImportError::TooLarge, dispatch.reform(Action::Restore));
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
                <Button
                    label="Delete"
                    quiet={Icon::Delete}
                    name={format!("Delete {}", kind.title())}
                    is_single=true
                    on_press={dispatch.reform(move |()| Action::Delete(kind))}
                />
            </li>
        }
    };
    let total: usize = data.sizes.iter().map(|(_, size)| size).sum();
    html! {
        <div class="narrow">
            <Page title={Route::Data.title()}>
                <StorageNotices
                    prefixes={Data::WATCHED}
                    advice="Back up everything, and then delete what you do not need."
                />
                <p class="note">{ ABOUT }</p>
                <div class="row">
                    <Button
                        label="Back up everything"
                        icon={Icon::Download}
                        class="primary"
                        is_single=true
                        on_press={dispatch.reform(|()| back_up())}
                    />
                    <FileInput label="Restore a backup" {on_file} />
                </div>
                <Alert text={refusal} />
                <p class="status" role="status">{ data.news.as_ref().map(status).unwrap_or_default() }</p>
                { data.kind_to_settle().map(|kind| question(kind, &dispatch)) }
                <section class="card">
                    if total > 0 {
                        <h2>{ format!("{} of about 5,000 KB", room(total)) }</h2>
                        <ul class="items" aria-label="What is kept">{ for data.sizes.iter().map(item) }</ul>
                    } else {
                        <p>{ "Nothing is kept here yet." }</p>
                    }
                </section>
                <UndoList<Values> route={Route::Data.path()} on_undo={dispatch.reform(Action::BringBack)} />
            </Page>
        </div>
    }
}

fn room(characters: usize) -> String {
    format!("{} KB", grouped(characters.div_ceil(1000)))
}

fn back_up() -> Action {
    let (json, left_out) = everything::to_json(&web_storage::store());
    files::save(&format!("chalkbox-backup-{}.json", clock::date(clock::today())), json.as_bytes());
    Action::Tell(News::BackedUp { left_out })
}

fn question(kind: Kind, dispatch: &Callback<Action>) -> Html {
    let answer = |label: &'static str, takes_backup: bool| {
        html! {
            <Button {label} is_single=true on_press={dispatch.reform(move |()| Action::Settle(kind, takes_backup))} />
        }
    };
    html! {
        <div class="row doubt" role="group" aria-labelledby="doubt">
            <p id="doubt">{ format!("{}: the backup differs from what is here.", kind.title()) }</p>
            { answer("Keep what is here", false) }
            { answer("Use the backup", true) }
        </div>
    }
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
