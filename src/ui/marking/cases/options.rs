//! What changes the cases and their marks: the seed, the floors, the weights and a lecturer's own cases.

use marking::{PackName, Part, Variant};
use pages::cases::{Action, State, link_to, link_to_cases};
use site::Program;
use yew::prelude::*;

use super::href;
use crate::ui::kit::{Button, Disclosure, Icon, TextBox, alert, copy_link, item_button, press, select};

pub fn options(state: &State, dispatch: &Callback<Action>) -> Html {
    let pack = state.name();
    let other_pack = |&seed: &u32| {
        let href = href(&link_to(PackName { seed, ..pack }, &[], &state.view));
        html! { <a {href}>{ format!("seed {seed}") }</a> }
    };
    let floors = (Variant::LOWEST_TOP..=Variant::USUAL.top_floor).map(|top| (top, top.to_string()));
    let new_cases = dispatch.reform(|()| Action::NewCases);
    html! {
        <>
            if state.shows_class() {
                <Disclosure title="Weights">{ weights(state, dispatch) }</Disclosure>
            }
            if let Some(console) = &state.own.marker().console {
                <Disclosure title="Your own cases">{ added_cases(state, console.sample_case, dispatch) }</Disclosure>
            }
            if pack.program == Program::Elevator {
                <Disclosure title="Options" starts_open={pack.variant != Variant::USUAL}>
                    { select("Floors", floors, pack.variant.top_floor, dispatch.reform(Action::SetTopFloor)) }
                </Disclosure>
            }
            <div class="row">
                <p>{ format!("Seed {}", pack.seed) }</p>
                <Button label="New random cases" quiet={Icon::DICE} is_single=true on_press={new_cases} />
                { copy_link(link_to_cases(&state.own), &dispatch.reform(Action::Report)) }
            </div>
            if !state.other_seeds.is_empty() {
                <div class="row seeds">
                    <p class="note">{ "You also have results for" }</p>
                    { for state.other_seeds.iter().map(other_pack) }
                </div>
            }
        </>
    }
}

fn weights(state: &State, dispatch: &Callback<Action>) -> Html {
    let parts = state.own.marker().parts();
    let choice = |(&part, weight): (&Part, u8)| {
        let on_choose = dispatch.reform(move |weight| Action::Weigh(part, weight));
        select(part.name(), (0..=100).map(|marks: u8| (marks, marks.to_string())), weight, on_choose)
    };
    html! { <div class="row parts">{ for parts.iter().zip(state.own.scheme().weights_of(parts)).map(choice) }</div> }
}

fn added_cases(state: &State, sample: &str, dispatch: &Callback<Action>) -> Html {
    let added = (1..).zip(state.own.rows()).filter(|(_, row)| row.case.is_added).map(|(number, row): (usize, _)| {
        let name = format!("case {number}");
        html! {
            <li class="row">
                <code translate="no">{ format!("{number}. {}", row.case.input.replace('\n', " ⏎ ")) }</code>
                { item_button("Remove", Icon::DELETE, &name, press(dispatch, Action::RemoveCase, &row.case.input)) }
            </li>
        }
    });
    let advice = format!("Such as {}. Chalkbox works out the answer.", sample.replace('\n', " ⏎ "));
    html! {
        <>
            <ul class="added">{ for added }</ul>
            <TextBox id="new-case" label="Input" text={&state.new_case} on_edit={dispatch.reform(Action::TypeCase)} />
            <p class="note">{ advice }{ " Your cases go into the link and the download." }</p>
            { alert(state.refusal.clone()) }
            <div class="row"><Button label="Add case" on_press={dispatch.reform(|()| Action::AddCase)} /></div>
        </>
    }
}
