//! Users' own word lists: reading, saving, sharing, printing and playing them.

mod file;
mod layout;
mod link;
mod several;
mod shelf;
mod understood;
mod worksheet;

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use self::{
    layout::Layout,
    link::ListLink,
    several::Several,
    shelf::{Shelf, UnsavedLists},
    understood::Understood,
    worksheet::Worksheet,
};
use crate::{
    app::{
        Link, copy_outcome,
        lists::editor::{Action, Editor, Lost, News},
        page::PageState,
        site,
    },
    browser::{device, focus, web_storage},
    read::words::{Outcome, Reading, read_with, source::Source},
    rules::list_run::Game,
    store::{preferences, saved_lists::Shelved},
    text::{number::counted, quoted},
    ui::{
        hooks::{use_page, use_reform},
        kit::{Alert, Button, Checkbox, FileInput, FileRefusal, Page, StorageNotices, TextBox, UndoList},
    },
};

const ABOUT: &str = "One word to a line, with a hint after a comma, colon or dash if you like. \
    You can also paste from a spreadsheet, or open a file: a workbook, CSV, text, or an export from Anki, Quizlet or KDE.";

const ROUTE: &str = site::WORD_LISTS.route;

#[component]
pub fn WordListsPage(_: &Link) -> Html {
    let (state, dispatch) = use_page(|world| Editor::open(world));
    let on_undo = use_reform(&dispatch, Action::Restore);
    let target = use_state(|| (Game::Scramble, preferences::gentle_picture(&web_storage::store())));
    let draft = &state.draft;
    let outcome = use_memo((draft.text.clone(), draft.choices.clone()), |(text, choices)| read_with(text, choices));
    let news = use_node_ref();
    let top = use_node_ref();
    use_effect_with((state.news.is_some(), news.clone()), |(has_news, news)| {
        if *has_news {
            focus::reveal(news);
        }
    });
    use_effect_with((state.openings, top.clone()), |(openings, top)| {
        if *openings > 0 {
            focus::scroll_to(top);
        }
    });
    let has_words = !outcome.reading.entries.is_empty();
    let back = html! { <a class="button" href="#/class">{ "Class results" }</a> };
    html! {
        <Page title={site::WORD_LISTS.title} actions={back}>
            <StorageNotices prefixes={Editor::WATCHED} advice="Lists last only until this tab is closed." />
            <div ref={top} class="columns lists">
                <div class="stack">
                    { text_box(draft, &outcome, &dispatch) }
                    <Checkbox label="Show the meaning" is_on={state.shows_meaning} on_switch={dispatch.reform(Action::ShowMeaning)} />
                    { buttons(&state, has_words, *target, &dispatch) }
                    <FileRefusal text={state.news.as_ref().and_then(refusal)} />
                    <p ref={news} class="status" role="status">{ status(&state, &outcome.reading) }</p>
                    if state.shows_link && has_words {
                        <ListLink
                            link={link::address(&state.named_draft().list(), *target, state.shows_meaning).map(Rc::new)}
                            target={*target}
                            shows_code={state.shows_code}
                            on_target={target.setter()}
                        />
                    }
                </div>
                { preview(&state, &outcome, &dispatch) }
                { shelves(&state, has_words, &dispatch) }
            </div>
            <Worksheet list={state.named_draft()} prints={state.prints} />
            <UndoList<Lost> route={ROUTE} {on_undo} />
        </Page>
    }
}

fn text_box(draft: &Source, outcome: &Outcome, dispatch: &Callback<Action>) -> Html {
    let problem = outcome.problem.map(|problem| problem.to_string());
    let on_edit = dispatch.reform(Action::Edit);
    let on_switch = dispatch.reform(Action::AccentsCount);
    html! {
        <>
            <p class="note">{ ABOUT }</p>
            <TextBox id="word-list" label="Word list" text={&draft.text} is_invalid={problem.is_some()} {on_edit} />
            <Alert text={problem} />
            <Checkbox label="Accents count" is_on={draft.accents_count} {on_switch} />
        </>
    }
}

