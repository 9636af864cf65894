//! Every way to pass a list on: its link, a QR code, a worksheet and a file.

use std::rc::Rc;

use games::{list_run::Game, words::MAX_LINK_CHARACTERS};
use pages::{
    copy_outcome,
    lists::{
        editor::{Action, Editor, News},
        start::with_meaning,
    },
};
use text::grouped;
use yew::prelude::*;

use super::file;
use crate::{
    browser::{address, device},
    ui::{
        hangman::board::picture_choice,
        kit::{Alert, Button, Checkbox, Icon, Sharing, radios},
    },
};

/// Returns `None` if the list is too long for a link.
fn address(state: &Editor) -> Option<String> {
    let parameters = with_meaning(format!("list={}", state.named_draft().list().to_link()?), state.shows_meaning);
    Some(address::absolute(&state.link_game.fragment(&parameters, state.link_picture)))
}

pub fn share(state: &Editor, dispatch: &Callback<Action>) -> Html {
    let copy_link = {
        let state = state.clone();
        let on_copied = dispatch.reform(|succeeded| Action::Tell(News::Copied(succeeded)));
        dispatch.reform(move |()| {
            if let Some(link) = address(&state) {
                device::copy(&link, on_copied.clone());
            }
            Action::ShowLink
        })
    };
    let copied = if let Some(News::Copied(succeeded)) = state.news { Some(copy_outcome(succeeded)) } else { None };
    let toggle_code = dispatch.reform(|()| Action::ToggleCode);
    let draft = state.named_draft();
    let games = [(Game::Scramble, "Scramble"), (Game::Hangman, "Hangman")];
    html! {
            <section class="card share">
                            <h2>{ "Send " }<bdi translate="no">{ state.name() }</bdi></h2>
                <div class="row parts">
                    { radios("The link opens", games, state.link_game, dispatch.reform(Action::SetLinkGame)) }
                    if state.link_game == Game::Hangman {
                        { picture_choice(state.link_picture, dispatch.reform(Action::SetLinkPicture)) }
                    }
                    <Checkbox
                        label="Show the meaning"
                        is_on={state.shows_meaning}
                        on_switch={dispatch.reform(Action::ShowMeaning)}
                    />
                </div>
                <div class="row">
                    <Button label="Copy link" class={state.is_saved().then_some("primary")} on_press={copy_link} />
                    <Button label="QR code" quiet={Icon::SCAN} expanded={state.shows_code} on_press={toggle_code} />
                    <Button label="Print worksheet" quiet={Icon::PRINT} on_press={dispatch.reform(|()| Action::Print)} />
                    <Button label="Download CSV" quiet={Icon::DOWNLOAD} on_press={move |()| file::save(&draft.list())} />
                </div>
    <p class="status" aria-live="polite" role={copied.and(Some("status"))}>{ copied.unwrap_or_default() }</p>
                if state.shows_link {
                    { link(state) }
                }
            </section>
        }
}

fn link(state: &Editor) -> Html {
    let Some(link) = address(state) else {
        let most = grouped(MAX_LINK_CHARACTERS);
        let text = format!(
            "This list is too long for a link, which holds {most} characters. Download it as CSV, and share that."
        );
        return html! { <Alert {text} /> };
    };
    html! { <Sharing link={Rc::new(link)} shows_code={state.shows_code} /> }
}
