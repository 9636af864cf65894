//! The form that starts a new grid of a chosen size.

use games::matrix::MAX_CELLS;
use pages::matrix::rotator::{Action, Filling, Size};
use text::number;
use yew::prelude::*;

use crate::ui::kit::{Button, Field, Form, Icon, alert};

const KEYS: &str = "In the grid, Tab, Enter and the arrow keys move on, and Escape leaves it.";

#[derive(PartialEq, Properties)]
pub struct StarterProps {
    pub on_change: Callback<Action>,
}

#[component]
pub fn Starter(StarterProps { on_change }: &StarterProps) -> Html {
    let rows = use_state(|| "4".to_string());
    let columns = use_state(String::new);
    let refusal = use_state_eq(|| None::<String>);
    let fill = |filling: Filling| {
        let size = read_size(&rows, &columns);
        let refusal = refusal.setter();
        let on_change = on_change.clone();
        move |()| {
            refusal.set(size.clone().err());
            if let Ok(size) = size {
                on_change.emit(Action::Fill(filling, size));
            }
        }
    };
    html! {
        <>
            <Form class="row" on_submit={fill(Filling::Zeros)}>
                <Field id="rows" label="Rows" range={1..=MAX_CELLS} value={(*rows).clone()} on_input={rows.setter()} />
                <Field
                    id="columns"
                    label="Columns"
                    range={1..=MAX_CELLS}
                    placeholder={(*rows).clone()}
                    value={(*columns).clone()}
                    on_input={columns.setter()}
                />
                <Button label="Enter cell by cell" />
                <Button label="Fill 1, 2, 3…" quiet={Icon::GRID} on_press={fill(Filling::Sequence)} />
                <Button label="Fill at random" quiet={Icon::DICE} on_press={fill(Filling::Random)} />
            </Form>
            { alert((*refusal).clone()) }
            <p class="note">{ KEYS }</p>
        </>
    }
}

/// The size that is typed, or a sentence on what is wrong with it. With no columns, the grid is square.
fn read_size(rows: &str, columns: &str) -> Result<Size, String> {
    let read = |name: &str, text: &str| {
        number::read(text, 1, MAX_CELLS as u32).map(|count| count as usize).map_err(|error| format!("{name}: {error}"))
    };
    let rows = read("Rows", rows)?;
    let columns = if columns.is_empty() { rows } else { read("Columns", columns)? };
    Size::new(rows, columns).map_err(|error| error.to_string())
}
