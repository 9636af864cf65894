//! Every way to pass a list on: its link, a QR code, a worksheet and a file.

use std::rc::Rc;

use games::{
    list_run::Game,
    words::{MAX_LINK_CHARACTERS, WordList},
};
use pages::{
    copy_outcome,
    lists::editor::{Action, Editor, News},
};
use text::grouped;
use yew::prelude::*;

use super::file;
use crate::{
    browser::{address, device},
    ui::{
        hangman::board::picture_choice,
        kit::{Button, CsvButton, Icon, Sharing, alert, checkbox, radios},
    },
};

/// The longest link that Google Classroom takes.
const CLASSROOM_CHARACTERS: usize = 2024;
/// A list of more entries never fits in a link, so it is not packed at each key to find that out.
const MOST_ENTRIES_TO_TRY: usize = 2000;

/// Returns `None` if the list is too long for a link.
fn address(state: &Editor, list: &WordList) -> Option<String> {
    Some(address::absolute(&state.fragment(list)?))
}

/// Copies a list's link, if it has one.
fn copy(state: &Editor, list: &WordList, dispatch: &Callback<Action>) -> impl Fn() + use<> {
    let link = address(state, list);
    let words_id = list.words_id();
    let on_copied = dispatch.reform(move |succeeded| Action::Copied(words_id.clone(), succeeded));
    move || link.iter().for_each(|link| device::copy(link, on_copied.clone()))
}

/// Says if the link is too long for Google Classroom, and offers the list in parts that are not.
fn parts(state: &Editor, list: &WordList, dispatch: &Callback<Action>) -> Html {
    let fits = |list: &WordList| address(state, list).is_some_and(|link| link.len() <= CLASSROOM_CHARACTERS);
    let parts = if fits(list) { return Html::default() } else { list.parts(fits) };
    let button = |(number, part): (usize, &WordList)| {
        let copy = copy(state, part, dispatch);
        html! { <Button label={format!("Copy part {number}")} quiet={Icon::LINK} on_press={move |()| copy()} /> }
    };
    let offer = if parts.is_empty() { "" } else { " You can send it in parts." };
    let most = grouped(CLASSROOM_CHARACTERS);
    html! {
        <div class="row">
            <p>{ format!("This list is too long for Google Classroom, whose links hold {most} characters.{offer}") }</p>
            { for (1..).zip(&parts).map(button) }
        </div>
    }
}

pub fn share(state: &Editor, dispatch: &Callback<Action>) -> Html {
    let list = (state.outcome.reading.entries.len() <= MOST_ENTRIES_TO_TRY).then(|| state.list());
    let copy = list.as_ref().map(|list| copy(state, list, dispatch));
    let copy_link = dispatch.reform(move |()| {
        copy.iter().for_each(|copy| copy());
        Action::ShowLink
    });
    let copied = if let Some(News::Copied(succeeded)) = state.news { Some(copy_outcome(succeeded)) } else { None };
    let toggle_code = dispatch.reform(|()| Action::ToggleCode);
    let draft = state.named_draft();
    let games = [(Game::Scramble, "Scramble"), (Game::Hangman, "Hangman")];
    let on_print = dispatch.reform(|()| Action::Print);
    html! {
        <section class="card share">
            <h2>{ "Send " }<bdi translate="no">{ state.name() }</bdi></h2>
            <div class="row parts">
                { radios("The link opens", games, state.link_game, dispatch.reform(Action::SetLinkGame)) }
                if state.link_game == Game::Hangman {
                    { picture_choice(state.link_picture, dispatch.reform(Action::SetLinkPicture)) }
                }
                { checkbox("Show the meaning", state.options.shows_meaning, dispatch.reform(Action::ShowMeaning)) }
                if state.link_game == Game::Scramble {
                    { checkbox("Spell without the tiles", state.options.hides_tiles, dispatch.reform(Action::HideTiles)) }
                }
            </div>
            { list.as_ref().map(|list| parts(state, list, dispatch)) }
            <div class="row">
                <Button label="Copy link" class={state.is_saved().then_some("primary")} on_press={copy_link} />
                <Button label="QR code" quiet={Icon::SCAN} expanded={state.shows_code} on_press={toggle_code} />
                <Button label="Print worksheet" quiet={Icon::PRINT} on_press={on_print} />
                <CsvButton label="Download CSV" on_export={move |separator| file::save(&draft.list(), separator)} />
            </div>
            <p class="status" aria-live="polite" role={copied.and(Some("status"))}>{ copied.unwrap_or_default() }</p>
            if state.shows_link {
                { link(list.and_then(|list| address(state, &list)), state.shows_code) }
            }
        </section>
    }
}

fn link(link: Option<String>, shows_code: bool) -> Html {
    let Some(link) = link else {
        let most = grouped(MAX_LINK_CHARACTERS);
        let text = format!(
            "This list is too long for a link, which holds {most} characters. Download it as CSV, and share that."
        );
        return alert(text);
    };
    html! { <Sharing link={Rc::new(link)} {shows_code} /> }
}
