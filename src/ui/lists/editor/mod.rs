//! Users' own word lists: reading, saving, sharing, printing and playing them.

mod file;
mod grid;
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
    lists::editor::{Action, EXAMPLE, Editor, Lost, News},
};
use readers::words::Reading;
use text::{counted, quoted};
use web_sys::File;
use yew::prelude::*;

use self::{layout::layout, saving::Saving, share::share, understood::Understood, worksheet::Worksheet};
use crate::{
    browser::focus,
    ui::{
        hooks::{use_page, use_reform},
        kit::{
            Button, Disclosure, FileRefusal, Icon, LinkProps, Page, StorageNotices, TextBox, UndoList, alert, checkbox,
            file_input,
        },
    },
};

const ABOUT: &str = "Type a word to a line, with any hint after a comma. Or paste from a spreadsheet or a document.";

#[component]
pub fn WordListsPage(LinkProps { link }: &LinkProps) -> Html {
    let (state, dispatch) = use_page(|world| Editor::open(link, world));
    let on_undo = use_reform(&dispatch, Action::Restore);
    let news = use_node_ref();
    let top = use_node_ref();
    let panel = use_node_ref();
    // News of a copy is the page's status too, but stands beside its own button.
    let is_copy_news = matches!(state.news, Some(News::Copied(_)));
    use_effect_with((state.news.is_some() && !is_copy_news, news.clone()), |(has_news, news)| {
        if *has_news {
            focus::reveal(news);
        }
    });
    let opened_part = if state.is_sending { panel.clone() } else { top.clone() };
    use_effect_with(state.openings, move |&openings| {
        if openings > 0 {
            focus::scroll_to(&opened_part);
        }
    });
    let is_split = state.each().is_some();
    let has_words = !state.outcome.reading.entries.is_empty();
    let has_text = !state.draft.text.trim().is_empty();
    let play = |game: Game| dispatch.reform(move |()| Action::Play(game));
    html! {
        <Page>
            <StorageNotices prefixes={Editor::WATCHED} advice="Lists last only until this tab is closed." />
            { stored::saved_lists(&state.stored.saved, &dispatch) }
            <div ref={top} class="columns lists">
                <div class="stack">
                    { text_box(&state, &dispatch) }
                    <Saving
                        typed_name={state.draft.name.clone()}
                        name={state.named_draft().full_name()}
                        saved={state.stored.saved.clone()}
                        {has_words}
                        {is_split}
                        is_next_step={has_text && !state.is_saved()}
                        on_action={&dispatch}
                    />
                    <div class="row">
                        if has_words {
                            <Button label="Play scramble" quiet={Icon::PLAY} on_press={play(Game::Scramble)} />
                            <Button label="Play hangman" quiet={Icon::PLAY} on_press={play(Game::Hangman)} />
                        }
                    </div>
                    <p ref={news} class="status" aria-live="polite" role={(!is_copy_news).then_some("status")}>
                        if has_text || state.news.is_some() {
                            { status(&state, &state.outcome.reading) }
                        }
                    </p>
                </div>
                if has_text {
                    { preview(&state, &dispatch) }
                }
                if has_words && !is_split {
                    <div ref={panel}>{ share(&state, &dispatch) }</div>
                }
            </div>
            { stored::other_drafts(&state.stored.unsaved, &dispatch) }
            <Worksheet list={state.named_draft()} prints={state.prints} />
            <UndoList<Lost> {on_undo} />
        </Page>
    }
}

fn text_box(state: &Editor, dispatch: &Callback<Action>) -> Html {
    let draft = &state.draft;
    let problem = state.outcome.problem.map(|problem| problem.to_string());
    let on_edit = dispatch.reform(Action::Edit);
    let on_switch = dispatch.reform(Action::AccentsCount);
    let on_action = dispatch.clone();
    let use_example = dispatch.reform(|()| Action::Edit(Rc::new(EXAMPLE.into())));
    html! {
        <div class="stack writing">
            <TextBox id="word-list" label="Word list" text={&draft.text} is_invalid={problem.is_some()} {on_edit} />
            { alert(problem) }
            if draft.text.is_empty() {
                <p class="note">{ ABOUT }</p>
                <div class="row">
                    <pre class="example" translate="no">{ "chat, cat\nchien, dog" }</pre>
                    <Button label="Try an example" quiet={Icon::PLAY} on_press={use_example} />
                </div>
            }
            <div class="row spread">
                { file_input("Word list file", move |file: File| file::open(file, on_action.clone())) }
                { checkbox("Accents count", draft.accents_count, on_switch) }
            </div>
            <FileRefusal text={state.news.as_ref().and_then(refusal)} />
        </div>
    }
}

fn preview(state: &Editor, dispatch: &Callback<Action>) -> Html {
    let Editor { draft, outcome, .. } = state;
    let encoding = draft.file.as_ref().map(|file| file.encoding);
    let on_encoding = {
        let draft = draft.clone();
        dispatch.reform(move |encoding| Action::Decoded(file::decoded_as(&draft, encoding)))
    };
    let looks_wrong = outcome.looks_wrong() || encoding.is_some_and(|encoding| encoding.is_legacy());
    html! {
        <div class="stack preview">
            if !state.file_note.is_empty() {
                <p class="notice">{ &state.file_note }</p>
            }
            if outcome.needs_grid() || state.workbook().is_some() || !draft.choices.rows.is_empty() {
                { grid::grid(state, dispatch) }
            }
            { several::choices(state, dispatch) }
            <Disclosure title="How it is read" starts_open={looks_wrong}>
                <div class="layout">{ layout(outcome, encoding, dispatch.reform(Action::Choose), on_encoding) }</div>
            </Disclosure>
            if state.each().is_some() {
                { several::candidates(&state.candidates, dispatch) }
            }
            <Understood {outcome} accents_count={draft.accents_count} />
        </div>
    }
}

fn status(state: &Editor, reading: &Reading) -> String {
    match &state.news {
        Some(News::Saved(name)) => format!("Saved {}.", quoted(name)),
        Some(News::SavedSeveral(count)) => match state.candidates.len() - count.min(&state.candidates.len()) {
            0 => format!("Saved {}.", counted(*count, "list")),
            others => format!("Saved {}, and left out {others}.", counted(*count, "list")),
        },
        Some(News::Opening) => "Opening the file…".into(),
        Some(News::Restored(name)) => format!("Brought back as {}.", quoted(name)),
        _ if state.each().is_some() => {
            format!("{} to save.", counted(state.candidates.iter().filter(|each| each.is_ticked).count(), "list"))
        }
        _ => understood::summary(reading),
    }
}

fn refusal(news: &News) -> Option<String> {
    if let News::FileRefused(reason) = news { Some(format!("{reason} Your list is as it was.")) } else { None }
}
