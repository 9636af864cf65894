//! "Check my answer", with what it offers.

use std::rc::Rc;

use marking::{CheckedRle, MAX_DIAGNOSED_BYTES, RleQuestion};
use pages::rle::converter::{Action as Change, Converter, Direction};
use site::Route;
use yew::prelude::*;

use crate::ui::{
    hooks::use_focus_rescue,
    kit::Button,
    marking::checker::{Checker, Judged},
};

#[derive(PartialEq, Properties)]
pub struct AnswerProps {
    pub converter: Converter,
    pub on_change: Callback<Change>,
}

#[component]
pub fn Answer(AnswerProps { converter, on_change }: &AnswerProps) -> Html {
    let judge = use_callback((converter.clone(), on_change.clone()), |answer: Rc<String>, (converter, on_change)| {
        let (plain, encoded) = converter.plain_and_encoded().ok_or("There is no output to check it against.")?;
        let is_decoding = converter.direction == Direction::Decode;
        Ok(judged(RleQuestion { plain, encoded, scheme: converter.scheme, is_decoding }.check(&answer), on_change))
    });
    use_focus_rescue();
    // Every mistake is run in every notation, which takes a moment well before their limit.
    let is_heavy = converter.plain_and_encoded().is_some_and(|(plain, _)| plain.len() > MAX_DIAGNOSED_BYTES / 10);
    html! { <Checker route={Route::Rle.path()} {judge} {is_heavy} /> }
}

fn judged(CheckedRle { mark, other_scheme, probe, .. }: CheckedRle, on_change: &Callback<Change>) -> Judged {
    let switch = other_scheme.map(|scheme| on_change.reform(move |()| Change::SetScheme(scheme)));
    let probe = probe.map(|probe| {
        let text = Rc::new(probe.clone());
        html! {
            <div class="row">
                <p>{ "To tell them apart, run your program on " }<samp translate="no">{ probe }</samp></p>
                <Button label="Use that input" on_press={on_change.reform(move |()| Change::Replace(text.clone()))} />
            </div>
        }
    });
    let offers = html! {
        <>
            { probe }
            if let Some(on_press) = switch {
                <div class="row"><Button label="Use that style" {on_press} /></div>
            }
        </>
    };
    Judged { mark, if_right: "Correct.".into(), offers }
}
