//! Matrix rotation: as text and as a grid, with a checker for students' answers.

mod grids;
mod starter;

use yew::prelude::*;

use self::{
    grids::Grids,
    starter::{Filling, Starter},
};
use super::heading;
use crate::{
    games::matrix::{self, EXAMPLE, Format, MAX_CELLS, MAX_TEXT_BYTES, Matrix, Operation, Place, ReadError},
    ui::{
        components::{Changed, Chore, LargeText, Sender, Tool, Workbench, alert, button, how_it_works, radios, status},
        route::Link,
    },
};

const TOOL: Tool = Tool {
    route: "matrix",
    input: ["matrix", "Matrix"],
    result: ["result", "Result"],
    file_label: "Matrix file",
    most_bytes: MAX_TEXT_BYTES,
    too_large: || ReadError::TooLarge.to_string(),
};
const OPERATION_LABELS: [&str; 7] =
    ["↻ Clockwise", "↺ Counter-clockwise", "Half turn", "Mirror", "Flip", "Transpose", "Anti-transpose"];
/// Filling more cells than this takes long enough to need a sign that the page is busy.
const HEAVY_CELLS: usize = 50_000;

pub struct Page {
    bench: Workbench,
    operation: Operation,
    format: Format,
    /// The matrix and its result, when the input is one.
    matrices: Option<(Matrix, Matrix)>,
    summary: String,
    grids: Grids,
    starter: Starter,
    explains: bool,
}

#[derive(Clone)]
pub enum Message {
    Chore(Chore),
    Change(Change),
    Work,
    Select(Place),
    /// A key has moved the selection.
    Step(Place),
    Rows(String),
    Columns(String),
    Fill(Filling),
    FillNow(Filling, Place),
    ToggleExplanation,
}

/// Something that changes the result.
#[derive(Clone)]
pub enum Change {
    EditCell(Place, String),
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
        let mut page = Self {
            bench: Workbench::new(&TOOL, link.get("text").unwrap_or(EXAMPLE).into(), problem),
            operation,
            format,
            matrices: None,
            summary: String::new(),
            grids: Grids::default(),
            starter: Starter::new(),
            explains: false,
        };
        page.grids.turn();
        page.schedule(&Sender::new(context));
        page
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let send = Sender::new(context);
        match message {
            Message::Chore(chore) => self.chore(chore, &send),
            Message::Change(change) => self.change(change, &send),
            Message::Work => self.work(),
            Message::Select(place) => return self.grids.select(place),
            Message::Step(place) => {
                self.grids.select(place);
                grids::focus_cell(place);
            }
            Message::Rows(text) => self.starter.rows = text,
            Message::Columns(text) => self.starter.columns = text,
            Message::Fill(filling) => match self.starter.size() {
                Some(size) if (HEAVY_CELLS..=MAX_CELLS).contains(&size.0.saturating_mul(size.1)) => {
                    self.bench.wait_for(send.on(Message::FillNow(filling, size)));
                }
                Some(size) => self.fill(filling, size, &send),
                None => {}
            },
            Message::FillNow(filling, size) => self.fill(filling, size, &send),
            Message::ToggleExplanation => self.explains = !self.explains,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (send, bench) = (Sender::new(context), &self.bench);
        let (change, chore) = (send.part(Message::Change), send.part(Message::Chore));
        let is_ready = !bench.result.is_empty() && !self.grids.has_bad_cell();
        let formats = Format::ALL.map(|format| format.names().1);
        let formats = radios("Written as", &formats, self.format as usize, change.with(Change::Format));
        let feed_back = button("Feed back in", change.on(Change::FeedBack));
        let original = self.matrices.as_ref().map(|matrices| &matrices.0);
        let trace = self.explains.then(|| matrix::explain::trace(original, self.operation));
        let example = "as the chart needs a matrix and a clockwise turn";
        html! {
            <>
                { heading("Matrix rotation", Vec::new()) }
                { alert(&bench.problem) }
                { self.grids.view(self.matrices.as_ref(), self.operation, &send) }
                { radios("Operation", &OPERATION_LABELS, self.operation as usize, change.with(Change::Operation)) }
                <div class="columns">
                    { bench.input_view(status(&bench.status(&self.summary)), &chore) }
                    { bench.result_view(is_ready, formats, feed_back, &chore) }
                </div>
                { self.starter.view(&send) }
                { bench.checker_view(&chore) }
                { how_it_works(trace, example, send.on(Message::ToggleExplanation)) }
            </>
        }
    }
}

