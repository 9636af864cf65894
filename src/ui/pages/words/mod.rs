//! Users' own word lists: reading, saving, sharing, printing and playing them.

mod understood;
mod worksheet;

use gloo::events::EventListener;
use web_sys::File;
use yew::prelude::*;

use super::{TITLE, heading};
use crate::{
    browser::{
        address, device,
        files::{self, OpenedText},
        focus, storage,
        word_data::{OWN_HANGMAN_LIST, OWN_SCRAMBLE_LIST},
    },
    games::{
        case,
        number::grouped,
        text::{clipped, quoted, tidy},
        words::{
            WordList,
            list::{MAX_LINK_CHARACTERS, TypedList},
            reader::{self, ListError, MAX_BYTES, Reading},
        },
    },
    ui::components::{
        Field, LargeText, Sender, alert, button, card, copied, file_input, form, note, output, row, status,
        storage_notices, submit,
    },
};

const DRAFT: &str = "draft";
const LIST: &str = "list:";
const KEYS: &[&str] = &[DRAFT, LIST];
const NAME: &str = "list-name";
const EXAMPLE: &str = "chat, cat\nchien, dog\noiseau, bird\ncheval, horse\npapillon, butterfly\nécureuil, squirrel";

#[derive(Default)]
pub struct Page {
    text: LargeText,
    name: String,
    reading: Reading,
    /// Drawn once for each change of the text, as it may have 10,000 rows.
    understood: Html,
    refusal: String,
    name_refusal: &'static str,
    status: String,
    link: String,
    saved: Vec<TypedList>,
    deleted: Option<TypedList>,
    /// Unsaved text that opening another list has pushed out.
    displaced: Option<TypedList>,
    worksheet: Html,
    _other_tabs: Option<EventListener>,
}

#[derive(Clone)]
pub enum Message {
    Edit(String),
    Name(String),
    Open(File),
    Opened(Result<OpenedText, String>),
    Save,
    Load(usize),
    Delete(usize),
    Undelete,
    Restore,
    PlayScramble,
    PlayHangman,
    CopyLink,
    Copied(bool),
    Print,
    Reload,
}

fn key(name: &str) -> String {
    [LIST, &case::lower(name)].concat()
}

impl Component for Page {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let _other_tabs = Some(storage::watch(&[LIST], Sender::new(context).on(Message::Reload)));
        let mut page = Self { _other_tabs, ..Self::default() };
        let draft = storage::load(DRAFT).unwrap_or(TypedList { name: String::new(), text: EXAMPLE.into() });
        (page.name, page.text) = (draft.name, LargeText::new(draft.text));
        page.read();
        page.list_saved();
        page
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let send = Sender::new(context);
        match message {
            Message::Edit(value) => {
                self.text.edit(value);
                self.changed();
            }
            Message::Name(name) => (self.name, self.name_refusal) = (name, ""),
            Message::Open(file) => files::open_text(&file, MAX_BYTES, &ListError::TooLarge, send.with(Message::Opened)),
            Message::Opened(file) => self.import(file).unwrap_or_else(|refusal| self.refusal = refusal),
            Message::Save => self.save(),
            Message::Load(index) => {
                let Some(list) = self.saved.get(index).cloned() else { return false };
                self.replace(list);
            }
            Message::Restore => {
                self.displaced.take().into_iter().for_each(|list| self.replace(list));
                focus::on(TITLE);
            }
            Message::Delete(index) => {
                self.deleted = self.saved.get(index).cloned().inspect(|list| storage::remove(&key(&list.name)));
                self.list_saved();
                focus::on("undo");
            }
            Message::Undelete => {
                self.deleted.take().inspect(|list| storage::save(&key(&list.name), list));
                self.list_saved();
                focus::on(TITLE);
            }
            Message::PlayScramble => self.play(OWN_SCRAMBLE_LIST, "/scramble?play=own"),
            Message::PlayHangman => self.play(OWN_HANGMAN_LIST, "/hangman?play=own"),
            Message::CopyLink => self.copy_link(&send),
            Message::Copied(succeeded) => self.status = copied(succeeded).into(),
            Message::Print => {
                self.worksheet = worksheet::view(&self.list());
                device::print();
            }
            Message::Reload => self.list_saved(),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = Sender::new(context);
        let is_empty = self.reading.entries.is_empty();
        let action = |text: &str, message: Message| button(text, send.on(message)).disabled(is_empty);
        html! {
            <>
                { heading("Your word lists", Vec::new()) }
                { storage_notices(KEYS, "Lists last only until this tab is closed.", send.on(Message::Reload)) }
                <div class="columns">
                    <div class="stack">
                        { note(
                            "One word to a line, with a hint after a comma, colon or dash if you like. \
                             You can also paste from a spreadsheet, or open a CSV or text file."
                        ) }
                        { self.text.view("word-list", "Word list", !self.refusal.is_empty(), send.with(Message::Edit)) }
                        { alert(&self.refusal) }
                        { row(vec![
                            action("Play scramble", Message::PlayScramble).primary().html(),
                            action("Play hangman", Message::PlayHangman).html(),
                            action("Copy link", Message::CopyLink).html(),
                            action("Print worksheet", Message::Print).html(),
                            file_input("Word list file", send.with(Message::Open)),
                        ]) }
                        { status(&self.status) }
                        if self.displaced.is_some() {
                            { row(vec![button("Bring back the unsaved list", send.on(Message::Restore)).html()]) }
                        }
                        if !self.link.is_empty() {
                            { output("link", "Link", &self.link) }
                        }
                        { self.shelf(&send) }
                    </div>
                    <div class="stack">{ self.understood.clone() }</div>
                </div>
                { self.worksheet.clone() }
            </>
        }
    }
}

