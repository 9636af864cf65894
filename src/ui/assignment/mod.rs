//! An assignment, with what its report needs in the report's order. It is laid out to be printed.

mod cases;
mod downloads;
mod sources;

use lessons::{Assignment, ConsoleText, Lesson};
use marking::Pack;
use pages::{assignment::program_in, cases::link_to_cases};
use site::Program;
use yew::prelude::*;

use self::{cases::case_table, downloads::Downloads, sources::sources};
use super::{
    how::{code::use_model_answer, flowchart::svg, step::pseudocode, table::table},
    kit::{Alert, Button, Checkbox, Icon, Page, Scroller},
};
use crate::{browser::files, ui::kit::LinkProps};

#[component]
pub fn AssignmentPage(LinkProps { link }: &LinkProps) -> Html {
    let (program, problem) = program_in(link);
    let name = program.name();
    let code = use_model_answer(name);
    let pack = use_memo(program, |&program| Pack::usual(program));
    html! {
        <div class="report">
            <Page title={format!("{}: the assignment", program.title())}>
                <Alert text={problem} />
                <Downloads {program} code={code.clone()} />
                <section>
                    <h2>{ "Specification" }</h2>
                    <ul class="asked">
                        { for Assignment::of(program).specification.lines().map(|line| html! { <li>{ line }</li> }) }
                    </ul>
                </section>
                { plan(program) }
                if let Some(code) = code {
                    { sources(program, &code) }
                }
                { sample_run(program) }
                <section>
                    <h2>{ "Test cases" }</h2>
                    { case_table(&pack) }
                    <p class="for-screen">
                        <a href={format!("#{}", link_to_cases(&pack).fragment())}>{ "Check your own program" }</a>
                    </p>
                </section>
                <Steps {program} />
            </Page>
        </div>
    }
}

fn plan(program: Program) -> Html {
    let chart = Assignment::of(program).chart();
    let save = move |()| {
        let title = format!("{}: flowchart", program.title());
        let picture = Assignment::of(program).chart().to_svg(&title);
        files::save(&format!("{}-flowchart.svg", program.name()), picture.as_bytes());
    };
    html! {
        <>
            <section class="plan"><h2>{ "Pseudocode" }</h2>{ pseudocode(&chart, None) }</section>
            <section>
                <h2>{ "Flowchart" }</h2>
                <figure class="flowchart" aria-label="Flowchart">
                    { for chart.drawings().iter().map(|drawing| svg(drawing, None)) }
                </figure>
                <p class="for-screen">
                    <Button label="Download flowchart" quiet={Icon::DOWNLOAD} is_single=true on_press={save} />
                </p>
            </section>
        </>
    }
}

fn sample_run(program: Program) -> Html {
    let piece = |shown: ConsoleText| match shown {
        ConsoleText::Printed(text) => html! { { text } },
        ConsoleText::Typed(text) => html! { <kbd>{ text }</kbd> },
        ConsoleText::Hidden(text) => html! { <i>{ format!("({text}, typed unseen)") }</i> },
    };
    html! {
        <section>
            <h2>{ "Sample run" }</h2>
            <pre class="sample" translate="no">{ for Assignment::of(program).sample_run().map(piece) }</pre>
        </section>
    }
}

#[derive(PartialEq, Eq, Properties)]
struct StepsProps {
    program: Program,
}

#[component]
fn Steps(&StepsProps { program }: &StepsProps) -> Html {
    let is_wanted = use_state(|| false);
    let trace = is_wanted.then(|| Lesson::example(program).trace);
    html! {
        <>
            <div class="for-screen">
                <Checkbox label="Add a table of steps" is_on={*is_wanted} on_switch={is_wanted.setter()} />
            </div>
            if let Some(trace) = trace {
                <section class="steps">
                    <h2>{ "A worked example, step by step" }</h2>
                    { pseudocode(&trace.outline.chart(), None) }
                    <Scroller name="Trace">
                        { table(&trace, &trace.outline.chart(), 0..trace.steps.len(), None) }
                    </Scroller>
                </section>
            }
        </>
    }
}
