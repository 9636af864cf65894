//! Which of the header's links and of a program's tabs a link leads to.

use site::{Place, Program, Route};

use crate::{Link, assignment::program_in};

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

/// The name of the program that a link belongs to, or else its page's path. The home page has no section.
pub fn section(link: &Link) -> Option<&'static str> {
    match link.route() {
        Route::Home | Route::NotFound => None,
        route => Some(program(link).map_or(route.path(), Program::name)),
    }
}

fn program(link: &Link) -> Option<Program> {
    match link.route().place() {
        Place::SharedTab(_) | Place::Under(_) => Some(program_in(link).0),
        _ => link.route().program(),
    }
}

/// The row of tabs above the page that a link leads to.
pub fn tabs(link: &Link) -> Vec<Tab> {
    let Some(program) = program(link) else { return Vec::new() };
    let (marked, current) = match link.route().place() {
        Place::Apart | Place::WithoutTabs(_) => return Vec::new(),
        Place::Tab(..) | Place::SharedTab(_) => (link.route(), Current::Page),
        Place::InFirstTab(_) => (program.card().route, Current::Page),
        Place::Under(parent) => (parent, Current::Parent),
    };
    let tab = |&route: &Route| {
        let (label, fragment) = match route.place() {
            Place::Tab(owner, label) if owner == program => (label, route.fragment()),
            Place::SharedTab(label) => (label, format!("{}?program={}", route.fragment(), program.name())),
            _ => return None,
        };
        Some(Tab { label, fragment, current: (route == marked).then_some(current) })
    };
    Route::ALL.iter().filter_map(tab).collect()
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

#[test]
fn every_released_link_has_its_page() {
    for (fragment, route) in [
        ("", Route::Home),
        ("/", Route::Home),
        ("/?code=off", Route::Home),
        ("/hangman", Route::Hangman),
        ("/hangman?step=3", Route::Hangman),
        ("/hangman/scores", Route::HangmanRecords),
        ("/hangman?list=x", Route::HangmanList),
        ("/hangman?word=x", Route::HangmanList),
        ("/hangman?run=x", Route::HangmanList),
        ("/hangman?play=own", Route::HangmanList),
        ("/hangman?send=word", Route::SendAWord),
        ("/scramble?from=daily", Route::Scramble),
        ("/scramble?list=x", Route::ScrambleList),
        ("/words", Route::WordLists),
        ("nim", Route::Nim),
        ("//nim/ladder/?level=2", Route::Ladder),
        ("/elevator", Route::Elevator),
        ("/elevator/rush", Route::Rush),
        ("/rle?text=%", Route::Rle),
        ("/rle/picture", Route::Picture),
        ("/rle/practice", Route::Practice),
        ("/matrix", Route::Matrix),
        ("/matrix/practice", Route::Practice),
        ("/assignment?program=nim", Route::Assignment),
        ("/tests", Route::TestCases),
        ("/nim/x", Route::NotFound),
    ] {
        assert_eq!(Link::parse(fragment).route(), route, "{fragment}");
    }
}
