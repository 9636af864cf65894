//! What can be taken away: the program, the chart, the trace, and a link to the step.

use std::rc::Rc;

use lessons::Lesson;
use pages::{Link, copy_outcome, fits_in_link};
use yew::prelude::*;

use super::code::ModelCode;
use crate::{
    browser::{address, device, files},
    ui::kit::{Button, Icon, checkbox},
};

#[derive(PartialEq, Properties)]
pub struct TakeawaysProps {
    pub lesson: Rc<Lesson>,
    /// That of the current step.
    pub index: usize,
    pub program: Option<ModelCode>,
}

#[component]
pub fn Takeaways(&TakeawaysProps { ref lesson, index, ref program }: &TakeawaysProps) -> Html {
    let copied = use_state(|| None);
    let leaves_code_out = use_state(|| false);
    use_effect_with((index, *leaves_code_out, copied.setter()), |(_, _, copied)| copied.set(None));
    let on_copied = copied.setter().to_callback().reform(Some);

    let save_svg =
        use_callback(lesson.clone(), |(), lesson| files::save(&file_name(lesson, "svg"), svg(lesson).as_bytes()));
    let save_png = use_callback(lesson.clone(), |(), lesson| files::save_as_png(file_name(lesson, "png"), svg(lesson)));
    let copy_trace = {
        let trace = lesson.trace.clone();
        let on_copied = on_copied.clone();
        move |()| device::copy(&trace.to_tabs(), on_copied.clone())
    };
    let link = link_to(lesson, index, *leaves_code_out || program.is_none());
    html! {
        <>
            <div class="row">
                { program.as_ref().and_then(ModelCode::download_button) }
                <Button label="Download flowchart" quiet={Icon::DOWNLOAD} is_single=true on_press={save_svg} />
                <Button label="Download as PNG" quiet={Icon::DOWNLOAD} is_single=true on_press={save_png} />
                <Button label="Copy whole trace" quiet={Icon::COPY} on_press={copy_trace} />
            </div>
            <div class="row">
                if let Some(link) = link {
                    <Button
                        label="Copy link to this step"
                        quiet={Icon::LINK}
                        on_press={move |()| device::copy(&link, on_copied.clone())}
                    />
                    if program.is_some() {
                        { checkbox("Leave the code out of the link", *leaves_code_out, leaves_code_out.setter()) }
                    }
                } else {
                    <p class="note">{ "This input cannot go in a link." }</p>
                }
                <p aria-live="polite">{ copied.map(copy_outcome).unwrap_or_default() }</p>
            </div>
        </>
    }
}

fn svg(lesson: &Lesson) -> String {
    lesson.trace.outline.chart().to_svg(&format!("{}: flowchart", lesson.program.title()))
}

fn file_name(lesson: &Lesson, ending: &str) -> String {
    format!("{}-flowchart.{ending}", lesson.program.name())
}

/// Returns `None` for an input that is too long, or is a word that has been played.
fn link_to(lesson: &Lesson, index: usize, leaves_code_out: bool) -> Option<String> {
    let input = lesson.parameters.as_ref().filter(|input| input.iter().all(|(_, value)| fits_in_link(value)))?;
    let mut parameters: Vec<(&str, &str)> = input.iter().map(|(name, value)| (*name, value.as_str())).collect();
    parameters.push(("chart", lesson.chart));
    parameters.extend(leaves_code_out.then_some(("code", "off")));
    let link = Link::to(lesson.program.card().route, ("step", (index + 1).to_string().into()), &parameters);
    Some(address::absolute(&link.fragment()))
}
