//! A small picture and its runs, each of which follows the other.

mod canvas;
mod sheet;
mod state;

use std::rc::Rc;

use yew::prelude::*;

use self::{
    canvas::Canvas,
    sheet::Sheet,
    state::{Action, State},
};
use super::bits::{BitCount, BitsInBinary, SizeBars};
use crate::{
    app::{Link, site},
    browser::device,
    rules::rle::{
        Scheme,
        picture::{MAX_SIDE, PALETTES, Picture},
        sizes::Sizes,
    },
    ui::{
        hooks::{use_link, use_offer, use_opening_link},
        kit::{Alert, Button, CopyLink, Disclosure, Page, Radios, Report, Select, TextBox, UndoList},
    },
};

const ROUTE: &str = site::PICTURE.route;
static COLOURS: [&str; 8] = ["0 white", "1 black", "2 red", "3 yellow", "4 blue", "5 green", "6 orange", "7 purple"];
const ABOUT_KEYS: &str = "Drag to paint. Or move with the arrow keys, and press Space or a colour’s number.";
const ABOUT_RUNS: &str = "A line for each row: a count, then a colour. Type runs here to draw them.";

#[component]
pub fn PicturePage(link: &Link) -> Html {
    let opening = use_opening_link(link);
    let state = use_reducer(|| State::from_link(&opening));
    let dispatch = use_callback(state.dispatcher(), |action, state| state.dispatch(action));
    use_link(state.link());
    use_offer(ROUTE, state.loss.clone());

    let picture = &state.picture;
    let count_bits = state.count_bits;
    let report = state.report.as_ref();
    let runs = Rc::new(picture.runs(count_bits));
    let binary = picture.binary(count_bits);
    let sizes = binary.as_ref().map(|binary| Sizes::of_binary(binary, "pixel"));
    let outcome = state.typed.as_ref().map(|typed| &typed.outcome);
    let refusal = outcome.and_then(|outcome| outcome.as_ref().err()).map(ToString::to_string);
    let colours: Vec<(u8, &str)> = (0..picture.colours()).zip(COLOURS).collect();
    let actions = html! { <a class="button" href={format!("#/{}", site::RLE.page.route)}>{ "Encode text" }</a> };
    html! {
        <Page title={site::PICTURE.title} {actions}>
            <Alert text={report.and_then(Report::problem)} />
            <div class="columns">
                <div class="stack palette">
                    <Canvas picture={picture.clone()} cursor={state.cursor} on_action={&dispatch} />
                    <Radios<u8>
                        label="Paint with"
                        options={colours}
                        chosen={state.colour}
                        on_choose={dispatch.reform(Action::Choose)}
                    />
                    <p id="drawing-keys" class="note">{ ABOUT_KEYS }</p>
                </div>
                <div class="stack" style={format!("--rows:{}", picture.height())}>
                    <TextBox
                        id="runs"
                        label="Runs"
                        text={state.typed.as_ref().map_or(&runs, |typed| &typed.text)}
                        is_invalid={refusal.is_some()}
                        on_edit={dispatch.reform(Action::Type)}
                    />
                    <Alert text={refusal} />
                    if let Some(Ok(Some(row))) = outcome {
                        <p class="note">
                            { format!("Row {row} is short, so the rest of it is colour 0.") }
                        </p>
                    } else {
                        <p class="note">{ ABOUT_RUNS }</p>
                    }
                    <p class="status" role="status">
                        { sizes.as_ref().map(|sizes| sizes.summary("picture", false)) }
                        { report.and_then(Report::remark).map(|remark| format!(" {remark}")) }
                    </p>
                    if let Some(sizes) = sizes {
                        <SizeBars {sizes} />
                    }
                    <Dimensions picture={picture.clone()} on_action={&dispatch} />
                    <div class="row">
                        <Button label="Print a sheet to decode" on_press={|()| device::print()} />
                        <CopyLink
                            link={state.link()}
                            on_copied={dispatch.reform(|done| Action::Report(Report::Copied(done)))}
                        />
                        <Button label="Clear" on_press={dispatch.reform(|()| Action::Clear)} />
                    </div>
                </div>
            </div>
            if let Some(binary) = binary {
                <Disclosure title="Bits and binary" starts_open={count_bits.is_some()}>
                    <BitCount
                        label="Bits for a count"
                        most={Scheme::MOST_COUNT_BITS}
                        chosen={count_bits}
                        default="As needed"
                        on_choose={dispatch.reform(Action::SetCountBits)}
                    />
                    <BitsInBinary {binary} encoded={&runs} />
                </Disclosure>
            }
            <Sheet width={picture.width()} colours={&COLOURS[..picture.colours().into()]} {runs} />
            <UndoList<Link> route={ROUTE} on_undo={dispatch.reform(Action::Restore)} />
        </Page>
    }
}

#[derive(PartialEq, Properties)]
struct DimensionsProps {
    picture: Picture,
    on_action: Callback<Action>,
}

#[component]
fn Dimensions(DimensionsProps { picture, on_action }: &DimensionsProps) -> Html {
    fn named(numbers: impl Iterator<Item = usize>) -> Vec<(usize, AttrValue)> {
        numbers.map(|number| (number, number.to_string().into())).collect()
    }
    html! {
        <div class="row dimensions">
            <Select<usize>
                label="Width"
                options={named(1..=MAX_SIDE)}
                chosen={picture.width()}
                on_choose={on_action.reform(Action::SetWidth)}
            />
            <Select<usize>
                label="Height"
                options={named(1..=MAX_SIDE)}
                chosen={picture.height()}
                on_choose={on_action.reform(Action::SetHeight)}
            />
            <Select<usize>
                label="Colours"
                options={named(PALETTES.into_iter().map(usize::from))}
                chosen={usize::from(picture.colours())}
                on_choose={on_action.reform(|colours| Action::SetColours(colours as u8))}
            />
        </div>
    }
}
