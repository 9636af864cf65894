//! Options that wait behind their title.

use yew::prelude::*;

pub fn disclosure(title: &'static str, starts_open: bool, content: Html) -> Html {
    html! { <Disclosure {title} {starts_open} {content} /> }
}

#[derive(PartialEq, Properties)]
struct Properties {
    title: &'static str,
    starts_open: bool,
    content: Html,
}

/// Its content stays off the page until it is first opened, so that each key and tap has less to redraw.
struct Disclosure {
    has_opened: bool,
}

impl Component for Disclosure {
    type Message = ();
    type Properties = Properties;

    fn create(context: &Context<Self>) -> Self {
        Self { has_opened: context.props().starts_open }
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        !std::mem::replace(&mut self.has_opened, true)
    }

    fn changed(&mut self, _: &Context<Self>, _: &Properties) -> bool {
        self.has_opened
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Properties { title, starts_open, content } = context.props();
        html! {
            <details open={*starts_open} ontoggle={context.link().callback(|_| ())}>
                <summary>{ *title }</summary>
                if self.has_opened { <div class="stack">{ content.clone() }</div> }
            </details>
        }
    }
}
