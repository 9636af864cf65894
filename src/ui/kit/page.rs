//! The heading that every page has, and its program's tabs.

use yew::prelude::*;

use crate::{
    app::places::{self, Current, Tab},
    browser::address,
    ui::hooks::use_focus_rescue,
};

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub title: AttrValue,
    pub children: Html,
}

/// A page's heading and content. The focus rests on the heading when it has nowhere better to be.
#[component]
pub fn Page(PageProps { title, children }: &PageProps) -> Html {
    use_focus_rescue();
    let tabs = use_memo((), |()| places::tabs(&address::link()));
    html! {
        <div class="page">
            <div class="heading">
                <h1 tabindex="-1">{ title }</h1>
                if !tabs.is_empty() {
                    <nav class="tabs" aria-label="This program">{ for tabs.iter().map(tab) }</nav>
                }
            </div>
            { children.clone() }
        </div>
    }
}

fn tab(Tab { label, fragment, current }: &Tab) -> Html {
    let current = current.map(|current| if current == Current::Page { "page" } else { "true" });
    html! { <a href={format!("#{fragment}")} aria-current={current}>{ *label }</a> }
}
