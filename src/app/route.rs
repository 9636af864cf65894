//! The pages that an address can name.
//!
//! yew-router's `HashRouter` is not used. It throws on a link that has lost its slash, such as `#nim`, and cannot
//! choose a page by its parameters, as `#/hangman?list=…` needs.

use super::{Link, site};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Route {
    Home,
    Hangman(Hangman),
    Scramble(Scramble),
    Nim(Nim),
    Elevator(Elevator),
    Rle(Rle),
    Matrix(Matrix),
    Assignment,
    TestCases,
    Data,
    NotFound,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hangman {
    Match,
    Alone,
    Records,
    List,
    SendAWord,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scramble {
    Puzzle,
    List,
    WordLists,
    Class,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Nim {
    Game,
    Ladder,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Elevator {
    Ride,
    Rush,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rle {
    Text,
    Picture,
    ByHand,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Matrix {
    Tool,
    ByHand,
}

impl Route {
    pub fn of(link: &Link) -> Self {
        match site::page_at(&link.route, |name| link.has(name)) {
            Some((_, page)) => page.id,
            None if link.route.is_empty() => Self::Home,
            None => Self::NotFound,
        }
    }

    pub fn title(self) -> &'static str {
        match self.listed() {
            Some((_, page)) => page.title,
            None if self == Self::Home => site::HOME_TITLE,
            None => "Page not found",
        }
    }

    /// The path of its section's first page, which is also the class that gives it its accent colour.
    pub fn section(self) -> Option<&'static str> {
        self.listed().map(|(first, _)| first.route)
    }

    fn listed(self) -> Option<(&'static site::Page, &'static site::Page)> {
        site::pages().find(|(_, page)| page.id == self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_link_has_its_page() {
        for (fragment, route) in [
            ("", Route::Home),
            ("/", Route::Home),
            ("/?code=off", Route::Home),
            ("/hangman", Route::Hangman(Hangman::Match)),
            ("/hangman?step=3", Route::Hangman(Hangman::Match)),
            ("/hangman/scores", Route::Hangman(Hangman::Records)),
            ("/hangman?list=x", Route::Hangman(Hangman::List)),
            ("/hangman?word=x", Route::Hangman(Hangman::List)),
            ("/hangman?run=x", Route::Hangman(Hangman::List)),
            ("/hangman?play=own", Route::Hangman(Hangman::List)),
            ("/hangman?send=word", Route::Hangman(Hangman::SendAWord)),
            ("/scramble?from=daily", Route::Scramble(Scramble::Puzzle)),
            ("/scramble?list=x", Route::Scramble(Scramble::List)),
            ("/words", Route::Scramble(Scramble::WordLists)),
            ("nim", Route::Nim(Nim::Game)),
            ("//nim/ladder/?level=2", Route::Nim(Nim::Ladder)),
            ("/elevator", Route::Elevator(Elevator::Ride)),
            ("/elevator/rush", Route::Elevator(Elevator::Rush)),
            ("/rle?text=%", Route::Rle(Rle::Text)),
            ("/rle/picture", Route::Rle(Rle::Picture)),
            ("/rle/practice", Route::Rle(Rle::ByHand)),
            ("/matrix", Route::Matrix(Matrix::Tool)),
            ("/matrix/practice", Route::Matrix(Matrix::ByHand)),
            ("/assignment?program=nim", Route::Assignment),
            ("/tests", Route::TestCases),
            ("/nim/x", Route::NotFound),
        ] {
            assert_eq!(Route::of(&Link::parse(fragment)), route, "{fragment}");
        }
    }
}