impl Page {
    fn list(&self) -> WordList {
        WordList { name: clipped(&tidy(&self.name), 60), entries: self.reading.entries.clone() }
    }

    fn read(&mut self) {
        (self.reading, self.refusal) = match reader::read(self.text.as_str()) {
            Ok(reading) => (reading, String::new()),
            Err(error) => (Reading::default(), error.to_string()),
        };
        (self.understood, self.status) = (understood::view(&self.reading), understood::summary(&self.reading));
        (self.link, self.worksheet) = Default::default();
    }

    fn changed(&mut self) {
        self.read();
        if self.text.as_str().len() <= MAX_BYTES {
            storage::save(DRAFT, &TypedList { name: self.name.clone(), text: self.text.as_str().into() });
        }
    }

    fn replace(&mut self, list: TypedList) {
        let old = TypedList { name: std::mem::replace(&mut self.name, list.name), text: self.text.as_str().into() };
        if !["", EXAMPLE, &list.text].contains(&old.text.as_str())
            && self.saved.iter().all(|saved| saved.text != old.text)
        {
            self.displaced = Some(old);
        }
        self.text = LargeText::new(list.text);
        self.changed();
    }

    /// A file that is refused leaves what was typed as it was.
    fn import(&mut self, file: Result<OpenedText, String>) -> Result<(), String> {
        let OpenedText { name, text } = file?;
        reader::read(&text).map_err(|error| error.to_string())?;
        self.replace(TypedList { name: name.rsplit_once('.').map_or(&*name, |(stem, _)| stem).into(), text });
        Ok(())
    }

    fn list_saved(&mut self) {
        self.saved.clear();
        for list in storage::load_all::<TypedList>(LIST) {
            self.saved.insert(self.saved.partition_point(|other| key(&other.name) < key(&list.name)), list);
        }
    }

    fn save(&mut self) {
        let name = self.list().name;
        if name.is_empty() || self.reading.entries.is_empty() {
            self.name_refusal =
                if name.is_empty() { "Give the list a name." } else { "The list has no words to save." };
            return focus::on(NAME);
        }
        storage::save(&key(&name), &TypedList { name: name.clone(), text: self.text.as_str().into() });
        self.changed();
        self.list_saved();
        self.status =
            if storage::cannot_save(&[&key(&name)]) { String::new() } else { format!("Saved {}.", quoted(&name)) };
    }

    fn play(&self, key: &str, route: &str) {
        storage::save(key, &self.list());
        address::go(route);
    }

    fn copy_link(&mut self, send: &Sender<Message>) {
        if let Some(code) = self.list().to_link() {
            self.link = address::absolute(&format!("/scramble?list={code}"));
            device::copy(&self.link, send.with(Message::Copied));
        } else {
            let most = grouped(MAX_LINK_CHARACTERS);
            self.refusal =
                format!("This list is too long for a link, which holds {most} characters. Share it as a file.");
        }
    }

    fn shelf(&self, send: &Sender<Message>) -> Html {
        let replaces = self.saved.iter().any(|list| key(&list.name) == key(&tidy(&self.name)));
        let name =
            Field::new(NAME, "List name", &self.name, send.with(Message::Name)).invalid(!self.name_refusal.is_empty());
        let save = submit(if replaces { "Save, replacing" } else { "Save" });
        let lists = self.saved.iter().enumerate().map(|(index, list)| {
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
        card(
            "Saved lists",
            html! {
                <>
                    { form("row", send.on(Message::Save), html! { <>{ name.html() }{ save.html() }</> }) }
                    { alert(self.name_refusal) }
                    <ul class="items">{ for lists }</ul>
                    if let Some(list) = &self.deleted {
                        { row(vec![button(
                            &format!("Undo deleting {}", quoted(&list.name)),
                            send.on(Message::Undelete),
                        ).id("undo").html()]) }
                    }
                </>
            },
        )
    }
}
