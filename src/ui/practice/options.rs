//! Choosing a set, and sending or printing it.

use pages::{
    Report,
    parameters::Exercise,
    practice::{Action, NOTATIONS, Set},
};
use site::Program;
use yew::prelude::*;

use super::{PracticeProps, sheet::sheet};
use crate::{
    browser::address,
    ui::{
        hooks::use_printing,
        kit::{Button, Icon, Sharing, copy_link, select},
    },
};

#[component]
pub fn Options(PracticeProps { state, dispatch }: &PracticeProps) -> Html {
    let set = state.set;
    let prints = use_state(|| 0);
    let is_printed = use_printing((), *prints);
    use_effect_with((is_printed, dispatch.clone()), |(is_printed, dispatch)| {
        if *is_printed {
            dispatch.emit(Action::Printed);
        }
    });
    let choose = dispatch.reform(Action::Choose);
    let on_topic = choose.reform(move |exercise| Set { exercise, ..set });
    let on_notation = choose.reform(move |notation| Set { notation, ..set });
    let programs = Program::ALL.iter().map(|&program| (program, program.title()));
    let topics = [(Exercise::Trace, "Trace tables"), (Exercise::ByHand, "By hand")];
    let lengths = (1..=10).map(|length: u32| (length, length.to_string()));
    let next_print = *prints + 1;
    let on_print = prints.setter().to_callback().reform(move |()| next_print);
    let another = dispatch.reform(|()| Action::AnotherSet);
    html! {
        <>
            <section class="stack drill set" aria-label="This set">
                <div class="row">
                    { select("Program", programs, set.program, choose.reform(move |program| Set { program, ..set })) }
                    if set.has_topics() {
                        { select("Topic", topics, set.exercise, on_topic) }
                    }
                    if set.has_notations() {
                        { select("Notation", NOTATIONS, set.notation, on_notation) }
                    }
                    { select("Questions", lengths, set.length, choose.reform(move |length| Set { length, ..set })) }
                </div>
                <div class="row">
                    { copy_link(set.link(), &dispatch.reform(Action::Copied)) }
                    <Button label="Print sheet" quiet={Icon::PRINT} is_single=true on_press={on_print} />
                    if state.question().is_some() {
                        <Button label="Another set" quiet={Icon::DICE} is_single=true on_press={another} />
                    }
                    <p aria-live="polite">{ state.report.as_ref().and_then(Report::remark).unwrap_or_default() }</p>
                </div>
                if let Some(Report::Copied(_)) = state.report {
                    <Sharing link={std::rc::Rc::new(address::absolute(&set.link().fragment()))} shows_code=false />
                }
            </section>
            if is_printed {
                { sheet(state) }
            }
        </>
    }
}
