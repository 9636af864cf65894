//! The model answer, file by file and in colour.

use answers::{Language, SourceFile, TokenKind, coloured};
use site::Program;
use yew::prelude::*;

use crate::ui::{how::code::ModelCode, kit::Scroller};

pub fn sources(program: Program, code: &ModelCode) -> Html {
    let file = |SourceFile { name, text }: SourceFile| {
        html! { <><h3 translate="no">{ &name }</h3>{ source(&name, &text, code.language) }</> }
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

pub fn source(name: &str, text: &str, language: Language) -> Html {
    html! {
        <div class="source" translate="no">
            <Scroller name={name.to_string()}>
                <ol class="listing" aria-label={format!("Code of {name}")}>
                    { for coloured(text, language).into_iter().map(line) }
                </ol>
            </Scroller>
        </div>
    }
}

fn line(pieces: Vec<(TokenKind, String)>) -> Html {
    let piece = |(kind, text): (TokenKind, String)| match kind {
        TokenKind::Plain => html! { { text } },
        _ => html! { <span class={<&str>::from(kind)}>{ text }</span> },
    };
    html! { <li>{ for pieces.into_iter().map(piece) }</li> }
}
