//! Matrix rotation: as text and as a grid, with a checker for students' answers.

mod grids;

use gloo::timers::callback::Timeout;
use web_sys::File;
use yew::prelude::*;

use super::heading;
use crate::{
    browser::{
        device,
        files::{self, OpenedText},
    },
    games::{
        matrix::{self, EXAMPLE, Format, MAX_CELLS, MAX_TEXT_BYTES, Matrix, Operation, Place, ReadError},
        number,
    },
    ui::{
        components::{
            Field, LargeText, Sender, after_paint, alert, button, card, copied, file_input, form, how_it_works, note,
            output, radios, row, status, submit,
        },
        route::{Link, LinkKeeper},
    },
};

const OPERATION_LABELS: [&str; 7] =
    ["↻ Clockwise", "↺ Counter-clockwise", "Half turn", "Mirror", "Flip", "Transpose", "Anti-transpose"];
/// Filling more cells than this takes long enough to need a sign that the page is busy.
const HEAVY_CELLS: usize = 50_000;

#[derive(Default)]
pub struct Page {
    input: LargeText,
    operation: Operation,
    format: Format,
    /// The matrix and its result, when the input is one.
    matrices: Option<(Matrix, Matrix)>,
    result: String,
    summary: String,
    refusal: String,
    /// What was wrong with the link, or with the last file.
    problem: String,
    busy: Option<Timeout>,
    grids: grids::Grids,
    /// The typed rows and columns of a new matrix.
    size: [String; 2],
    size_refusal: String,
    answer: LargeText,
    verdict: String,
    copy_outcome: &'static str,
    explains: bool,
    link: LinkKeeper,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Filling {
    Sequence,
    Random,
    Zeros,
}

#[derive(Clone)]
pub enum Message {
    Change(Change),
    Work,
    Select(Place),
    /// A key has moved the selection.
    Step(Place),
    Size(usize, String),
    Fill(Filling),
    FillNow(Filling, Place),
    Open(File),
    Opened(Result<OpenedText, String>),
    Copy,
    Copied(bool),
    Download,
    Answer(String),
    ToggleExplanation,
}

/// Something that changes the result.
#[derive(Clone)]
pub enum Change {
    Edit(String),
    EditCell(Place, String),
    Replace(String),
    Operation(usize),
    Format(usize),
    FeedBack,
}

impl Component for Page {
    type Message = Message;
    type Properties = Link;

    fn create(context: &Context<Self>) -> Self {
        let (link, mut problem) = (context.props(), String::new());
        let operation = Operation::ALL[link.choice("op", &Operation::ALL.map(|op| op.names().0), &mut problem)];
        let format = Format::ALL[link.choice("format", &Format::ALL.map(|format| format.names().0), &mut problem)];
        let input = LargeText::new(link.get("text").unwrap_or(EXAMPLE).into());
        let mut page = Self { input, operation, format, problem, size: ["4".into(), String::new()], ..Self::default() };
        page.schedule(&Sender::new(context));
        page
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let send = Sender::new(context);
        match message {
            Message::Change(change) => self.change(change, &send),
            Message::Work => self.work(),
            Message::Select(place) => self.grids.selected = Some(place),
            Message::Step(place) => {
                self.grids.selected = Some(place);
                grids::focus_cell(place);
            }
            Message::Size(index, text) => self.size[index] = text,
            Message::Fill(filling) => self.fill(filling, &send),
            Message::FillNow(filling, size) => self.fill_now(filling, size, &send),
            Message::Open(file) => {
                files::open_text(&file, MAX_TEXT_BYTES, &ReadError::TooLarge, send.with(Message::Opened))
            }
            Message::Opened(Ok(file)) => self.change(Change::Replace(file.text), &send),
            Message::Opened(Err(problem)) => self.problem = problem,
            Message::Copy => device::copy(&self.result, send.with(Message::Copied)),
            Message::Copied(succeeded) => self.copy_outcome = copied(succeeded),
            Message::Download => files::save(&format!("matrix.{}", self.format.names().2), self.result.as_bytes()),
            Message::Answer(value) => {
                self.answer.edit(value);
                self.schedule(&send);
            }
            Message::ToggleExplanation => self.explains = !self.explains,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = Sender::new(context);
        let change = send.part(Message::Change);
        let result = if self.grids.has_bad_cell() { "" } else { &self.result };
        let lacks_result = result.is_empty();
        let original = self.matrices.as_ref().map(|matrices| &matrices.0);
        let trace = self.explains.then(|| matrix::explain::trace(original, self.operation));
        let summary =
            if self.busy.is_some() { "Working…".into() } else { format!("{} {}", self.summary, self.copy_outcome) };
        html! {
            <>
                { heading("Matrix rotation", Vec::new()) }
                { alert(&self.problem) }
                { self.grids.view(self.matrices.as_ref(), self.operation, &send) }
                { radios("Operation", &OPERATION_LABELS, self.operation as usize, change.with(Change::Operation)) }
                <div class="columns">
                    <div class="stack">
                        { self.input.view("matrix", "Matrix", !self.refusal.is_empty(), change.with(Change::Edit)) }
                        { alert(&self.refusal) }
                        { status(&summary) }
                        { row(vec![
                            file_input("Matrix file", send.with(Message::Open)),
                            button("Clear", change.on(Change::Replace(String::new()))).html(),
                        ]) }
                    </div>
                    <div class="stack" aria-busy={self.busy.is_some().then_some("true")}>
                        { output("result", "Result", result) }
                        { radios(
                            "Written as",
                            &Format::ALL.map(|format| format.names().1),
                            self.format as usize,
                            change.with(Change::Format),
                        ) }
                        { row(vec![
                            button("Feed back in", change.on(Change::FeedBack)).primary().disabled(lacks_result).html(),
                            button("Copy", send.on(Message::Copy)).disabled(lacks_result).html(),
                            button("Download result", send.on(Message::Download)).disabled(lacks_result).html(),
                        ]) }
                    </div>
                </div>
                { note(
                    if LinkKeeper::fits(self.input.as_str()) { "" } else {
                        "This matrix is too long to be kept in the page’s link."
                    }
                ) }
                { self.size_form(&send) }
                { self.answer.checker(&self.verdict, send.with(Message::Answer)) }
                { how_it_works(
                    trace,
                    "as the chart needs a matrix and a clockwise turn",
                    send.on(Message::ToggleExplanation),
                ) }
            </>
        }
    }
}

impl Page {
    fn change(&mut self, change: Change, send: &Sender<Message>) {
        match change {
            Change::Edit(value) => {
                self.input.edit(value);
                self.grids.forget_typing();
            }
            Change::EditCell(place, typed) => {
                let edited = self.matrices.as_ref().and_then(|(original, _)| original.with_cell(place, &typed));
                self.grids.note_typing(place, typed, edited.is_some());
                let Some(edited) = edited else { return };
                self.input = LargeText::new(edited.write(Format::Tabs));
                // The next key may come before a large matrix has been read again.
                self.matrices = self.matrices.take().map(|(_, result)| (edited, result));
            }
            Change::Replace(text) => self.replace(text),
            Change::FeedBack => self.replace(self.result.clone()),
            Change::Operation(index) => {
                self.operation = Operation::ALL[index];
                self.grids.turn();
            }
            Change::Format(index) => self.format = Format::ALL[index],
        }
        (self.problem, self.copy_outcome) = (String::new(), "");
        let parameters =
            [("text", self.input.as_str()), ("op", self.operation.names().0), ("format", self.format.names().0)];
        self.link.keep("matrix", &parameters);
        self.schedule(send);
    }

