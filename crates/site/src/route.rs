//! Each page's address, title and place in the navigation.
//!
//! yew-router's `HashRouter` is not used. It throws on a link that has lost its slash, such as `#nim`, and cannot
//! choose a page by its parameters, as `#/hangman?list=…` needs.

use strum::VariantArray;

use crate::Program;

/// A page of the site. Tabs stand in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Route {
    Home,
    Learn,
    Teach,
    Hangman,
    HangmanAlone,
    HangmanRecords,
    HangmanList,
    SendAWord,
    Scramble,
    Daily,
    ScrambleList,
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
    WordLists,
    Class,
    Data,
    NotFound,
}

/// Where a page stands in the navigation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// It is one of the three ways in, with this label.
    Door(&'static str),
    /// It has a tab with this label among the program's.
    Tab(Program, &'static str),
    /// It counts as the program's first tab.
    InFirstTab(Program),
    /// It belongs to the program but shows no navigation, as a pupil on a list needs nothing else.
    Homework(Program),
    /// It has a tab with this label behind a door. Behind Learn, the link's `program` says what it is about.
    Behind(Route, &'static str),
    Apart,
}

struct Page {
    /// Such as `nim/ladder`.
    path: &'static str,
    /// Where pages share a path, a link leads to this one if it has any of these. One may name its value too.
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
        use Place::{Apart, Behind, Door, Homework, InFirstTab, Tab};
        use Program::{Elevator, Hangman, Matrix, Nim, Rle, Scramble};
        match self {
            Self::Home => page("", "Six classics to play and to program", Door("Play")),
            Self::Learn => page("learn", "Learn", Door("Learn")),
            Self::Teach => page("teach", "Teach", Door("Teach")),
            Self::Hangman => page("hangman", "Hangman", Tab(Hangman, "Hangman")),
            Self::HangmanAlone => page("hangman/alone", "Hangman", InFirstTab(Hangman)),
            Self::HangmanRecords => page("hangman/scores", "Hangman records", Tab(Hangman, "Records")),
            Self::HangmanList => {
                Page { parameters: &["list", "play", "run", "word"], ..page("hangman", "Hangman", Homework(Hangman)) }
            }
            Self::SendAWord => Page { parameters: &["send"], ..page("hangman", "Hangman", InFirstTab(Hangman)) },
            Self::Scramble => page("scramble", "Word scramble", Tab(Scramble, "Scramble")),
            Self::Daily => {
                Page { parameters: &["from=daily"], ..page("scramble", "Today’s words", Tab(Scramble, "Daily")) }
            }
            Self::ScrambleList => {
                Page { parameters: &["list", "play", "run"], ..page("scramble", "Word scramble", Homework(Scramble)) }
            }
            Self::Nim => page("nim", "Nim", Tab(Nim, "Nim")),
            Self::Ladder => page("nim/ladder", "Nim ladder", Tab(Nim, "Ladder")),
            Self::Elevator => page("elevator", "Elevator", Tab(Elevator, "Elevator")),
            Self::Rush => page("elevator/rush", "Rush hour", Tab(Elevator, "Rush hour")),
            Self::Rle => page("rle", "Run-length encoding", Tab(Rle, "Text")),
            Self::Picture => page("rle/picture", "A picture in runs", Tab(Rle, "Picture")),
            Self::Matrix => page("matrix", "Matrix rotation", Tab(Matrix, "Matrix rotation")),
            Self::Assignment => page("assignment", "The assignment", Behind(Self::Learn, "Task")),
            Self::Practice => page("practice", "Practice", Behind(Self::Learn, "Practice")),
            Self::TestCases => page("tests", "Test your program", Behind(Self::Learn, "Test")),
            Self::WordLists => page("words", "Your word lists", Behind(Self::Teach, "Lists")),
            Self::Class => page("class", "Class results", Behind(Self::Teach, "Markbook")),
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
        match self.page().parameters {
            [pair] if pair.contains('=') => format!("/{}?{pair}", self.path()),
            _ => format!("/{}", self.path()),
        }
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
            Place::Tab(program, _) | Place::InFirstTab(program) | Place::Homework(program) => Some(program),
            Place::Door(_) | Place::Behind(..) | Place::Apart => None,
        }
    }
}
