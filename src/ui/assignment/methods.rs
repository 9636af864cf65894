//! The methods to write, each with help that comes a step at a time.

use answers::{Checks, Language, Method};
use itertools::Itertools;
use lessons::Assignment;
use pages::{Link, assignment::method_in};
use site::Program;
use text::listed;
use yew::prelude::*;

use super::sources::source;
use crate::{
    browser::{focus, site_files},
    ui::{
        hooks::use_site_file,
        how::{code::ModelCode, flowchart::svg, step::pseudocode},
        kit::{Button, Icon, retry_notice},
    },
};

/// The button that opens each step of help.
const STEPS: [&str; 3] = ["What must it do?", "Show its pseudocode", "Show its code"];

#[derive(PartialEq, Properties)]
pub struct MethodsProps {
    pub program: Program,
    pub code: ModelCode,
    pub link: Link,
}

#[component]
pub fn Methods(&MethodsProps { program, ref code, ref link }: &MethodsProps) -> Html {
    let (guide, on_retry) = use_site_file(site_files::guide(program), true);
    let Some(guide) = guide.ready() else {
        let notice = retry_notice("The methods could not be loaded. Check the connection.", on_retry);
        return if guide.has_failed() {
            notice
        } else {
            html! { <p class="awaited" /> }
        };
    };
    let wanted = method_in(link, guide, code.language);
    let item = |method: &Method| {
        let is_wanted = wanted == Some(method);
        html! { <MethodHelp {program} method={method.clone()} code={code.clone()} {is_wanted} /> }
    };
    html! { <ol class="methods">{ for guide.methods.iter().map(item) }</ol> }
}

#[derive(PartialEq, Properties)]
struct MethodHelpProps {
    program: Program,
    method: Method,
    code: ModelCode,
    /// Whether the link has asked for its help.
    is_wanted: bool,
}

#[component]
fn MethodHelp(&MethodHelpProps { program, ref method, ref code, is_wanted }: &MethodHelpProps) -> Html {
    let opened = use_state(|| usize::from(is_wanted));
    let item = use_node_ref();
    use_effect_with(item.clone(), move |item| {
        if is_wanted {
            focus::rest_on(item);
            focus::scroll_to(item);
        }
    });
    let language = code.language;
    let name = method.class.iter().cloned().chain([language.spell(&method.name)]).join(".");
    let chart = Assignment::of(program).chart_of(method.class.as_deref(), &method.name);
    let next = STEPS.get(*opened).filter(|_| *opened < 2 || code.is_offered);
    let (label, after) = next.map_or(("Close the help", 0), |&label| (label, *opened + 1));
    let on_press = opened.setter().to_callback().reform(move |()| after);
    let own_code = || method.code_in(&code.answer.ready()?.files(program, language), language);
    html! {
        <li ref={item} tabindex="-1">
            <p><code translate="no">{ &name }</code>{ " " }<span class="note">{ checks(&method.checks) }</span></p>
            if *opened >= 1 {
                <div class="stack help">
                    <p>{ task(&method.task, language) }</p>
                    <pre class="sample" translate="no">{ &method.example }</pre>
                    if *opened >= 2 {
                        <div class="columns">
                            { pseudocode(&chart, None) }
                            <figure class="flowchart" aria-label={format!("Flowchart of {name}")}>
                                { for chart.drawings().iter().map(|drawing| svg(drawing, None)) }
                            </figure>
                        </div>
                    }
                    if *opened >= 3 {
                        { own_code().map_or_else(|| code.absence(), |text| source(&name, &text, language)) }
                    }
                </div>
            }
            <p class="for-screen">
                <Button {label} name={format!("{label} {name}")} quiet={Icon::HINT} is_single=true {on_press} />
            </p>
        </li>
    }
}

fn checks(checks: &Checks) -> String {
    let cases = |numbers: &[usize]| {
        let plural = if numbers.len() == 1 { "" } else { "s" };
        format!("case{plural} {}", listed(&numbers.iter().map(ToString::to_string).collect_vec()))
    };
    match checks {
        Checks::Tests(numbers) if numbers.is_empty() => String::new(),
        Checks::Tests(numbers) => format!("Tested by {}, once the rest works.", cases(numbers)),
        Checks::Passes(numbers) => format!("Now {} should pass.", cases(numbers)),
        Checks::PassesAll => "Now every case should pass.".into(),
        Checks::Extra => "Extra: the assignment does not ask for it.".into(),
    }
}

/// Every second piece stands between backticks, and is a name.
fn task(text: &str, language: Language) -> Html {
    let piece = |(index, piece): (usize, &str)| match index % 2 {
        0 => html! { { piece } },
        _ => html! { <code translate="no">{ language.spell(piece) }</code> },
    };
    text.split('`').enumerate().map(piece).collect()
}
