//! Nothing that was typed into a tool or the elevator is lost by an ordinary action.

use std::rc::Rc;

use super::tab::{Page, Tab};
use crate::{
    elevator::ride,
    input::{Action, InputPage},
    rle::{
        converter::{Action as Change, Converter},
        picture::{self, PictureEditor},
    },
    runner::Host,
};

fn open_rle(tab: &Tab) -> Page<InputPage<Converter>> {
    tab.open(|link, world| InputPage::open(link, world))
}

fn type_text(page: &mut Page<InputPage<Converter>>, text: &str) {
    page.act(Action::Change(Change::SetInput(Rc::new(text.into()))));
}

fn text(page: &Page<InputPage<Converter>>) -> &str {
    &page.state.input.input
}

#[test]
fn an_input_too_long_for_the_link_outlives_a_reload_and_another_tab_is_told_that_it_lacks_it() {
    let long = "12 ".repeat(1000);
    let tab = Tab::new().at("/rle");
    type_text(&mut open_rle(&tab), &long);
    assert_eq!(text(&open_rle(&tab.reloaded())), long);

    let other = open_rle(&tab.another().at(&tab.fragment()));
    assert_ne!(text(&other), long);
    assert!(other.state.problem().unwrap().contains("too long for this link"));
}

#[test]
fn an_input_comes_back_after_clear_and_after_a_link() {
    let tab = Tab::new().at("/rle");
    let mut page = open_rle(&tab);
    type_text(&mut page, "MINE");
    page.act(Action::Change(Change::Replace(Rc::default())));
    assert_eq!(text(&page), "");
    page.act(Action::Restore(tab.undo("rle", "Undo")));
    assert_eq!(text(&page), "MINE");

    let mut page = open_rle(&tab.at("/rle?text=7"));
    assert_eq!(text(&page), "7");
    page.act(Action::Restore(tab.undo("rle", "Undo")));
    assert_eq!(text(&page), "MINE");
}

#[test]
fn clearing_the_example_offers_no_undo() {
    let tab = Tab::new().at("/rle");
    open_rle(&tab).act(Action::Change(Change::Replace(Rc::default())));
    assert!(tab.offers("rle").is_empty());
}

#[test]
fn a_ride_outlives_the_page() {
    let ride_to = |tab: &Tab, floor: &str| {
        let mut page = tab.open(|link, world| ride::State::open(link, world));
        for line in ["s", floor] {
            page.act(ride::Action::Type(line.into()));
            page.act(ride::Action::Enter);
        }
        while page.state.tick_ms.is_some() {
            page.act(ride::Action::Tick);
        }
        page.state.console.transcript().lines().iter().map(|line| line.text.clone()).collect::<Vec<_>>().join("\n")
    };
    let tab = Tab::new();
    ride_to(&tab, "4");
    let transcript = ride_to(&tab.reloaded(), "3");
    assert!(transcript.contains("Going up..2..3..4..Ding!") && transcript.contains("Going down..3..Ding!"));
}

#[test]
fn each_stroke_that_changed_the_picture_can_be_undone() {
    use picture::Change::{Drag, Press, Release, UndoStroke};

    let mut page = Tab::new()
        .at("/rle/picture?width=3&pixels=000")
        .open(|link, world| InputPage::<PictureEditor>::open(link, world));
    let mut after = |changes: Vec<picture::Change>| {
        for change in changes {
            page.act(Action::Change(change));
        }
        (page.state.input.picture.digits(), page.state.input.can_undo_stroke())
    };
    assert_eq!(after(vec![Press((0, 0)), Drag((0, 1)), Release, Press((0, 2)), Press((0, 2))]), ("111".into(), true));
    assert_eq!(after(vec![UndoStroke]), ("110".into(), true));
    assert_eq!(after(vec![UndoStroke, UndoStroke]), ("000".into(), false));
}
