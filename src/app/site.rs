//! The title, the pages and the drawing of each program. The header, the home page and the routes are made from it.

use super::route::{Elevator, Hangman, Matrix, Nim, Rle, Route, Scramble};
use crate::rules::Program;

pub const HOME_TITLE: &str = "Six classics to play and to program";

pub const HOME_SENTENCE: &str = "Play them, see how they work, or set them for a class.";
pub const ABOUT_DAILIES: &str = "New every day";

/// Where the build puts the whole dictionary, as one file.
pub const DICTIONARY: &str = "words/dictionary.txt";

/// The folder of the complete programs.
pub const CODE: &str = "programs";
/// The attribute of a page whose build has left that folder out.
pub const WITHOUT_CODE: &str = "data-without-code";

#[derive(Debug)]
pub struct Page {
    /// What follows `#/`.
    pub route: &'static str,
    /// If there are any, it is the route's page only for a link that has one of these.
    pub parameters: &'static [&'static str],
    pub title: &'static str,
    pub(crate) id: Route,
}

/// How the site shows a program.
#[derive(Debug)]
pub struct Entry {
    /// Its route is also the class that gives the program its accent colour.
    pub page: Page,
    pub more_pages: &'static [Page],
    /// The part of its title that fits under its drawing on a phone.
    pub short_title: &'static str,
    pub sentence: &'static str,
    /// Its line drawing on a 64 × 64 grid: the part in chalk, and the part in its accent colour.
    pub drawing: [&'static str; 2],
}

pub fn programs() -> impl Iterator<Item = &'static Entry> {
    Program::ALL.iter().map(|program| match program {
        Program::Hangman => &HANGMAN,
        Program::Scramble => &SCRAMBLE,
        Program::Nim => &NIM,
        Program::Elevator => &ELEVATOR,
        Program::Rle => &RLE,
        Program::Matrix => &MATRIX,
    })
}

/// The title of the program that has this route.
pub fn title_of(program: &str) -> &'static str {
    programs().find(|known| known.page.route == program).map_or("", |known| known.page.title)
}

/// Every page, with the first page of its section. A section is a program, or a page that serves them all.
pub fn pages() -> impl Iterator<Item = (&'static Page, &'static Page)> {
    let section = |program: &'static Entry| {
        [&program.page].into_iter().chain(program.more_pages).map(move |page| (&program.page, page))
    };
    programs().flat_map(section).chain([&ASSIGNMENT, &TEST_CASES, &DATA].map(|page| (page, page)))
}

/// The page for a route, given a test of which parameters its link has.
pub fn page_at(route: &str, has: impl Fn(&str) -> bool) -> Option<(&'static Page, &'static Page)> {
    pages()
        .filter(|(_, page)| {
            page.route == route && (page.parameters.is_empty() || page.parameters.iter().any(|name| has(name)))
        })
        .last()
}

pub const HANGMAN_RUN: Page = Page {
    route: "hangman",
    parameters: &["list", "play", "run", "word"],
    title: "Hangman",
    id: Route::Hangman(Hangman::List),
};
pub const SEND_A_WORD: Page =
    Page { route: "hangman", parameters: &["send"], title: "Hangman", id: Route::Hangman(Hangman::SendAWord) };
pub const SCRAMBLE_RUN: Page = Page {
    route: "scramble",
    parameters: &["list", "play", "run"],
    title: "Word scramble",
    id: Route::Scramble(Scramble::List),
};
pub(crate) const ALONE: Page =
    Page { route: "hangman/alone", parameters: &[], title: "Hangman", id: Route::Hangman(Hangman::Alone) };
pub const RECORDS: Page =
    Page { route: "hangman/scores", parameters: &[], title: "Hangman records", id: Route::Hangman(Hangman::Records) };
pub const WORD_LISTS: Page =
    Page { route: "words", parameters: &[], title: "Your word lists", id: Route::Scramble(Scramble::WordLists) };

pub(crate) const ASSIGNMENT: Page =
    Page { route: "assignment", parameters: &[], title: "The assignment", id: Route::Assignment };
pub(crate) const CLASS: Page =
    Page { route: "class", parameters: &[], title: "Class results", id: Route::Scramble(Scramble::Class) };
pub(crate) const DATA: Page = Page { route: "data", parameters: &[], title: "Your data", id: Route::Data };
pub const TEST_CASES: Page = Page { route: "tests", parameters: &[], title: "Test your program", id: Route::TestCases };
pub const PICTURE: Page =
    Page { route: "rle/picture", parameters: &[], title: "A picture in runs", id: Route::Rle(Rle::Picture) };
pub const RLE_BY_HAND: Page =
    Page { route: "rle/practice", parameters: &[], title: "Practise run-length encoding", id: Route::Rle(Rle::ByHand) };
pub const MATRIX_BY_HAND: Page = Page {
    route: "matrix/practice",
    parameters: &[],
    title: "Practise turning a matrix",
    id: Route::Matrix(Matrix::ByHand),
};

pub const LADDER: Page =
    Page { route: "nim/ladder", parameters: &[], title: "Nim ladder", id: Route::Nim(Nim::Ladder) };
