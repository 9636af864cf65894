//! The heading that every page has.

use pages::Link;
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
    html! {
        <div class="page">
            <div class="heading"><h1 tabindex="-1">{ title.clone().unwrap_or(link.route().title().into()) }</h1></div>
            { children.clone() }
        </div>
    }
}
