//! Run-length encoding: live text, a checker for students' answers, and PackBits files.

mod packer;
mod runs;
mod sizes;

use gloo::timers::callback::Timeout;
use web_sys::File;
use yew::prelude::*;

use super::heading;
use crate::{
    browser::{
        device,
        files::{self, OpenedText},
    },
    games::rle::{self, EXAMPLE, MAX_INPUT_BYTES, Notation, TooLarge},
    ui::{
        components::{
            LargeText, Sender, after_paint, alert, button, copied, disclosure, file_input, how_it_works, note, output,
            radios, row, status,
        },
        route::{Link, LinkKeeper},
    },
};

const MODES: [&str; 2] = ["encode", "decode"];
const ORDERS: [&str; 2] = ["char-first", "count-first"];
const ONES: [&str; 2] = ["write", "omit"];
/// A result of more bytes than this takes long enough to need a sign that the page is busy.
const HEAVY_RESULT: usize = 1 << 20;

#[derive(Default)]
pub struct Page {
    input: LargeText,
    is_decoding: bool,
    notation: Notation,
    output: String,
    refusal: String,
    /// The work that is waiting for the page to show that it is busy.
    busy: Option<Timeout>,
    /// What was wrong with the link, or with the last file.
    problem: String,
    copy_outcome: &'static str,
    answer: LargeText,
    verdict: String,
    opens_notation: bool,
    packer: packer::Packer,
    pointed_run: Option<usize>,
    explains: bool,
    link: LinkKeeper,
}

#[derive(Clone)]
pub enum Message {
    Change(Change),
    Work,
    Open(File),
    Opened(Result<OpenedText, String>),
    Copy,
    Copied(bool),
    Download,
    Answer(String),
    Point(Option<usize>),
    Packer(packer::Message),
    ToggleExplanation,
}

/// Something that changes the result.
#[derive(Clone)]
pub enum Change {
    Edit(String),
    Replace(String),
    Mode(usize),
    Order(usize),
    Ones(usize),
    Swap,
}

impl Component for Page {
    type Message = Message;
    type Properties = Link;

    fn create(context: &Context<Self>) -> Self {
        let (link, mut problem) = (context.props(), String::new());
        let is_decoding = link.choice("mode", &MODES, &mut problem) == 1;
        let count_first = link.choice("order", &ORDERS, &mut problem) == 1;
        let notation = Notation { count_first, omit_ones: link.choice("ones", &ONES, &mut problem) == 1 };
        let example = if is_decoding { rle::encode(EXAMPLE, notation).unwrap_or_default() } else { EXAMPLE.into() };
        let input = LargeText::new(link.get("text").map_or(example, String::from));
        let opens_notation = notation != Notation::default();
        let mut page = Self { input, is_decoding, notation, problem, opens_notation, ..Self::default() };
        page.schedule(&Sender::new(context));
        page
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let send = Sender::new(context);
        match message {
            Message::Change(change) => self.change(change, &send),
            Message::Work => self.work(),
            Message::Open(file) => {
                files::open_text(&file, MAX_INPUT_BYTES, &TooLarge::Input, send.with(Message::Opened))
            }
            Message::Opened(Ok(file)) => self.change(Change::Replace(file.text), &send),
            Message::Opened(Err(problem)) => self.problem = problem,
            Message::Copy => device::copy(&self.output, send.with(Message::Copied)),
            Message::Copied(succeeded) => self.copy_outcome = copied(succeeded),
            Message::Download => {
                files::save(if self.is_decoding { "decoded.txt" } else { "encoded.txt" }, self.output.as_bytes());
            }
            Message::Answer(value) => {
                self.answer.edit(value);
                if self.input.is_heavy() || self.output.len() > HEAVY_RESULT {
                    self.schedule(&send)
                } else {
                    self.check()
                }
            }
            Message::Point(run) => self.pointed_run = run,
            Message::Packer(message) => self.packer.update(message, &send.part(Message::Packer)),
            Message::ToggleExplanation => self.explains = !self.explains,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = Sender::new(context);
        let change = send.part(Message::Change);
        let (plain, encoded) = self.plain_and_encoded();
        let lacks_result = self.busy.is_some() || !self.refusal.is_empty();
        let trace = self.explains.then(|| rle::explain::trace(plain, self.notation));
        html! {
            <>
                { heading(
                    "Run-length encoding",
                    vec![radios(
                        "Direction",
                        &["Encode", "Decode"],
                        self.is_decoding.into(),
                        change.with(Change::Mode),
                    )],
                ) }
                { alert(&self.problem) }
                <div class="columns">
                    <div class="stack">
                        { self.input.view("input", "Input", !self.refusal.is_empty(), change.with(Change::Edit)) }
                        { alert(&self.refusal) }
                        { row(vec![
                            file_input("Open text file", send.with(Message::Open)),
                            button("Clear", change.on(Change::Replace(String::new()))).html(),
                        ]) }
                    </div>
                    <div class="stack" aria-busy={self.busy.is_some().then_some("true")}>
                        { output("output", "Output", &self.output) }
                        { row(vec![
                            button("⇄ Swap", change.on(Change::Swap)).primary().disabled(lacks_result).html(),
                            button("Copy", send.on(Message::Copy)).disabled(lacks_result).html(),
                            button("Download result", send.on(Message::Download)).disabled(lacks_result).html(),
                        ]) }
                    </div>
                </div>
                { status(&self.summary()) }
                if !plain.is_empty() && !lacks_result {
                    <section class="card stack">
                        { runs::view(
                            encoded,
                            self.notation,
                            self.is_decoding,
                            self.pointed_run,
                            send.with(Message::Point),
                        ) }
                        { sizes::view(plain, encoded) }
                    </section>
                }
                { note(
                    if LinkKeeper::fits(self.input.as_str()) { "" } else {
                        "This input is too long to be kept in the page’s link."
                    }
                ) }
                { self.options(&send) }
                { self.packer.view(&send.part(Message::Packer)) }
                { how_it_works(trace, "as there is no text to encode", send.on(Message::ToggleExplanation)) }
            </>
        }
    }
}

impl Page {
    fn change(&mut self, change: Change, send: &Sender<Message>) {
        match change {
            Change::Edit(value) => self.input.edit(value),
            Change::Replace(text) => self.input = LargeText::new(text),
            Change::Mode(mode) => self.is_decoding = mode == 1,
            Change::Order(order) => self.notation.count_first = order == 1,
            Change::Ones(ones) => self.notation.omit_ones = ones == 1,
            Change::Swap => {
                (self.input, self.is_decoding) = (LargeText::new(std::mem::take(&mut self.output)), !self.is_decoding);
            }
        }
        (self.problem, self.copy_outcome, self.pointed_run) = (String::new(), "", None);
        let parameters = [
            ("text", self.input.as_str()),
            ("mode", MODES[usize::from(self.is_decoding)]),
            ("order", ORDERS[usize::from(self.notation.count_first)]),
            ("ones", ONES[usize::from(self.notation.omit_ones)]),
        ];
        self.link.keep("rle", &parameters);
        self.schedule(send);
    }

