//! The matches that can be resumed.

use games::hangman::Match;
use pages::hangman::{lobby::Action, score_line};
use text::counted;
use yew::prelude::*;

use crate::{
    browser::clock,
    ui::{
        hooks::use_focus_rescue,
        kit::{Icon, item_button, press},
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
        html! {
            <li key={game.id().as_str()}>
                <span translate="no">{ &score }<small>{ detail }</small></span>
                { item_button("Resume", Icon::PLAY, &score, press(on_action, Action::Resume, game.id())) }
                { item_button("Dismiss", Icon::DELETE, &score, press(on_action, Action::Dismiss, game)) }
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
