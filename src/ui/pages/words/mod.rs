//! Users' own word lists: reading, saving, sharing, printing and playing them.

mod shelf;
mod state;
mod understood;
mod worksheet;

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use self::{
    shelf::Shelf,
    state::{Action, EXAMPLE, News, State},
    understood::Understood,
    worksheet::Worksheet,
};
use crate::{
    browser::{
        address, device,
        files::{self, OpenedText},
        lists::{self, DRAFT, SAVED},
        storage,
        word_data::{OWN_HANGMAN_LIST, OWN_SCRAMBLE_LIST},
    },
    games::{
        number::grouped,
        text::quoted,
        words::{
            WordList,
            list::{MAX_LINK_CHARACTERS, TypedList},
            reader::{self, ListError, MAX_BYTES, Reading},
        },
    },
    site,
    ui::{
        Link,
        components::{Alert, Button, FileInput, Page, StorageNotices, TextBox, copy_outcome},
        hooks::{use_other_tabs, use_save},
    },
};

const ABOUT: &str = "One word to a line, with a hint after a comma, colon or dash if you like. \
    You can also paste from a spreadsheet, or open a CSV or text file.";

#[component]
pub fn WordListsPage(_: &Link) -> Html {
    let state = use_reducer(|| {
        let draft = storage::load(DRAFT).unwrap_or(TypedList { name: String::new(), text: EXAMPLE.into() });
        State::new(draft, lists::saved())
    });
    let dispatch = state.dispatcher().to_callback();
    let to_save = state.clone();
    use_save(state.edits, move || {
        if to_save.text.len() <= MAX_BYTES {
            storage::save(DRAFT, &to_save.draft());
        }
    });
    let reload = use_callback(dispatch.clone(), |(), dispatch| dispatch.emit(Action::Shelved(lists::saved())));
    use_other_tabs(&[SAVED], reload.clone());

    let read = use_memo(state.text.clone(), |text| reader::read(text).map(Rc::new));
    let reading = (*read).clone().unwrap_or_default();
    let is_disabled = reading.entries.is_empty();
    let with_list = |act: fn(WordList, &Callback<Action>)| {
        let (name, reading, dispatch) = (state.name(), reading.clone(), dispatch.clone());
        move |()| act(WordList { name: name.clone(), entries: reading.entries.clone() }, &dispatch)
    };
    let play_scramble = with_list(|list, _| play(&list, OWN_SCRAMBLE_LIST, "/scramble?play=own"));
    let play_hangman = with_list(|list, _| play(&list, OWN_HANGMAN_LIST, "/hangman?play=own"));
    let on_file = use_callback(dispatch.clone(), |file: File, dispatch| {
        files::open_text(&file, MAX_BYTES, &ListError::TooLarge, dispatch.reform(opened));
    });
    let on_save = {
        let (name, text, dispatch, reload) = (state.name(), state.text.clone(), dispatch.clone(), reload.clone());
        move |()| {
            let is_saved = lists::save(&TypedList { name: name.clone(), text: text.to_string() });
            dispatch.emit(Action::Tell(if is_saved { News::Saved { name: name.clone() } } else { News::NotSaved }));
            reload.emit(());
        }
    };

    let refusal = state.news.as_ref().and_then(refusal).or((*read).as_ref().err().map(ToString::to_string));
    let back = html! { <a class="button" href="#/scramble">{ "Back to the game" }</a> };
    html! {
        <Page title={site::WORD_LISTS.title} actions={back}>
            <StorageNotices
                prefixes={&[DRAFT, SAVED][..]}
                advice="Lists last only until this tab is closed."
                on_discard={&reload}
            />
            <div class="columns">
                <div class="stack">
                    <p class="note">{ ABOUT }</p>
                    <TextBox
                        id="word-list"
                        label="Word list"
                        text={&state.text}
                        is_invalid={refusal.is_some()}
                        on_edit={dispatch.reform(Action::Edit)}
                    />
                    <Alert text={refusal} />
                    <div class="row">
                        <Button label="Play scramble" class="primary" {is_disabled} on_press={play_scramble} />
                        <Button label="Play hangman" {is_disabled} on_press={play_hangman} />
                        <Button label="Copy link" {is_disabled} on_press={with_list(copy_link)} />
                        <Button label="Print worksheet" {is_disabled} on_press={dispatch.reform(|()| Action::Print)} />
                        <FileInput label="Word list file" {on_file} />
                    </div>
                    <p class="status" role="status">{ status(state.news.as_ref(), &reading) }</p>
                    if state.displaced.is_some() {
                        <div class="row">
                            <Button
                                label="Bring back the unsaved list"
                                on_press={dispatch.reform(|()| Action::BringBack)}
                            />
                        </div>
                    }
                    if let Some(link) = &state.link {
                        <TextBox id="link" label="Link" text={link} />
                    }
                    <Shelf
                        lists={&state.shelf}
                        typed_name={state.typed_name.clone()}
                        name={state.name()}
                        has_words={!is_disabled}
                        on_rename={dispatch.reform(Action::Rename)}
                        {on_save}
                        on_open={dispatch.reform(Action::Open)}
                        on_change={reload}
                    />
                </div>
                <Understood reading={&reading} />
            </div>
            if state.prints > 0 {
                <Worksheet key={state.prints} name={state.name()} {reading} />
            }
        </Page>
    }
}

fn play(list: &WordList, key: &str, route: &str) {
    storage::save(key, list);
    address::go(route);
}

fn copy_link(list: WordList, dispatch: &Callback<Action>) {
    let Some(code) = list.to_link() else { return dispatch.emit(Action::Tell(News::TooLongForLink)) };
    let link = address::absolute(&format!("/scramble?list={code}"));
    device::copy(&link, dispatch.reform(|succeeded| Action::Tell(News::Copied(succeeded))));
    dispatch.emit(Action::Linked(link));
}

/// A file that is refused leaves what was typed as it was.
fn opened(file: Result<OpenedText, String>) -> Action {
    let list = file.and_then(|OpenedText { name, text }| {
        reader::read(&text).map_err(|error| error.to_string())?;
        Ok(TypedList { name: name.rsplit_once('.').map_or(&*name, |(stem, _)| stem).into(), text })
    });
    list.map_or_else(|reason| Action::Tell(News::FileRefused(reason)), Action::Open)
}

fn status(news: Option<&News>, reading: &Reading) -> String {
    match news {
        Some(News::Saved { name }) => format!("Saved {}.", quoted(name)),
        Some(News::Copied(succeeded)) => copy_outcome(*succeeded).into(),
        _ => understood::summary(reading),
    }
}

fn refusal(news: &News) -> Option<String> {
    match news {
        News::FileRefused(reason) => Some(reason.clone()),
        News::TooLongForLink => {
            let most = grouped(MAX_LINK_CHARACTERS);
            Some(format!("This list is too long for a link, which holds {most} characters. Share it as a file."))
        }
        News::Saved { .. } | News::NotSaved | News::Copied(_) => None,
    }
}
