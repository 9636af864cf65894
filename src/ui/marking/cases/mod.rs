//! Test cases for a student's own program, or for those of a whole class.

mod class;
mod exports;
mod options;
mod row;
mod steps;
mod student;

use marking::PackName;
use pages::{
    Link, PageState, Report,
    cases::{Action, Lost, State, View, link_to},
};
use site::Program;
use yew::prelude::*;

use self::{exports::export_buttons, row::CaseTable, steps::Steps, student::StudentView};
use crate::ui::{
    hooks::{use_page, use_reform},
    kit::{Button, FileRefusal, Icon, LinkProps, Page, StorageNotices, UndoList, alert},
};

#[component]
pub fn TestCasesPage(LinkProps { link }: &LinkProps) -> Html {
    let (state, dispatch) = use_page(|world| State::open(link, world));
    let on_enter = use_reform(&dispatch, |(index, entry)| Action::Enter(index, entry));
    let on_choose = use_reform(&dispatch, |(index, choice)| Action::Choose(index, choice));
    let status = html! { <p class="status summing-up" role="status">{ state.summary() }</p> };
    let clear = dispatch.reform(|()| Action::ClearOwn);
    let refusal = state.refusal.clone();
    html! {
        <Page title={state.shows_class().then_some("Mark a class")}>
            { alert(state.report.as_ref().and_then(Report::problem)) }
            <StorageNotices prefixes={State::WATCHED} advice="Export the results to keep them." />
            if let Some(student) = state.open_student() {
                <StudentView {student} links={student::links(&state)} {refusal} dispatch={&dispatch}>
                    { status }
                </StudentView>
            } else {
                { program_choice(&state) }
                if state.own.marker().console.is_some() {
                    { view_choice(&state) }
                    <Steps
                        pack={state.own.clone()}
                        is_for_class={state.shows_class()}
                        is_next_step={!state.shows_class() || state.class.is_empty()}
                        dispatch={&dispatch}
                    />
                    <FileRefusal text={state.report.as_ref().and_then(Report::file_refusal)} />
                }
                if let Some(replacement) = state.replacement() {
                    <div class="notice">
                        <p role="alert">{ replacement }</p>
                        <Button label="Keep both" on_press={dispatch.reform(|()| Action::KeepBoth)} />
                    </div>
                }
                { status }
                if state.shows_class() {
                    { class::class(&state, &dispatch) }
                } else {
                    <p class="note">{ format!("{} {}", state.how_own_was_run(), state.own.marker().guidance) }</p>
                    <CaseTable pack={state.own.clone()} on_enter={Some(on_enter)} {on_choose} />
                    <div class="row">
                        { export_buttons(&state.own) }
                        if state.has_own_results() {
                            <Button label="Clear results" quiet={Icon::DELETE} on_press={clear} />
                        }
                    </div>
                }
                { options::options(&state, &dispatch) }
            }
            <UndoList<Lost> route={state.undo_route()} on_undo={dispatch.reform(Action::Restore)} />
        </Page>
    }
}

fn program_choice(state: &State) -> Html {
    let choice = |&program: &Program| {
        let current = (program == state.name().program).then_some("true");
        let href = href(&link_to(PackName::usual(program, state.name().seed), &[], &state.view));
        html! { <a class={classes!("link", program.name())} {href} aria-current={current}>{ program.title() }</a> }
    };
    html! { <div class="row programs" role="group" aria-label="Program">{ for Program::ALL.iter().map(choice) }</div> }
}

fn view_choice(state: &State) -> Html {
    let choice = |(label, view): (&'static str, View)| {
        let current = (state.shows_class() == (view == View::Class)).then_some("true");
        html! { <a href={href(&state.link(&view))} aria-current={current}>{ label }</a> }
    };
    let views = [("Test my program", View::Own), ("Mark a class", View::Class)];
    html! { <nav class="whose" aria-label="Whose programs">{ for views.map(choice) }</nav> }
}

fn href(link: &Link) -> String {
    format!("#{}", link.fragment())
}
