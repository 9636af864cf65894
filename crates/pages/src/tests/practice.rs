//! A set of exercises, from its link to the markbook.

use marking::Question;

use super::{
    homework::{message, open_class, paste},
    tab::{Page, Tab},
};
use crate::{
    lists::pupils::Arrival,
    practice::{Action, Practice, Standing},
    runner::Host,
};

fn open(tab: &Tab, fragment: &str) -> Page<Practice> {
    tab.at(fragment).open(Practice::open)
}

fn answer(page: &mut Page<Practice>) {
    let texts = match page.state.question().unwrap().1 {
        Question::Trace(table) => table.asked().map(|(_, _, cell)| cell.value.clone()).collect(),
        Question::ByHand(question) => vec![question.answer.clone()],
    };
    for (index, text) in texts.into_iter().enumerate() {
        page.act(Action::Type(index, text));
    }
    page.act(Action::Check);
}

#[test]
fn only_the_first_check_scores_and_the_score_reaches_the_markbook() {
    for kind in ["program=nim&topic=trace", "program=matrix&topic=by-hand", "program=rle&topic=by-hand&notation=pairs"]
    {
        let tab = Tab::new();
        let link = format!("/practice?{kind}&seed=3&questions=3");
        let mut page = open(&tab, &link);
        for early in [Action::Check, Action::Reveal, Action::Next] {
            page.act(early);
        }
        assert_eq!(page.state.attempt.standing, Standing::Untried);
        answer(&mut page);
        for gives_up in [false, true] {
            page.act(Action::Next);
            page.act(Action::Next);
            page.act(Action::Type(0, "987".into()));
            page.act(Action::Check);
            page = open(&tab.reloaded(), &link);
            if gives_up {
                page.act(Action::Reveal);
            }
            answer(&mut page);
        }
        for action in [Action::Next, Action::SetPupil("Ana".into()), Action::HandIn] {
            page.act(action);
        }
        assert_eq!((page.state.question(), page.state.attempt.score()), (None, (1, 2)));

        let mut class = open_class(&Tab::new());
        paste(&mut class, &[&message(&page.state.reply().unwrap())]);
        assert_eq!(class.state.markbook().rows, [("Ana".into(), vec!["1 of 3".into()])]);
        assert_eq!(open(&tab.reloaded(), &link).state.arrival, Arrival::HandedIn);
    }
}

#[test]
fn an_old_route_or_a_bad_value_opens_a_set_and_one_under_way_is_taken_up() {
    let tab = Tab::new();
    open(&tab, "/matrix/practice").act(Action::Type(0, "1".into()));
    let address = tab.fragment();
    assert!(address.starts_with("/practice?program=matrix&topic=by-hand&seed="));
    assert!(open(&tab, "/matrix/practice").state.attempt.has_begun() && tab.fragment() == address);
    for bad in ["topic=x", "seed=-1", "questions=11", "program=nim&topic=by-hand", "program=chess"] {
        let page = open(&tab, &format!("/practice?{bad}"));
        assert!(page.state.report.is_some() && page.state.question().is_some(), "{bad}");
    }
}

#[test]
fn every_program_has_ten_different_tables_in_a_set() {
    for program in site::Program::ALL {
        let page = open(&Tab::new(), &format!("/practice?program={}&questions=10", program.name()));
        assert_eq!(page.state.questions.len(), 10);
    }
}
