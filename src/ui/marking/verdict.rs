//! What came of checking an answer.

use std::rc::Rc;

use marking::{ExcerptPart, Mark, Mistake, Outcome, Settled, excerpt};
use yew::prelude::*;

use crate::{
    browser::focus,
    ui::kit::{Button, Icon},
};

#[derive(PartialEq, Properties)]
pub struct VerdictProps {
    pub mark: Mark,
    /// What was marked.
    #[prop_or_default]
    pub printed: Rc<String>,
    /// What to call a right answer, in place of "Pass". A wrong one then gets only its evidence.
    #[prop_or_default]
    pub if_right: Option<AttrValue>,
    /// Whether the user may turn round a verdict that asks them nothing.
    #[prop_or_default]
    pub can_overrule: bool,
    /// Takes the user's answer to the mark's questions, or takes it back.
    #[prop_or_default]
    pub on_choose: Callback<Option<bool>>,
    /// The diagnosis, and anything that is offered.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Verdict(VerdictProps { mark, printed, if_right, can_overrule, on_choose, children }: &VerdictProps) -> Html {
    let word = match (&mark.outcome, if_right) {
        (Outcome::Right, Some(if_right)) => if_right.to_string(),
        (Outcome::Wrong(_) | Outcome::Unread(_), Some(_)) if mark.questions.is_empty() => String::new(),
        _ => format!("{}.", mark.word()),
    };
    let (class, sign, evidence) = match &mark.outcome {
        Outcome::Right => ("right", "✓ ", ""),
        Outcome::Wrong(evidence) => ("wrong", "✗ ", evidence.as_str()),
        Outcome::Unread(reason) => ("unread", "", if mark.questions.is_empty() { reason.as_str() } else { "" }),
    };
    let is_right = mark.outcome == Outcome::Right;
    html! {
        <div class={classes!("marking", class)}>
            <p class="verdict">
                { sign }<b>{ word }</b>{ format!(" {}{evidence} ", mark.credit().unwrap_or_default()) }
            </p>
            { for mark.notes.iter().map(|note| html! { <p>{ format!("{note} ") }</p> }) }
            { children.clone() }
            { marked_printout(printed, mark) }
            if *can_overrule || mark.settled.is_some() || !mark.questions.is_empty() {
                <Questions questions={mark.questions.clone()} settled={mark.settled} {is_right} {on_choose} />
            }
        </div>
    }
}

fn marked_printout(printed: &str, mark: &Mark) -> Html {
    let parts = excerpt(printed, mark);
    let part = |part: &ExcerptPart| match part {
        ExcerptPart::Plain(text) => html! { { text } },
        ExcerptPart::Found(text) => html! { <mark>{ text }</mark> },
        ExcerptPart::Doubted(text) => html! { <mark class="doubted">{ text }</mark> },
    };
    html! {
        if !parts.is_empty() {
            <pre class="printout" translate="no">{ for parts.iter().map(part) }</pre>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct QuestionsProps {
    pub questions: Vec<String>,
    pub settled: Option<Settled>,
    /// The verdict as it stands, which can be overruled if there are no questions.
    #[prop_or_default]
    pub is_right: bool,
    pub on_choose: Callback<Option<bool>>,
}

#[component]
pub fn Questions(QuestionsProps { questions, settled, is_right, on_choose }: &QuestionsProps) -> Html {
    let row = use_node_ref();
    let choose = |choice: Option<bool>| {
        let row = row.clone();
        on_choose.reform(move |()| {
            // The button is about to go, and the focus must stay in this case.
            focus::rest_on(&row);
            choice
        })
    };
    let overrule = choose(Some(!is_right));
    html! {
        <>
            if let [question] = &questions[..] {
                <p>{ question }</p>
            } else if !questions.is_empty() {
                <ul class="checklist">{ for questions.iter().map(|question| html! { <li>{ question }</li> }) }</ul>
            }
            <div ref={row.clone()} class="row" tabindex="-1">
                if *settled == Some(Settled::Here) {
                    <Button key="change" label="Change" quiet={Icon::EDIT} is_single=true on_press={choose(None)} />
                } else if questions.is_empty() {
                    <Button key="overrule" label="Overrule" quiet={Icon::SWAP} is_single=true on_press={overrule} />
                } else {
                    <Button
                        key="yes"
                        label={if questions.len() > 1 { "Yes to all" } else { "Yes" }}
                        is_single=true
                        on_press={choose(Some(true))}
                    />
                    <Button key="no" label="No" is_single=true on_press={choose(Some(false))} />
                }
            </div>
        </>
    }
}

/// The mistakes that give exactly an answer. Their advice is about code, so it is no use for work by hand.
pub fn mistake_list(mistakes: &[Mistake], has_advice: bool) -> Html {
    let item = |mistake: &Mistake| {
        html! { <li><b>{ format!("{}. ", mistake.name) }</b>if has_advice { { mistake.advice } }</li> }
    };
    let lead = match mistakes.len() {
        0 => return Html::default(),
        1 => "This mistake gives exactly that: ".into(),
        several => format!("Each of these {several} mistakes gives exactly that: "),
    };
    html! { <><p class="note">{ lead }</p><ul>{ for mistakes.iter().map(item) }</ul></> }
}
