//! What surrounds every page. Until the program is there, tools/assemble/frame.rs stands in for it.

use site::Program;
use yew::prelude::*;

use super::kit::{Button, sketch};
use crate::browser::theme;

#[derive(PartialEq, Eq, Properties)]
pub struct HeaderProps {
    /// There is none on the home page, which has larger links to the programs.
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
    let is_dark = use_state_eq(theme::is_dark);
    let refresh = use_callback(is_dark.setter(), |(), is_dark| is_dark.set(theme::is_dark()));
    use_memo(refresh.clone(), |refresh| theme::watch(refresh.clone()));
    use_effect_with(*is_dark, |&is_dark| theme::colour_bars(is_dark));
    html! {
        <Button label="Dark theme" class="theme" pressed={*is_dark} on_press={refresh.reform(|()| theme::toggle())} />
    }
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
