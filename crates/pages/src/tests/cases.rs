//! Results files, a class, and the user's choices.

use marking::{Convention, Pack, PackName, Part, feedback_files, marks_to_csv};
use serde_json::json;
use site::Program;

use super::tab::{Page, Tab};
use crate::{
    OpenedText, Report,
    cases::{Action, Edit, State},
    runner::Host,
};

const ROUTE: &str = "tests:nim:1";

/// A file in which each student's program is right, but says "You win" in these words.
fn file(name: &str, students: &[(&str, &str)]) -> Result<OpenedText, String> {
    let pack = Pack::of(PackName::usual(Program::Nim, 1));
    let student = |&(name, win): &(&str, &str)| {
        let runs = pack.rows().iter().map(|row| {
            json!({"typed": row.case.input, "printed": row.expected.replace("You win", win), "ending": "finished"})
        });
        json!({"name": name, "runs": Vec::from_iter(runs)})
    };
    let students = Vec::from_iter(students.iter().map(student));
    let text = json!({"kind": "chalkbox-results", "version": 1, "cases": "program=nim&seed=1", "students": students});
    Ok(OpenedText { name: name.into(), text: text.to_string() })
}

fn scores(page: &Page<State>) -> Vec<String> {
    page.state
        .class
        .iter()
        .map(|student| format!("{} {}", student.results.label(), student.conclusion.required.score()))
        .collect()
}

#[test]
fn one_student_fills_the_cases_that_the_file_is_for_and_clearing_can_be_undone() {
    let tab = Tab::new().at("/tests?program=rle");
    let mut page = tab.open(State::open);
    page.act(Action::Import(vec![file("results.json", &[("Ana", "You win")])]));
    assert_eq!(
        (tab.fragment().as_str(), page.state.own.conclusion().required.passed),
        ("/tests?program=nim&seed=1", 12)
    );

    page.act(Action::ClearOwn);
    assert!(tab.local.values().is_empty());
    let tab = tab.reloaded();
    let mut page = tab.open(State::open);
    page.act(Action::Restore(tab.undo(ROUTE, "Undo")));
    assert_eq!(page.state.own.conclusion().required.passed, 12);
}

#[test]
fn a_choice_in_a_class_reaches_another_tab_and_outlives_the_same_file() {
    let tab = Tab::new().at("/tests?program=nim");
    let mut page = tab.open(State::open);
    let mut other = tab.another().at("/tests?program=nim").open(State::open);
    let files = || vec![file("results.json", &[("S10", "You win"), ("S9", "Bravo")])];
    page.act(Action::Import(files()));
    let (student, index) = page.state.next_to_settle().unwrap();
    page.act(Action::Edit(student.results.label(), Edit::Choose(index, Some(true))));
    other.catch_up();
    other.wait();
    assert_eq!(scores(&other), ["S9 12 of 12", "S10 12 of 12"]);

    page.act(Action::Import(files()));
    assert!(scores(&page) == scores(&other) && tab.offers(ROUTE).is_empty());
    page.act(Action::ClearClass);
    assert!(page.state.class.is_empty());
    page.act(Action::Restore(tab.undo(ROUTE, "Undo")));
    assert_eq!(scores(&page), scores(&other));
}

#[test]
fn a_bad_file_is_named_and_the_rest_are_read() {
    let mut page = Tab::new().at("/tests?program=nim").open(State::open);
    let altered = |name: &str, from: &str, to: &str| {
        let text = file(name, &[("x", "")]).unwrap().text;
        Ok(OpenedText { name: name.into(), text: text.replacen(from, to, 1) })
    };
    page.act(Action::Import(vec![
        file("results.json", &[("work", "You win")]),
        file("results (1).json", &[("work", "You win")]),
        file("=Cy.json", &[("work", "Computer wins")]),
        altered("cut.json", "]}]", ""),
        altered("later.json", "\"version\":1", "\"version\":3"),
        altered("edited.json", "\"10\\n1", "\"11\\n1"),
        altered("notes.json", "chalkbox", ""),
    ]));
    let names: Vec<&str> = page.state.class.iter().map(|student| student.results.name.as_str()).collect();
    assert_eq!(names, ["=Cy", "work", "work (2)"]);
    let refusal = page.state.report.as_ref().and_then(Report::file_refusal).unwrap();
    for part in
        ["“cut.json” is damaged", "“later.json” is from a newer", "case 1 differs", "“notes.json” was not written"]
    {
        assert!(refusal.contains(part), "{refusal}");
    }
    assert!(marks_to_csv(&page.state.class, &page.state.own, ",").contains("\r\n'=Cy,"));
}

