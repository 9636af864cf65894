//! The inside of "How it works": steps through any program's trace.

use std::rc::Rc;

use lessons::{Lesson, MAX_STEPS, Player, PlayerAction};
use pages::{Link, Number, linked_lesson::lesson_in, parameters::Step};
use text::grouped;
use yew::prelude::*;

use super::{
    code::{Code, ModelCode, use_model_answer},
    controls::Controls,
    flowchart::Flowchart,
    presentation::Presentation,
    step::{current_line, pictures, variables},
    table::trace_table,
    takeaways::Takeaways,
};
use crate::ui::{
    hooks::{use_feed, use_interval, use_page},
    kit::{Button, Icon, alert, select, switch},
};

const MILLISECONDS_PER_STEP: u32 = 900;

#[derive(PartialEq, Properties)]
pub struct StepperProps {
    /// Makes the lesson for a chart's name.
    pub lesson: Callback<AttrValue, Lesson>,
    /// The link that says where to start.
    pub opening: Rc<Link>,
    pub on_leave_link: Callback<()>,
}

#[component]
pub fn Stepper(StepperProps { lesson, opening, on_leave_link }: &StepperProps) -> Html {
    let chart = use_state(|| AttrValue::from(opening.read::<Step>().0.chart.unwrap_or_default()));
    let linked = use_memo((*chart).clone(), |chart| lesson_in(opening, chart).map(Rc::new));
    // A linked lesson stays as it is, whatever is played on the page.
    let own = linked.is_none().then(|| lesson.clone());
    let own =
        use_memo((own, (*chart).clone()), |(own, chart)| own.as_ref().map(|own| Rc::new(own.emit(chart.clone()))));
    let Some(lesson) = (*linked).clone().or((*own).clone()) else { return Html::default() };
    let on_chart = chart.setter().to_callback().reform(AttrValue::Static);
    html! {
        <>
            if linked.is_some() {
                <div class="row linked">
                    <p class="note">{ "These steps came with the link. Your own game is as you left it." }</p>
                    <Button label="Show my own steps" quiet={Icon::BACK} on_press={on_leave_link} />
                </div>
            }
            <Panel {lesson} {opening} {on_chart} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PanelProps {
    lesson: Rc<Lesson>,
    opening: Rc<Link>,
    on_chart: Callback<&'static str>,
}

#[component]
fn Panel(PanelProps { lesson, opening, on_chart }: &PanelProps) -> Html {
    let linked = use_memo((), |()| linked_step(opening, lesson));
    let (player, on_action) = use_page(|_| (Player::new(lesson.trace.clone(), linked.0), Vec::new()));
    use_feed(&on_action, lesson.trace.clone(), PlayerAction::Follow);
    use_interval(player.is_playing().then_some(MILLISECONDS_PER_STEP), (), on_action.reform(|()| PlayerAction::Tick));

    let program = use_model_answer(lesson.program.name());
    let program = program.is_offered.then_some(program);
    // There is no answer until the first presentation, and the focus goes back to its button after one.
    let is_presenting = use_state_eq(|| None::<bool>);
    let present = is_presenting.setter().to_callback().reform(Some);

    if *is_presenting == Some(true) {
        return html! { <Presentation {lesson} {player} {program} {on_action} on_close={present.reform(|()| false)} /> };
    }
    html! {
        <div class="stepper stack">
            { alert(linked.1.clone().filter(|_| player.index() == linked.0)) }
            <div class="row settings">
                <Button
                    label="Present"
                    quiet={Icon::PLAY}
                    takes_focus={is_presenting.is_some()}
                    on_press={present.reform(|()| true)}
                />
                { switch("Predict", player.is_predicting(), on_action.reform(PlayerAction::SetPredicting)) }
                if !lesson.charts.is_empty() {
                    { select("Chart", lesson.charts.iter().copied(), lesson.chart, on_chart.clone()) }
                }
                { program.as_ref().map(ModelCode::language_choice) }
            </div>
            if let Some(note) = lesson.note {
                <p class="note">{ note }</p>
            }
            if lesson.trace.is_cut {
                <p class="note">{ format!("The trace stops at {} steps. The run goes on.", grouped(MAX_STEPS)) }</p>
            }
            <Controls player={&player} takes_focus={is_presenting.is_none()} {on_action} />
            <div class={classes!("views", program.is_some().then_some("with-code"))}>
                <div class="stack">{ pictures(&player) }{ variables(&player) }</div>
                { current_line(&player) }
                <Flowchart player={&player} />
                if let Some(program) = &program {
                    <Code {lesson} player={&player} program={program.clone()} />
                }
            </div>
            { trace_table(&player) }
            <Takeaways {lesson} index={player.index()} {program} />
        </div>
    }
}

/// The index of the step that a link names, and what is wrong with it.
fn linked_step(link: &Link, lesson: &Lesson) -> (usize, Option<String>) {
    let (Step { step, .. }, mut problems) = link.read();
    let number = step.map_or(1, |Number(number)| number as usize);
    let count = lesson.trace.steps.len().max(1);
    if number > count {
        problems.push(format!("The link asks for step {}, but this is the last.", grouped(number)));
    }
    (number.min(count) - 1, problems.pop())
}
