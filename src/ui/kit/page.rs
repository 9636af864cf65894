//! The heading that every page has, and its program's tabs.

use pages::{
    Link,
    navigation::{self, Current, Tab},
};
use yew::prelude::*;

use crate::{browser::address, ui::hooks::use_focus_rescue};

/// The properties of a page that reads the link which opened it.
#[derive(PartialEq, Eq, Properties)]
pub struct LinkProps {
    pub link: Link,
}

#[derive(PartialEq, Properties)]
pub struct PageProps {
    /// By default, the title of the page's route.
    #[prop_or_default]
    pub title: Option<AttrValue>,
    pub children: Html,
}

/// A page's heading and content. The focus rests on the heading when it has nowhere better to be.
#[component]
pub fn Page(PageProps { title, children }: &PageProps) -> Html {
    use_focus_rescue();
    let link = use_memo((), |()| address::link());
    let tabs = use_memo((), |()| navigation::tabs(&link));
    html! {
        <div class="page">
            <div class="heading">
                <h1 tabindex="-1">{ title.clone().unwrap_or(link.route().title().into()) }</h1>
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
