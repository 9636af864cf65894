//! Users' own word lists: reading, saving, sharing, printing and playing them.

mod file;
mod layout;
mod saving;
mod several;
mod share;
mod stored;
mod understood;
mod worksheet;

use std::rc::Rc;

use games::list_run::Game;
use pages::{
    PageState,
    lists::editor::{Action, Editor, Lost, News},
    store::saved_lists::SavedList,
};
use readers::words::{Outcome, Reading, read_with};
use text::{counted, quoted};
use web_sys::File;
use yew::prelude::*;

use self::{
    layout::layout, saving::Saving, several::Several, share::share, stored::stored_lists, understood::Understood,
    worksheet::Worksheet,
};
use crate::{
    browser::focus,
    ui::{
        hooks::{use_page, use_reform},
        kit::{Alert, Button, Checkbox, FileInput, FileRefusal, Page, StorageNotices, TextBox, UndoList},
    },
};

const ABOUT: &str = "One word to a line, and a hint after a comma. Or paste from a spreadsheet.";
const WARNING: &str = "Lists live only in this browser, and Safari may clear them after a week without a visit. ";

#[component]
pub fn WordListsPage() -> Html {
    let (state, dispatch) = use_page(|world| Editor::open(world));
    let on_undo = use_reform(&dispatch, Action::Restore);
    let draft = &state.draft;
    let outcome = use_memo((draft.text.clone(), draft.choices.clone()), |(text, choices)| read_with(text, choices));
    let news = use_node_ref();
    let top = use_node_ref();
    // News of a copy is the page's status too, but stands beside its own button.
    let is_copy_news = matches!(state.news, Some(News::Copied(_)));
    use_effect_with((state.news.is_some() && !is_copy_news, news.clone()), |(has_news, news)| {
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
    let on_open = dispatch.reform(|saved: SavedList| Action::Open((*saved.list).clone()));
    html! {
        <Page>
            <StorageNotices prefixes={Editor::WATCHED} advice="Lists last only until this tab is closed." />
            { stored_lists("Saved lists", &state.stored.saved, on_open, dispatch.reform(Action::Delete)) }
            <div ref={top} class="columns lists">
                <div class="stack">
                    { text_box(&state, &outcome, &dispatch) }
                    <Saving
                        typed_name={draft.name.clone()}
                        name={state.name()}
                        saved={state.stored.saved.clone()}
                        {has_words}
                        is_split={state.each.is_some()}
                        on_action={&dispatch}
                    />
                    <div class="row">
                        if has_words {
                            <Button
                                label="Play scramble"
                                on_press={dispatch.reform(|()| Action::Play(Game::Scramble))}
                            />
                            <Button label="Play hangman" on_press={dispatch.reform(|()| Action::Play(Game::Hangman))} />
                        }
                    </div>
                    <p ref={news} class="status" aria-live="polite" role={(!is_copy_news).then_some("status")}>
                        { status(&state, &outcome.reading) }
                    </p>
                </div>
                { preview(&state, &outcome, &dispatch) }
                if has_words {
                    { share(&state, &dispatch) }
                }
            </div>
            { stored_lists(
                "Unsaved lists from other tabs",
                &state.stored.unsaved,
                dispatch.reform(Action::TakeUpDraft),
                dispatch.reform(Action::DeleteDraft),
            ) }
            if !state.stored.saved.is_empty() {
                <p class="note">{ WARNING }<a href="#/data">{ "Back them up" }</a></p>
            }
            <Worksheet list={state.named_draft()} prints={state.prints} />
            <UndoList<Lost> {on_undo} />
        </Page>
    }
}

fn text_box(state: &Editor, outcome: &Outcome, dispatch: &Callback<Action>) -> Html {
    let draft = &state.draft;
    let problem = outcome.problem.map(|problem| problem.to_string());
    let on_edit = dispatch.reform(Action::Edit);
    let on_switch = dispatch.reform(Action::AccentsCount);
    let on_action = dispatch.clone();
    html! {
        <div class="stack writing">
            <TextBox id="word-list" label="Word list" text={&draft.text} is_invalid={problem.is_some()} {on_edit} />
            <Alert text={problem} />
            <p class="note">{ ABOUT }</p>
            <div class="row spread">
                <FileInput label="Word list file" on_file={move |file: File| file::open(file, on_action.clone())} />
                <Checkbox label="Accents count" is_on={draft.accents_count} {on_switch} />
            </div>
            <FileRefusal text={state.news.as_ref().and_then(refusal)} />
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
            <div class="layout" role="group" aria-label="How the list is read">
                { layout(outcome, encoding, dispatch.reform(Action::Choose), on_encoding) }
                { several::choices(state, outcome, dispatch) }
            </div>
            { for outcome.doubts.first().map(|doubt| understood::ask(doubt, dispatch.reform(Action::Choose))) }
            if let Some(each) = state.each {
                <Several {each} draft={draft.clone()} workbook={state.workbook().cloned()} />
            }
            <Understood {outcome} accents_count={draft.accents_count} />
        </div>
    }
}

fn status(state: &Editor, reading: &Reading) -> String {
    match &state.news {
        Some(News::Saved(name)) => format!("Saved {}.", quoted(name)),
        Some(News::SavedSeveral(count)) => format!("Saved {}.", counted(*count, "list")),
        Some(News::Opening) => "Opening the file…".into(),
        Some(News::Restored(name)) => format!("Brought back as {}.", quoted(name)),
        _ => understood::summary(reading),
    }
}

fn refusal(news: &News) -> Option<String> {
    if let News::FileRefused(reason) = news { Some(format!("{reason} Your list is as it was.")) } else { None }
}
