//! A small picture and its runs, each of which follows the other.

mod canvas;
mod sheet;

use std::rc::Rc;

use games::rle::{
    Binary, Scheme,
    picture::{MAX_SIDE, PALETTES, Picture},
    sizes::Sizes,
};
use pages::{
    Link,
    input::{Action, Input, Kept},
    rle::picture::{Change, Easel, Typed},
};
use site::Route;
use yew::prelude::*;

use self::{canvas::Canvas, sheet::Sheet};
use super::bits::{BitCount, BitsInBinary, SizeBars};
use crate::{
    browser::device,
    ui::{
        hooks::{use_focus_rescue, use_page, use_reform},
        kit::{Alert, Button, Disclosure, Icon, LinkProps, Page, TextBox, UndoList, copy_link, radios, select},
    },
};

const ROUTE: &str = Route::Picture.path();
static COLOURS: [&str; 8] = ["0 white", "1 black", "2 red", "3 yellow", "4 blue", "5 green", "6 orange", "7 purple"];
const ABOUT_KEYS: &str = "Drag to paint. Or move with the arrow keys, and press Space or a colour’s number.";
const ABOUT_RUNS: &str = "A line for each row: a count, then a colour. Type runs here to draw them.";

#[component]
pub fn PicturePage(LinkProps { link }: &LinkProps) -> Html {
    let (state, dispatch) = use_page(|world| Kept::<Easel>::open(link, world));
    let on_change = use_reform(&dispatch, Action::Change);
    use_focus_rescue();
    let Easel { picture, count_bits, cursor, colour, .. } = &state.input;
    let runs = Rc::new(picture.runs(*count_bits));
    let binary = picture.binary(*count_bits);
    let sizes = binary.as_ref().map(|binary| Sizes::of_binary(binary, "pixel"));
    let colours: Vec<(u8, &str)> = (0..picture.colours()).zip(COLOURS).collect();
    html! {
        <Page title={Route::Picture.title()}>
            <Alert text={state.problem()} />
            <div class="columns">
                <div class="stack palette">
                    <Canvas picture={picture.clone()} cursor={*cursor} on_change={&on_change} />
                    { radios("Paint with", colours, *colour, on_change.reform(Change::Choose)) }
                    <div class="row">
                        <Button label="Clear" quiet={Icon::Delete} on_press={on_change.reform(|()| Change::Clear)} />
                        if state.input.can_undo_stroke() {
                            <Button
                                label="Undo stroke"
                                quiet={Icon::Undo}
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
                        <SizeBars {sizes} />
                    }
                    <Dimensions picture={picture.clone()} on_change={&on_change} />
                    <div class="row">
                        <Button label="Print a sheet to decode" quiet={Icon::Print} on_press={|()| device::print()} />
                        { copy_link(state.input.link(), &dispatch.reform(Action::Report)) }
                    </div>
                </div>
            </div>
            if let Some(binary) = binary {
                { bits(binary, *count_bits, &runs, &on_change) }
            }
            <Sheet width={picture.width()} colours={&COLOURS[..picture.colours().into()]} {runs} />
            <UndoList<Link> route={ROUTE} on_undo={dispatch.reform(Action::Restore)} />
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
            <Alert text={refusal} />
            <p class="note">{ note }</p>
        </>
    }
}

fn bits(binary: Binary, count_bits: Option<u32>, runs: &Rc<String>, on_change: &Callback<Change>) -> Html {
    html! {
        <Disclosure title="Bits and binary" starts_open={count_bits.is_some()}>
            <BitCount
                label="Bits for a count"
                most={Scheme::MOST_COUNT_BITS}
                chosen={count_bits}
                default="As needed"
                on_choose={on_change.reform(Change::SetCountBits)}
            />
            <BitsInBinary {binary} encoded={runs} />
        </Disclosure>
    }
}

#[derive(PartialEq, Properties)]
struct DimensionsProps {
    picture: Picture,
    on_change: Callback<Change>,
}

#[component]
fn Dimensions(DimensionsProps { picture, on_change }: &DimensionsProps) -> Html {
    fn named(numbers: impl Iterator<Item = usize>) -> Vec<(usize, AttrValue)> {
        numbers.map(|number| (number, number.to_string().into())).collect()
    }
    html! {
        <div class="row dimensions">
            { select("Width", named(1..=MAX_SIDE), picture.width(), on_change.reform(Change::SetWidth)) }
            { select("Height", named(1..=MAX_SIDE), picture.height(), on_change.reform(Change::SetHeight)) }
            { select(
                "Colours",
                named(PALETTES.into_iter().map(usize::from)),
                usize::from(picture.colours()),
                on_change.reform(|colours| Change::SetColours(colours as u8)),
            ) }
        </div>
    }
}
