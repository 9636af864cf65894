//! What the two tools share: an input, its result and a student's answer, with the files, clipboard and link.

use gloo::timers::callback::Timeout;
use web_sys::File;
use yew::prelude::*;

use super::{Button, LargeText, Sender, after_paint, alert, button, copied, disclosure, file_input, note, output, row};
use crate::{
    browser::{
        device,
        files::{self, OpenedText},
    },
    ui::route::LinkKeeper,
};

/// What differs from one tool to the other.
pub struct Tool {
    pub route: &'static str,
    /// The id and the label of the input's box.
    pub input: [&'static str; 2],
    /// The id and the label of the result's box.
    pub result: [&'static str; 2],
    pub file_label: &'static str,
    pub most_bytes: usize,
    pub too_large: fn() -> String,
}

pub struct Workbench {
    tool: &'static Tool,
    pub input: LargeText,
    pub result: String,
    /// Why the input has no result.
    pub refusal: String,
    pub answer: LargeText,
    pub verdict: String,
    /// What was wrong with the link, or with the last file.
    pub problem: String,
    /// The work that is waiting for the page to show that it is busy.
    busy: Option<Timeout>,
    copy_outcome: &'static str,
    link: LinkKeeper,
}

/// The messages that are the same for every tool.
#[derive(Clone)]
pub enum Chore {
    Edit(String),
    Clear,
    Open(File),
    Opened(Result<OpenedText, String>),
    Copy,
    Copied(bool),
    Download,
    Answer(String),
}

/// What a chore has left for the tool to do.
pub enum Changed {
    InputEdited,
    InputReplaced,
    Answer,
}

impl Workbench {
    pub fn new(tool: &'static Tool, input: String, problem: String) -> Self {
        let (result, refusal, answer, verdict, busy, copy_outcome, link) = Default::default();
        Self { tool, input: LargeText::new(input), result, refusal, answer, verdict, problem, busy, copy_outcome, link }
    }

    pub fn update(&mut self, chore: Chore, download_name: &str, send: &Sender<Chore>) -> Option<Changed> {
        match chore {
            Chore::Edit(value) => {
                self.input.edit(value);
                return Some(Changed::InputEdited);
            }
            Chore::Answer(value) => {
                self.answer.edit(value);
                return Some(Changed::Answer);
            }
            Chore::Clear => return Some(self.replace(String::new())),
            Chore::Opened(Ok(file)) => return Some(self.replace(file.text)),
            Chore::Opened(Err(problem)) => self.problem = problem,
            Chore::Open(file) => {
                files::open_text(&file, self.tool.most_bytes, &(self.tool.too_large)(), send.with(Chore::Opened));
            }
            Chore::Copy => device::copy(&self.result, send.with(Chore::Copied)),
            Chore::Copied(succeeded) => self.copy_outcome = copied(succeeded),
            Chore::Download => files::save(download_name, self.result.as_bytes()),
        }
        None
    }

    fn replace(&mut self, text: String) -> Changed {
        self.input = LargeText::new(text);
        Changed::InputReplaced
    }

    /// Makes the result the input.
    pub fn feed_back(&mut self) {
        self.input = LargeText::new(std::mem::take(&mut self.result));
    }

    /// Drops the messages that a change has outdated, and puts the input and `options` in the link.
    pub fn note_change(&mut self, options: &[(&str, &str)]) {
        (self.problem, self.copy_outcome) = Default::default();
        self.link.keep(self.tool.route, &[&[("text", self.input.as_str())], options].concat());
    }

    /// Shows that the page is busy, and only then starts some long work.
    pub fn wait_for(&mut self, work: Callback<()>) {
        self.busy = Some(after_paint(work));
    }

    /// Forgets the last work's outcome, and any work that is waiting.
    pub fn reset(&mut self) {
        (self.result, self.refusal, self.verdict, self.busy) = Default::default();
    }

    pub fn has_result(&self) -> bool {
        self.busy.is_none() && self.refusal.is_empty()
    }

    /// The text for the page's status, given the tool's own account of the result.
    pub fn status(&self, summary: &str) -> String {
        match &self.busy {
            Some(_) => "Working…".into(),
            None if self.refusal.is_empty() => format!("{summary} {}", self.copy_outcome),
            None => String::new(),
        }
    }

    /// The input's box and buttons, with `remark` between them.
    pub fn input_view(&self, remark: Html, send: &Sender<Chore>) -> Html {
        let [id, label] = self.tool.input;
        let is_in_link = LinkKeeper::fits(self.input.as_str());
        html! {
            <div class="stack">
                { self.input.view(id, label, !self.refusal.is_empty(), send.with(Chore::Edit)) }
                { alert(&self.refusal) }
                { remark }
                { row(vec![
                    file_input(self.tool.file_label, send.with(Chore::Open)),
                    button("Clear", send.on(Chore::Clear)).html(),
                ]) }
                { note(if is_in_link { "" } else { "This input is too long to be kept in the page’s link." }) }
            </div>
        }
    }

    /// The result's box and buttons, with `options` between them. Unless it `is_ready`, the result is withheld.
    pub fn result_view(&self, is_ready: bool, options: Html, feed_back: Button, send: &Sender<Chore>) -> Html {
        let [id, label] = self.tool.result;
        let actions = [
            feed_back.primary(),
            button("Copy", send.on(Chore::Copy)),
            button("Download result", send.on(Chore::Download)),
        ];
        html! {
            <div class="stack" aria-busy={self.busy.is_some().then_some("true")}>
                { output(id, label, if is_ready { &self.result } else { "" }) }
                { options }
                { row(actions.map(|action| action.disabled(!is_ready).html()).into()) }
            </div>
        }
    }

    pub fn checker_view(&self, send: &Sender<Chore>) -> Html {
        let checker = html! {
            <>
                { self.answer.view("answer", "Your answer", false, send.with(Chore::Answer)) }
                <p class="verdict" aria-live="polite">{ &self.verdict }</p>
            </>
        };
        disclosure("Check my answer", false, checker)
    }
}
