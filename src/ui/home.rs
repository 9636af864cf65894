//! The home page. Until the program is there, tools/assemble/frame.rs stands in for it.

use pages::{
    Link,
    home::{Action, Bookmark, Daily, Home},
    navigation,
};
use site::{Program, Route};
use text::quoted;
use yew::prelude::*;

use super::{
    hooks::{use_feed, use_page, use_today},
    kit::{alert, sketch},
};

/// Whatever it remembers has its room kept for it, so nothing moves when that is filled in.
#[component]
pub fn HomePage() -> Html {
    let today = use_today();
    let (home, dispatch) = use_page(Home::open);
    use_feed(&dispatch, today, Action::SetToday);
    html! {
        <div class="home">
            <div class="heading"><h1 tabindex="-1">{ Route::Home.title() }</h1></div>
            if home.bookmarks.is_empty() {
                <p class="lead">{ site::home::SENTENCE }</p>
            } else {
                <p class="lead">{ bookmark(&home.bookmarks[0], "button primary") }</p>
            }
            <div class="dailies">
                { daily("scramble", &Route::Daily.fragment(), Route::Daily.title(), home.daily_word) }
                { daily("elevator", site::home::DAILY_RUSH, "Today’s rush", home.daily_rush) }
            </div>
            <ul>{ for Program::ALL.iter().map(|&program| card(program, &home)) }</ul>
            <p class="row bookmarks">{ for home.bookmarks.iter().skip(1).map(|other| bookmark(other, "link")) }</p>
        </div>
    }
}

fn bookmark(Bookmark { fragment, label }: &Bookmark, weight: &'static str) -> Html {
    let class = classes!(weight, navigation::program(&Link::parse(fragment)).map(Program::name));
    html! { <a {class} href={format!("#{fragment}")}>{ format!("Go on: {label}") }</a> }
}

fn daily(class: &'static str, fragment: &str, title: &'static str, daily: Daily) -> Html {
    html! { <div {class}><a href={format!("#{fragment}")}>{ title }</a><p>{ daily.describe() }</p></div> }
}

fn card(program: Program, home: &Home) -> Html {
    let route = program.name();
    html! {
        <li class={route}>
            { sketch(program) }
            <h2><a href={format!("#/{route}")}>{ program.title() }</a></h2>
            <p>{ program.card().sentence }</p>
            if let Some((_, badge)) = home.badges.iter().find(|(owner, _)| *owner == program) {
                <b class="badge">{ badge }</b>
            }
        </li>
    }
}

/// The home page, under a message.
pub fn not_found(link: &Link) -> Html {
    let problem = format!("There is no page called {}. Here is everything that there is.", quoted(&link.path));
    html! { <>{ alert(problem) }<HomePage /></> }
}
