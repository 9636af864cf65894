//! Keeps the current step in view.

use yew::prelude::*;

use crate::browser::{focus, screen};

#[derive(PartialEq, Properties)]
pub struct FollowerProps {
    pub name: &'static str,
    pub children: Html,
}

/// A box that scrolls to keep its current line in view.
#[component]
pub fn Follower(FollowerProps { name, children }: &FollowerProps) -> Html {
    let scroller = use_node_ref();
    let to_follow = scroller.clone();
    use_effect(move || {
        focus::follow_current(&to_follow);
        let listener = screen::watch_size(move || focus::follow_current(&to_follow));
        move || drop(listener)
    });
    html! {
        <div ref={scroller} class="follower" role="group" aria-label={format!("{name} area")} tabindex="0">
            { children.clone() }
        </div>
    }
}
