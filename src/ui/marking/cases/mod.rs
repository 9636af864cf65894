//! Test cases for a student's own program, which are marked as its results are entered.

mod exports;
mod row;

use yew::prelude::*;

use self::{
    exports::Exports,
    row::{CaseRow, HEADINGS},
};
use crate::{
    app::{
        Link, Report,
        cases::{Action, State, link_to},
        page::PageState,
        site,
    },
    marking::pack::Pack,
    ui::{
        hooks::{use_page, use_reform},
        kit::{Alert, Button, CopyLink, Page, StorageNotices},
    },
};

const ABOUT: &str = "Run your program on each input, and type or paste what it printed. The wording never counts.";

#[component]
pub fn TestCasesPage(link: &Link) -> Html {
    let (state, dispatch) = use_page(|world| State::open(link, world));
    let on_enter = use_reform(&dispatch, |(index, entry)| Action::Enter(index, entry));
    let pack = &state.pack;
    let report = state.report.as_ref();

    let conclusion = pack.conclusion();
    let rows = pack.rows().iter().enumerate().map(|(index, row)| {
        html! { <CaseRow {index} {row} mistakes={conclusion.diagnoses(row).to_vec()} on_enter={&on_enter} /> }
    });
    let mut summary = vec![conclusion.tally()];
    summary.extend(conclusion.explanation());
    summary.extend(report.and_then(Report::remark).map(String::from));
    html! {
        <div class={classes!("pack", pack.exercise().program)}>
            <Page title={site::TEST_CASES.title}>
                <Alert text={report.and_then(Report::problem)} />
                <StorageNotices prefixes={State::WATCHED} advice="Export the table to keep your results." />
                { program_choice(pack) }
                <p class="note">{ format!("{ABOUT} {}", pack.exercise().guidance) }</p>
                { seeds(&state, &dispatch) }
                <table class="cases">
                    <caption>{ "Test cases" }</caption>
                    <thead><tr>{ for HEADINGS.map(|heading| html! { <th scope="col">{ heading }</th> }) }</tr></thead>
                    <tbody>{ for rows }</tbody>
                </table>
                <p class="status summing-up" role="status">{ summary.join(" ") }</p>
                <Exports pack={pack.clone()} link={state.link()} />
            </Page>
        </div>
    }
}

fn program_choice(pack: &Pack) -> Html {
    let choice = |site::Entry { page, .. }: &site::Entry| {
        let current = (page.route == pack.exercise().program).then_some("true");
        html! {
            <a class={classes!("button", page.route)} href={href(page.route, pack.seed())} aria-current={current}>
                { page.title }
            </a>
        }
    };
    html! { <div class="row programs" role="group" aria-label="Program">{ for site::programs().map(choice) }</div> }
}

fn seeds(state: &State, dispatch: &Callback<Action>) -> Html {
    let program = state.pack.exercise().program;
    let other_pack =
        |&seed: &u32| html! { <a class="button" href={href(program, seed)}>{ format!("seed {seed}") }</a> };
    let on_copied = dispatch.reform(|done| Action::Report(Report::Copied(done)));
    html! {
        <>
            <div class="row">
                <p>{ format!("Seed {}", state.pack.seed()) }</p>
                <Button label="New random cases" is_single=true on_press={dispatch.reform(|()| Action::NewCases)} />
                <CopyLink link={state.link()} {on_copied} />
            </div>
            if !state.other_seeds.is_empty() {
                <div class="row">
                    <p class="note">{ "You also have results for" }</p>
                    { for state.other_seeds.iter().map(other_pack) }
                </div>
            }
        </>
    }
}

fn href(program: &str, seed: u32) -> String {
    format!("#{}", link_to(program, seed).fragment())
}
