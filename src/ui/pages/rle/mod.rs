//! Run-length encoding: live text, a checker for students' answers, and PackBits files.

mod packer;
mod runs;
mod sizes;

use yew::prelude::*;

use super::heading;
use crate::{
    games::rle::{self, EXAMPLE, MAX_INPUT_BYTES, Notation, TooLarge},
    ui::{
        components::{
            Changed, Chore, Sender, Tool, Workbench, alert, button, disclosure, how_it_works, note, radios, row, status,
        },
        route::Link,
    },
};

const TOOL: Tool = Tool {
    route: "rle",
    input: ["input", "Input"],
    result: ["output", "Output"],
    file_label: "Open text file",
    most_bytes: MAX_INPUT_BYTES,
    too_large: || TooLarge::Input.to_string(),
};
const MODES: [&str; 2] = ["encode", "decode"];
const ORDERS: [&str; 2] = ["char-first", "count-first"];
const ONES: [&str; 2] = ["write", "omit"];
/// A result of more bytes than this takes long enough to need a sign that the page is busy.
const HEAVY_RESULT: usize = 1 << 20;

pub struct Page {
    bench: Workbench,
    is_decoding: bool,
    notation: Notation,
    opens_notation: bool,
    packer: packer::Packer,
    pointed_run: Option<usize>,
    explains: bool,
}

#[derive(Clone)]
pub enum Message {
    Chore(Chore),
    Change(Change),
    Work,
    Point(Option<usize>),
    Packer(packer::Message),
    ToggleExplanation,
}

/// Something that changes the result.
#[derive(Clone)]
pub enum Change {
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
        let mut page = Self {
            bench: Workbench::new(&TOOL, link.get("text").map_or(example, String::from), problem),
            is_decoding,
            notation,
            opens_notation: notation != Notation::default(),
            packer: packer::Packer::Idle,
            pointed_run: None,
            explains: false,
        };
        page.schedule(&Sender::new(context));
        page
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let send = Sender::new(context);
        match message {
            Message::Chore(chore) => {
                let name = if self.is_decoding { "decoded.txt" } else { "encoded.txt" };
                match self.bench.update(chore, name, &send.part(Message::Chore)) {
                    Some(Changed::Answer) => self.schedule(&send),
                    Some(Changed::InputEdited | Changed::InputReplaced) => self.refresh(&send),
                    None => {}
                }
            }
            Message::Change(change) => {
                self.change(change);
                self.refresh(&send);
            }
            Message::Work => self.work(),
            Message::Point(run) => return std::mem::replace(&mut self.pointed_run, run) != run,
            Message::Packer(message) => self.packer.update(message, &send.part(Message::Packer)),
            Message::ToggleExplanation => self.explains = !self.explains,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (send, bench) = (Sender::new(context), &self.bench);
        let (change, chore) = (send.part(Message::Change), send.part(Message::Chore));
        let (plain, encoded) = self.plain_and_encoded();
        let direction = radios("Direction", &["Encode", "Decode"], self.is_decoding.into(), change.with(Change::Mode));
        let swap = button("⇄ Swap", change.on(Change::Swap));
        let on_point = send.with(Message::Point);
        let trace = self.explains.then(|| rle::explain::trace(plain, self.notation));
        html! {
            <>
                { heading("Run-length encoding", vec![direction]) }
                { alert(&bench.problem) }
                <div class="columns">
                    { bench.input_view(Html::default(), &chore) }
                    { bench.result_view(bench.has_result(), Html::default(), swap, &chore) }
                </div>
                { status(&bench.status(&sizes::summary(plain, encoded))) }
                if bench.has_result() && !plain.is_empty() {
                    <section class="card stack">
                        { runs::view(encoded, self.notation, self.is_decoding, self.pointed_run, on_point) }
                        { sizes::view(plain, encoded) }
                    </section>
                }
                { self.packer.view(&send.part(Message::Packer)) }
                { disclosure("Notation", self.opens_notation, self.notation_options(&change)) }
                { bench.checker_view(&chore) }
                { how_it_works(trace, "as there is no text to encode", send.on(Message::ToggleExplanation)) }
            </>
        }
    }
}

impl Page {
    fn change(&mut self, change: Change) {
        match change {
            Change::Mode(mode) => self.is_decoding = mode == 1,
            Change::Order(order) => self.notation.count_first = order == 1,
            Change::Ones(ones) => self.notation.omit_ones = ones == 1,
            Change::Swap => {
                self.bench.feed_back();
                self.is_decoding = !self.is_decoding;
            }
        }
    }

    /// Brings the link and the result into line with the input and the options.
    fn refresh(&mut self, send: &Sender<Message>) {
        self.pointed_run = None;
        self.bench.note_change(&[
            ("mode", MODES[usize::from(self.is_decoding)]),
            ("order", ORDERS[usize::from(self.notation.count_first)]),
            ("ones", ONES[usize::from(self.notation.omit_ones)]),
        ]);
        self.schedule(send);
    }

    fn schedule(&mut self, send: &Sender<Message>) {
        let input = &self.bench.input;
        let grows_large = || rle::decoded_len(input.as_str(), self.notation).is_ok_and(|len| len > HEAVY_RESULT);
        if input.is_heavy() || (self.is_decoding && grows_large()) {
            self.bench.reset();
            self.bench.wait_for(send.on(Message::Work));
        } else {
            self.work();
        }
    }

    fn work(&mut self) {
        self.bench.reset();
        let result = if self.is_decoding {
            rle::decode(self.bench.input.as_str(), self.notation)
        } else {
            rle::encode(self.bench.input.as_str(), self.notation).map_err(Into::into)
        };
        match result {
            Ok(result) => {
                self.bench.result = result;
                self.bench.verdict = self.check();
            }
            Err(error) => self.bench.refusal = error.to_string(),
        }
    }

    fn check(&self) -> String {
        let answer = self.bench.answer.as_str();
        if answer.is_empty() {
            return String::new();
        }
        match rle::check(self.plain_and_encoded().0, self.notation, self.is_decoding, answer) {
            Ok(()) => "✓ Correct: it matches exactly.".into(),
            Err(wrong) => format!("✗ {wrong} {}", wrong.mistake.map(|mistake| mistake.to_string()).unwrap_or_default()),
        }
    }

    fn plain_and_encoded(&self) -> (&str, &str) {
        let (input, result) = (self.bench.input.as_str(), self.bench.result.as_str());
        if self.is_decoding { (result, input) } else { (input, result) }
    }

    fn notation_options(&self, change: &Sender<Change>) -> Html {
        let Notation { count_first, omit_ones } = self.notation;
        let order =
            radios("Order", &["Character first", "Count first"], count_first.into(), change.with(Change::Order));
        let ones = radios("Counts of 1", &["Written", "Left out"], omit_ones.into(), change.with(Change::Ones));
        let escapes =
            "A digit or a backslash in the text is written after a backslash, so any text comes back exactly.";
        html! { <>{ row(vec![order, ones]) }{ note(escapes) }</> }
    }
}