/// What can be done with the list, and the way to open another.
fn buttons(state: &Editor, has_words: bool, target: link::Target, dispatch: &Callback<Action>) -> Html {
    let play = |game: Game| dispatch.reform(move |()| Action::Play(game));
    let copy_link = {
        let draft = state.named_draft();
        let shows_meaning = state.shows_meaning;
        let on_copied = dispatch.reform(|succeeded| Action::Tell(News::Copied(succeeded)));
        dispatch.reform(move |()| {
            if let Some(link) = link::address(&draft.list(), target, shows_meaning) {
                device::copy(&link, on_copied.clone());
            }
            Action::ShowLink
        })
    };
    let toggle_code = dispatch.reform(|()| Action::ToggleCode);
    let draft = state.named_draft();
    let on_action = dispatch.clone();
    html! {
        <div class="row">
            if has_words {
                <Button label="Play scramble" class="primary" on_press={play(Game::Scramble)} />
                <Button label="Play hangman" on_press={play(Game::Hangman)} />
                <Button label="Copy link" on_press={copy_link} />
                <Button label="QR code" expanded={state.shows_code} on_press={toggle_code} />
                <Button label="Print worksheet" on_press={dispatch.reform(|()| Action::Print)} />
                <Button label="Download CSV" on_press={move |()| file::save(&draft.list())} />
            }
            <FileInput label="Word list file" on_file={move |file: File| file::open(file, on_action.clone())} />
        </div>
    }
}

fn preview(state: &Editor, outcome: &Rc<Outcome>, dispatch: &Callback<Action>) -> Html {
    let draft = &state.draft;
    let encoding = draft.file.as_ref().map(|file| file.encoding);
    let on_encoding = {
        let draft = draft.clone();
        dispatch.reform(move |encoding| Action::Decoded(file::decoded_as(&draft, encoding)))
    };
    html! {
        <div class="stack preview">
            <Layout {outcome} {encoding} on_choose={dispatch.reform(Action::Choose)} {on_encoding} />
            { several::choices(state, outcome, dispatch) }
            { for outcome.doubts.first().map(|doubt| understood::question(doubt, dispatch.reform(Action::Choose))) }
            if let Some(each) = state.each {
                <Several {each} draft={draft.clone()} workbook={state.workbook().cloned()} />
            }
            <Understood {outcome} accents_count={draft.accents_count} />
        </div>
    }
}

fn shelves(state: &Editor, has_words: bool, dispatch: &Callback<Action>) -> Html {
    html! {
        <div class="stack">
            <Shelf
                lists={state.shelves.saved.clone()}
                typed_name={state.draft.name.clone()}
                name={state.name()}
                {has_words}
                is_split={state.each.is_some()}
                on_rename={dispatch.reform(Action::Rename)}
                on_save={dispatch.reform(|()| Action::Save)}
                on_open={dispatch.reform(|saved: Shelved| Action::Open((*saved.list).clone()))}
                on_delete={dispatch.reform(Action::Delete)}
            />
            <UnsavedLists
                lists={state.shelves.unsaved.clone()}
                on_open={dispatch.reform(Action::TakeUpDraft)}
                on_delete={dispatch.reform(Action::DeleteDraft)}
            />
        </div>
    }
}

fn status(state: &Editor, reading: &Reading) -> String {
    match &state.news {
        Some(News::Saved { name }) => format!("Saved {}.", quoted(name)),
        Some(News::SavedSeveral(count)) => format!("Saved {}.", counted(*count, "list")),
        Some(News::Opening) => "Opening the file…".into(),
        Some(News::Restored { name }) => format!("Brought back as {}.", quoted(name)),
        Some(News::Copied(succeeded)) => copy_outcome(*succeeded).into(),
        _ => understood::summary(reading),
    }
}

fn refusal(news: &News) -> Option<String> {
    if let News::FileRefused(reason) = news { Some(format!("{reason} Your list is as it was.")) } else { None }
}
