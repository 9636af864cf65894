//! The places that each program has, which its row of tabs leads to.

use super::{
    Link, Route,
    assignment::program_in,
    route::{Hangman, Scramble},
    site::{self, Page},
};
use crate::rules::Program;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tab {
    pub label: &'static str,
    pub fragment: String,
    pub current: Option<Current>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Current {
    /// The tab names the page on show.
    Page,
    /// The page on show is reached from the tab's.
    Parent,
}

/// The program that a link belongs to, or else its page. That is also the class that gives it its accent colour.
pub fn section(link: &Link) -> Option<&'static str> {
    match Route::of(link) {
        Route::Assignment | Route::TestCases => Some(program_in(link).0.name()),
        route => route.section(),
    }
}

fn places(program: Program) -> &'static [(&'static str, &'static Page)] {
    match program {
        Program::Hangman => &[("Play", &site::HANGMAN.page), ("Records", &site::RECORDS)],
        Program::Scramble => &[("Play", &site::SCRAMBLE.page), ("Lists", &site::WORD_LISTS), ("Class", &site::CLASS)],
        Program::Nim => &[("Play", &site::NIM.page), ("Ladder", &site::LADDER)],
        Program::Elevator => &[("Ride", &site::ELEVATOR.page), ("Rush hour", &site::RUSH)],
        Program::Rle => &[("Text", &site::RLE.page), ("Picture", &site::PICTURE), ("Practice", &site::RLE_BY_HAND)],
        Program::Matrix => &[("Turn", &site::MATRIX.page), ("Practice", &site::MATRIX_BY_HAND)],
    }
}

/// A run through a list has none, as a pupil needs nothing but the list.
pub fn tabs(link: &Link) -> Vec<Tab> {
    let shown = match Route::of(link) {
        Route::Hangman(Hangman::List) | Route::Scramble(Scramble::List) => return Vec::new(),
        Route::Hangman(Hangman::Alone | Hangman::SendAWord) => (site::HANGMAN.page.id, Current::Page),
        Route::TestCases => (Route::Assignment, Current::Parent),
        route => (route, Current::Page),
    };
    let Some(program) = section(link).and_then(Program::named) else { return Vec::new() };
    let tab = |label: &'static str, page: &Page, query: &str| Tab {
        label,
        fragment: format!("/{}{query}", page.route),
        current: (page.id == shown.0).then_some(shown.1),
    };
    let mut tabs: Vec<Tab> = places(program).iter().map(|&(label, page)| tab(label, page, "")).collect();
    tabs.push(tab("Assignment", &site::ASSIGNMENT, &format!("?program={}", program.name())));
    tabs
}

#[test]
fn each_tab_leads_to_a_page_with_the_same_tabs_where_it_alone_is_current() {
    for program in Program::ALL {
        let first = tabs(&Link::parse(program.name()));
        assert!(first.len() >= 3);
        for (place, tab) in first.iter().enumerate() {
            let mut expected = first.clone();
            expected[0].current = None;
            expected[place].current = Some(Current::Page);
            assert_eq!(tabs(&Link::parse(&tab.fragment)), expected);
        }
    }
}
