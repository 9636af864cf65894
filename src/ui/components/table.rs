use yew::prelude::*;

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

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub caption: AttrValue,
    pub headings: Vec<AttrValue>,
    pub rows: Vec<Vec<String>>,
}

/// A table of plain text, in a box of its own.
#[component]
pub fn Table(TableProps { caption, headings, rows }: &TableProps) -> Html {
    let row = |cells: &Vec<String>| html! { <tr>{ for cells.iter().map(|cell| html! { <td>{ cell }</td> }) }</tr> };
    html! {
        <Scroller name={caption}>
            <table>
                <caption>{ caption }</caption>
                <thead>
                    <tr>{ for headings.iter().map(|heading| html! { <th scope="col">{ heading }</th> }) }</tr>
                </thead>
                <tbody translate="no">{ for rows.iter().map(row) }</tbody>
            </table>
        </Scroller>
    }
}
