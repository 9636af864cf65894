//! Matrix rotation: as text and as a grid, with a checker for students' answers.

mod answer;
mod cell;
mod grid;
mod guesses;
mod sheet;
mod starter;

use std::rc::Rc;

use games::matrix::{Format, MAX_TEXT_BYTES, Operation};
use lessons::Lesson;
use pages::{
    Link, Report,
    input::{Action, Input, InputPage},
    matrix::{
        rotator::{Action as Edit, Event},
        tool::{Change, Tool},
    },
};
use readers::matrix::ReadError;
use yew::prelude::*;

use self::{answer::Answer, grid::Grid, guesses::guesses, starter::Starter};
use crate::ui::{
    hooks::{use_page, use_reform},
    how::HowItWorks,
    kit::{Button, Disclosure, Icon, InputPanel, LinkProps, Page, ResultPanel, UndoList, alert, copy_link, radios},
};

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
pub fn MatrixPage(LinkProps { link }: &LinkProps) -> Html {
    let (state, dispatch) = use_page(|world| InputPage::<Tool>::open(link, world));
    let Tool { rotator, grid, last_good, .. } = &state.input;
    let on_change = use_reform(&dispatch, Action::Change);
    let on_report = use_reform(&dispatch, Action::Report);
    let on_undo = use_reform(&dispatch, Action::Restore);
    let on_edit = use_reform(&on_change, Change::Edit);
    let on_replace = use_reform(&on_change, Change::Replace);
    let on_choose = use_reform(&on_edit, Edit::SetOperation);
    let lesson = use_callback(rotator.clone(), |chart: AttrValue, rotator| {
        Lesson::matrix(rotator.reading().map(|reading| &reading.matrix), rotator.operation, &chart)
    });
    let shown = state.file_refusal().is_none().then(|| rotator.clone());
    html! {
        <Page>
            { alert(state.problem()) }
            <section class="card grids">
                <Grid rotator={shown} last_good={last_good.clone()} grid={grid.clone()} {on_change}>
                    { radios("Turn", TURNS, rotator.operation, on_choose) }
                </Grid>
                { texts(&state, &on_edit, on_replace, &on_report) }
            </section>
            <Disclosure title="Start a new grid"><Starter on_change={&on_edit} /></Disclosure>
            <Disclosure title="Check my answer"><Answer {rotator} /></Disclosure>
            { more_options(&state, &on_edit, &on_report) }
            <HowItWorks {lesson} />
            <UndoList<Link> {on_undo} />
        </Page>
    }
}

/// Returns `None` while a file or a cell is refused, as it would be taken for theirs.
fn result(state: &InputPage<Tool>) -> Option<Rc<String>> {
    match &state.input.rotator.latest {
        Event::Turned(result) if state.file_refusal().is_none() && !state.input.grid.has_bad_cell() => {
            Some(result.clone())
        }
        _ => None,
    }
}

/// The matrix as text, beside its result.
fn texts(
    state: &InputPage<Tool>,
    on_edit: &Callback<Edit>,
    on_replace: Callback<Rc<String>>,
    on_report: &Callback<Report>,
) -> Html {
    let rotator = &state.input.rotator;
    let refusal = match &rotator.latest {
        Event::Refused(ReadError::Empty) => None,
        Event::Refused(error) if state.file_refusal().is_none() => Some(error.to_string()),
        _ => None,
    };
    html! {
        <div class="texts">
            <InputPanel
                id="matrix"
                label="Matrix"
                text={&rotator.input}
                {refusal}
                file_label="Matrix file"
                takes_workbooks=true
                file_refusal={state.file_refusal()}
                most_bytes={MAX_TEXT_BYTES}
                too_large={ReadError::TooLarge.to_string()}
                on_edit={on_edit.reform(Edit::SetInput)}
                {on_replace}
                {on_report}
            >
                <div role="status">{ status(state) }</div>
                { guesses(rotator, &on_edit.reform(Edit::Choose)) }
            </InputPanel>
            <ResultPanel
                id="result"
                label="Result"
                result={result(state)}
                is_busy={state.input.is_busy()}
                file_name={format!("matrix.{}", rotator.format.names().2)}
                {on_report}
            />
        </div>
    }
}

fn more_options(state: &InputPage<Tool>, on_edit: &Callback<Edit>, on_report: &Callback<Report>) -> Html {
    let operation = state.input.rotator.operation;
    let format = state.input.rotator.format;
    let formats = Format::ALL.map(|format| (format, format.names().1));
    let has_unusual_choice = format != Format::Tabs || REFLECTIONS.iter().any(|&(other, _)| other == operation);
    html! {
        <Disclosure title="More operations and formats" starts_open={has_unusual_choice}>
            { radios("Instead of a turn", REFLECTIONS, operation, on_edit.reform(Edit::SetOperation)) }
            { radios("Write the result as", formats, format, on_edit.reform(Edit::SetFormat)) }
            <div class="row">
                if result(state).is_some() {
                    <Button
                        label="Start from the result"
                        quiet={Icon::AGAIN}
                        on_press={on_edit.reform(|()| Edit::FeedBack)}
                    />
                }
                { copy_link(state.input.link(), on_report) }
            </div>
        </Disclosure>
    }
}

fn status(state: &InputPage<Tool>) -> Html {
    let rotator = &state.input.rotator;
    let reading = rotator.reading().filter(|_| result(state).is_some());
    let summary = match (&rotator.latest, reading) {
        (_, Some(reading)) => format!("Read as {}. {}", reading.summary(), state.remark().unwrap_or_default()),
        _ if state.file_refusal().is_some() => String::new(),
        _ if state.input.grid.has_bad_cell() => "There is no result until every cell has a whole number.".into(),
        (Event::Deferred, _) => "Working…".into(),
        (Event::Refused(empty @ ReadError::Empty), _) => empty.to_string(),
        _ => String::new(),
    };
    let omissions = rotator.omissions.iter().filter(|_| reading.is_some());
    html! {
        <>
            <p class="status">{ summary }</p>
            { for omissions.map(|omission| html! { <p class="note">{ format!("Left out: {omission}") }</p> }) }
        </>
    }
}