    fn replace(&mut self, text: String) {
        self.input = LargeText::new(text);
        self.grids.forget_typing();
        self.grids.turn();
    }

    fn schedule(&mut self, send: &Sender<Message>) {
        if self.input.is_heavy() || self.answer.is_heavy() {
            // The grids stay, as one of their cells may have the focus.
            (self.result, self.refusal, self.verdict) = Default::default();
            self.busy = Some(after_paint(send.on(Message::Work)));
        } else {
            self.work();
        }
    }

    fn work(&mut self) {
        (self.busy, self.matrices, self.result, self.summary, self.refusal, self.verdict) = Default::default();
        match matrix::read(self.input.as_str()) {
            Ok(reading) => {
                let result = reading.matrix.apply(self.operation);
                self.result = result.write(self.format);
                self.summary = format!("Read as {}.", reading.summary());
                self.verdict = self.check(&reading.matrix);
                self.matrices = Some((reading.matrix, result));
            }
            Err(empty @ ReadError::Empty) => self.summary = empty.to_string(),
            Err(error) => self.refusal = error.to_string(),
        }
    }

    fn check(&self, original: &Matrix) -> String {
        match matrix::read(self.answer.as_str()).map(|answer| matrix::check(original, self.operation, &answer.matrix)) {
            Ok(Ok(())) => format!("✓ Correct: it is {}.", self.operation.names().1),
            Ok(Err(mistake)) => format!("✗ {mistake}"),
            Err(ReadError::Empty) => String::new(),
            Err(error) => format!("Your answer cannot be read. {error}"),
        }
    }

    fn fill(&mut self, filling: Filling, send: &Sender<Message>) {
        let read = |text: &str| number::read(text, 1, MAX_CELLS as u32).map(|count| count as usize);
        let [rows, columns] = &self.size;
        match (read(rows), read(if columns.is_empty() { rows } else { columns })) {
            (Err(error), _) => self.size_refusal = format!("Rows: {error}"),
            (_, Err(error)) => self.size_refusal = format!("Columns: {error}"),
            (Ok(rows), Ok(columns)) if (HEAVY_CELLS..=MAX_CELLS).contains(&rows.saturating_mul(columns)) => {
                self.busy = Some(after_paint(send.on(Message::FillNow(filling, (rows, columns)))));
            }
            (Ok(rows), Ok(columns)) => self.fill_now(filling, (rows, columns), send),
        }
    }

    fn fill_now(&mut self, filling: Filling, size: Place, send: &Sender<Message>) {
        let text = match filling {
            Filling::Sequence => matrix::sequence(size),
            Filling::Random => matrix::random(size, &mut device::dice()),
            Filling::Zeros => matrix::zeros(size),
        };
        self.size_refusal = text.as_ref().err().map(ReadError::to_string).unwrap_or_default();
        if let Ok(text) = text {
            self.change(Change::Replace(text), send);
            if filling == Filling::Zeros {
                grids::focus_cell((0, 0));
            }
        }
    }

    fn size_form(&self, send: &Sender<Message>) -> Html {
        let rows = Field::new("rows", "Rows", &self.size[0], send.with(|text| Message::Size(0, text)));
        let columns = Field::new("columns", "Columns", &self.size[1], send.with(|text| Message::Size(1, text)));
        let controls = html! {
            <>
                { rows.number(1, MAX_CELLS).html() }
                { columns.number(1, MAX_CELLS).placeholder(&self.size[0]).html() }
                { submit("Enter cell by cell").html() }
                { button("Fill 1, 2, 3…", send.on(Message::Fill(Filling::Sequence))).html() }
                { button("Fill at random", send.on(Message::Fill(Filling::Random))).html() }
            </>
        };
        card(
            "Start a new grid",
            html! {
                <>{ form("row", send.on(Message::Fill(Filling::Zeros)), controls) }{ alert(&self.size_refusal) }</>
            },
        )
    }
}
