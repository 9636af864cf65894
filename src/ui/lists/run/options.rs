//! What can be done with a list besides playing it.

use std::rc::Rc;

use games::{
    hangman::MAX_PLAYERS,
    list_run::{Game, ListRun},
};
use pages::lists::run::{Action, State};
use site::Route;
use text::{counted, quoted};
use yew::prelude::*;

use crate::ui::{
    hangman::board::picture_choice,
    kit::{Button, Field, Icon, link_to_page},
};

/// `other_game` is the link to this list in the game that is not being played.
pub fn options(state: &State, other_game: &str, on_action: &Callback<Action>) -> Html {
    let State { start, picture, saved_as, .. } = state;
    let saved = match saved_as {
        Some((name, true)) => format!("Saved in your lists as {}.", quoted(name)),
        Some((_, false)) => "Chalkbox cannot save here, so the list lasts only until this tab is closed.".into(),
        None => String::new(),
    };
    let on_restart = on_action.reform(|()| Action::Restart);
    html! {
        <>
            if start.game == Game::Hangman {
                { picture_choice(*picture, on_action.reform(Action::SetPicture)) }
            }
            <div class="row">
                <Button
                    label="Save this list"
                    quiet={Icon::DOWNLOAD}
                    on_press={on_action.reform(|()| Action::SaveList)}
                />
                { link_to_page(other_game, format!("Play it in {}", start.game.other().name())) }
                <Button label="Start again" quiet={Icon::AGAIN} is_single=true on_press={on_restart} />
                { link_to_page(&Route::WordLists.fragment(), "Your lists") }
                <p aria-live="polite">{ saved }</p>
                if let Some((_, false)) = saved_as {
                    <a href="#/data">{ "Your data" }</a>
                }
            </div>
        </>
    }
}

pub fn teams(run: &ListRun, on_action: &Callback<Action>) -> Html {
    let sitting_out = counted(run.sitting_out(), "word");
    html! {
        <>
            { players(run.typed_players(), &on_action.reform(Action::SetPlayers)) }
            if run.sitting_out() > 0 {
                <p class="note">{ format!("To keep the turns equal, {sitting_out} will not be dealt.") }</p>
            }
        </>
    }
}

/// One to four players or teams, who take a word each in turn.
fn players(typed: &[String], on_change: &Callback<Vec<String>>) -> Html {
    let names = Rc::new(if typed.is_empty() { vec![String::new()] } else { typed.to_vec() });
    let field = |(seat, name): (usize, &String)| {
        let names = names.clone();
        let on_input = on_change.reform(move |name| {
            let mut names = names.to_vec();
            names[seat] = name;
            names
        });
        html! {
            <Field
                id={format!("player-{seat}")}
                label={format!("Player {}", seat + 1)}
                placeholder={format!("P{}", seat + 1)}
                value={name.clone()}
                {on_input}
            />
        }
    };
    let resize = |count: usize| {
        let names = names.clone();
        on_change.reform(move |()| (0..count).map(|seat| names.get(seat).cloned().unwrap_or_default()).collect())
    };
    html! {
        <>
            <p class="note">
                { "Up to four players or teams take a word each in turn. Adding one starts the list again." }
            </p>
            <div class="names">{ for names.iter().enumerate().map(field) }</div>
            <div class="row">
                if names.len() < MAX_PLAYERS {
                    <Button label="Add player" quiet={Icon::ADD} on_press={resize(names.len() + 1)} />
                }
                if names.len() > 1 {
                    <Button label="Remove last" quiet={Icon::REMOVE} on_press={resize(names.len() - 1)} />
                }
            </div>
        </>
    }
}
