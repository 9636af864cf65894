//! What has just happened in a game of Nim.

use std::rc::Rc;

use games::{
    nim::{Console, Game},
    stars::Stars,
};
use lessons::nim::advice;
use yew::prelude::*;

use crate::ui::kit::Cheer;

/// Enough for a move and its answer.
const MOST_SENTENCES: usize = 2;

#[derive(PartialEq, Eq, Properties)]
pub struct StatusProps {
    pub console: Rc<Console>,
    pub shows_hint: bool,
    #[prop_or_default]
    pub stars: Option<Stars>,
}

/// What has just happened, or the hint.
#[component]
pub fn Status(&StatusProps { ref console, shows_hint, stars }: &StatusProps) -> Html {
    let game = console.game();
    let mut latest = console.latest();
    // The last thing to happen in a finished game is the win.
    let win = game.and_then(Game::winner).and_then(|winner| Some((latest.pop()?, winner)));
    let text = match game.filter(|_| shows_hint) {
        Some(game) => advice::hint(game),
        None if latest.is_empty() => console.prompt(),
        None => latest[latest.len().saturating_sub(MOST_SENTENCES)..].join(" "),
    };
    html! {
        <p class="status" role="status">
            <span>{ text }{ " " }</span>
            if let Some((text, winner)) = win {
                <Cheer {text} is_glad={!console.options().is_computer(winner)} {stars} />
            }
        </p>
    }
}
