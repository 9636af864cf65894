//! What came of checking an answer.

use yew::prelude::*;

use crate::marking::{Mark, Mistake, Outcome};

#[derive(PartialEq, Properties)]
pub struct VerdictProps {
    pub mark: Mark,
    /// What to say of a right answer, and before what is wrong with another.
    pub if_right: AttrValue,
    #[prop_or_default]
    pub if_wrong: &'static str,
    /// The diagnosis, and anything that is offered.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Verdict(VerdictProps { mark, if_right, if_wrong, children }: &VerdictProps) -> Html {
    let (class, sentence) = match &mark.outcome {
        Outcome::Right => ("right", format!("✓ {if_right}")),
        Outcome::Wrong(difference) => ("wrong", format!("✗ {if_wrong}{difference} ")),
        Outcome::Unread(reason) => ("unread", reason.clone()),
    };
    html! {
        <div class={classes!("marking", class)}>
            <p class="verdict">{ sentence }</p>
            { for mark.notes.iter().map(|note| html! { <p>{ format!("{note} ") }</p> }) }
            { children.clone() }
            if let Some(taken) = &mark.taken {
                <p class="note">{ "Taken as your answer: " }<samp translate="no">{ taken }</samp></p>
            }
        </div>
    }
}

#[derive(PartialEq, Eq, Properties)]
pub struct MistakesProps {
    pub mistakes: Vec<Mistake>,
    /// Advice is about code, so it is no use to someone who is working by hand.
    #[prop_or(true)]
    pub has_advice: bool,
}

/// The mistakes that give exactly an answer.
#[component]
pub fn Mistakes(MistakesProps { mistakes, has_advice }: &MistakesProps) -> Html {
    let item = |mistake: &Mistake| {
        html! { <li><b>{ format!("{}. ", mistake.name) }</b>if *has_advice { { mistake.advice } }</li> }
    };
    let lead = match mistakes.len() {
        0 => return Html::default(),
        1 => "This mistake gives exactly that: ".into(),
        several => format!("Each of these {several} mistakes gives exactly that: "),
    };
    html! { <><p class="note">{ lead }</p><ul>{ for mistakes.iter().map(item) }</ul></> }
}
