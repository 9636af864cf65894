//! The table of cases.

use std::rc::Rc;

use marking::{Mistake, Pack, Row};
use pages::{Link, assignment::help_for_case};
use yew::prelude::*;

use crate::ui::{
    hooks::use_focus_rescue,
    kit::{Button, Icon, TextBox, link_to_page, table_head, wrapping_after},
    marking::verdict::{Questions, Verdict, mistake_list},
};

const HEADINGS: [&str; 4] = ["Case", "Input", "Expected", "Result"];

#[derive(PartialEq, Properties)]
pub struct CaseTableProps {
    pub pack: Pack,
    /// `None` for a student of a class, whose results cannot be edited.
    pub on_enter: Option<Callback<(usize, Rc<String>)>>,
    pub on_choose: Callback<(usize, Option<bool>)>,
}

#[component]
pub fn CaseTable(CaseTableProps { pack, on_enter, on_choose }: &CaseTableProps) -> Html {
    use_focus_rescue();
    let conclusion = pack.conclusion();
    let rows = pack.rows().iter().enumerate().map(|(index, row)| {
        let mistakes = conclusion.diagnoses(row);
        let checklist = if row.mark.is_none() { pack.checklist(index) } else { Vec::new() };
        let help = help_for_case(pack, index).filter(|_| on_enter.is_some());
        html! { <CaseRow {index} {row} {mistakes} {checklist} {help} on_enter={on_enter.clone()} {on_choose} /> }
    });
    html! {
        <table class="cases">
            <caption>{ "Test cases" }</caption>
            { table_head(HEADINGS) }
            <tbody>{ for rows }</tbody>
        </table>
    }
}

#[derive(PartialEq, Properties)]
struct CaseRowProps {
    index: usize,
    row: Rc<Row>,
    mistakes: Vec<Mistake>,
    /// What the user can settle without pasting anything.
    checklist: Vec<String>,
    /// For a student whose case has failed: the links to its method, and to its steps.
    help: Option<[Link; 2]>,
    on_enter: Option<Callback<(usize, Rc<String>)>>,
    on_choose: Callback<(usize, Option<bool>)>,
}

/// On a phone the cells stand one above another, each under its `data-heading`.
#[component]
fn CaseRow(
    &CaseRowProps { index, ref row, ref mistakes, ref checklist, ref help, ref on_enter, ref on_choose }: &CaseRowProps,
) -> Html {
    let on_edit = on_enter.as_ref().map(|on_enter| on_enter.reform(move |entry| (index, entry)));
    let on_choose = on_choose.reform(move |choice| (index, choice));
    let can_overrule = on_edit.is_none();
    let whose = if on_edit.is_some() { "Your result" } else { "Result" };
    let enter_nothing =
        on_edit.as_ref().filter(|_| row.expected.is_empty()).map(|on_edit| on_edit.reform(|()| Rc::new("\n".into())));
    html! {
        <tr>
            <td>
                <b>{ format!("{}. ", index + 1) }</b>
                if row.case.is_extra {
                    <span class="tag">{ "Extra" }</span>{ " " }
                }
                { row.case.purpose }
            </td>
            <td data-heading={HEADINGS[1]}><pre translate="no">{ &row.typed }</pre></td>
            <td data-heading={HEADINGS[2]}>{ expected(row) }</td>
            <td>
                <TextBox
                    id={format!("result-{}", index + 1)}
                    label={format!("{whose} for case {}", index + 1)}
                    text={&row.run.printed}
                    {on_edit}
                />
                <div aria-live="polite">
                    if let Some(mark) = &row.mark {
                        <Verdict mark={mark.clone()} printed={&row.run.printed} {can_overrule} {on_choose}>
                            { mistake_list(mistakes, true) }
                        </Verdict>
                    } else if !checklist.is_empty() {
                        <div class="marking">
                            <Questions questions={checklist.clone()} settled={None} {on_choose} />
                        </div>
                    } else if let Some(on_press) = enter_nothing {
                        <Button label="It printed nothing" quiet={Icon::CLOSE} {on_press} />
                    }
                </div>
                if let Some([method, steps]) = help {
                    <div class="row parts">
                        { link_to_page(&method.fragment(), "Help with its method") }
                        { link_to_page(&steps.fragment(), "Steps on this input") }
                    </div>
                }
            </td>
        </tr>
    }
}

pub fn expected(row: &Row) -> Html {
    html! { <pre translate="no">{ wrapping_after("..", row.expected_in_words()) }</pre> }
}
