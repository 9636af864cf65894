//! The line that marks the end of a game.

use games::Stars;
use yew::prelude::*;

#[derive(PartialEq, Eq, Properties)]
pub struct CheerProps {
    pub text: AttrValue,
    /// A computer's win is said as plainly, but with no sparks.
    #[prop_or(true)]
    pub is_glad: bool,
    #[prop_or_default]
    pub stars: Option<Stars>,
}

/// How a game ended, on a line of its own.
#[component]
pub fn Cheer(CheerProps { text, is_glad, stars }: &CheerProps) -> Html {
    html! {
        <span class={classes!("cheer", is_glad.then_some("glad"))}>
            <b>{ text }</b>
            { " " }
            if let Some(stars) = stars {
                <span class="stars" role="img" aria-label={format!("{} of 3 stars", stars.count())}>
                    { stars.drawn() }
                </span>
            }
        </span>
    }
}
