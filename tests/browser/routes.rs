//! The router: each link opens its own page, under its title and its tab.

use gloo::utils::document;
use site::Route;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{app::Site, clear_storage};

/// A link to each page, its title and its current tab, and words that no other page with that title has.
const PAGES: [[&str; 4]; 23] = [
    ["/learn", "Learn", "Learn", "Assignments"],
    ["/teach", "Teach", "Teach", "Markbook"],
    ["/hangman", "Hangman", "Hangman", "Start match"],
    ["/hangman/alone", "Hangman", "Hangman", "Streak"],
    ["/hangman/scores", "Hangman records", "Records", "Import scores"],
    ["/hangman?list=Cm94CQou", "Hangman", "", "Word 1 of 1"],
    ["/hangman?send=word", "Hangman", "Hangman", "Whoever opens the link"],
    ["/scramble", "Word scramble", "Scramble", "Level and category"],
    ["/scramble?from=daily", "Today’s words", "Daily", "Your days"],
    ["/words", "Your word lists", "Lists", "Try an example"],
    ["/scramble?list=Cm94CQou", "Word scramble", "", "Word 1 of 1"],
    ["/nim", "Nim", "Nim", "Opponent"],
    ["/nim/ladder", "Nim ladder", "Ladder", "Level 1"],
    ["/elevator", "Elevator", "Elevator", "Fire alarm"],
    ["/elevator/rush", "Rush hour", "Rush hour", "Level 1"],
    ["/rle", "Run-length encoding", "Text", "Decode"],
    ["/rle/picture", "A picture in runs", "Picture", "Paint with"],
    ["/matrix", "Matrix rotation", "Matrix rotation", "Half turn"],
    ["/practice", "Practice", "Practice", "Question 1"],
    ["/assignment?program=nim", "The assignment", "Task", "Specification"],
    ["/class", "Class results", "Markbook", "Replies"],
    ["/data", "Your data", "", "Back up everything"],
    ["/tests", "Test your program", "Test", "Download cases"],
];

#[wasm_bindgen_test]
async fn every_listed_page_opens_under_its_title_and_its_tab() {
    assert_eq!(PAGES.len(), Route::ALL.len() - [Route::Home, Route::NotFound].len());
    for [link, title, tab, sign] in PAGES {
        clear_storage();
        let site = Site::open(link).await;
        assert!(!site.text("h1").is_empty(), "{link}");
        assert_eq!(document().title(), format!("{title} · Chalkbox"));
        assert_eq!(site.text_if_any("header [aria-current]").unwrap_or_default(), tab, "{link}");
        let namesakes = PAGES.iter().filter(|page| page[1] == title);
        let signs: Vec<&str> = namesakes.map(|page| page[3]).filter(|sign| site.text("main").contains(sign)).collect();
        assert_eq!(signs, [sign], "{link}");
    }
}
