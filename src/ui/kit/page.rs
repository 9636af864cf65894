//! The heading that every page has.

use yew::prelude::*;

use crate::ui::hooks::use_focus_rescue;

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub title: AttrValue,
    /// Links and buttons to stand beside the title.
    #[prop_or_default]
    pub actions: Html,
    pub children: Html,
}

/// A page's heading and content. The focus rests on the heading when it has nowhere better to be.
#[component]
pub fn Page(PageProps { title, actions, children }: &PageProps) -> Html {
    use_focus_rescue();
    html! {
        <div class="page">
            <div class="heading"><h1 tabindex="-1">{ title }</h1>{ actions.clone() }</div>
            { children.clone() }
        </div>
    }
}
