//! Matrix rotation: as text and as a grid, with a checker for students' answers.

mod answer;
mod cell;
mod grids;
mod guesses;
mod sheet;
mod starter;
mod state;

use yew::prelude::*;

use self::{
    answer::Answer,
    grids::{Grids, formula},
    guesses::Guesses,
    starter::Starter,
    state::{Action, State},
};
use super::{
    hooks::{use_link, use_offer, use_opening_link, use_timeout},
    how::HowItWorks,
    kit::{Alert, Button, CopyLink, Disclosure, InputPanel, Page, Radios, Related, Report, ResultPanel, UndoList},
};
use crate::{
    app::{
        Link,
        matrix::session::{Action as Change, Event},
        site,
    },
    browser::{clock::AFTER_PAINT_MS, device},
    read::matrix::{ReadError, Refusal},
    rules::matrix::{Format, MAX_TEXT_BYTES, Operation},
    teach::lesson::Lesson,
};

const ROUTE: &str = site::MATRIX.page.route;
const RELATED: &[(&str, &str)] = &[(site::MATRIX_DRILL.route, "Practise by hand")];
const KEYS: &str = "In the grid, Tab, Enter and the arrow keys move on, and Escape leaves it.";
const TURNS: [(Operation, &str); 3] = [
    (Operation::Clockwise, "↻ Clockwise"),
    (Operation::CounterClockwise, "↺ Counter-clockwise"),
    (Operation::HalfTurn, "Half turn"),
];
const REFLECTIONS: [(Operation, &str); 4] = [
    (Operation::Mirror, "Mirror"),
    (Operation::Flip, "Flip"),
    (Operation::Transpose, "Transpose"),
    (Operation::AntiTranspose, "Anti-transpose"),
];

#[component]
pub fn MatrixPage(link: &Link) -> Html {
    let opening = use_opening_link(link);
    let state = use_reducer(|| State::from_link(&opening, device::dice()));
    let session = &state.session;
    let report = state.report.as_ref();
    let dispatch = state.dispatcher().to_callback();
    let operation = session.operation();
    let format = session.format();
    use_link(state.link());
    use_offer(ROUTE, state.loss.clone());

    let change = use_callback(dispatch.clone(), |change, dispatch| dispatch.emit(Action::Change(change)));
    let on_report = use_callback(dispatch.clone(), |report, dispatch| dispatch.emit(Action::Report(report)));
    let on_replace = use_callback(dispatch.clone(), |text, dispatch| dispatch.emit(Action::Replace(text)));
    let on_undo = use_callback(dispatch.clone(), |link, dispatch| dispatch.emit(Action::Restore(link)));
    let on_operation = use_callback(change.clone(), |operation, change| change.emit(Change::SetOperation(operation)));
    let on_format = use_callback(change.clone(), |format, change| change.emit(Change::SetFormat(format)));
    let is_busy = *session.latest() == Event::Deferred;
    use_timeout(is_busy.then_some(AFTER_PAINT_MS), session.clone(), change.reform(|()| Change::Work));

    let lesson = use_callback(session.clone(), |chart: AttrValue, session| {
        Lesson::matrix(session.reading().map(|reading| &reading.matrix), session.operation(), &chart)
    });
    let file_refusal = report.and_then(Report::file_refusal);
    let (result, refusal) = match session.latest() {
        _ if file_refusal.is_some() => (None, None),
        Event::Turned(result) if !state.grid.has_bad_cell() => (Some(result.clone()), None),
        Event::Refused(error) if *error != ReadError::Empty.into() => (None, Some(error.to_string())),
        _ => (None, None),
    };
    let formats = Format::ALL.map(|format| (format, format.names().1)).to_vec();
    let shown = file_refusal.is_none().then(|| session.clone());
    let has_unusual_choice = format != Format::Tabs || REFLECTIONS.iter().any(|&(other, _)| other == operation);
    html! {
        <Page title={site::MATRIX.page.title}>
            <Alert text={report.and_then(Report::problem)} />
            <section class="card grids">
                <Radios<Operation> label="Turn" options={TURNS.to_vec()} chosen={operation} on_choose={&on_operation} />
                { formula(shown.as_deref(), state.grid.selected) }
                <Grids session={shown} grid={state.grid.clone()} on_action={dispatch} />
                <div class="texts">
                    <InputPanel
                        id="matrix"
                        label="Matrix"
                        text={session.input()}
                        {refusal}
                        file_label="Matrix file"
                        file_refusal={file_refusal.clone()}
                        most_bytes={MAX_TEXT_BYTES}
                        too_large={ReadError::TooLarge.to_string()}
                        on_edit={change.reform(Change::SetInput)}
                        {on_replace}
                        on_report={&on_report}
                    >
                        <div role="status">{ status(&state) }</div>
                        <Guesses {session} on_choose={change.reform(Change::Choose)} />
                    </InputPanel>
                    <ResultPanel
                        id="result"
                        label="Result"
                        result={result.clone()}
                        {is_busy}
                        file_name={format!("matrix.{}", format.names().2)}
                        on_report={&on_report}
                    />
                </div>
                <p class="note keys-note">{ KEYS }</p>
            </section>
            <Disclosure title="Check my answer"><Answer {session} /></Disclosure>
            <Disclosure title="More operations and formats" starts_open={has_unusual_choice}>
                <Radios<Operation>
                    label="Instead of a turn"
                    options={REFLECTIONS.to_vec()}
                    chosen={operation}
                    on_choose={on_operation}
                />
                <Radios<Format> label="Write the result as" options={formats} chosen={format} on_choose={on_format} />
                <div class="row">
                    if result.is_some() {
                        <Button label="Start from the result" on_press={change.reform(|()| Change::FeedBack)} />
                    }
                    <CopyLink link={state.link()} on_copied={on_report.reform(Report::Copied)} />
                </div>
            </Disclosure>
            <HowItWorks {lesson} />
            <Related program={ROUTE} others={RELATED} />
            <Starter on_change={change} />
            <UndoList<Link> route={ROUTE} {on_undo} />
        </Page>
    }
}

fn status(state: &State) -> Html {
    let session = &state.session;
    let report = state.report.as_ref();
    let (summary, omissions) = match (session.latest(), session.reading()) {
        _ if matches!(report, Some(Report::FileRefused(_))) => (String::new(), &[][..]),
        _ if state.grid.has_bad_cell() => ("There is no result until every cell has a whole number.".into(), &[][..]),
        (Event::Deferred, _) => ("Working…".into(), &[][..]),
        (Event::Refused(Refusal::Read(empty @ ReadError::Empty)), _) => (empty.to_string(), &[][..]),
        (_, Some(reading)) => {
            let remark = report.and_then(Report::remark).unwrap_or_default();
            (format!("Read as {}. {remark}", reading.summary()), session.omissions())
        }
        (_, None) => (String::new(), &[][..]),
    };
    html! {
        <>
            <p class="status">{ summary }</p>
            { for omissions.iter().map(|omission| html! { <p class="note">{ format!("Left out: {omission}") }</p> }) }
        </>
    }
}
