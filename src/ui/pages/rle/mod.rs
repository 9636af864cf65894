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
    state::{Action, COUNT_FIRST, DIRECTION, OMIT_ONES, State},
};
use crate::{
    browser::clock::AFTER_PAINT_MS,
    games::{
        rle::{
            self, MAX_INPUT_BYTES, TooLarge,
            session::{Action as Change, Direction, Event, Session},
        },
        text::HEAVY_BYTES,
    },
    site,
    ui::{
        Link,
        components::{Alert, Checker, HowItWorks, InputPanel, Page, Radios, Report, ResultPanel},
        hooks::{use_link, use_timeout},
    },
};

#[component]
pub fn RlePage(link: &Link) -> Html {
    let state = use_reducer(|| State::from_link(link));
    let (session, report) = (&state.session, state.report.as_ref());
    let (direction, notation) = (session.direction(), session.notation());
    let options =
        [DIRECTION.write(direction), COUNT_FIRST.write(notation.count_first), OMIT_ONES.write(notation.omit_ones)];
    use_link(site::RLE.page.route, &[&[("text", session.input().as_str())], &options[..]].concat());

    let change = use_callback(state.dispatcher(), |change, state| state.dispatch(Action::Change(change)));
    let on_report = use_callback(state.dispatcher(), |report, state| state.dispatch(Action::Report(report)));
    let on_edit = use_callback(change.clone(), |text, change| change.emit(Change::SetInput(text)));
    let on_choose = use_callback(change.clone(), |direction, change| change.emit(Change::SetDirection(direction)));
    let on_notation = use_callback(change.clone(), |notation, change| change.emit(Change::SetNotation(notation)));
    let is_busy = *session.latest() == Event::Deferred;
    use_timeout(is_busy.then_some(AFTER_PAINT_MS), session.clone(), change.reform(|()| Change::Work));

    let judge = use_callback(session.clone(), |answer: Rc<String>, session| verdict(session, &answer));
    let trace = use_callback(session.clone(), |(), session| rle::explain::trace(plain(session), session.notation()));
    let (result, refusal) = match session.latest() {
        Event::Converted(result) => (Some(result.clone()), None),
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
                    most_bytes={MAX_INPUT_BYTES}
                    too_large={TooLarge::Input.to_string()}
                    on_edit={&on_edit}
                    on_replace={&on_edit}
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
            <p class="status" role="status">{ status(session, report) }</p>
            if session.plain_and_encoded().is_some_and(|(plain, _)| !plain.is_empty()) {
                <section class="card stack"><Runs {session} /><Sizes {session} /></section>
            }
            <Packer />
            <NotationOptions {notation} on_change={on_notation} />
            <Checker {judge} is_heavy={plain(session).len() > HEAVY_BYTES} />
            <HowItWorks {trace} example="as there is no text to encode" />
        </Page>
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
