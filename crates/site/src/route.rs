//! Each page's address, title and place in the navigation.
//!
//! yew-router's `HashRouter` is not used. It throws on a link that has lost its slash, such as `#nim`, and cannot
//! choose a page by its parameters, as `#/hangman?list=…` needs.

use strum::VariantArray;

use crate::Program;

/// A page of the site. A program's tabs stand in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Route {
    Home,
    Hangman,
    HangmanAlone,
    HangmanRecords,
    HangmanList,
    SendAWord,
    Scramble,
    ScrambleList,
    WordLists,
    Class,
    Nim,
    Ladder,
    Elevator,
    Rush,
    Rle,
    Picture,
    Matrix,
    Assignment,
    Practice,
    TestCases,
    Data,
    NotFound,
}

/// Where a page stands in the navigation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// It belongs to no program.
    Apart,
    /// It has a tab with this label among the program's.
    Tab(Program, &'static str),
    /// It counts as the program's first tab.
    InFirstTab(Program),
    /// It belongs to the program but shows no tabs, as a pupil on a list needs nothing else.
    WithoutTabs(Program),
    /// Every program has a tab with this label. The link's `program` says whose it is.
    SharedTab(&'static str),
    /// It is reached from a page that has a shared tab.
    Under(Route),
}

struct Page {
    /// Such as `nim/ladder`.
    path: &'static str,
    /// Where pages share a path, a link leads to this one if it has any of these.
    parameters: &'static [&'static str],
    title: &'static str,
    place: Place,
}

const fn page(path: &'static str, title: &'static str, place: Place) -> Page {
    Page { path, parameters: &[], title, place }
}

impl Route {
    pub const ALL: &[Self] = Self::VARIANTS;

    const fn page(self) -> Page {
        use Place::{Apart, InFirstTab, SharedTab, Tab, Under, WithoutTabs};
        use Program::{Elevator, Hangman, Matrix, Nim, Rle, Scramble};
        match self {
            Self::Home => page("", "Six classics to play and to program", Apart),
            Self::Hangman => page("hangman", "Hangman", Tab(Hangman, "Play")),
            Self::HangmanAlone => page("hangman/alone", "Hangman", InFirstTab(Hangman)),
            Self::HangmanRecords => page("hangman/scores", "Hangman records", Tab(Hangman, "Records")),
            Self::HangmanList => Page {
                parameters: &["list", "play", "run", "word"],
                ..page("hangman", "Hangman", WithoutTabs(Hangman))
            },
            Self::SendAWord => Page { parameters: &["send"], ..page("hangman", "Hangman", InFirstTab(Hangman)) },
            Self::Scramble => page("scramble", "Word scramble", Tab(Scramble, "Play")),
            Self::ScrambleList => Page {
                parameters: &["list", "play", "run"],
                ..page("scramble", "Word scramble", WithoutTabs(Scramble))
            },
            Self::WordLists => page("words", "Your word lists", Tab(Scramble, "Lists")),
            Self::Class => page("class", "Class results", Tab(Scramble, "Class")),
            Self::Nim => page("nim", "Nim", Tab(Nim, "Play")),
            Self::Ladder => page("nim/ladder", "Nim ladder", Tab(Nim, "Ladder")),
            Self::Elevator => page("elevator", "Elevator", Tab(Elevator, "Ride")),
            Self::Rush => page("elevator/rush", "Rush hour", Tab(Elevator, "Rush hour")),
            Self::Rle => page("rle", "Run-length encoding", Tab(Rle, "Text")),
            Self::Picture => page("rle/picture", "A picture in runs", Tab(Rle, "Picture")),
            Self::Matrix => page("matrix", "Matrix rotation", Tab(Matrix, "Turn")),
            Self::Assignment => page("assignment", "The assignment", SharedTab("Assignment")),
            Self::Practice => page("practice", "Practice", SharedTab("Practice")),
            Self::TestCases => page("tests", "Test your program", Under(Self::Assignment)),
            Self::Data => page("data", "Your data", Apart),
            Self::NotFound => page("not-found", "Page not found", Apart),
        }
    }

    /// The page for a link's `path`. `has` says whether the link has a parameter of some name.
    pub fn find(path: &str, has: impl Fn(&str) -> bool) -> Self {
        let path = if ["rle/practice", "matrix/practice"].contains(&path) { Self::Practice.path() } else { path };
        let fits = |route: &Self| {
            let page = route.page();
            page.path == path && (page.parameters.is_empty() || page.parameters.iter().any(|name| has(name)))
        };
        // A page that needs a parameter is listed after the one that needs none.
        Self::ALL.iter().copied().rfind(fits).unwrap_or(Self::NotFound)
    }

    /// What follows `#/`, such as `nim/ladder`.
    pub const fn path(self) -> &'static str {
        self.page().path
    }

    /// What follows `#`, such as `/nim/ladder`.
    pub fn fragment(self) -> String {
        format!("/{}", self.path())
    }

    pub const fn title(self) -> &'static str {
        self.page().title
    }

    pub const fn place(self) -> Place {
        self.page().place
    }

    /// The program that it belongs to, if that is always the same one.
    pub fn program(self) -> Option<Program> {
        match self.place() {
            Place::Tab(program, _) | Place::InFirstTab(program) | Place::WithoutTabs(program) => Some(program),
            Place::Apart | Place::SharedTab(_) | Place::Under(_) => None,
        }
    }
}
