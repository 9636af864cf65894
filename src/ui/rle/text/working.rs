//! The working: the runs, the sizes, and the bits.

use std::rc::Rc;

use yew::prelude::*;

use super::runs::Runs;
use crate::{
    app::rle::session::{Direction, Event, Session},
    rules::rle::{EXAMPLE, Scheme, Style},
    ui::{
        kit::{Alert, Disclosure},
        rle::bits::{BitCount, BitsInBinary, SizeBars},
    },
};

const ABOUT_THE_EXAMPLE: &str = "The classic exercise gives A5B7C2B3A2B2C5 for this text, in 112 bits. That drops the \
    final S, so it cannot be decoded back. Chalkbox keeps the last run.";
const ABOUT_BITS: &str = "The plain style counts 8 bits for each character that it writes. Choose a number of bits, \
    or another style, to count values and counts instead.";

#[derive(PartialEq, Properties)]
pub struct WorkingProps {
    pub session: Rc<Session>,
    pub on_change: Callback<Scheme>,
}

#[component]
pub fn Working(WorkingProps { session, on_change }: &WorkingProps) -> Html {
    let (plain, _) = session.plain_and_encoded().unwrap_or_default();
    let scheme = session.scheme();
    let is_decoding = session.direction() == Direction::Decode;
    // A new key has the bits open by themselves for a style that is counted in them.
    let key = u8::from(scheme.style == Style::Plain);
    html! {
        <>
            if !plain.is_empty() {
                <section class="card stack">
                    <Runs {session} />
                    if let Some(sizes) = session.sizes() {
                        <SizeBars {sizes} {is_decoding} />
                    }
                    if plain == EXAMPLE && !scheme.is_counted_in_bits() {
                        <p class="note">{ ABOUT_THE_EXAMPLE }</p>
                    }
                </section>
            }
            <><Disclosure {key} title="Bits and binary" starts_open={scheme.is_counted_in_bits()}>
                <Bits {session} {on_change} />
            </Disclosure></>
        </>
    }
}

#[component]
fn Bits(WorkingProps { session, on_change }: &WorkingProps) -> Html {
    let scheme = session.scheme();
    let binary = session.binary().and_then(|binary| binary.as_ref().ok());
    let default = |chosen: Option<u32>, used: Option<u32>| match used.filter(|_| chosen.is_none()) {
        Some(bits) => format!("As needed: {bits}"),
        None => "As needed".into(),
    };
    let encoded = match session.latest() {
        Event::Converted(result) if session.direction() == Direction::Encode => result,
        _ => session.input(),
    };
    html! {
        <>
            <div class="row">
                <BitCount
                    label="Bits for a count"
                    most={Scheme::MOST_COUNT_BITS}
                    chosen={scheme.count_bits}
                    default={default(scheme.count_bits, binary.map(|binary| binary.count_bits))}
                    on_choose={on_change.reform(move |count_bits| Scheme { count_bits, ..scheme })}
                />
                <BitCount
                    label="Bits for a value"
                    most={Scheme::MOST_VALUE_BITS}
                    chosen={scheme.value_bits}
                    default={default(scheme.value_bits, binary.map(|binary| binary.value_bits))}
                    on_choose={on_change.reform(move |value_bits| Scheme { value_bits, ..scheme })}
                />
            </div>
            {
                match session.binary() {
                    Some(Ok(binary)) => html! { <BitsInBinary binary={binary.clone()} {encoded} /> },
                    Some(Err(too_few)) => html! { <Alert text={too_few.to_string()} /> },
                    None if scheme.is_counted_in_bits() => Html::default(),
                    None => html! { <p class="note">{ ABOUT_BITS }</p> },
                }
            }
        </>
    }
}
