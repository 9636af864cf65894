//! Test cases for a student's own program, or for those of a whole class.

mod class;
mod exports;
mod row;
mod setup;

use marking::{Pack, PackName, RecordedRun, Student};
use pages::{
    PageState, Report,
    cases::{Action, Lost, State, link_to},
};
use text::counted;
use yew::prelude::*;

use self::{exports::export_buttons, row::CaseTable};
use crate::ui::{
    hooks::{use_page, use_reform},
    kit::{Alert, Button, Icon, LinkProps, Page, StorageNotices, UndoList},
};

#[component]
pub fn TestCasesPage(LinkProps { link }: &LinkProps) -> Html {
    let (state, dispatch) = use_page(|world| State::open(link, world));
    let on_enter = use_reform(&dispatch, |(index, entry)| Action::Enter(index, entry));
    let on_choose = use_callback((dispatch.clone(), state.student.clone()), |(index, choice), (dispatch, student)| {
        dispatch.emit(Action::Choose { student: student.clone(), index, choice });
    });
    let student = state.open_student();
    let pack = student.map_or(&state.own, |student| &student.pack);
    let can_clear = student.is_none() && !pack.runs().iter().all(RecordedRun::is_empty);
    html! {
        <Page>
            <Alert text={state.report.as_ref().and_then(Report::problem)} />
            <StorageNotices prefixes={State::WATCHED} advice="Export the table to keep your results." />
            if let Some(student) = student {
                { student_heading(student, &state) }
            } else {
                { setup::program_choice(state.name()) }
                if pack.marker().has_console_format {
                    { setup::runner(&state, &dispatch) }
                }
            }
            <p class="status summing-up" role="status">{ summary(&state, pack) }</p>
            if student.is_none() {
                if !state.class.is_empty() {
                    { class::class(&state, &dispatch) }
                }
                { setup::options(&state, &dispatch) }
                <p class="note">{ pack.marker().guidance }</p>
            }
            <CaseTable pack={pack.clone()} on_enter={student.is_none().then_some(on_enter)} {on_choose} />
            <div class="row">
                { export_buttons(pack) }
                if can_clear {
                    <Button
                        label="Clear results"
                        quiet={Icon::DELETE}
                        on_press={dispatch.reform(|()| Action::ClearOwn)}
                    />
                }
            </div>
            <UndoList<Lost> route={state.undo_route()} on_undo={dispatch.reform(Action::Restore)} />
        </Page>
    }
}

fn summary(state: &State, pack: &Pack) -> String {
    let mut sentences = Vec::new();
    let is_class_shown = state.student.is_none() && !state.class.is_empty();
    if is_class_shown {
        let students = counted(state.class.len() + state.unmarked, "student");
        sentences.push(match state.class.iter().map(|student| student.to_settle()).sum::<usize>() {
            _ if state.unmarked > 0 => format!("Marking {students}…"),
            0 => format!("{students}, and nothing to settle."),
            cases => format!("{students}, and {} to settle.", counted(cases, "case")),
        });
    }
    if !is_class_shown || !pack.runs().iter().all(RecordedRun::is_empty) {
        let conclusion = pack.conclusion();
        sentences.push(conclusion.summary());
        sentences.extend(conclusion.explanation().filter(|_| !conclusion.mistakes.is_empty()));
    }
    sentences.extend(state.report.as_ref().and_then(Report::remark).map(String::from));
    sentences.join(" ")
}

fn student_heading(student: &Student, state: &State) -> Html {
    let next = state.class.iter().skip_while(|other| other.name != student.name).nth(1);
    html! {
        <div class="row seeds">
            <h2 translate="no">{ &student.name }</h2>
            <a href={href(state.name(), None)}>{ "Back to the class" }</a>
            if let Some(next) = next {
                <a href={href(state.name(), Some(&next.name))}>{ "Next student" }</a>
            }
        </div>
    }
}

fn href(pack: PackName, student: Option<&str>) -> String {
    format!("#{}", link_to(pack, student).fragment())
}
