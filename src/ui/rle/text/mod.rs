//! Run-length encoding: live text, a checker for students' answers, and PackBits files.

mod answer;
mod notation;
mod packer;
mod runs;
mod state;
mod working;

use yew::prelude::*;

use self::{
    answer::Answer,
    notation::{NotationOptions, StyleOptions, Suggestion},
    packer::Packer,
    state::{Action, State},
    working::Working,
};
use crate::{
    app::{
        Link,
        rle::session::{Action as Change, Direction, Event, Session},
        site,
    },
    browser::clock::AFTER_PAINT_MS,
    rules::rle::{MAX_INPUT_BYTES, TooLarge},
    teach::lesson::Lesson,
    ui::{
        hooks::{use_link, use_offer, use_opening_link, use_timeout},
        how::HowItWorks,
        kit::{Alert, Button, CopyLink, Disclosure, InputPanel, Page, Radios, Related, Report, ResultPanel, UndoList},
    },
};

const ROUTE: &str = site::RLE.page.route;
const RELATED: &[(&str, &str)] =
    &[(site::PICTURE.route, "Draw a picture"), (site::RLE_DRILL.route, "Practise by hand")];

#[component]
pub fn RlePage(link: &Link) -> Html {
    let opening = use_opening_link(link);
    let state = use_reducer(|| State::from_link(&opening));
    let session = &state.session;
    let report = state.report.as_ref();
    let direction = session.direction();
    let scheme = session.scheme();
    use_link(state.link());
    use_offer(ROUTE, state.loss.clone());

    let change = use_callback(state.dispatcher(), |change, state| state.dispatch(Action::Change(change)));
    let on_report = use_callback(state.dispatcher(), |report, state| state.dispatch(Action::Report(report)));
    let on_replace = use_callback(state.dispatcher(), |text, state| state.dispatch(Action::Replace(text)));
    let on_undo = use_callback(state.dispatcher(), |link, state| state.dispatch(Action::Restore(link)));
    let on_edit = use_callback(change.clone(), |text, change| change.emit(Change::SetInput(text)));
    let on_choose = use_callback(change.clone(), |direction, change| change.emit(Change::SetDirection(direction)));
    let on_scheme = use_callback(change.clone(), |scheme, change| change.emit(Change::SetScheme(scheme)));
    let on_action = use_callback(state.dispatcher(), |action, state| state.dispatch(action));
    let is_busy = *session.latest() == Event::Deferred;
    use_timeout(is_busy.then_some(AFTER_PAINT_MS), session.clone(), change.reform(|()| Change::Work));

    let lesson = use_callback(session.clone(), |_, session| lesson_of(session));
    let file_refusal = report.and_then(Report::file_refusal);
    let has_file_refusal = file_refusal.is_some();
    let (result, refusal) = match session.latest() {
        _ if has_file_refusal => (None, None),
        Event::Converted(result) => (Some(result.clone()), None),
        Event::Refused(refusal) if *refusal == TooLarge::Input.into() => (None, Some(limit(session).1)),
        Event::Refused(error) => (None, Some(error.to_string())),
        Event::Deferred => (None, None),
    };
    let directions = vec![(Direction::Encode, "Encode"), (Direction::Decode, "Decode")];
    let actions = html! { <Radios<Direction> label="Direction" options={directions} chosen={direction} {on_choose} /> };
    html! {
        <Page title={site::RLE.page.title} {actions}>
            <Alert text={report.and_then(Report::problem)} />
            <div class="columns">
                <InputPanel
                    id="input"
                    label="Input"
                    text={session.input()}
                    {refusal}
                    file_label="Open text file"
                    {file_refusal}
                    most_bytes={limit(session).0}
                    too_large={limit(session).1}
                    {on_edit}
                    {on_replace}
                    on_report={&on_report}
                >
                    <Suggestion {session} on_change={&on_scheme} />
                </InputPanel>
                <ResultPanel
                    id="output"
                    label="Output"
                    result={result.clone()}
                    {is_busy}
                    file_name={if direction == Direction::Encode { "encoded.txt" } else { "decoded.txt" }}
                    on_report={&on_report}
                >
                    if result.is_some() {
                        <Button label="⇄ Swap" on_press={change.reform(|()| Change::Swap)} />
                    }
                    <CopyLink link={state.link()} on_copied={on_report.reform(Report::Copied)} />
                </ResultPanel>
            </div>
            <p class="status" role="status">if !has_file_refusal { { status(session, report) } }</p>
            <StyleOptions {scheme} on_change={&on_scheme} />
            if !has_file_refusal {
                <Working {session} on_change={&on_scheme} />
            }
            <Disclosure title="Check my answer"><Answer {session} {on_action} /></Disclosure>
            <HowItWorks {lesson} />
            <Related program={ROUTE} others={RELATED} />
            <NotationOptions {scheme} on_change={on_scheme} />
            <Packer />
            <UndoList<Link> route={ROUTE} {on_undo} />
        </Page>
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

fn status(session: &Session, report: Option<&Report>) -> String {
    let summary = match (session.sizes(), session.latest()) {
        (Some(sizes), _) => Some(sizes.summary("text", session.direction() == Direction::Decode)),
        (None, Event::Deferred) => Some("Working…".into()),
        (None, _) => None,
    };
    summary.as_deref().into_iter().chain(report.and_then(Report::remark)).collect::<Vec<&str>>().join(" ")
}
