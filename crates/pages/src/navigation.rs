//! The header's links: the three ways in, and the tabs of the part of the site that a link leads to.

use site::{Place, Program, Route};

use crate::{
    Keyword, Link,
    assignment::program_in,
    parameters::{TestCases, Whose},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tab {
    pub label: &'static str,
    pub fragment: String,
    pub is_current: bool,
}

/// The program that a link is about, which gives its page's accent colour.
pub fn program(link: &Link) -> Option<Program> {
    match link.route().place() {
        Place::Behind(Route::Learn, _) => Some(program_in(link).0),
        _ => link.route().program(),
    }
}

/// The ways in. A pupil's run has none.
pub fn doors(link: &Link) -> Vec<Tab> {
    let door = |&route: &Route| match (route.place(), link.route().place()) {
        (_, Place::Homework(_)) => None,
        (Place::Door(label), _) => Some(Tab { label, fragment: route.fragment(), is_current: route == link.route() }),
        _ => None,
    };
    Route::ALL.iter().filter_map(door).collect()
}

/// A program's pages, or a door and the pages behind it.
pub fn tabs(link: &Link) -> Vec<Tab> {
    let current = match link.route().place() {
        Place::InFirstTab(program) => program.card().route,
        _ => link.route(),
    };
    let is_marking = link.has("student") || link.read::<TestCases>().0.view == Some(Keyword(Whose::Class));
    let door = match current.place() {
        Place::Behind(door, _) => Some(if is_marking { Route::Teach } else { door }),
        _ => None,
    };
    let tab = |&route: &Route| {
        let (label, query) = match (route.place(), current.place()) {
            (Place::Tab(one, label), Place::Tab(other, _)) if one == other => (label, None),
            (Place::Door(label), _) if Some(route) == door => (label, None),
            (Place::Behind(behind, label), _) if Some(behind) == door => {
                (label, program(link).filter(|_| behind == Route::Learn))
            }
            _ => return None,
        };
        let query = query.map(|program| format!("?program={}", program.name())).unwrap_or_default();
        Some(Tab { label, fragment: route.fragment() + &query, is_current: route == current })
    };
    Route::ALL.iter().filter_map(tab).collect()
}

#[test]
fn each_tab_leads_to_a_page_with_the_same_tabs_where_it_alone_is_current() {
    let starts = Program::ALL.iter().map(|program| program.name()).chain(["words", "practice?program=nim"]);
    for first in starts.map(|start| tabs(&Link::parse(start))) {
        assert_eq!(first.iter().filter(|tab| tab.is_current).count(), 1);
        for tab in first.iter().filter(|tab| !["Learn", "Teach"].contains(&tab.label)) {
            let expected = first.iter().map(|other| Tab { is_current: other == tab, ..other.clone() });
            assert_eq!(tabs(&Link::parse(&tab.fragment)), Vec::from_iter(expected));
        }
    }
    assert_eq!([doors, tabs].map(|links| links(&Link::parse("/scramble?list=x"))), [[], []]);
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
        ("/scramble?from=daily", Route::Daily),
        ("/scramble?from=dictionary", Route::Scramble),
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
