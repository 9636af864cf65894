//! A console: its transcript, the current question, and a command line.

use std::rc::Rc;

use games::{Line, Tone, Transcript};
use yew::prelude::*;

use super::{Button, Field, Form, Icon, alert, wrapping_after};
use crate::browser::focus;

#[derive(PartialEq, Properties)]
pub struct TerminalProps {
    pub transcript: Rc<Transcript>,
    pub prompt: AttrValue,
    pub typed: AttrValue,
    /// Why the last line was refused.
    pub refusal: Option<AttrValue>,
    pub on_input: Callback<String>,
    pub on_enter: Callback<()>,
    pub field_ref: NodeRef,
}

#[component]
pub fn Terminal(props: &TerminalProps) -> Html {
    // A line that is refused stays, and is selected so that typing replaces it.
    let field_ref = props.field_ref.clone();
    let on_submit = props.on_enter.reform(move |()| focus::retype(&field_ref));
    html! {
        <section class="console">
            <Log transcript={&props.transcript} prompt={&props.prompt} />
            <Form class="row" {on_submit}>
                <Field
                    id="command"
                    label="Command"
                    value={&props.typed}
                    is_invalid={props.refusal.is_some()}
                    on_input={&props.on_input}
                    node_ref={&props.field_ref}
                />
                <Button label="Enter" quiet={Icon::SEND} />
            </Form>
            { alert(props.refusal.clone()) }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct LogProps {
    transcript: Rc<Transcript>,
    prompt: AttrValue,
}

#[component]
fn Log(LogProps { transcript, prompt }: &LogProps) -> Html {
    let log = use_node_ref();
    use_effect_with((transcript.clone(), log.clone()), |(_, log)| focus::scroll_to_end(log));
    let lines = transcript.lines().iter().map(|line| html! { <Printed key={line.number} line={line.clone()} /> });
    html! {
        // The page's status sums up each move. Read aloud, the log would recite every floor.
        <div ref={log} role="log" aria-label="Transcript" aria-live="off" tabindex="0" translate="no">
            <div>{ for lines }</div>
            <p class="prompt">{ prompt }</p>
        </div>
    }
}

#[derive(PartialEq, Eq, Properties)]
struct PrintedProps {
    line: Line,
}

#[component]
fn Printed(PrintedProps { line: Line { tone, text, .. } }: &PrintedProps) -> Html {
    let class = match tone {
        Tone::Plain => None,
        Tone::Echo => Some("echo"),
        Tone::Warning => Some("warning"),
    };
    html! { <p {class}>{ wrapping_after("..", text) }{ "\n" }</p> }
}
