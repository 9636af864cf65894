//! What surrounds every page. Until the program is there, tools/assemble/frame.rs stands in for it.

use pages::{
    Link,
    navigation::{self, Tab},
    preferences::{Theme, ThemeChoice},
};
use site::Program;
use yew::prelude::*;

use super::{hooks::use_page, kit::Button};
use crate::browser::theme;

/// On a phone there is room for one row, so the ways in give way to the tabs.
pub fn header(link: &Link) -> Html {
    let row = |class: &'static str, name: &'static str, tabs: Vec<Tab>| {
        let tab = |Tab { label, fragment, is_current }: &Tab| {
            html! { <a href={format!("#{fragment}")} aria-current={is_current.then_some("page")}>{ *label }</a> }
        };
        html! { if !tabs.is_empty() { <nav {class} aria-label={name}>{ for tabs.iter().map(tab) }</nav> } }
    };
    html! {
        <header class={classes!("masthead", navigation::program(link).map(Program::name))}>
            <a class="brand" href="#/"><span>{ "Chalkbox" }</span></a>
            { row("tabs", "This part", navigation::tabs(link)) }
            { row("doors", "Ways in", navigation::doors(link)) }
            <ThemeButton />
        </header>
    }
}

#[component]
fn ThemeButton() -> Html {
    let (choice, on_choose) = use_page(ThemeChoice::open);
    let system = use_state_eq(theme::of_system);
    let set_system = system.setter();
    use_memo((), |()| theme::watch_system(move || set_system.set(theme::of_system())));
    use_effect_with((choice.0, *system), |&(chosen, _)| theme::apply(chosen));

    let is_dark = choice.0.unwrap_or(*system) == Theme::Dark;
    // Switching to the system's own theme goes back to following the system.
    let next = Some(if is_dark { Theme::Light } else { Theme::Dark }).filter(|&theme| theme != *system);
    html! { <Button label="Dark theme" class="theme" pressed={is_dark} on_press={on_choose.reform(move |()| next)} /> }
}

/// The style sheet shows the credit on the word games' pages alone.
pub fn footer() -> Html {
    html! {
        <footer>
            { "Everything stays on this device. " }<a href="#/data">{ "Your data" }</a>{ " " }
            <span class="credit">
                { "The dictionary’s hints are model-written. Valid words come from " }
                <a href="words/SCOWL-NOTICE.txt">{ "SCOWL" }</a>{ "." }
            </span>
        </footer>
    }
}
