//! The words and links of the home page.

use crate::Route;

pub const SENTENCE: &str = "Play them, see how they work, or set them for a class.";
pub const ABOUT_DAILIES: &str = "New every day";

pub const DAILY_WORD: &str = "/scramble?from=daily";
pub const DAILY_RUSH: &str = "/elevator/rush?level=daily";

/// What the home page offers to one kind of visitor.
#[derive(Debug)]
pub struct Audience {
    pub title: &'static str,
    pub sentence: &'static str,
    /// The page and the label of each.
    pub links: [(Route, &'static str); 2],
}

pub const AUDIENCES: [Audience; 3] = [
    Audience {
        title: "For players",
        sentence: "Win three stars on each of 24 levels.",
        links: [(Route::Ladder, "The ladder"), (Route::Rush, "Rush hour")],
    },
    Audience {
        title: "For students",
        sentence: "Read each assignment, step through its code, and check your own.",
        links: [(Route::TestCases, "Test cases"), (Route::Practice, "Practice")],
    },
    Audience {
        title: "For teachers",
        sentence: "Send your own words as a link, and get the homework back.",
        links: [(Route::WordLists, "Word lists"), (Route::Class, "Class results")],
    },
];
