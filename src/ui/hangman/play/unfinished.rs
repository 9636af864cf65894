//! The matches that can be resumed.

use games::hangman::Match;
use pages::hangman::{lobby::Action, score_line};
use text::number::counted;
use yew::prelude::*;

use crate::{
    browser::clock,
    ui::{
        hooks::use_focus_rescue,
        kit::{Button, Icon},
    },
};

#[derive(PartialEq, Properties)]
pub struct UnfinishedProps {
    pub games: Vec<Match>,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Unfinished(UnfinishedProps { games, on_action }: &UnfinishedProps) -> Html {
    use_focus_rescue();
    let item = |game: &Match| {
        let score = score_line(&game.setup().players, &game.totals());
        let detail = format!("{} played, {}", counted(game.finished().len(), "round"), clock::date_and_time(game.time));
        let id = game.id().clone();
        let resume = on_action.reform(move |()| Action::Resume(id.clone()));
        let to_dismiss = game.clone();
        let dismiss = on_action.reform(move |()| Action::Dismiss(to_dismiss.clone()));
        html! {
            <li key={game.id().as_str()}>
                <span translate="no">{ &score }<small>{ detail }</small></span>
                <Button label="Resume" quiet={Icon::Play} name={format!("Resume {score}")} on_press={resume} />
                <Button label="Dismiss" quiet={Icon::Delete} name={format!("Dismiss {score}")} on_press={dismiss} />
            </li>
        }
    };
    html! {
        if !games.is_empty() {
            <section class="card">
                <h2>{ "Unfinished matches" }</h2>
                <ul class="items">{ for games.iter().map(item) }</ul>
            </section>
        }
    }
}
