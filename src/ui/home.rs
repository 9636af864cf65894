//! The home page. Until the program is there, tools/assemble/frame.rs stands in for it.

use yew::prelude::*;

use super::{
    hooks::use_page,
    kit::{Alert, sketch},
};
use crate::{
    app::{
        Link, Route,
        home::{Bookmark, Home},
        site::{self, Entry, Page, programs},
    },
    text::quoted,
};

#[component]
pub fn HomePage() -> Html {
    let card = |program: &Entry| {
        let Page { route, title, .. } = program.page;
        html! {
            <li class={route}>
                { sketch(program) }
                <h2><a href={format!("#/{route}")}>{ title }</a></h2>
                <p>{ program.sentence }</p>
                <a class="further" href={format!("#/assignment?program={route}")}>{ "Code and flowchart" }</a>
            </li>
        }
    };
    let link = |page: &Page, label: &'static str| {
        html! { <a class="button" href={format!("#/{}", page.route)}>{ label }</a> }
    };
    html! {
        <div class="home">
            <div class="heading"><h1 tabindex="-1">{ site::HOME_TITLE }</h1></div>
            <p class="note">{ "Play alone or together, then see how each one works." }</p>
            <div class="row">
                <a class="button primary scramble" href={format!("#{}", site::DAILY_WORD)}>{ "Today’s word" }</a>
                <a class="button primary elevator" href={format!("#{}", site::DAILY_RUSH)}>{ "Today’s rush" }</a>
                <Bookmarks />
            </div>
            <ul>{ for programs().map(card) }</ul>
            <div class="row">
                <p class="note">{ "Win every star:" }</p>
                { link(&site::LADDER, "The ladder") }
                { link(&site::RUSH, "Rush hour") }
                <p class="note">{ "For a class:" }</p>
                { link(&site::WORD_LISTS, "Word lists") }
                { link(&site::TEST_CASES, "Test cases") }
            </div>
        </div>
    }
}

/// A link to each game that is under way.
#[component]
fn Bookmarks() -> Html {
    let (home, _) = use_page(Home::open);
    let link = |Bookmark { fragment, label }: &Bookmark| {
        let section = Route::of(&Link::parse(fragment)).section()?;
        Some(html! { <a class={classes!("button", section)} href={format!("#{fragment}")}>{ "Go on: " }{ *label }</a> })
    };
    html! { <span class="bookmarks">{ for home.bookmarks.iter().filter_map(link) }</span> }
}

/// The home page, under a message.
pub fn not_found(link: &Link) -> Html {
    let problem = format!("There is no page called {}. Here is everything that there is.", quoted(&link.route));
    html! { <><Alert text={problem} /><HomePage /></> }
}
