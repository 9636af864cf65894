//! Small pieces of page structure.

use yew::prelude::*;

/// A titled section.
pub fn card(title: &str, content: Html) -> Html {
    html! { <section class="card"><h2>{ title }</h2>{ content }</section> }
}

/// Controls side by side, wrapping when there is no room.
pub fn row(items: Vec<Html>) -> Html {
    html! { <div class="row">{ for items }</div> }
}

/// A quiet sentence. There is nothing when the text is empty.
pub fn note(text: &str) -> Html {
    html! { if !text.is_empty() { <p class="note">{ text }</p> } }
}

pub fn link(href: &'static str, text: &'static str) -> Html {
    html! { <a class="button" {href}>{ text }</a> }
}

/// A box that scrolls when its content is too large. It takes the focus, so that a keyboard can scroll it.
pub fn scroller(name: &str, content: Html) -> Html {
    html! { <div class="scroller" role="group" aria-label={format!("{name} area")} tabindex="0">{ content }</div> }
}

/// A table of plain text, in a box of its own.
pub fn table(caption: &str, headings: &[&str], rows: &[Vec<String>]) -> Html {
    let row = |cells: &Vec<String>| html! { <tr>{ for cells.iter().map(|cell| html! { <td>{ cell }</td> }) }</tr> };
    scroller(
        caption,
        html! {
            <table>
                <caption>{ caption }</caption>
                <thead>
                    <tr>{ for headings.iter().map(|&heading| html! { <th scope="col">{ heading }</th> }) }</tr>
                </thead>
                <tbody translate="no">{ for rows.iter().map(row) }</tbody>
            </table>
        },
    )
}
