//! The stones on the table. Each that can be taken is a button, which shows how many go with it.

use games::nim::{Game, Move};
use text::{counted, grouped};
use yew::prelude::*;

use crate::{browser::focus, ui::kit::Button};

/// A larger pile is drawn as a heap, with a few stones beside it.
const MOST_DRAWN: u32 = 36;
const BESIDE_A_HEAP: u32 = 6;
/// A lone pile also has a large button for each of the smallest moves.
const MOST_BUTTONS: u32 = 3;
/// Larger moves are quicker to type than to reach with Tab.
const MOST_TAB_STOPS: u32 = 7;

pub fn piles(game: &Game, on_take: &Callback<Move>) -> Html {
    let count = game.piles().len();
    // A heap is about as wide as the stones beside it.
    let width =
        |&stones: &u32| if stones > MOST_DRAWN && count > 1 { 2 * BESIDE_A_HEAP } else { stones.min(MOST_DRAWN) };
    let widest = game.start().iter().map(width).max().unwrap_or(0);
    html! {
        <div
            class={classes!("piles", (count > 1).then_some("several"))}
            style={format!("--stones:{widest};--piles:{count}")}
        >
            { for (0..count).map(|pile| html! { <Pile game={game.clone()} {pile} {on_take} /> }) }
            if count > 1 && game.winner().is_none() {
                <p class="note">{ "Tap a stone to take that many." }</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PileProps {
    game: Game,
    pile: usize,
    on_take: Callback<Move>,
}

#[component]
fn Pile(&PileProps { ref game, pile, ref on_take }: &PileProps) -> Html {
    let stones = game.piles()[pile];
    let options = game.options();
    let is_alone = game.piles().len() == 1;
    let most = options.rules.most(stones);
    let drawn =
        if stones > MOST_DRAWN { stones - BESIDE_A_HEAP..stones } else { 0..game.start()[pile].min(MOST_DRAWN) };
    let taken = |latest: usize| -> u32 {
        game.moves().iter().rev().take(latest).filter(|made| made.pile == pile).map(|made| made.take).sum()
    };
    // The computer's stones leave a moment after the player's, so that the two moves can be told apart.
    let (late, leaving) = if options.is_computer(game.turn().other()) { (taken(1), taken(2)) } else { (0, taken(1)) };

    // A stone's button goes when it is taken, so the pile then holds the focus.
    let pile_ref = use_node_ref();
    let take_stones = |take: u32| {
        let pile_ref = pile_ref.clone();
        on_take.reform(move |()| {
            focus::rest_on(&pile_ref);
            Move { pile, take }
        })
    };
    let stone = |index: u32| match stones.saturating_sub(index) {
        0 if index < stones + late => html! { <span class="stone gone leaving late" /> },
        0 if index < stones + leaving => html! { <span class="stone gone leaving" /> },
        0 => html! { <span class="stone gone" /> },
        take if take > most => html! { <span class="stone" /> },
        take => html! {
            <Button
                label={take.to_string()}
                name={format!("Take {take} from pile {}", pile + 1)}
                class="stone in-reach"
                is_single=true
                is_tab_stop={!is_alone && take <= MOST_TAB_STOPS}
                on_press={take_stones(take)}
            />
        },
    };
    let button = |take: u32| {
        let on_press = on_take.reform(move |()| Move { pile, take });
        html! { <Button label={format!("Take {take}")} class="choice" is_single=true {on_press} /> }
    };
    html! {
        <div ref={&pile_ref} class="pile" tabindex="-1">
            if is_alone {
                <p class="count">{ counted(stones, "stone") }</p>
            } else {
                <p class="count"><small>{ format!("Pile {}: ", pile + 1) }</small>{ grouped(stones) }</p>
            }
            <div class="stones" aria-hidden={is_alone.then_some("true")}>
                if drawn.start > 0 { <span class="heap" aria-hidden="true">{ grouped(drawn.start) }</span> }
                { for drawn.clone().map(stone) }
            </div>
            if is_alone && most > 0 {
                <div class="row">{ for (1..=most.min(MOST_BUTTONS)).map(button) }</div>
            }
        </div>
    }
}
