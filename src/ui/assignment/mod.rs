//! An assignment: the task and its help, or on request what a report needs. Either is laid out to be printed.

mod cases;
mod downloads;
mod methods;
mod sources;

use lessons::{Assignment, ConsoleText, Lesson};
use marking::Pack;
use pages::{
    Keyword,
    assignment::program_in,
    cases::link_to_cases,
    parameters::{self, Showing},
};
use site::{Program, Route};
use yew::prelude::*;

use self::{cases::case_table, downloads::Downloads, methods::Methods, sources::sources};
use super::{
    how::{code::use_model_answer, flowchart::svg, step::pseudocode, table::table},
    kit::{Button, Icon, LinkProps, Page, Scroller, alert, checkbox, link_to_page},
};
use crate::browser::{address, files};

#[component]
pub fn AssignmentPage(LinkProps { link }: &LinkProps) -> Html {
    let (program, problem) = program_in(link);
    let code = use_model_answer(program.name());
    let pack = use_memo(program, |&program| Pack::usual(program));
    let shows_answer = link.read::<parameters::Assignment>().0.answer == Some(Keyword(Showing::Shown));
    let task = format!("{}?program={}", Route::Assignment.fragment(), program.name());
    let answer = format!("{task}&answer=shown");
    let test = link_to_page(&link_to_cases(&pack).fragment(), "Test your program");
    let specification = html! {
        <section>
            <h2>{ "Specification" }</h2>
            <ul class="asked">
                { for Assignment::of(program).specification.lines().map(|line| html! { <li>{ line }</li> }) }
            </ul>
        </section>
    };
    let title = format!("{}: the {}", program.title(), if shows_answer { "model answer" } else { "assignment" });
    html! {
        <div class="report">
            <Page {title}>
                { alert(problem) }
                if shows_answer {
                    <Downloads {program} code={code.clone()} is_starter=false>
                        { link_to_page(&task, "Back to the task") }
                    </Downloads>
                    { specification }
                    { plan(program) }
                    if code.is_offered {
                        { sources(program, &code) }
                    }
                    { sample_run(program) }
                    <section><h2>{ "Test cases" }</h2>{ case_table(&pack) }<p class="for-screen">{ test }</p></section>
                    <Steps {program} />
                } else {
                    { specification }
                    <Downloads {program} code={code.clone()} is_starter=true>
                        { link_to_page(&program.card().route.fragment(), "Try the finished program") }
                    </Downloads>
                    { sample_run(program) }
                    <section>
                        <h2>{ "Methods, in a good order to write them" }</h2>
                        <Methods {program} {code} link={link.clone()} />
                        <div class="row spread for-screen">
                            { test }
                            <Button label="Show the model answer" on_press={move |()| address::go(&answer)} />
                        </div>
                    </section>
                }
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
                { checkbox("Add a table of steps", *is_wanted, is_wanted.setter()) }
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