pub const RUSH: Page =
    Page { route: "elevator/rush", parameters: &[], title: "Rush hour", id: Route::Elevator(Elevator::Rush) };

/// The links to the puzzles of the day.
pub const DAILY_WORD: &str = "/scramble?from=daily";
pub const DAILY_RUSH: &str = "/elevator/rush?level=daily";

/// What the home page offers to one kind of visitor.
#[derive(Debug)]
pub struct Audience {
    pub title: &'static str,
    pub sentence: &'static str,
    /// The route and the label of each.
    pub links: [(&'static str, &'static str); 2],
}

pub const AUDIENCES: [Audience; 3] = [
    Audience {
        title: "For players",
        sentence: "Win three stars on each of 24 levels.",
        links: [(LADDER.route, "The ladder"), (RUSH.route, "Rush hour")],
    },
    Audience {
        title: "For students",
        sentence: "Read each assignment, step through its code, and check your own.",
        links: [(TEST_CASES.route, "Test cases"), (RLE_BY_HAND.route, "Practice")],
    },
    Audience {
        title: "For teachers",
        sentence: "Send your own words as a link, and get the homework back.",
        links: [(WORD_LISTS.route, "Word lists"), (CLASS.route, "Class results")],
    },
];

pub const HANGMAN: Entry = Entry {
    page: Page { route: "hangman", parameters: &[], title: "Hangman", id: Route::Hangman(Hangman::Match) },
    more_pages: &[ALONE, RECORDS, HANGMAN_RUN, SEND_A_WORD],
    short_title: "Hangman",
    sentence: "Find the secret word before your lives run out. Play alone or with friends.",
    drawing: [
        "M6 58h28M16 58V6h28v8M16 18 28 6M42 58h6m5 0h6",
        "M44 14a6 6 0 1 0 .01 0M44 26v13m-8-4 8-5 8 5M37 49l7-10 7 10",
    ],
};

pub const SCRAMBLE: Entry = Entry {
    page: Page { route: "scramble", parameters: &[], title: "Word scramble", id: Route::Scramble(Scramble::Puzzle) },
    more_pages: &[WORD_LISTS, CLASS, SCRAMBLE_RUN],
    short_title: "scramble",
    sentence: "Put the letters back in order. Play our words, or a list of your own.",
    drawing: [
        "M3 27l24-4 4 24-24 4zM37 25l24 3-3 24-24-3zM19 15q13-12 26 1m0 0 .500-7M45 16l-7-.500",
        "M13 44l3-14 7 12m-9-3 7-1M45 32l-2 12q9 2 9-2t-7-4q8 0 7-3t-7-3",
    ],
};

pub const NIM: Entry = Entry {
    page: Page { route: "nim", parameters: &[], title: "Nim", id: Route::Nim(Nim::Game) },
    more_pages: &[LADDER],
    short_title: "Nim",
    sentence: "Take one stone or two, but never the last. Find the trick, then climb the ladder.",
    drawing: [
        "M4 52c0-9 17-9 17 0s-17 7-17 0M24 52c0-10 17-8 17 0s-17 8-17 0M44 52c0-9 16-9 16 0s-16 7-16 0\
             M14 37c0-9 17-9 17 0s-17 7-17 0M34 37c0-10 17-8 17 0s-17 8-17 0",
        "M24 19c0-9 17-9 17 0s-17 8-17 0M19 10l-4-4M32 7V2M45 10l4-4",
    ],
};

pub const ELEVATOR: Entry = Entry {
    page: Page { route: "elevator", parameters: &[], title: "Elevator", id: Route::Elevator(Elevator::Ride) },
    more_pages: &[RUSH],
    short_title: "Elevator",
    sentence: "Ride a hundred floors, pull the fire alarm, and beat the machine at rush hour.",
    drawing: ["M5 59h54M13 59V21h38v38M32 21v38M20 33v12M44 33v12", "M19 14l5-9 5 9zM35 5l5 9 5-9z"],
};

pub const RLE: Entry = Entry {
    page: Page { route: "rle", parameters: &[], title: "Run-length encoding", id: Route::Rle(Rle::Text) },
    more_pages: &[PICTURE, RLE_BY_HAND],
    short_title: "encoding",
    sentence: "Squeeze repeats out of text or a file, with every bit counted.",
    drawing: [
        "M4 8h11v12H4zM19 8h11v12H19zM34 8h11v12H34zM49 8h11v12H49zM32 26v9m-5-4 5 5 5-5",
        "M16 43h13v14H16zM44 58V42l-9 11h13",
    ],
};

pub const MATRIX: Entry = Entry {
    page: Page { route: "matrix", parameters: &[], title: "Matrix rotation", id: Route::Matrix(Matrix::Tool) },
    more_pages: &[MATRIX_BY_HAND],
    short_title: "Matrix",
    sentence: "Paste a grid of numbers, turn it, and follow any cell to its new place.",
    drawing: ["M7 21h36v36H7zM19 21v36M31 21v36M7 33h36M7 45h36", "M28 9c16-4 27 7 26 23m-6-6 6 7 7-6M11 29l4-4"],
};