#[test]
fn results_that_are_opened_one_at_a_time_make_a_class_and_name_whom_they_replace() {
    let mut page = Tab::new().at("/tests?program=nim").open(State::open);
    for win in ["Bravo", "You win"] {
        page.act(Action::Import(vec![file("Ana.json", &[("nim-cases-1", win)])]));
    }
    assert!(page.state.class.is_empty() && page.state.replacement().unwrap().contains("“Ana”"));
    for _ in 0..2 {
        page.act(Action::Import(vec![file("results.json", &[("nim-cases-1", "You win")])]));
    }
    assert_eq!(scores(&page), ["Ana 12 of 12", "Student 12 of 12", "Student (2) 12 of 12"]);
    assert!(!page.state.has_own_results());

    page.act(Action::Import(vec![file("Ana.json", &[("", "You won")])]));
    assert!(page.state.replacement().unwrap().contains("“Ana”"));
    page.act(Action::KeepBoth);
    page.act(Action::Edit("Student".into(), Edit::Rename("Ana".into())));
    assert!(page.state.refusal.is_some());
    page.act(Action::Edit("Student".into(), Edit::Rename("Ben".into())));
    page.act(Action::Edit("Student (2)".into(), Edit::Remove));
    assert_eq!(scores(&page), ["Ana 12 of 12", "Ana (2) 12 of 12", "Ben 12 of 12"]);
}

#[test]
fn a_lecturer_weighs_the_parts_accepts_a_convention_and_has_the_last_word() {
    let tab = Tab::new().at("/tests?program=rle");
    let mut page = tab.open(State::open);
    page.act(Action::Import(vec![Ok(OpenedText {
        name: "results.json".into(),
        text: test_support::fixture("results-v2"),
    })]));
    let csv = |page: &Page<State>| marks_to_csv(&page.state.class, &page.state.own, ";");
    assert!(
        csv(&page).starts_with("\u{feff}Name;ID;Runs (50);Percentage (50);Total (100);Note\r\nAna Li;510001;50;;;")
    );
    assert_eq!(page.state.summary(), "2 students. 2 need a look.");

    page.act(Action::Accept(Convention::ShareLeft, Some(true)));
    page.act(Action::Weigh(Part::Runs, 10));
    page.act(Action::Edit("Ana Li (510001)".into(), Edit::Choose(0, Some(false))));
    page.act(Action::Edit("Ben (510002)".into(), Edit::Give(Part::Runs, Some(50))));
    let page = tab.reloaded().open(State::open);
    assert!(csv(&page).contains("Ben;510002;5;;;\"Not run."), "{}", csv(&page));
    assert!(csv(&page).contains("Ana Li;510001;\"8,9\";50;\"58,9\";"), "{}", csv(&page));
    let (name, text) = &feedback_files(&page.state.class)[0];
    assert!(name == "Ana Li (510001).txt" && text.contains("Total: 58.9 of 60"), "{text}");
}

#[test]
fn a_case_of_the_lecturers_own_gets_its_answer_and_travels_in_the_link() {
    for (program, refused, typed, expected) in [
        ("rle", "ab", "WWB", "W2B1\n-33.33%\n"),
        ("matrix", "1 2", "[[5, 0], [-2, 8]]", "-2\t5\n8\t0\n"),
        ("nim", "8 1", "3, 2", "You take 2\nComputer takes 1\nYou win\nDo you want to play again?\n"),
        ("elevator", "s", "S 2", "Going up..2..Ding!\n"),
    ] {
        let tab = Tab::new().at(&format!("/tests?program={program}"));
        let mut page = tab.open(State::open);
        for (typed, is_refused) in [(refused, true), (typed, false), (typed, true)] {
            page.act(Action::TypeCase(String::from(typed).into()));
            page.act(Action::AddCase);
            assert_eq!(page.state.refusal.is_some(), is_refused, "{typed}");
        }
        let elsewhere = Tab::new().at(&tab.fragment()).open(State::open);
        assert_eq!(elsewhere.state.own.rows().last().unwrap().expected, expected);
    }
}

#[test]
fn a_large_class_is_marked_in_turns() {
    let names: Vec<String> = (0..100).map(|number| number.to_string()).collect();
    let students: Vec<(&str, &str)> = names.iter().map(|name| (name.as_str(), "You win")).collect();
    let mut page = Tab::new().at("/tests?program=nim").open(State::open);
    page.act(Action::Import(vec![file("results.json", &students)]));
    assert!(page.state.students_to_go() > 0);
    page.wait();
    assert_eq!((page.state.class.len(), page.state.students_to_go()), (100, 0));
}

#[test]
fn a_printout_past_the_limit_is_not_stored() {
    let tab = Tab::new().at("/tests");
    tab.open(State::open).act(Action::Enter(0, "A".repeat(100_001).into()));
    assert!(tab.local.values().is_empty());
}

#[test]
fn each_stored_version_of_a_result_opens() {
    let page =
        Tab::with(&["storage-v1-results", "storage-v2-results"]).at("/tests?program=rle&seed=7").open(State::open);
    assert_eq!(
        page.state.own.conclusion().summary(),
        "Required: 2 of 9 passed, 1 failed, 1 to settle, 5 to do. Extra: 0 of 1 passed, 1 to do."
    );
    assert_eq!(scores(&page), ["Ana 1 of 9"]);

    let page = Tab::with(&["storage-v3-results"]).at("/tests?program=elevator").open(State::open);
    assert_eq!(scores(&page), ["Ana Li (510001) 10 of 10"]);
    assert_eq!(page.state.class[0].mark_cells(), ["40", "25", "12.5", "25", "102.5"]);
    assert_eq!(page.state.how_own_was_run(), "Ran python3 elevator.py. It asks again after a bad floor.");
}
