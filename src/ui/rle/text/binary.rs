//! The runs in binary, and the choice of how many bits they have.

use std::rc::Rc;

use games::rle::Scheme;
use pages::rle::session::{Direction, Event, Session};
use yew::prelude::*;

use crate::ui::{
    kit::Alert,
    rle::bits::{BitCount, BitsInBinary},
};

const ABOUT_BITS: &str = "The plain style counts 8 bits for each character that it writes. Choose a number of bits, \
    or another style, to count values and counts instead.";

#[derive(PartialEq, Properties)]
pub struct BitsProps {
    pub session: Rc<Session>,
    pub on_change: Callback<Scheme>,
}

#[component]
pub fn Bits(BitsProps { session, on_change }: &BitsProps) -> Html {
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