    fn schedule(&mut self, send: &Sender<Message>) {
        let grows_large = || rle::decoded_len(self.input.as_str(), self.notation).is_ok_and(|len| len > HEAVY_RESULT);
        if self.input.is_heavy() || (self.is_decoding && grows_large()) {
            (self.output, self.refusal, self.verdict) = Default::default();
            self.busy = Some(after_paint(send.on(Message::Work)));
        } else {
            self.work();
        }
    }

    fn work(&mut self) {
        let result = if self.is_decoding {
            rle::decode(self.input.as_str(), self.notation)
        } else {
            rle::encode(self.input.as_str(), self.notation).map_err(Into::into)
        };
        (self.output, self.refusal) = match result {
            Ok(output) => (output, String::new()),
            Err(error) => (String::new(), error.to_string()),
        };
        self.busy = None;
        self.check();
    }

    fn check(&mut self) {
        let (plain, answer) = (self.plain_and_encoded().0, self.answer.as_str());
        self.verdict = if answer.is_empty() || !self.refusal.is_empty() {
            String::new()
        } else {
            match rle::check(plain, self.notation, self.is_decoding, answer) {
                Ok(()) => "✓ Correct: it matches exactly.".into(),
                Err(wrong) => {
                    format!("✗ {wrong} {}", wrong.mistake.map(|mistake| mistake.to_string()).unwrap_or_default())
                }
            }
        };
    }

    fn plain_and_encoded(&self) -> (&str, &str) {
        if self.is_decoding { (&self.output, self.input.as_str()) } else { (self.input.as_str(), &self.output) }
    }

    fn summary(&self) -> String {
        let (plain, encoded) = self.plain_and_encoded();
        match &self.busy {
            Some(_) => "Working…".into(),
            None if !self.refusal.is_empty() => String::new(),
            None => format!("{} {}", sizes::summary(plain, encoded), self.copy_outcome),
        }
    }

    fn options(&self, send: &Sender<Message>) -> Html {
        let change = send.part(Message::Change);
        let notation = html! {
            <>
                { row(vec![
                    radios(
                        "Order",
                        &["Character first", "Count first"],
                        self.notation.count_first.into(),
                        change.with(Change::Order),
                    ),
                    radios(
                        "Counts of 1",
                        &["Written", "Left out"],
                        self.notation.omit_ones.into(),
                        change.with(Change::Ones),
                    ),
                ]) }
                { note(
                    "A digit or a backslash in the text is written after a backslash, so any text comes back exactly."
                ) }
            </>
        };
        html! {
            <>
                { disclosure("Notation", self.opens_notation, notation) }
                { self.answer.checker(&self.verdict, send.with(Message::Answer)) }
            </>
        }
    }
}
