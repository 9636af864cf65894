//! The pattern behind perfect play, for those who choose to see it.

use games::nim::{Console, Rules, strategy};
use text::grouped;
use yew::prelude::*;

use crate::ui::kit::text_table;

const STRIP_LENGTH: u32 = 24;

pub fn pattern(console: &Console) -> Html {
    let rules = console.options().rules;
    match console.game().map_or(&[0][..], |game| game.piles()) {
        &[stones] => strip(stones, rules),
        piles => columns(piles, rules),
    }
}

/// The run of pile sizes that has `stones` in it.
fn strip(stones: u32, rules: Rules) -> Html {
    let first = stones.saturating_sub(1) / STRIP_LENGTH * STRIP_LENGTH + 1;
    let sizes = (first..first + STRIP_LENGTH).map(|size| {
        let outcome = if strategy::is_lost(&[size], rules) { "lose" } else { "win" };
        html! {
            <li class={outcome} aria-current={(size == stones).then_some("true")}>
                <b>{ grouped(size) }</b>
                { " " }
                { outcome }
            </li>
        }
    });
    html! {
        <>
            <p class="note">
                { "Who moves with this many stones can win, or must lose. Always leave a losing number." }
            </p>
            <ol class="strip">{ for sizes }</ol>
        </>
    }
}

fn columns(piles: &[u32], rules: Rules) -> Html {
    let values: Vec<u32> = piles.iter().map(|&stones| strategy::value(stones, rules)).collect();
    let width = values.iter().map(|value| u32::BITS - value.leading_zeros()).fold(1, u32::max);
    let bits = || (0..width).rev();
    let row = |name: String, stones: String, value: u32| -> Vec<String> {
        [name, stones, grouped(value)].into_iter().chain(bits().map(|bit| grouped(value >> bit & 1))).collect()
    };
    let mut rows: Vec<Vec<String>> =
        (0..piles.len()).map(|i| row(grouped(i + 1), grouped(piles[i]), values[i])).collect();
    rows.push(row("XOR".into(), String::new(), strategy::nim_sum(piles, rules)));
    let places: Vec<String> = bits().map(|bit| grouped(1_u32 << bit)).collect();
    let headings: Vec<&str> =
        ["Pile", "Stones", "Worth"].into_iter().chain(places.iter().map(String::as_str)).collect();

    let worth = rules.limit.map_or("its size".into(), |limit| format!("its remainder by {}", grouped(limit + 1)));
    let aim = if rules.last_wins { "" } else { ", or 1 once no pile is worth more than 1" };
    let verdict = if strategy::is_lost(piles, rules) { "loses" } else { "can win" };
    let advice = format!(
        "A pile is worth {worth}. The XOR has a 1 under each binary column with an odd number of 1s. \
         Hand over an XOR of 0{aim}. From here, the player to move {verdict}."
    );
    html! {
        <>
            <p class="note">{ advice }</p>
            <div class="binary">{ text_table("Binary columns", &headings, rows) }</div>
        </>
    }
}
