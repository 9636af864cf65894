//! The lists that have been saved by name.

use yew::prelude::*;

use super::{Message, TITLE};
use crate::{
    browser::{focus, storage},
    games::{
        case,
        text::{clipped, quoted, tidy},
        words::list::TypedList,
    },
    ui::components::{Field, Sender, alert, button, card, form, row, submit},
};

/// The prefix of the lists' keys.
pub const LIST: &str = "list:";
const NAME: &str = "list-name";
const UNDO: &str = "undo";
const MAX_NAME_CHARACTERS: usize = 60;

#[derive(Default)]
pub struct Shelf {
    /// What is typed as the name of the list being edited.
    pub typed_name: String,
    /// In the order of their names.
    pub lists: Vec<TypedList>,
    refusal: &'static str,
    deleted: Option<TypedList>,
}

fn key(name: &str) -> String {
    [LIST, &case::lower(name)].concat()
}

impl Shelf {
    pub fn name(&self) -> String {
        clipped(&tidy(&self.typed_name), MAX_NAME_CHARACTERS)
    }

    pub fn rename(&mut self, typed: String) {
        (self.typed_name, self.refusal) = (typed, "");
    }

    pub fn load(&mut self) {
        self.lists.clear();
        for list in storage::load_all::<TypedList>(LIST) {
            self.lists.insert(self.lists.partition_point(|other| key(&other.name) < key(&list.name)), list);
        }
    }

    /// Saves a list under the typed name, and returns what to say of it. If it is refused, the shelf shows why.
    pub fn save(&mut self, text: &str, has_words: bool) -> Option<String> {
        let name = self.name();
        if name.is_empty() || !has_words {
            self.refusal = if name.is_empty() { "Give the list a name." } else { "The list has no words to save." };
            focus::on(NAME);
            return None;
        }
        let key = key(&name);
        storage::save(&key, &TypedList { name: name.clone(), text: text.into() });
        self.refusal = "";
        self.load();
        Some(if storage::cannot_save(&[&key]) { String::new() } else { format!("Saved {}.", quoted(&name)) })
    }

    pub fn delete(&mut self, index: usize) {
        self.deleted = self.lists.get(index).cloned().inspect(|list| storage::remove(&key(&list.name)));
        self.load();
        focus::on(UNDO);
    }

    pub fn undelete(&mut self) {
        self.deleted.take().inspect(|list| storage::save(&key(&list.name), list));
        self.load();
        focus::on(TITLE);
    }

    pub fn view(&self, send: &Sender<Message>) -> Html {
        let new_name = self.name();
        let replaces = self.lists.iter().any(|list| case::is_same(&list.name, &new_name));
        let name = Field::new(NAME, "List name", &self.typed_name, send.with(Message::Name));
        let save = submit(if replaces { "Save, replacing" } else { "Save" });
        let controls = html! { <>{ name.invalid(!self.refusal.is_empty()).html() }{ save.html() }</> };
        let lists = self.lists.iter().enumerate().map(|(index, list)| {
            let action = |verb: &str, message: Message| {
                button(verb, send.on(message)).named(format!("{verb} {}", list.name)).html()
            };
            html! {
                <li>
                    <span translate="no">{ &list.name }</span>
                    { action("Open", Message::Load(index)) }
                    { action("Delete", Message::Delete(index)) }
                </li>
            }
        });
        let undo = self.deleted.as_ref().map(|list| format!("Undo deleting {}", quoted(&list.name)));
        card(
            "Saved lists",
            html! {
                <>
                    { form("row", send.on(Message::Save), controls) }
                    { alert(self.refusal) }
                    if !self.lists.is_empty() { <ul class="items">{ for lists }</ul> }
                    if let Some(text) = undo {
                        { row(vec![button(&text, send.on(Message::Undelete)).id(UNDO).html()]) }
                    }
                </>
            },
        )
    }
}
