//! The runs in binary, and the choice of how many bits they have.

use games::rle::Scheme;
use pages::rle::converter::{Converter, Direction, Output};
use yew::prelude::*;

use crate::ui::{
    kit::alert,
    rle::bits::{BitsInBinary, bit_count},
};

const ABOUT_BITS: &str = "The plain style counts 8 bits for each character that it writes. Choose a number of bits, \
    or another style, to count values and counts instead.";

pub fn bits(converter: &Converter, on_change: &Callback<Scheme>) -> Html {
    let scheme = converter.scheme;
    let binary = converter.binary().and_then(|binary| binary.as_ref().ok());
    let on_count = on_change.reform(move |count_bits| Scheme { count_bits, ..scheme });
    let on_value = on_change.reform(move |value_bits| Scheme { value_bits, ..scheme });
    let for_count = binary.map(|binary| binary.count_bits);
    let for_value = binary.map(|binary| binary.value_bits);
    let encoded = match &converter.output {
        Output::Converted(result) if converter.direction == Direction::Encode => result,
        _ => &converter.input,
    };
    html! {
        <>
            <div class="row">
                { bit_count("Bits for a count", Scheme::MOST_COUNT_BITS, scheme.count_bits, for_count, on_count) }
                { bit_count("Bits for a value", Scheme::MOST_VALUE_BITS, scheme.value_bits, for_value, on_value) }
            </div>
            {
                match converter.binary() {
                    Some(Ok(binary)) => html! { <BitsInBinary binary={binary.clone()} {encoded} /> },
                    Some(Err(too_few)) => alert(too_few.to_string()),
                    None if scheme.is_counted_in_bits() => Html::default(),
                    None => html! { <p class="note">{ ABOUT_BITS }</p> },
                }
            }
        </>
    }
}
