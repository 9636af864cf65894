//! What has just happened in a game of Nim.

use games::{
    Stars,
    nim::{Console, Game},
};
use lessons::nim_hint;
use yew::prelude::*;

use crate::ui::kit::Cheer;

/// Enough for a move and its answer.
const MOST_SENTENCES: usize = 2;

/// What has just happened, or the hint.
pub fn status(console: &Console, shows_hint: bool, stars: Option<Stars>) -> Html {
    let game = console.game();
    let mut latest = console.latest();
    // The last thing to happen in a finished game is the win.
    let win = game.and_then(Game::winner).and_then(|winner| Some((latest.pop()?, winner)));
    let text = match game.filter(|_| shows_hint) {
        Some(game) => nim_hint(game),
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
