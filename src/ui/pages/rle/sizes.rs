//! The two sizes, and the arithmetic that compares them.

use std::rc::Rc;

use yew::prelude::*;

use crate::games::{
    number::{counted, grouped},
    rle::{EXAMPLE, compression, session::Session},
    text::HEAVY_BYTES,
};

const ABOUT_THE_EXAMPLE: &str = "The classic exercise gives A5B7C2B3A2B2C5 for this text, in 112 bits. That drops the \
    final S, so it cannot be decoded back. Chalkbox keeps the last run.";

fn bits(text: &str) -> u64 {
    text.len() as u64 * 8
}

/// The result in a sentence.
pub fn summary(plain: &str, encoded: &str) -> String {
    let Some(percent) = compression(plain.len(), encoded.len()) else { return "There is nothing to compress.".into() };
    let growth = if encoded.len() > plain.len() { " It is negative because the text grows." } else { "" };
    format!("{} bits → {} bits. Compression: {percent}.{growth}", grouped(bits(plain)), grouped(bits(encoded)))
}

#[derive(PartialEq, Eq, Properties)]
pub struct SizesProps {
    pub session: Rc<Session>,
}

#[component]
pub fn Sizes(SizesProps { session }: &SizesProps) -> Html {
    let (plain, encoded) = session.plain_and_encoded().unwrap_or_default();
    let largest = bits(plain).max(bits(encoded)).max(1);
    let bar = |name: &'static str, text: &str| {
        // Looking at a huge text to choose a word would slow every redraw.
        let unit = if text.len() < HEAVY_BYTES && text.is_ascii() { "character" } else { "UTF-8 byte" };
        html! {
            <>
                <b>{ name }</b>
                <span class="bar" style={format!("--share:{}%", bits(text) * 100 / largest)} />
                <span>{ format!("{} × 8 = {} bits", counted(text.len(), unit), grouped(bits(text))) }</span>
            </>
        }
    };
    let percent = compression(plain.len(), encoded.len()).unwrap_or_default();
    html! {
        <>
            <div class="sizes">{ bar("Plain", plain) }{ bar("Encoded", encoded) }</div>
            <p class="formula">
                { format!("(1 − {} ÷ {}) × 100 = {percent}", grouped(bits(encoded)), grouped(bits(plain))) }
            </p>
            if plain == EXAMPLE {
                <p class="note">{ ABOUT_THE_EXAMPLE }</p>
            }
        </>
    }
}
