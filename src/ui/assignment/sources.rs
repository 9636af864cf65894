//! The model answer, file by file and in colour.

use lessons::{SourceFile, TokenKind, coloured};
use site::Program;
use yew::prelude::*;

use crate::ui::{how::code::ModelCode, kit::Scroller};

pub fn sources(program: Program, code: &ModelCode) -> Html {
    let file = |SourceFile { name, text }: SourceFile| {
        html! {
            <div class="source" translate="no">
                <h3>{ &name }</h3>
                <Scroller name={name.clone()}>
                    <ol class="listing" aria-label={format!("Code of {name}")}>
                        { for coloured(&text, code.language).into_iter().map(line) }
                    </ol>
                </Scroller>
            </div>
        }
    };
    html! {
        <section>
            <h2>{ "Code" }</h2>
            if let Some(answer) = code.answer.ready() {
                { for answer.files(program, code.language).into_iter().map(file) }
            } else {
                { code.absence() }
            }
        </section>
    }
}

fn line(pieces: Vec<(TokenKind, String)>) -> Html {
    let piece = |(kind, text): (TokenKind, String)| match kind {
        TokenKind::Plain => html! { { text } },
        _ => html! { <span class={<&str>::from(kind)}>{ text }</span> },
    };
    html! { <li>{ for pieces.into_iter().map(piece) }</li> }
}
