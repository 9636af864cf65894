//! Users' own word lists: reading, saving, sharing, printing and playing them.

mod shelf;
mod understood;
mod worksheet;

use gloo::events::EventListener;
use web_sys::File;
use yew::prelude::*;

use self::shelf::{LIST, Shelf};
use super::{TITLE, heading};
use crate::{
    browser::{
        address, device,
        files::{self, OpenedText},
        focus, storage,
        word_data::{OWN_HANGMAN_LIST, OWN_SCRAMBLE_LIST},
    },
    games::{
        number::grouped,
        words::{
            WordList,
            list::{MAX_LINK_CHARACTERS, TypedList},
            reader::{self, ListError, MAX_BYTES, Reading},
        },
    },
    ui::components::{
        LargeText, Sender, alert, button, copied, file_input, link, note, output, row, status, storage_notices,
    },
};

const DRAFT: &str = "draft";
const KEYS: &[&str] = &[DRAFT, LIST];
const EXAMPLE: &str = "chat, cat\nchien, dog\noiseau, bird\ncheval, horse\npapillon, butterfly\nécureuil, squirrel";

#[derive(Default)]
pub struct Page {
    text: LargeText,
    reading: Reading,
    /// Drawn once for each change of the text, as it may have 10,000 rows.
    understood: Html,
    refusal: String,
    status: String,
    link: String,
    shelf: Shelf,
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

impl Component for Page {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let _other_tabs = Some(storage::watch(&[LIST], Sender::new(context).on(Message::Reload)));
        let mut page = Self { _other_tabs, ..Self::default() };
        let draft = storage::load(DRAFT).unwrap_or(TypedList { name: String::new(), text: EXAMPLE.into() });
        (page.shelf.typed_name, page.text) = (draft.name, LargeText::new(draft.text));
        page.read();
        page.shelf.load();
        page
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let send = Sender::new(context);
        match message {
            Message::Edit(value) => {
                self.text.edit(value);
                self.changed();
            }
            Message::Name(name) => self.shelf.rename(name),
            Message::Open(file) => files::open_text(&file, MAX_BYTES, &ListError::TooLarge, send.with(Message::Opened)),
            Message::Opened(file) => self.import(file).unwrap_or_else(|refusal| self.refusal = refusal),
            Message::Save => self.save(),
            Message::Load(index) => {
                let Some(list) = self.shelf.lists.get(index).cloned() else { return false };
                self.replace(list);
            }
            Message::Restore => {
                self.displaced.take().into_iter().for_each(|list| self.replace(list));
                focus::on(TITLE);
            }
            Message::Delete(index) => self.shelf.delete(index),
            Message::Undelete => self.shelf.undelete(),
            Message::PlayScramble => self.play(OWN_SCRAMBLE_LIST, "/scramble?play=own"),
            Message::PlayHangman => self.play(OWN_HANGMAN_LIST, "/hangman?play=own"),
            Message::CopyLink => self.copy_link(&send),
            Message::Copied(succeeded) => self.status = copied(succeeded).into(),
            Message::Print => {
                self.worksheet = worksheet::view(&self.list());
                device::print();
            }
            Message::Reload => self.shelf.load(),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = Sender::new(context);
        let is_empty = self.reading.entries.is_empty();
        let action = |text: &str, message: Message| button(text, send.on(message)).disabled(is_empty);
        html! {
            <>
                { heading("Your word lists", vec![link("#/scramble", "Back to the game")]) }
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
                        { self.shelf.view(&send) }
                    </div>
                    <div class="stack understood">{ self.understood.clone() }</div>
                </div>
                { self.worksheet.clone() }
            </>
        }
    }
}

impl Page {
    fn list(&self) -> WordList {
        WordList { name: self.shelf.name(), entries: self.reading.entries.clone() }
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
            storage::save(DRAFT, &TypedList { name: self.shelf.typed_name.clone(), text: self.text.as_str().into() });
        }
    }

    fn replace(&mut self, list: TypedList) {
        let name = std::mem::replace(&mut self.shelf.typed_name, list.name);
        let old = TypedList { name, text: self.text.as_str().into() };
        if !["", EXAMPLE, &list.text].contains(&old.text.as_str())
            && self.shelf.lists.iter().all(|saved| saved.text != old.text)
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

    fn save(&mut self) {
        if let Some(outcome) = self.shelf.save(self.text.as_str(), !self.reading.entries.is_empty()) {
            self.changed();
            self.status = outcome;
        }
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
}
