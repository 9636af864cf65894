//! What surrounds every page. Until the program is there, tools/assemble/frame.rs stands in for it.

use pages::preferences::{Theme, ThemeChoice};
use site::Program;
use yew::prelude::*;

use super::{
    hooks::use_page,
    kit::{Button, sketch},
};
use crate::browser::theme;

#[derive(PartialEq, Eq, Properties)]
pub struct HeaderProps {
    /// `None` on the home page, which has larger links to the programs.
    pub section: Option<&'static str>,
}

#[component]
pub fn Header(&HeaderProps { section }: &HeaderProps) -> Html {
    let link = |&program: &Program| {
        let route = program.name();
        let short_title = program.card().short_title;
        let (before, after) = program.title().split_once(short_title).unwrap_or_default();
        html! {
            <a class={route} href={format!("#/{route}")} aria-current={(section == Some(route)).then_some("page")}>
                { sketch(program) }
                <span>{ before }<b>{ short_title }</b>{ after }</span>
            </a>
        }
    };
    html! {
        <header class="masthead">
            <a class="brand" href="#/"><span>{ "Chalkbox" }</span></a>
            <nav aria-label="Programs" hidden={section.is_none()}>{ for Program::ALL.iter().map(link) }</nav>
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
#[component]
pub fn Footer() -> Html {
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
