//! A small picture and its runs, each of which follows the other.

mod canvas;
mod sheet;

use std::rc::Rc;

use games::rle::{
    Binary, Scheme, Sizes,
    picture::{MAX_SIDE, PALETTES, Picture},
};
use pages::{
    Link,
    input::{Action, Input, InputPage},
    rle::picture::{Change, PictureEditor, Typed},
};
use yew::prelude::*;

use self::{canvas::Canvas, sheet::sheet};
use super::bits::{BitsInBinary, bit_count, size_bars};
use crate::{
    browser::device,
    ui::{
        hooks::{use_focus_rescue, use_page, use_reform},
        kit::{Button, Disclosure, Icon, LinkProps, Page, TextBox, UndoList, alert, copy_link, radios, select},
    },
};

static COLOURS: [&str; 8] = ["0 white", "1 black", "2 red", "3 yellow", "4 blue", "5 green", "6 orange", "7 purple"];
const ABOUT_KEYS: &str = "Drag to paint. Or move with the arrow keys, and press Space or a colour’s number.";
const ABOUT_RUNS: &str = "A line for each row: a count, then a colour. Type runs here to draw them.";

#[component]
pub fn PicturePage(LinkProps { link }: &LinkProps) -> Html {
    let (state, dispatch) = use_page(|world| InputPage::<PictureEditor>::open(link, world));
    let on_change = use_reform(&dispatch, Action::Change);
    use_focus_rescue();
    let PictureEditor { picture, count_bits, cursor, colour, .. } = &state.input;
    let runs = Rc::new(picture.runs(*count_bits));
    let binary = picture.binary(*count_bits);
    let sizes = binary.as_ref().map(|binary| Sizes::of_binary(binary, "pixel"));
    let colours: Vec<(u8, &str)> = (0..picture.colours()).zip(COLOURS).collect();
    html! {
        <Page>
            { alert(state.problem()) }
            <div class="columns">
                <div class="stack palette">
                    <Canvas picture={picture.clone()} cursor={*cursor} on_change={&on_change} />
                    { radios("Paint with", colours, *colour, on_change.reform(Change::Choose)) }
                    <div class="row">
                        <Button label="Clear" quiet={Icon::DELETE} on_press={on_change.reform(|()| Change::Clear)} />
                        if state.input.can_undo_stroke() {
                            <Button
                                label="Undo stroke"
                                quiet={Icon::UNDO}
                                on_press={on_change.reform(|()| Change::UndoStroke)}
                            />
                        }
                    </div>
                    <p id="drawing-keys" class="note">{ ABOUT_KEYS }</p>
                </div>
                <div class="stack" style={format!("--rows:{}", picture.height())}>
                    { runs_box(state.input.typed.as_ref(), &runs, &on_change) }
                    <p class="status" role="status">
                        { sizes.as_ref().map(|sizes| sizes.summary("picture", false)) }
                        { state.remark().map(|remark| format!(" {remark}")) }
                    </p>
                    if let Some(sizes) = sizes {
                        { size_bars(&sizes, false) }
                    }
                    { dimensions(picture, &on_change) }
                    <div class="row">
                        <Button label="Print a sheet to decode" quiet={Icon::PRINT} on_press={|()| device::print()} />
                        { copy_link(state.input.link(), &dispatch.reform(Action::Report)) }
                    </div>
                </div>
            </div>
            if let Some(binary) = binary {
                { bits(binary, *count_bits, &runs, &on_change) }
            }
            { sheet(picture.width(), &COLOURS[..picture.colours().into()], &runs) }
            <UndoList<Link> on_undo={dispatch.reform(Action::Restore)} />
        </Page>
    }
}

/// The picture's `runs`, or what is being `typed` in their place.
fn runs_box(typed: Option<&Typed>, runs: &Rc<String>, on_change: &Callback<Change>) -> Html {
    let (refusal, note) = match typed.map(|typed| &typed.outcome) {
        Some(Err(error)) => (Some(error.to_string()), ABOUT_RUNS.into()),
        Some(Ok(Some(row))) => (None, format!("Row {row} is short, so the rest of it is colour 0.")),
        Some(Ok(None)) | None => (None, ABOUT_RUNS.into()),
    };
    html! {
        <>
            <TextBox
                id="runs"
                label="Runs"
                text={typed.map_or(runs, |typed| &typed.text)}
                is_invalid={refusal.is_some()}
                on_edit={on_change.reform(Change::Type)}
            />
            { alert(refusal) }
            <p class="note">{ note }</p>
        </>
    }
}

fn bits(binary: Binary, count_bits: Option<u32>, runs: &Rc<String>, on_change: &Callback<Change>) -> Html {
    let on_choose = on_change.reform(Change::SetCountBits);
    html! {
        <Disclosure title="Bits and binary" starts_open={count_bits.is_some()}>
            { bit_count("Bits for a count", Scheme::MOST_COUNT_BITS, count_bits, None, on_choose) }
            <BitsInBinary {binary} encoded={runs} />
        </Disclosure>
    }
}

fn dimensions(picture: &Picture, on_change: &Callback<Change>) -> Html {
    let sides = || (1..=MAX_SIDE).map(|side| (side, side.to_string()));
    let palettes = PALETTES.map(|colours| (colours, colours.to_string()));
    html! {
        <div class="row dimensions">
            { select("Width", sides(), picture.width(), on_change.reform(Change::SetWidth)) }
            { select("Height", sides(), picture.height(), on_change.reform(Change::SetHeight)) }
            { select("Colours", palettes, picture.colours(), on_change.reform(Change::SetColours)) }
        </div>
    }
}
