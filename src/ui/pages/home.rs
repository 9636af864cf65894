//! The six cards.

use yew::prelude::*;

use super::heading;
use crate::ui::{components::note, program::PROGRAMS};

pub fn view() -> Html {
    let cards = PROGRAMS.iter().map(|program| {
        html! {
            <li class={program.slug}>
                { program.picture() }
                <h2><a href={format!("#/{}", program.slug)}>{ program.title }</a></h2>
                <p>{ program.sentence }</p>
            </li>
        }
    });
    html! {
        <div class="home">
            { heading("Six classic first programs", Vec::new()) }
            { note("Play them, check your own against them, and step through how each one works.") }
            <ul>{ for cards }</ul>
        </div>
    }
}
