//! Users' own word lists: reading, saving, sharing, printing and playing them.

mod file;
mod layout;
mod link;
mod losses;
mod shelf;
mod state;
mod understood;
mod worksheet;

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use self::{
    layout::Layout,
    link::ListLink,
    losses::Lost,
    shelf::{Shelf, UnsavedLists},
    state::{Action, EXAMPLE, News, Shelves, State},
    understood::Understood,
    worksheet::Worksheet,
};
use crate::{
    app::{Link, site},
    browser::{
        address, device, drafts,
        lists::{self, Shelved},
        own_lists, runs,
    },
    read::words::{Reading, read_with, source::Source},
    rules::{hangman::Drawing, list_run::Game, words::WordList},
    text::quoted,
    ui::{
        hooks::{use_offer, use_other_tabs},
        kit::{
            Alert, Button, Checkbox, FileInput, FileRefusal, MAX_ROWS, Page, StorageNotices, TextBox, UndoList,
            copy_outcome,
        },
    },
};

const ABOUT: &str = "One word to a line, with a hint after a comma, colon or dash if you like. \
    You can also paste from a spreadsheet, or open a file: CSV, text, or an export from Anki, Quizlet or KDE.";

const ROUTE: &str = site::WORD_LISTS.route;
const KEYS: &[&str] = &[drafts::KEYS, lists::KEYS];

fn shelves() -> Shelves {
    Shelves { saved: lists::saved(), unsaved: drafts::others() }
}

