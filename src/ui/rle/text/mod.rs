//! Run-length encoding: live text, a checker for students' answers, and PackBits files.

mod answer;
mod binary;
mod notation;
mod packer;
mod runs;

use std::rc::Rc;

use games::rle::{EXAMPLE, MAX_INPUT_BYTES, Style, TooLarge};
use lessons::lesson::Lesson;
use pages::{
    Link, Report,
    input::{Action, Input, Kept},
    rle::{
        session::{Action as Edit, Direction, Event, Session},
        text::{Change, Text},
    },
};
use site::{Program, Route};
use yew::prelude::*;

use self::{answer::Answer, binary::Bits, notation::Suggestion, packer::Packer, runs::runs};
use super::bits::SizeBars;
use crate::ui::{
    hooks::{use_page, use_reform},
    how::HowItWorks,
    kit::{
        Alert, Button, Disclosure, Icon, InputPanel, LinkProps, Page, ResultPanel, UndoList, copy_link, radios, sketch,
    },
};

const ROUTE: &str = Route::Rle.path();
const ABOUT_THE_EXAMPLE: &str = "The classic exercise gives A5B7C2B3A2B2C5 for this text, in 112 bits. That drops the \
    final S, so it cannot be decoded back. Chalkbox keeps the last run.";

#[component]
pub fn RlePage(LinkProps { link }: &LinkProps) -> Html {
    let (state, dispatch) = use_page(|world| Kept::<Text>::open(link, world));
    let session = &state.input.session;
    let direction = session.direction();
    let scheme = session.scheme();
    let on_change = use_reform(&dispatch, Action::Change);
    let on_report = use_reform(&dispatch, Action::Report);
    let on_undo = use_reform(&dispatch, Action::Restore);
    let on_choose = use_reform(&on_change, |direction| Change::Edit(Edit::SetDirection(direction)));
    let on_scheme = use_reform(&on_change, |scheme| Change::Edit(Edit::SetScheme(scheme)));
    let lesson = use_callback(session.clone(), |_, session| lesson_of(session));
    let directions = vec![(Direction::Encode, "Encode"), (Direction::Decode, "Decode")];
    let is_example = session.plain_and_encoded().is_some_and(|(plain, _)| plain == EXAMPLE);
    // A new key has the bits open by themselves for a style that is counted in them.
    let key = u8::from(scheme.style == Style::Plain);
    html! {
        <Page title={Route::Rle.title()}>
            <Alert text={state.problem()} />
            { stage(&state) }
            <div class="row spread direction">{ radios("Direction", directions, direction, on_choose) }</div>
            <Texts
                {session}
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
                <Bits {session} on_change={on_scheme} />
            </Disclosure></>
            <Disclosure title="Check my answer"><Answer {session} {on_change} /></Disclosure>
            <HowItWorks {lesson} />
            <Packer />
            <UndoList<Link> route={ROUTE} {on_undo} />
        </Page>
    }
}

/// The runs, with the sizes under them. There are none while a file is refused, as they would be taken for its own.
fn stage(state: &Kept<Text>) -> Html {
    let session = &state.input.session;
    let is_shown = state.file_refusal().is_none();
    let sizes = session.sizes().filter(|sizes| is_shown && sizes.compression().is_some());
    html! {
        <section class="card squeeze">
            if let Some(sizes) = sizes {
                { runs(session) }
                <SizeBars {sizes} is_decoding={session.direction() == Direction::Decode} />
            } else {
                { sketch(Program::Rle) }
            }
            <p class="status" role="status">
                { if is_shown { status(session, state.remark()) } else { String::new() } }
            </p>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct TextsProps {
    session: Rc<Session>,
    link: Link,
    file_refusal: Option<AttrValue>,
    on_change: Callback<Change>,
    on_report: Callback<Report>,
}

/// The input, beside its result.
#[component]
fn Texts(TextsProps { session, link, file_refusal, on_change, on_report }: &TextsProps) -> Html {
    let on_edit = use_reform(on_change, |text| Change::Edit(Edit::SetInput(text)));
    let on_scheme = use_reform(on_change, |scheme| Change::Edit(Edit::SetScheme(scheme)));
    let on_replace = use_reform(on_change, Change::Replace);
    let (result, refusal) = match session.latest() {
        _ if file_refusal.is_some() => (None, None),
        Event::Converted(result) => (Some(result.clone()), None),
        Event::Refused(refusal) if *refusal == TooLarge::Input.into() => (None, Some(limit(session).1)),
        Event::Refused(error) => (None, Some(error.to_string())),
        Event::Deferred => (None, None),
    };
    html! {
        <div class="columns in-and-out">
            <InputPanel
                id="input"
                label="Input"
                text={session.input()}
                {refusal}
                file_label="Open text file"
                file_refusal={file_refusal.clone()}
                most_bytes={limit(session).0}
                too_large={limit(session).1}
                {on_edit}
                {on_replace}
                {on_report}
            >
                <Suggestion {session} on_change={on_scheme} />
            </InputPanel>
            <ResultPanel
                id="output"
                label="Output"
                result={result.clone()}
                is_main=true
                is_busy={*session.latest() == Event::Deferred}
                file_name={if session.direction() == Direction::Encode { "encoded.txt" } else { "decoded.txt" }}
                {on_report}
            >
                if result.is_some() {
                    <Button
                        label="Swap"
                        quiet={Icon::Swap}
                        on_press={on_change.reform(|()| Change::Edit(Edit::Swap))}
                    />
                }
                { copy_link(link.clone(), on_report) }
            </ResultPanel>
        </div>
    }
}

/// The most bytes that the input may have, and what to say of more.
fn limit(session: &Session) -> (usize, String) {
    let most = session.scheme().style.most_encoded_bytes();
    match session.direction() {
        Direction::Encode => (MAX_INPUT_BYTES, TooLarge::Input.to_string()),
        Direction::Decode => (most, format!("The encoded text is larger than the limit of {} MiB.", most >> 20)),
    }
}

/// Text that cannot be decoded has no trace, so the worked example stands in for it.
fn lesson_of(session: &Session) -> Lesson {
    let is_decoding = session.direction() == Direction::Decode;
    let is_refused = is_decoding && matches!(session.latest(), Event::Refused(_));
    Lesson::rle(if is_refused { "" } else { session.input() }, session.scheme(), is_decoding)
}

fn status(session: &Session, remark: Option<&str>) -> String {
    let summary = match (session.sizes(), session.latest()) {
        (Some(sizes), _) => Some(sizes.summary("text", session.direction() == Direction::Decode)),
        (None, Event::Deferred) => Some("Working…".into()),
        (None, _) => None,
    };
    summary.as_deref().into_iter().chain(remark).collect::<Vec<&str>>().join(" ")
}
