//! Test cases for a student's own program, which are marked as its results are entered.

mod exports;
mod row;
mod state;

use std::rc::Rc;

use rand::Rng;
use yew::prelude::*;

use self::{
    exports::Exports,
    row::{CaseRow, HEADINGS},
    state::{Action, State, link_to},
};
use crate::{
    app::{
        Link,
        site::{self, programs},
    },
    browser::{address, device, results},
    ui::{
        hooks::use_other_tabs,
        kit::{Alert, Button, CopyLink, Page, Report, StorageNotices},
    },
};

/// New seeds stay short enough to read out to a class.
const MOST_NEW_SEED: u32 = 99_999;
const ABOUT: &str = "Run your program on each input, and type or paste what it printed. The wording never counts.";

#[component]
pub fn TestCasesPage(link: &Link) -> Html {
    let state = use_reducer(|| {
        let state = State::from_link(link);
        let entries = results::load(&state.pack);
        state.with_entries(entries)
    });
    let pack = &state.pack;
    let report = state.report.as_ref();
    let dispatch = state.dispatcher().to_callback();
    let program = pack.exercise().program;
    let seed = pack.seed();
    use_effect_with(state.link(), |link| _ = address::replace(&link.fragment()));

    // Another link starts the page afresh, so the pack's program and seed never change.
    let to_save = pack.clone();
    let to_load = pack.clone();
    let on_enter = use_callback(state.dispatcher(), move |(index, entry): (usize, Rc<String>), state| {
        results::save(&to_save, index, entry.clone());
        state.dispatch(Action::Enter(index, entry));
    });
    let reload =
        use_callback(state.dispatcher(), move |(), state| state.dispatch(Action::Load(results::load(&to_load))));
    use_other_tabs(results::KEYS, reload);
    let other_seeds = use_memo((), |()| results::other_seeds(pack));

    let conclusion = pack.conclusion();
    let rows = pack.rows().iter().enumerate().map(|(index, row)| {
        html! { <CaseRow {index} {row} mistakes={conclusion.diagnoses(row).to_vec()} on_enter={&on_enter} /> }
    });
    let choice = |page: &site::Page| {
        let current = (page.route == program).then_some("true");
        html! {
            <a class={classes!("button", page.route)} href={href(page.route, seed)} aria-current={current}>
                { page.title }
            </a>
        }
    };
    let other_pack =
        |&seed: &u32| html! { <a class="button" href={href(program, seed)}>{ format!("seed {seed}") }</a> };
    let renew = move |()| address::go(&link_to(program, device::dice().gen_range(2..=MOST_NEW_SEED)).fragment());
    let summary =
        [Some(conclusion.tally()), conclusion.explanation(), report.and_then(Report::remark).map(String::from)];
    html! {
        <div class={classes!("pack", program)}>
            <Page title={site::TEST_CASES.title}>
                <Alert text={report.and_then(Report::problem)} />
                <StorageNotices prefixes={results::KEYS} advice="Export the table to keep your results." />
                <div class="row programs" role="group" aria-label="Program">
                    { for programs().map(|known| choice(&known.page)) }
                </div>
                <p class="note">{ format!("{ABOUT} {}", pack.exercise().guidance) }</p>
                <div class="row">
                    <p>{ format!("Seed {seed}") }</p>
                    <Button label="New random cases" is_single=true on_press={renew} />
                    <CopyLink
                        link={state.link()}
                        on_copied={dispatch.reform(|done| Action::Report(Report::Copied(done)))}
                    />
                </div>
                if !other_seeds.is_empty() {
                    <div class="row">
                        <p class="note">{ "You also have results for" }</p>
                        { for other_seeds.iter().map(other_pack) }
                    </div>
                }
                <table class="cases">
                    <caption>{ "Test cases" }</caption>
                    <thead><tr>{ for HEADINGS.map(|heading| html! { <th scope="col">{ heading }</th> }) }</tr></thead>
                    <tbody>{ for rows }</tbody>
                </table>
                <p class="status summing-up" role="status">
                    { summary.into_iter().flatten().collect::<Vec<String>>().join(" ") }
                </p>
                <Exports pack={pack.clone()} link={state.link()} />
            </Page>
        </div>
    }
}

fn href(program: &str, seed: u32) -> String {
    format!("#{}", link_to(program, seed).fragment())
}
