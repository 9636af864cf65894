//! Every way to pass a list on: its link, a QR code, a worksheet and a file.

use std::rc::Rc;

use games::{
    hangman::Drawing,
    list_run::Game,
    words::{WordList, list::MAX_LINK_CHARACTERS},
};
use pages::{
    copy_outcome,
    lists::{
        editor::{Action, Editor, News},
        start::with_meaning,
    },
};
use text::number::grouped;
use yew::prelude::*;

use super::file;
use crate::{
    browser::{address, device},
    ui::{
        hangman::board::PictureChoice,
        kit::{Alert, Button, Checkbox, Icon, Sharing, radios},
    },
};

/// The game that a link opens, and the picture that hangman then has.
pub type Target = (Game, Drawing);

/// There is none if the list is too long.
fn address(list: &WordList, (game, picture): Target, shows_meaning: bool) -> Option<String> {
    let parameters = with_meaning(format!("list={}", list.to_link()?), shows_meaning);
    Some(address::absolute(&game.fragment(&parameters, picture)))
}

pub fn share(state: &Editor, target: Target, on_target: Callback<Target>, dispatch: &Callback<Action>) -> Html {
    let shows_meaning = state.shows_meaning;
    let copy_link = {
        let draft = state.named_draft();
        let on_copied = dispatch.reform(|succeeded| Action::Tell(News::Copied(succeeded)));
        dispatch.reform(move |()| {
            if let Some(link) = address(&draft.list(), target, shows_meaning) {
                device::copy(&link, on_copied.clone());
            }
            Action::ShowLink
        })
    };
    let copied = if let Some(News::Copied(succeeded)) = state.news { Some(copy_outcome(succeeded)) } else { None };
    let toggle_code = dispatch.reform(|()| Action::ToggleCode);
    let draft = state.named_draft();
    html! {
        <section class="card share">
            <div class="row spread">
                <h2>{ "Share" }</h2>
                <Checkbox
                    label="Show the meaning"
                    is_on={shows_meaning}
                    on_switch={dispatch.reform(Action::ShowMeaning)}
                />
            </div>
            <div class="row">
                <Button label="Copy link" quiet={Icon::Link} on_press={copy_link} />
                <Button label="QR code" quiet={Icon::Scan} expanded={state.shows_code} on_press={toggle_code} />
                <Button label="Print worksheet" quiet={Icon::Print} on_press={dispatch.reform(|()| Action::Print)} />
                <Button label="Download CSV" quiet={Icon::Download} on_press={move |()| file::save(&draft.list())} />
            </div>
            <p class="status" aria-live="polite" role={copied.and(Some("status"))}>{ copied.unwrap_or_default() }</p>
            if state.shows_link {
                { link(state, target, on_target) }
            }
        </section>
    }
}

fn link(state: &Editor, (game, picture): Target, on_target: Callback<Target>) -> Html {
    let Some(link) = address(&state.named_draft().list(), (game, picture), state.shows_meaning) else {
        let most = grouped(MAX_LINK_CHARACTERS);
        let text = format!(
            "This list is too long for a link, which holds {most} characters. Download it as CSV, and share that."
        );
        return html! { <Alert {text} /> };
    };
    let options = vec![(Game::Scramble, "Scramble"), (Game::Hangman, "Hangman")];
    html! {
        <>
            <div class="row">
                { radios("The link opens", options, game, on_target.reform(move |game| (game, picture))) }
                if game == Game::Hangman {
                    <PictureChoice chosen={picture} on_choose={on_target.reform(move |picture| (game, picture))} />
                }
            </div>
            <Sharing link={Rc::new(link)} shows_code={state.shows_code} />
        </>
    }
}
