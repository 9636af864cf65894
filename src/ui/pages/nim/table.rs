//! The game as it is played without typing.

use std::rc::Rc;

use yew::prelude::*;

use super::piles::Piles;
use crate::{
    games::nim::{Action, Console, Question, teaching},
    site,
    ui::components::Button,
};

/// The status has this many of the latest sentences, which is enough for a move, its answer and a win.
const MOST_SENTENCES: usize = 3;

#[derive(PartialEq, Properties)]
pub struct GameTableProps {
    pub console: Rc<Console>,
    pub shows_hint: bool,
    pub on_play: Callback<Action>,
    pub on_hint: Callback<()>,
}

#[component]
pub fn GameTable(GameTableProps { console, shows_hint, on_play, on_hint }: &GameTableProps) -> Html {
    let (game, question) = (console.game(), console.question());
    let status = match (game.filter(|_| *shows_hint), &console.latest()[..]) {
        (Some(game), _) => teaching::hint(game),
        (None, []) => console.prompt(),
        (None, latest) => latest[latest.len().saturating_sub(MOST_SENTENCES)..].join(" "),
    };
    let play = |action: Action| on_play.reform(move |()| action.clone());
    let offer = |(label, piles): (&'static str, &[u32])| {
        html! { <Button key={label} {label} class="primary" on_press={play(Action::SetPiles(piles.into()))} /> }
    };
    html! {
        <section class="card stack table">
            <p class="note">{ console.options().rules.describe(game.map_or(1, |game| game.piles().len())) }</p>
            if let Some(game) = game {
                <Piles game={game.clone()} {on_play} />
            } else {
                <div class="piles">
                    <svg class="sketch" viewBox="0 0 64 64" aria-hidden="true">
                        <path d={site::NIM.drawing[0]} />
                        <path class="accent" d={site::NIM.drawing[1]} />
                    </svg>
                </div>
            }
            <p class="status" role="status">{ status }</p>
            if let Some(review) = game.and_then(teaching::review) {
                <p class="note">{ review }</p>
            }
            if question == Question::Again {
                <div class="row">
                    <Button label="Play again" class="primary" on_press={play(Action::PlayAgain)} />
                    <Button label="Stop" on_press={play(Action::Stop)} />
                </div>
            }
            if game.is_none() {
                <div class="row">{ for offers(console.has_several_piles()).into_iter().map(offer) }</div>
            }
            if game.is_some() {
                <div class="row">
                    <Button label="Hint" is_disabled={question != Question::Move} on_press={on_hint} />
                    <Button label="Undo" is_disabled={!console.can_undo()} on_press={play(Action::Undo)} />
                    <Button label="Redo" is_disabled={!console.can_redo()} on_press={play(Action::Redo)} />
                    <Button label="New game" on_press={play(Action::PutAside)} />
                </div>
            }
        </section>
    }
}

/// Ready answers to the question about stones.
fn offers(has_several_piles: bool) -> Vec<(&'static str, &'static [u32])> {
    if has_several_piles {
        vec![("Piles of 3, 4, 5", &[3, 4, 5]), ("Piles of 1, 3, 5, 7", &[1, 3, 5, 7])]
    } else {
        vec![("10 stones", &[10]), ("15 stones", &[15]), ("21 stones", &[21])]
    }
}
