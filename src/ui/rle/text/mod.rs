//! Run-length encoding: live text, a checker for students' answers, and PackBits files.

mod answer;
mod binary;
mod notation;
mod packer;
mod runs;

use games::rle::{EXAMPLE, MAX_INPUT_BYTES, Style, TooLarge};
use lessons::Lesson;
use pages::{
    Link, Report,
    input::{Action, Input, InputPage},
    rle::converter::{Action as Change, Converter, Direction, Output},
};
use site::Program;
use yew::prelude::*;

use self::{answer::Answer, binary::bits, notation::Suggestion, packer::Packer, runs::runs};
use super::bits::size_bars;
use crate::ui::{
    hooks::{use_page, use_reform},
    how::HowItWorks,
    kit::{
        Button, Disclosure, Icon, InputPanel, LinkProps, Page, ResultPanel, UndoList, alert, copy_link, radios, sketch,
    },
};

const ABOUT_THE_EXAMPLE: &str = "The classic exercise gives A5B7C2B3A2B2C5 for this text, in 112 bits. That drops the \
    final S, so it cannot be decoded back. Chalkbox keeps the last run.";

#[component]
pub fn RlePage(LinkProps { link }: &LinkProps) -> Html {
    let (state, dispatch) = use_page(|world| InputPage::<Converter>::open(link, world));
    let converter = &state.input;
    let direction = converter.direction;
    let scheme = converter.scheme;
    let on_change = use_reform(&dispatch, Action::Change);
    let on_report = use_reform(&dispatch, Action::Report);
    let on_undo = use_reform(&dispatch, Action::Restore);
    let on_choose = use_reform(&on_change, Change::SetDirection);
    let on_scheme = use_reform(&on_change, Change::SetScheme);
    let lesson = use_callback(converter.clone(), |_, converter| lesson_of(converter));
    let directions = [(Direction::Encode, "Encode"), (Direction::Decode, "Decode")];
    let is_example = converter.plain_and_encoded().is_some_and(|(plain, _)| plain == EXAMPLE);
    // A new key has the bits open by themselves for a style that is counted in them.
    let key = u8::from(scheme.style == Style::Plain);
    html! {
        <Page>
            { alert(state.problem()) }
            { stage(&state) }
            <div class="row spread direction">{ radios("Direction", directions, direction, on_choose) }</div>
            <Texts
                converter={converter.clone()}
                link={state.input.link()}
                file_refusal={state.file_refusal()}
                on_change={&on_change}
                {on_report}
            />
            if is_example && !scheme.is_counted_in_bits() {
                <p class="note">{ ABOUT_THE_EXAMPLE }</p>
            }
            { notation::options(scheme, &on_scheme) }
            <><Disclosure {key} title="Bits and binary" starts_open={scheme.is_counted_in_bits()}>
                { bits(converter, &on_scheme) }
            </Disclosure></>
            <Disclosure title="Check my answer"><Answer converter={converter.clone()} {on_change} /></Disclosure>
            <HowItWorks {lesson} />
            <Packer />
            <UndoList<Link> {on_undo} />
        </Page>
    }
}

/// The runs, with the sizes under them. There are none while a file is refused, as they would be taken for its own.
fn stage(state: &InputPage<Converter>) -> Html {
    let converter = &state.input;
    let is_shown = state.file_refusal().is_none();
    let sizes = converter.sizes().filter(|sizes| is_shown && sizes.compression().is_some());
    html! {
        <section class="card squeeze">
            if let Some(sizes) = sizes {
                { runs(converter) }
                { size_bars(&sizes, converter.direction == Direction::Decode) }
            } else {
                { sketch(Program::Rle) }
            }
            <p class="status" role="status">
                { if is_shown { status(converter, state.remark()) } else { String::new() } }
            </p>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct TextsProps {
    converter: Converter,
    link: Link,
    file_refusal: Option<AttrValue>,
    on_change: Callback<Change>,
    on_report: Callback<Report>,
}

/// The input, beside its result.
#[component]
fn Texts(TextsProps { converter, link, file_refusal, on_change, on_report }: &TextsProps) -> Html {
    let on_edit = use_reform(on_change, Change::SetInput);
    let on_scheme = use_reform(on_change, Change::SetScheme);
    let on_replace = use_reform(on_change, Change::Replace);
    let (result, refusal) = match &converter.output {
        _ if file_refusal.is_some() => (None, None),
        Output::Converted(result) => (Some(result.clone()), None),
        Output::Refused(refusal) if *refusal == TooLarge::Input.into() => (None, Some(limit(converter).1)),
        Output::Refused(error) => (None, Some(error.to_string())),
        Output::Deferred => (None, None),
    };
    html! {
        <div class="columns in-and-out">
            <InputPanel
                id="input"
                label="Input"
                text={&converter.input}
                {refusal}
                file_label="Open text file"
                file_refusal={file_refusal.clone()}
                most_bytes={limit(converter).0}
                too_large={limit(converter).1}
                {on_edit}
                {on_replace}
                {on_report}
            >
                <Suggestion converter={converter.clone()} on_change={on_scheme} />
            </InputPanel>
            <ResultPanel
                id="output"
                label="Output"
                result={result.clone()}
                is_main=true
                is_busy={converter.output == Output::Deferred}
                file_name={if converter.direction == Direction::Encode { "encoded.txt" } else { "decoded.txt" }}
                {on_report}
            >
                if result.is_some() {
                    <Button
                        label="Swap"
                        quiet={Icon::SWAP}
                        on_press={on_change.reform(|()| Change::Swap)}
                    />
                }
                { copy_link(link.clone(), on_report) }
            </ResultPanel>
        </div>
    }
}

/// The most bytes that the input may have, and what to say of more.
fn limit(converter: &Converter) -> (usize, String) {
    let most = converter.scheme.style.most_encoded_bytes();
    match converter.direction {
        Direction::Encode => (MAX_INPUT_BYTES, TooLarge::Input.to_string()),
        Direction::Decode => (most, format!("The encoded text is larger than the limit of {} MiB.", most >> 20)),
    }
}

/// Text that cannot be decoded has no trace, so the worked example stands in for it.
fn lesson_of(converter: &Converter) -> Lesson {
    let is_decoding = converter.direction == Direction::Decode;
    if is_decoding && matches!(&converter.output, Output::Refused(_)) {
        let note = Some("This is the worked example, as your text cannot be decoded.");
        return Lesson { note, ..Lesson::rle("", converter.scheme, true) };
    }
    Lesson::rle(&converter.input, converter.scheme, is_decoding)
}

fn status(converter: &Converter, remark: Option<&str>) -> String {
    let summary = match (converter.sizes(), &converter.output) {
        (Some(sizes), _) => Some(sizes.summary("text", converter.direction == Direction::Decode)),
        (None, Output::Deferred) => Some("Working…".into()),
        (None, _) => None,
    };
    summary.as_deref().into_iter().chain(remark).collect::<Vec<&str>>().join(" ")
}
