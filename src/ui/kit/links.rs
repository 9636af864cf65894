//! The ways from a page to others, and back to itself.

use yew::prelude::*;

use super::Button;
use crate::{
    app::Link,
    browser::{address, device},
};

#[derive(PartialEq, Eq, Properties)]
pub struct RelatedProps {
    /// Its route.
    pub program: &'static str,
    /// The route and the label of each link that comes before those to the program's assignment and test cases.
    #[prop_or_default]
    pub others: &'static [(&'static str, &'static str)],
}

#[component]
pub fn Related(RelatedProps { program, others }: &RelatedProps) -> Html {
    let link = |route: &str, label: &'static str| html! { <a class="button" href={format!("#/{route}")}>{ label }</a> };
    html! {
        <div class="row">
            { for others.iter().map(|&(route, label)| link(route, label)) }
            { link(&format!("assignment?program={program}"), "Code and flowchart") }
            { link(&format!("tests?program={program}"), "Test cases") }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CopyLinkProps {
    pub link: Link,
    /// Told whether the browser allowed it.
    pub on_copied: Callback<bool>,
}

/// An installed app has no address bar to copy from.
#[component]
pub fn CopyLink(CopyLinkProps { link, on_copied }: &CopyLinkProps) -> Html {
    let link = link.clone();
    let on_copied = on_copied.clone();
    let copy = move |()| device::copy(&address::absolute(&link.fragment()), on_copied.clone());
    html! { <Button label="Copy link" on_press={copy} /> }
}