#[component]
pub fn WordListsPage(_: &Link) -> Html {
    let state = use_reducer(|| {
        let draft = drafts::own().unwrap_or_else(|| Source { text: Rc::new(EXAMPLE.into()), ..Source::default() });
        State::new(draft, shelves())
    });
    let dispatch = state.dispatcher().to_callback();
    use_offer(ROUTE, state.loss.clone());
    // The draft is kept again when the shelves change, as another tab may have taken over or deleted its copy.
    let to_keep = state.clone();
    use_effect_with((state.edits, state.shelves.clone()), move |(edits, shelves)| {
        if *edits > 0 || to_keep.has_own_text() {
            drafts::keep(&to_keep.draft, &shelves.saved, to_keep.has_own_text());
        }
    });
    let reload = use_callback(dispatch.clone(), |(), dispatch| dispatch.emit(Action::Shelved(shelves())));
    use_other_tabs(KEYS, reload.clone());
    let on_undo = use_callback(dispatch.clone(), |lost, dispatch| match lost {
        Lost::Draft(list) => dispatch.emit(Action::Open(list)),
        Lost::Saved(list, games, had_runs) => {
            dispatch.emit(Action::Tell(News::Restored { name: losses::restore(&list, &games, had_runs) }));
            dispatch.emit(Action::Shelved(shelves()));
        }
    });

    let draft = &state.draft;
    let outcome = use_memo((draft.text.clone(), draft.choices.clone()), |(text, choices)| read_with(text, choices));
    let has_words = !outcome.reading.entries.is_empty();
    let list = {
        let name = state.name();
        let outcome = outcome.clone();
        let accents_count = draft.accents_count;
        Callback::from(move |()| WordList::new(name.clone(), &outcome.reading.entries, accents_count))
    };
    let with_list = |act: fn(&WordList)| {
        let list = list.clone();
        move |()| act(&list.emit(()))
    };
    let play_scramble = with_list(|list| play(list, "/scramble?play=own"));
    let play_hangman = with_list(|list| play(list, "/hangman?play=own"));
    let target = use_state(|| (Game::Scramble, runs::picture().unwrap_or(Drawing::Snowman)));
    let copy_link = {
        let list = list.clone();
        let target = *target;
        let dispatch = dispatch.clone();
        move |()| {
            if let Some(link) = link::address(&list.emit(()), target) {
                device::copy(&link, dispatch.reform(|succeeded| Action::Tell(News::Copied(succeeded))));
            }
            dispatch.emit(Action::ShowLink);
        }
    };
    let on_file = use_callback(dispatch.clone(), |file: File, dispatch| {
        let opened = |list: Result<Source, String>| {
            list.map_or_else(|reason| Action::Tell(News::FileRefused(reason)), Action::Open)
        };
        file::open(&file, &dispatch.reform(opened));
    });
    let on_encoding = {
        let draft = draft.clone();
        dispatch.reform(move |encoding| Action::Decoded(file::decoded_as(&draft, encoding)))
    };
    let on_save = {
        let name = state.name();
        let draft = draft.clone();
        let dispatch = dispatch.clone();
        let reload = reload.clone();
        move |()| {
            let is_saved = losses::save(&Source { name: name.clone(), ..draft.clone() });
            dispatch.emit(Action::Tell(if is_saved { News::Saved { name: name.clone() } } else { News::NotSaved }));
            reload.emit(());
        }
    };
    let on_delete = {
        let text = draft.text.clone();
        let dispatch = dispatch.clone();
        reload.reform(move |saved: Shelved| {
            // Left in the editor, it would be stored again as a draft.
            if saved.list.text == text {
                dispatch.emit(Action::Open(Source::default()));
            }
            losses::delete(&saved);
        })
    };
    let on_open = dispatch.reform(|saved: Shelved| Action::Open((*saved.list).clone()));
    let take_up = {
        let on_open = on_open.clone();
        reload.reform(move |draft: Shelved| {
            lists::delete(&draft);
            on_open.emit(draft);
        })
    };

    let problem = outcome.problem.map(|problem| problem.to_string());
    let back = html! { <a class="button" href="#/scramble">{ "Back to the game" }</a> };
    html! {
        <Page title={site::WORD_LISTS.title} actions={back}>
            <StorageNotices
                prefixes={KEYS}
                advice="Lists last only until this tab is closed."
                on_discard={&reload}
            />
            <div class="columns lists">
                <div class="stack">
                    <p class="note">{ ABOUT }</p>
                    <TextBox
                        id="word-list"
                        label="Word list"
                        text={&draft.text}
                        is_invalid={problem.is_some()}
                        on_edit={dispatch.reform(Action::Edit)}
                    />
                    <Alert text={problem} />
                    <Checkbox
                        label="Accents count"
                        is_on={draft.accents_count}
                        on_switch={dispatch.reform(Action::AccentsCount)}
                    />
                    <div class="row">
                        if has_words {
                            <Button label="Play scramble" class="primary" on_press={play_scramble} />
                            <Button label="Play hangman" on_press={play_hangman} />
                            <Button label="Copy link" on_press={copy_link} />
                            <Button
                                label="QR code"
                                expanded={state.shows_code}
                                on_press={dispatch.reform(|()| Action::ToggleCode)}
                            />
                            <Button label="Print worksheet" on_press={dispatch.reform(|()| Action::Print)} />
                            <Button label="Download CSV" on_press={with_list(file::save)} />
                        }
                        <FileInput label="Word list file" {on_file} />
                    </div>
                    <FileRefusal text={state.news.as_ref().and_then(refusal)} />
                    <p class="status" role="status">{ status(&state, &outcome.reading) }</p>
                    if state.shows_link && has_words {
                        <ListLink
                            link={link::address(&list.emit(()), *target).map(Rc::new)}
                            target={*target}
                            shows_code={state.shows_code}
                            on_target={target.setter()}
                        />
                    }
                </div>
                <div class="stack preview">
                    <Layout
                        outcome={&outcome}
                        encoding={draft.file.as_ref().map(|file| file.encoding)}
                        on_choose={dispatch.reform(Action::Choose)}
                        {on_encoding}
                    />
                    <Understood outcome={&outcome} accents_count={draft.accents_count} />
                </div>
                <div class="stack">
                    <Shelf
                        lists={state.shelves.saved.clone()}
                        typed_name={draft.name.clone()}
                        name={state.name()}
                        {has_words}
                        on_rename={dispatch.reform(Action::Rename)}
                        {on_save}
                        {on_open}
                        {on_delete}
                    />
                    <UnsavedLists
                        lists={state.shelves.unsaved.clone()}
                        on_open={take_up}
                        on_delete={reload.reform(|draft| losses::delete_draft(&draft))}
                    />
                </div>
            </div>
            <Worksheet {list} version={state.edits} prints={state.prints} />
            <UndoList<Lost> route={ROUTE} {on_undo} />
        </Page>
    }
}

fn play(list: &WordList, route: &str) {
    own_lists::hand_over(list);
    address::go(route);
}

fn status(state: &State, reading: &Reading) -> String {
    match &state.news {
        Some(News::Saved { name }) => format!("Saved {}.", quoted(name)),
        Some(News::Restored { name }) => format!("Brought back as {}.", quoted(name)),
        Some(News::Copied(succeeded)) => copy_outcome(*succeeded).into(),
        _ if state.prints > 0 && reading.entries.len() > MAX_ROWS => {
            format!("The worksheet has the first {MAX_ROWS} words.")
        }
        _ => understood::summary(reading),
    }
}

fn refusal(news: &News) -> Option<String> {
    if let News::FileRefused(reason) = news { Some(format!("{reason} Your list is as it was.")) } else { None }
}
