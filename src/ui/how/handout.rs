//! What "Print handout" prints.

use std::rc::Rc;

use yew::prelude::*;

use super::{cases::printed_cases, flowchart::svg, step::pseudocode, table::table};
use crate::{browser::device, teach::lesson::Lesson, text::number::grouped, ui::kit::MAX_ROWS};

#[derive(PartialEq, Eq, Properties)]
pub struct HandoutProps {
    pub lesson: Rc<Lesson>,
}

/// It is printed as soon as it has been drawn.
#[component]
pub fn Handout(HandoutProps { lesson }: &HandoutProps) -> Html {
    use_effect_with((), |()| device::print());
    let chart = lesson.trace.outline.chart();
    let count = lesson.trace.steps.len();
    html! {
        <section class="handout">
            <h2>{ "Rules" }</h2>
            <p>{ lesson.rules() }</p>
            <h2>{ "Pseudocode" }</h2>
            { pseudocode(&chart, None) }
            <figure class="flowchart">
                <h2>{ "Flowchart" }</h2>
                { for chart.drawings().iter().map(|drawing| svg(drawing, None)) }
            </figure>
            { printed_cases(lesson.program) }
            { table(&lesson.trace, &chart, 0..count.min(MAX_ROWS), None) }
            if count > MAX_ROWS {
                <p>{ format!("The trace goes on to step {}.", grouped(count)) }</p>
            }
        </section>
    }
}
