//! The inside of the matrix's "Check my answer".

use std::rc::Rc;

use games::matrix::{Matrix, Operation};
use marking::check_matrix;
use pages::{
    Link,
    matrix::rotator::{Event, Rotator},
};
use site::Route;
use text::HEAVY_BYTES;
use yew::prelude::*;

use crate::ui::marking::checker::{Checker, Judged};

const ROUTE: &str = Route::Matrix.path();

#[derive(PartialEq, Eq, Properties)]
pub struct AnswerProps {
    pub rotator: Rc<Rotator>,
}

#[component]
pub fn Answer(AnswerProps { rotator }: &AnswerProps) -> Html {
    let reading = rotator.reading().filter(|_| rotator.latest != Event::Deferred).cloned();
    let judge = use_callback((reading, rotator.operation), |answer: Rc<String>, (reading, operation)| match reading {
        Some(reading) => Ok(judge(&reading.matrix, *operation, &answer)),
        None => Err("There is no matrix to check it against."),
    });
    html! { <Checker route={ROUTE} {judge} is_heavy={rotator.input.len() > HEAVY_BYTES} /> }
}

fn judge(matrix: &Matrix, operation: Operation, answer: &str) -> Judged {
    let checked = check_matrix(matrix, operation, answer);
    let probe = checked.probe.map(|probe| {
        let link = Link::to(Route::Matrix, ("text", probe.clone().into()), &[("op", operation.names().0)]);
        let href = format!("#{}", link.fragment());
        html! {
            <p>
                { "To tell them apart, run your program on " }
                <a {href}>{ "this matrix" }</a>{ ": " }<samp>{ probe }</samp>
            </p>
        }
    });
    Judged {
        mark: checked.mark,
        if_right: format!("Correct: it is {}.", operation.names().1),
        offers: probe.unwrap_or_default(),
    }
}
