//! One case in the table.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    marking::{Mistake, pack::Row},
    ui::{
        kit::{TextBox, wrapping_after},
        marking::verdict::{Mistakes, Verdict},
    },
};

pub const HEADINGS: [&str; 4] = ["Case", "Input", "Expected", "Your result"];

#[derive(PartialEq, Properties)]
pub struct CaseRowProps {
    pub index: usize,
    pub row: Rc<Row>,
    pub mistakes: Vec<Mistake>,
    pub on_enter: Callback<(usize, Rc<String>)>,
}

/// On a phone the cells stand one above another, each under its `data-heading`.
#[component]
pub fn CaseRow(&CaseRowProps { index, ref row, ref mistakes, ref on_enter }: &CaseRowProps) -> Html {
    html! {
        <tr>
            <td><b>{ format!("{}. ", index + 1) }</b>{ row.case.purpose }</td>
            <td data-heading={HEADINGS[1]}><pre translate="no">{ &row.case.input }</pre></td>
            <td data-heading={HEADINGS[2]}>
                <pre translate="no">{ wrapping_after("..", row.expected_in_words()) }</pre>
            </td>
            <td>
                <TextBox
                    id={format!("result-{}", index + 1)}
                    label={format!("Your result for case {}", index + 1)}
                    text={&row.entry}
                    on_edit={on_enter.reform(move |entry| (index, entry))}
                />
                <div aria-live="polite">
                    if let Some(mark) = &row.mark {
                        <Verdict mark={mark.clone()} if_right="Pass." if_wrong="Fail. ">
                            <Mistakes mistakes={mistakes.clone()} />
                        </Verdict>
                    }
                </div>
            </td>
        </tr>
    }
}
