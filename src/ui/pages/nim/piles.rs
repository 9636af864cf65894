//! The stones on the table.

use yew::prelude::*;

use super::Play;
use crate::{
    games::{
        nim::{Console, Game, Move},
        number::{counted, grouped},
    },
    ui::{
        components::{Sender, button, row},
        program::PROGRAMS,
    },
};

/// A larger pile is drawn as a heap, with a few stones beside it.
const MOST_DRAWN: u32 = 36;
const BESIDE_A_HEAP: u32 = 6;
/// Larger moves are made on the stones, or in the console.
const MOST_BUTTONS: u32 = 3;

pub fn view(console: &Console, play: &Sender<Play>) -> Html {
    let Some(game) = console.game() else {
        return html! {
            <div class="piles">
                { for PROGRAMS.iter().filter(|program| program.slug == "nim").map(|nim| nim.picture()) }
            </div>
        };
    };
    let count = game.piles().len();
    html! {
        <div class={classes!("piles", (count > 1).then_some("several"))}>
            { for (0..count).map(|index| pile(game, index, play)) }
        </div>
    }
}

fn pile(game: &Game, pile: usize, play: &Sender<Play>) -> Html {
    let (stones, options, is_alone) = (game.piles()[pile], game.options(), game.piles().len() == 1);
    let most = options.rules.most(stones);
    let drawn =
        if stones > MOST_DRAWN { stones - BESIDE_A_HEAP..stones } else { 0..game.start()[pile].min(MOST_DRAWN) };
    let taken = |latest: usize| -> u32 {
        game.moves().iter().rev().take(latest).filter(|made| made.pile == pile).map(|made| made.take).sum()
    };
    // The computer's stones leave a moment after the player's, so that the two moves can be told apart.
    let (late, leaving) = if options.is_computer(game.turn().other()) { (taken(1), taken(2)) } else { (0, taken(1)) };
    let stone = |index: u32| {
        let take = stones.saturating_sub(index);
        let class = match take {
            0 if index < stones + late => "stone gone leaving late",
            0 if index < stones + leaving => "stone gone leaving",
            0 => "stone gone",
            _ if take <= most => "stone in-reach",
            _ => "stone",
        };
        let onclick = (1..=most).contains(&take).then(|| play.on(Play::Take(Move { pile, take })).reform(|_| ()));
        html! { <span {class} {onclick} /> }
    };
    let take = |take: u32| {
        let button = button(&format!("Take {take}"), play.on(Play::Take(Move { pile, take }))).disabled(take > most);
        if is_alone { button.primary() } else { button.named(format!("Take {take} from pile {}", pile + 1)) }.html()
    };
    let name = if is_alone { String::new() } else { format!("Pile {}: ", pile + 1) };
    html! {
        <div class="pile">
            <p class="count">{ name + &counted(stones, "stone") }</p>
            <div class="stones" aria-hidden="true">
                if drawn.start > 0 { <span class="heap">{ grouped(drawn.start) }</span> }
                { for drawn.clone().map(stone) }
            </div>
            if game.winner().is_none() { { row((1..=options.rules.most(MOST_BUTTONS)).map(take).collect()) } }
        </div>
    }
}
