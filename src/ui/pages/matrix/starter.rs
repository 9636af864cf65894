//! The form that starts a new grid of a chosen size.

use yew::prelude::*;

use super::Message;
use crate::{
    browser::device,
    games::{
        matrix::{self, MAX_CELLS, Place, ReadError},
        number,
    },
    ui::components::{Field, Sender, alert, button, card, form, submit},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Filling {
    Sequence,
    Random,
    Zeros,
}

pub struct Starter {
    pub rows: String,
    /// When it is empty, the grid is square.
    pub columns: String,
    refusal: String,
}

impl Starter {
    pub fn new() -> Self {
        Self { rows: "4".into(), columns: String::new(), refusal: String::new() }
    }

    /// The size that is typed. Without one, the form shows why.
    pub fn size(&mut self) -> Option<Place> {
        let read = |name: &str, text: &str| {
            let count = number::read(text, 1, MAX_CELLS as u32);
            count.map(|count| count as usize).map_err(|error| format!("{name}: {error}"))
        };
        let columns = if self.columns.is_empty() { &self.rows } else { &self.columns };
        let size = read("Rows", &self.rows).and_then(|rows| Ok((rows, read("Columns", columns)?)));
        size.map_err(|refusal| self.refusal = refusal).ok()
    }

    /// The text of the new grid. Without one, the form shows why.
    pub fn fill(&mut self, filling: Filling, size: Place) -> Option<String> {
        let text = match filling {
            Filling::Sequence => matrix::sequence(size),
            Filling::Random => matrix::random(size, &mut device::dice()),
            Filling::Zeros => matrix::zeros(size),
        };
        self.refusal = text.as_ref().err().map(ReadError::to_string).unwrap_or_default();
        text.ok()
    }

    pub fn view(&self, send: &Sender<Message>) -> Html {
        let rows = Field::new("rows", "Rows", &self.rows, send.with(Message::Rows));
        let columns = Field::new("columns", "Columns", &self.columns, send.with(Message::Columns));
        let controls = html! {
            <>
                { rows.number(1, MAX_CELLS).html() }
                { columns.number(1, MAX_CELLS).placeholder(&self.rows).html() }
                { submit("Enter cell by cell").html() }
                { button("Fill 1, 2, 3…", send.on(Message::Fill(Filling::Sequence))).html() }
                { button("Fill at random", send.on(Message::Fill(Filling::Random))).html() }
            </>
        };
        let form = form("row", send.on(Message::Fill(Filling::Zeros)), controls);
        card("Start a new grid", html! { <>{ form }{ alert(&self.refusal) }</> })
    }
}
