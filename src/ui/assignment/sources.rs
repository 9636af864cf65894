//! The model answer, file by file and in colour.

use lessons::{
    colours::{Kind, coloured},
    project::SourceFile,
};
use site::Program;
use yew::prelude::*;

use crate::ui::{how::code, kit::Scroller};

#[derive(PartialEq, Properties)]
pub struct SourcesProps {
    pub program: Program,
    pub code: code::Program,
}

#[component]
pub fn Sources(SourcesProps { program, code }: &SourcesProps) -> Html {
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
                { for answer.files(*program, code.language).into_iter().map(file) }
            } else {
                { code.absence() }
            }
        </section>
    }
}

fn line(pieces: Vec<(Kind, String)>) -> Html {
    let piece = |(kind, text): (Kind, String)| match kind {
        Kind::Plain => html! { { text } },
        Kind::Comment => html! { <span class="comment">{ text }</span> },
        Kind::Text => html! { <span class="text">{ text }</span> },
        Kind::Number => html! { <span class="number">{ text }</span> },
        Kind::Keyword => html! { <span class="keyword">{ text }</span> },
    };
    html! { <li>{ for pieces.into_iter().map(piece) }</li> }
}
