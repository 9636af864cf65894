//! The game as it is played without typing.

use std::rc::Rc;

use games::nim::{Action, Console, Opponent, Question, script::describe_piles};
use lessons::nim_review;
use pages::nim::offers::offers;
use site::Program;
use yew::prelude::*;

use crate::ui::{
    kit::{Button, Icon, radios, sketch},
    nim::{piles::piles, status::status},
};

const OPPONENTS: [(Opponent, &str); 3] =
    [(Opponent::Casual, "Casual"), (Opponent::Perfect, "Perfect"), (Opponent::Person, "Second person")];

#[derive(PartialEq, Properties)]
pub struct GameTableProps {
    pub console: Rc<Console>,
    pub shows_hint: bool,
    pub on_play: Callback<Action>,
    pub on_hint: Callback<()>,
}

/// As a component, it is not drawn again while a command is typed.
#[component]
pub fn GameTable(&GameTableProps { ref console, shows_hint, ref on_play, ref on_hint }: &GameTableProps) -> Html {
    let game = console.game();
    let question = console.question();
    let options = console.options();
    let play = |action: Action| on_play.reform(move |()| action.clone());
    let offer = |(place, piles): (usize, &[u32])| {
        let label = describe_piles(piles).replace("piles", "Piles");
        let class = (place == 0).then_some("primary");
        html! { <Button {label} {class} on_press={play(Action::SetPiles(piles.into()))} /> }
    };
    html! {
        <section class="card stack table">
            <p class="note">{ options.rules.describe(game.map_or(1, |game| game.piles().len())) }</p>
            if let Some(game) = game {
                { piles(game, &on_play.reform(Action::Take)) }
            } else {
                <div class="piles">{ sketch(Program::Nim) }</div>
            }
            { status(console, shows_hint, None) }
            if game.is_none() {
                <div class="row">
                    { for offers(options, console.has_several_piles()).into_iter().enumerate().map(offer) }
                </div>
            }
            <div class="row">
                if question == Question::Again {
                    <Button label="Play again" class="primary" is_single=true on_press={play(Action::PlayAgain)} />
                    <Button label="Stop" is_single=true on_press={play(Action::Stop)} />
                }
                if question == Question::Move {
                    <Button label="Hint" quiet={Icon::HINT} on_press={on_hint} />
                }
                if console.can_undo() {
                    <Button label="Undo" quiet={Icon::UNDO} on_press={play(Action::Undo)} />
                }
                if console.can_redo() {
                    <Button label="Redo" quiet={Icon::REDO} on_press={play(Action::Redo)} />
                }
                if question == Question::Move {
                    <Button label="New game" quiet={Icon::AGAIN} on_press={play(Action::PutAside)} />
                }
            </div>
            if let Some(review) = game.and_then(nim_review) {
                <p class="note">{ review }</p>
            }
            { radios("Opponent", OPPONENTS, options.opponent, on_play.reform(Action::SetOpponent)) }
            <p class="tally"><span class="spoken">{ "Tally: " }</span>{ console.tally_text() }</p>
        </section>
    }
}
