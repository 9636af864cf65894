//! A link to a step shows its own trace, and changes nothing. A ride's trace says what the car really did.

use games::elevator::{Floor, comparison::Method};
use lessons::Lesson;

use super::tab::Tab;
use crate::{
    Effects, Link, World,
    elevator::{
        calls::{Calls, Change},
        ride,
        ride::News,
    },
    input::{Action, Input, InputPage},
    linked_lesson::lesson_in,
    nim::game,
    runner::Host,
};

fn open_calls(link: &Link, world: &mut World) -> (InputPage<Calls>, Effects<Action<Calls>>) {
    InputPage::open(link, world)
}

fn stops(lesson: &Lesson) -> Vec<&str> {
    lesson.trace.steps.iter().filter(|step| step.node == "ding").map(|step| step.values[0].as_str()).collect()
}

#[test]
fn a_step_of_nim_leaves_the_game_the_tally_and_the_address_alone() {
    let tab = Tab::new();
    tab.at("/nim?piles=3,4,5").open(game::State::open);
    let stored = tab.local.values();
    let link = "/nim?step=9&answers=10,1,2,1,1,no&chart=main";
    let page = tab.at(link).open(game::State::open);
    assert_eq!(page.state.console.game().unwrap().piles(), [3, 4, 5]);
    assert_eq!((tab.local.values(), tab.fragment(), tab.offers("nim")), (stored, link.into(), vec![]));
    let trace = lesson_in(&Link::parse(link), "main").unwrap().trace;
    assert!(trace.steps.iter().any(|step| step.node == "winner" && step.sentence.starts_with("Computer wins")));
}

#[test]
fn a_step_of_look_shows_the_links_calls_and_the_readers_own_come_back() {
    let tab = Tab::new().at("/elevator");
    tab.open(open_calls).act(Action::Change(Change::Calls("7, 8".into())));
    let link = "/elevator?step=20&start=150&calls=182,17,43&top=199&direction=down&chart=look";
    tab.at(link).open(open_calls);
    assert_eq!((tab.fragment(), tab.offers("elevator")), (link.into(), vec![]));
    assert_eq!(stops(&lesson_in(&Link::parse(link), "look").unwrap()), ["43", "17", "182"]);
    assert_eq!(*tab.at("/elevator").open(open_calls).state.input.calls, "7, 8");

    tab.at(link).open(open_calls).act(Action::Change(Change::Start("1".into())));
    assert_eq!(tab.offers("elevator"), ["A link has replaced your input."]);
}

#[test]
fn a_trip_that_the_alarm_cut_short_never_arrives() {
    let lesson = lesson_in(&Link::parse("/elevator?ride=*80,~19,*f,~99&step=1"), "").unwrap();
    let highest = lesson.trace.steps.iter().map(|step| step.values[0].parse::<u32>().unwrap()).max();
    assert_eq!((highest, stops(&lesson)), (Some(19), vec!["1"]));
}

#[test]
fn calls_may_be_written_in_thousands() {
    let travelled = |calls: &str| {
        let (calls, _) = Calls::from_link(&Link::parse(&format!("/elevator?top=4999&start=2150&calls={calls}")));
        calls.problem().unwrap().journey(Method::FirstCome).travelled()
    };
    assert_eq!(travelled("2,069, 1,212, 2,296, 2,800, 544"), 4782);
    assert_eq!(travelled("1,150"), 2149 + 149);
}

#[test]
fn arriving_does_not_undo_quitting() {
    let mut page = Tab::new().open(|link, world| ride::State::open(link, world));
    for action in [ride::Action::Press(Floor::TOP), ride::Action::Type("q".into()), ride::Action::Enter] {
        page.act(action);
    }
    page.act(ride::Action::SetInstant(true));
    assert!(page.state.news == News::Quit && page.state.console.car().is_idle());
}
