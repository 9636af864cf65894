//! Run-length encoding: live text, a checker for students' answers, and PackBits files.

mod notation;
mod packer;
mod runs;
mod sizes;
mod state;

use std::rc::Rc;

use yew::prelude::*;

use self::{
    notation::NotationOptions,
    packer::Packer,
    runs::Runs,
    sizes::Sizes,
    state::{Action, State},
};
use crate::{
    browser::clock::AFTER_PAINT_MS,
    games::{
        rle::{
            self, DecodeError, MAX_ENCODED_BYTES, MAX_INPUT_BYTES, TooLarge,
            session::{Action as Change, Direction, Event, Session},
        },
        subject::Subject,
        text::HEAVY_BYTES,
    },
    site,
    ui::{
        Link,
        components::{Alert, Checker, HowItWorks, InputPanel, Page, Radios, Report, ResultPanel, UndoList},
        hooks::{use_link, use_offer, use_opening_link, use_timeout},
    },
};

const ROUTE: &str = site::RLE.page.route;

#[component]
pub fn RlePage(link: &Link) -> Html {
    let opening = use_opening_link(link);
    let state = use_reducer(|| State::from_link(&opening));
    let (session, report) = (&state.session, state.report.as_ref());
    let (direction, notation) = (session.direction(), session.notation());
    use_link(state.link());
    use_offer(ROUTE, state.loss.clone());

    let change = use_callback(state.dispatcher(), |change, state| state.dispatch(Action::Change(change)));
    let on_report = use_callback(state.dispatcher(), |report, state| state.dispatch(Action::Report(report)));
    let on_replace = use_callback(state.dispatcher(), |text, state| state.dispatch(Action::Replace(text)));
    let on_undo = use_callback(state.dispatcher(), |link, state| state.dispatch(Action::Restore(link)));
    let on_edit = use_callback(change.clone(), |text, change| change.emit(Change::SetInput(text)));
    let on_choose = use_callback(change.clone(), |direction, change| change.emit(Change::SetDirection(direction)));
    let on_notation = use_callback(change.clone(), |notation, change| change.emit(Change::SetNotation(notation)));
    let is_busy = *session.latest() == Event::Deferred;
    use_timeout(is_busy.then_some(AFTER_PAINT_MS), session.clone(), change.reform(|()| Change::Work));

    let judge = use_callback(session.clone(), |answer: Rc<String>, session| verdict(session, &answer));
    let subject = use_callback(session.clone(), |(), session| Subject::rle(plain(session), session.notation()));
    let file_refusal = report.and_then(Report::file_refusal);
    let has_file_refusal = file_refusal.is_some();
    let (result, refusal) = match session.latest() {
        _ if has_file_refusal => (None, None),
        Event::Converted(result) => (Some(result.clone()), None),
        Event::Refused(DecodeError::TooLarge(TooLarge::Input)) => (None, Some(too_large(direction))),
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
                    most_bytes={if direction == Direction::Encode { MAX_INPUT_BYTES } else { MAX_ENCODED_BYTES }}
                    too_large={too_large(direction)}
                    {on_edit}
                    {on_replace}
                    on_report={&on_report}
                />
                <ResultPanel
                    id="output"
                    label="Output"
                    {result}
                    {is_busy}
                    file_name={if direction == Direction::Encode { "encoded.txt" } else { "decoded.txt" }}
                    feed_back_label="⇄ Swap"
                    on_feed_back={change.reform(|()| Change::Swap)}
                    {on_report}
                />
            </div>
            <p class="status" role="status">if !has_file_refusal { { status(session, report) } }</p>
            if !has_file_refusal && session.plain_and_encoded().is_some_and(|(plain, _)| !plain.is_empty()) {
                <section class="card stack"><Runs {session} /><Sizes {session} /></section>
            }
            <Packer />
            <NotationOptions {notation} on_change={on_notation} />
            <Checker route={ROUTE} {judge} is_heavy={plain(session).len() > HEAVY_BYTES} />
            <HowItWorks {subject} />
            <UndoList<Link> route={ROUTE} {on_undo} />
        </Page>
    }
}

fn too_large(direction: Direction) -> String {
    match direction {
        Direction::Encode => TooLarge::Input.to_string(),
        Direction::Decode => format!("The encoded text is larger than the limit of {} MiB.", MAX_ENCODED_BYTES >> 20),
    }
}

/// The plain text, which is empty while there is none.
fn plain(session: &Session) -> &str {
    match session.direction() {
        Direction::Encode => session.input(),
        Direction::Decode => session.plain_and_encoded().map_or("", |(plain, _)| plain),
    }
}

fn status(session: &Session, report: Option<&Report>) -> String {
    match (session.plain_and_encoded(), session.latest()) {
        (Some((plain, encoded)), _) => {
            format!("{} {}", sizes::summary(plain, encoded), report.and_then(Report::remark).unwrap_or_default())
        }
        (None, Event::Deferred) => "Working…".into(),
        (None, _) => String::new(),
    }
}

fn verdict(session: &Session, answer: &str) -> Option<String> {
    let (plain, _) = session.plain_and_encoded()?;
    Some(match rle::check(plain, session.notation(), session.direction() == Direction::Decode, answer) {
        Ok(()) => "✓ Correct: it matches exactly.".into(),
        Err(wrong) => format!("✗ {wrong} {}", wrong.mistake.map(|mistake| mistake.to_string()).unwrap_or_default()),
    })
}