impl Page {
    fn chore(&mut self, chore: Chore, send: &Sender<Message>) {
        let name = format!("matrix.{}", self.format.names().2);
        match self.bench.update(chore, &name, &send.part(Message::Chore)) {
            Some(Changed::InputEdited) => self.grids.follow_text(),
            Some(Changed::InputReplaced) => self.grids.start_afresh(),
            Some(Changed::Answer) => return self.schedule(send),
            None => return,
        }
        self.refresh(send);
    }

    fn change(&mut self, change: Change, send: &Sender<Message>) {
        match change {
            Change::EditCell(place, typed) => {
                let edited = self.matrices.as_ref().and_then(|(original, _)| original.with_cell(place, &typed));
                self.grids.note_typing(place, typed, edited.is_some());
                let Some(edited) = edited else { return };
                self.bench.input = LargeText::new(edited.write(Format::Tabs));
                // The next key may come before a large matrix has been read again.
                self.matrices = self.matrices.take().map(|(_, result)| (edited, result));
            }
            Change::FeedBack => {
                self.bench.feed_back();
                self.grids.start_afresh();
            }
            Change::Operation(index) => {
                self.operation = Operation::ALL[index];
                self.grids.turn();
            }
            Change::Format(index) => self.format = Format::ALL[index],
        }
        self.refresh(send);
    }

    fn fill(&mut self, filling: Filling, size: Place, send: &Sender<Message>) {
        let Some(text) = self.starter.fill(filling, size) else { return };
        self.bench.input = LargeText::new(text);
        self.grids.start_afresh();
        self.refresh(send);
        if filling == Filling::Zeros {
            grids::focus_cell((0, 0));
        }
    }

    /// Brings the link and the result into line with the input and the options.
    fn refresh(&mut self, send: &Sender<Message>) {
        self.bench.note_change(&[("op", self.operation.names().0), ("format", self.format.names().0)]);
        self.schedule(send);
    }

    fn schedule(&mut self, send: &Sender<Message>) {
        if self.bench.input.is_heavy() || self.bench.answer.is_heavy() {
            // The grids stay, as one of their cells may have the focus.
            self.bench.reset();
            self.bench.wait_for(send.on(Message::Work));
        } else {
            self.work();
        }
    }

    fn work(&mut self) {
        self.bench.reset();
        (self.matrices, self.summary) = Default::default();
        match matrix::read(self.bench.input.as_str()) {
            Ok(reading) => {
                let result = reading.matrix.apply(self.operation);
                self.bench.result = result.write(self.format);
                self.bench.verdict = self.check(&reading.matrix);
                self.summary = format!("Read as {}.", reading.summary());
                self.matrices = Some((reading.matrix, result));
            }
            Err(empty @ ReadError::Empty) => self.summary = empty.to_string(),
            Err(error) => self.bench.refusal = error.to_string(),
        }
    }

    fn check(&self, original: &Matrix) -> String {
        let answer = matrix::read(self.bench.answer.as_str());
        match answer.map(|answer| matrix::check(original, self.operation, &answer.matrix)) {
            Ok(Ok(())) => format!("✓ Correct: it is {}.", self.operation.names().1),
            Ok(Err(mistake)) => format!("✗ {mistake}"),
            Err(ReadError::Empty) => String::new(),
            Err(error) => format!("Your answer cannot be read. {error}"),
        }
    }
}
