//! Tables, and the box that they scroll in.

use text::grouped;
use yew::prelude::*;

use super::{Button, Icon};
use crate::ui::hooks::use_focus_rescue;

/// The most rows that are drawn at once.
const MAX_ROWS: usize = 250;

#[derive(PartialEq, Properties)]
pub struct ScrollerProps {
    pub name: AttrValue,
    pub children: Html,
}

/// A box that scrolls when its content is too large. It takes the focus, so that a keyboard can scroll it.
#[component]
pub fn Scroller(ScrollerProps { name, children }: &ScrollerProps) -> Html {
    html! { <div class="scroller" role="group" aria-label={format!("{name} area")} tabindex="0">{ children }</div> }
}

pub fn table_head(headings: impl IntoIterator<Item = impl AsRef<str>>) -> Html {
    let cells = headings.into_iter().map(|heading| html! { <th scope="col">{ heading.as_ref() }</th> });
    html! { <thead><tr>{ for cells }</tr></thead> }
}

/// A table of plain text, in a box of its own. A long one has pages.
pub fn text_table(caption: &'static str, headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Html {
    let headings: Vec<String> = headings.iter().map(ToString::to_string).collect();
    html! { <Table {caption} {headings} rows={Vec::from_iter(rows)} /> }
}

#[derive(PartialEq, Properties)]
struct TableProps {
    caption: AttrValue,
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
}

#[component]
fn Table(TableProps { caption, headings, rows }: &TableProps) -> Html {
    let row = |cells: &Vec<String>| html! { <tr>{ for cells.iter().map(|cell| html! { <td>{ cell }</td> }) }</tr> };
    let chosen = use_state_eq(|| 0);
    use_focus_rescue();
    let last = rows.len().saturating_sub(1) / MAX_ROWS;
    let page = last.min(*chosen);
    let shown = page * MAX_ROWS..rows.len().min((page + 1) * MAX_ROWS);
    let turn_to = |label: &'static str, other: usize| {
        let name = format!("{label} rows of {caption}");
        let on_press = chosen.setter().to_callback().reform(move |()| other);
        let icon = if other < page { Icon::BACK } else { Icon::NEXT };
        html! { if other != page { <Button {label} {name} quiet={icon} {on_press} /> } }
    };
    html! {
        <>
            <><Scroller key={page} name={caption}>
                <table>
                    <caption>{ caption }</caption>
                    { table_head(headings) }
                    <tbody translate="no">{ for rows[shown.clone()].iter().map(row) }</tbody>
                </table>
            </Scroller></>
            if last > 0 {
                <div class="row">
                    { turn_to("First", 0) }
                    { turn_to("Earlier", page.saturating_sub(1)) }
                    { turn_to("Later", last.min(page + 1)) }
                    { turn_to("Last", last) }
                    <p class="note" aria-live="polite">
                        { format!("{} to {} of {}", grouped(shown.start + 1), grouped(shown.end), grouped(rows.len())) }
                    </p>
                </div>
            }
        </>
    }
}
