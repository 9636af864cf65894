//! Sizes in bits, for the text and the picture of run-length encoding.

use std::rc::Rc;

use games::rle::{Binary, Numbering, Size, Sizes};
use text::{counted, grouped, visible};
use yew::prelude::*;

use crate::ui::kit::select;

/// The most runs that are shown in binary.
const MOST_RUNS: usize = 1024;

/// The two sizes, and the arithmetic that compares them. The input comes first.
pub fn size_bars(sizes: &Sizes, is_decoding: bool) -> Html {
    let largest = sizes.plain.bits.max(sizes.encoded.bits).max(1);
    let bar = |(name, size): (&'static str, &Size)| {
        html! {
            <div class={name} style={format!("--share:{}%", size.bits * 100 / largest)}>
                <b>{ name }</b>
                <span>{ format!("{} = {}", size.working, counted(size.bits, "bit")) }</span>
            </div>
        }
    };
    let mut both = [("Plain", &sizes.plain), ("Encoded", &sizes.encoded)];
    both.rotate_left(usize::from(is_decoding));
    let plain = grouped(sizes.plain.bits);
    let encoded = grouped(sizes.encoded.bits);
    html! {
        <>
            <div class="sizes">{ for both.map(bar) }</div>
            <p class="formula">
                { format!("(1 − {encoded} ÷ {plain}) × 100 = {}", sizes.compression().unwrap_or_default()) }
            </p>
        </>
    }
}

/// A menu of 1 to `most` bits. With none `chosen`, it says how many are `used`.
pub fn bit_count(
    label: &'static str,
    most: u32,
    chosen: Option<u32>,
    used: Option<u32>,
    on_choose: Callback<Option<u32>>,
) -> Html {
    let default = used.filter(|_| chosen.is_none()).map_or("As needed".into(), |bits| format!("As needed: {bits}"));
    let numbers = (1..=most).map(|bits| (Some(bits), bits.to_string()));
    select(label, [(None, default)].into_iter().chain(numbers), chosen, on_choose)
}

#[derive(PartialEq, Eq, Properties)]
pub struct BitsInBinaryProps {
    pub binary: Binary,
    pub encoded: Rc<String>,
}

/// The runs in binary, and how to read them.
#[component]
pub fn BitsInBinary(BitsInBinaryProps { binary, encoded }: &BitsInBinaryProps) -> Html {
    let values = match &binary.numbering {
        Numbering::Digits => "A digit is written as its number.".into(),
        Numbering::Codes => "A character is written as its code in ASCII or Unicode.".into(),
        Numbering::Key(key) => {
            let entries =
                key.iter().take(32).map(|&character| format!("{} = {}", visible(character), binary.value(character)));
            let more = if key.len() > 32 { ", and so on" } else { "" };
            format!("The key, which the sizes leave out, is {}{more}.", entries.collect::<Vec<String>>().join(", "))
        }
    };
    let bits = counted(binary.count_bits, "bit");
    let longest = grouped((1_u64 << binary.count_bits) - 1);
    html! {
        <>
            <p class="bits" translate="no">{ binary.written(encoded, MOST_RUNS) }</p>
            <p class="note">
                { format!("{values} A count of {bits} holds up to {longest}, so a longer run is split.") }
                if binary.runs > MOST_RUNS {
                    { format!(" Only the first {} runs are shown.", grouped(MOST_RUNS)) }
                }
            </p>
        </>
    }
}
