//! A console: its transcript, the question in hand, and a command line.

use yew::prelude::*;

use super::{Field, alert, form, submit};
use crate::{
    browser::focus,
    games::transcript::{Line, Tone, Transcript},
};

/// The id of the command line.
pub const COMMAND: &str = "command";
const LOG: &str = "transcript";

/// What is being typed, and why the last line was refused.
#[derive(Default)]
pub struct Terminal {
    pub typed: String,
    pub refusal: String,
}

impl Terminal {
    /// Clears a line that was accepted. A refused one stays, selected, so that typing replaces it.
    pub fn settle(&mut self, refusal: Option<String>) {
        self.refusal = refusal.unwrap_or_default();
        if self.refusal.is_empty() { self.typed.clear() } else { focus::retype(COMMAND) }
    }

    pub fn view(
        &self,
        transcript: &Transcript,
        prompt: &str,
        on_input: Callback<String>,
        on_enter: Callback<()>,
    ) -> Html {
        let lines = transcript.lines().iter().map(|line| html! { <Printed key={line.number} line={line.clone()} /> });
        let field = Field::new(COMMAND, "Command", &self.typed, on_input).invalid(!self.refusal.is_empty());
        html! {
            <section class="console">
                // The page's status sums up each move. Read aloud, the log would recite every floor.
                <div id={LOG} role="log" aria-label="Transcript" aria-live="off" tabindex="0" translate="no">
                    <div>{ for lines }</div>
                    <p class="prompt">{ prompt }</p>
                </div>
                { form("row", on_enter, html! { <>{ field.html() }{ submit("Enter").html() }</> }) }
                { alert(&self.refusal) }
            </section>
        }
    }

    /// Shows the newest line.
    pub fn scroll() {
        focus::scroll_to_end(LOG);
    }
}

#[derive(PartialEq, Eq, Properties)]
struct Properties {
    line: Line,
}

/// As a component, a line is drawn again only while it grows.
#[component]
fn Printed(Properties { line: Line { tone, text, .. } }: &Properties) -> Html {
    let class = match tone {
        Tone::Plain => None,
        Tone::Echo => Some("echo"),
        Tone::Warning => Some("warning"),
    };
    // Left to itself, the browser would wrap "..14..15" in the middle of a number.
    let pieces = text.split_inclusive("..").map(|piece| html! { <>{ piece }<wbr /></> });
    html! { <p {class}>{ for pieces }{ "\n" }</p> }
}
