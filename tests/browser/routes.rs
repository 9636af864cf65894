//! The router: each link opens its own page, under its title and its program.

use gloo::utils::document;
use site::Route;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{app::Site, clear_storage};

/// A link to each page, its heading and its program, and words that no other page with that heading has.
const PAGES: [[&str; 4]; 21] = [
    ["/hangman", "Hangman", "Hangman", "Start match"],
    ["/hangman/alone", "Hangman", "Hangman", "Streak"],
    ["/hangman/scores", "Hangman records", "Hangman", "Import scores"],
    ["/hangman?list=Cm94CQou", "Hangman", "Hangman", "Word 1 of 1"],
    ["/hangman?send=word", "Hangman", "Hangman", "Whoever opens the link"],
    ["/scramble", "Word scramble", "Word scramble", "Level and category"],
    ["/words", "Your word lists", "Word scramble", "List name"],
    ["/scramble?list=Cm94CQou", "Word scramble", "Word scramble", "Word 1 of 1"],
    ["/nim", "Nim", "Nim", "Opponent"],
    ["/nim/ladder", "Nim ladder", "Nim", "Level 1"],
    ["/elevator", "Elevator", "Elevator", "Fire alarm"],
    ["/elevator/rush", "Rush hour", "Elevator", "Level 1"],
    ["/rle", "Run-length encoding", "Run-length encoding", "Decode"],
    ["/rle/picture", "A picture in runs", "Run-length encoding", "Paint with"],
    ["/rle/practice", "Practise run-length encoding", "Run-length encoding", "Your answer"],
    ["/matrix", "Matrix rotation", "Matrix rotation", "Half turn"],
    ["/matrix/practice", "Practise turning a matrix", "Matrix rotation", "Your answer"],
    ["/assignment?program=nim", "The assignment", "Nim", "Specification"],
    ["/class", "Class results", "Word scramble", "Replies"],
    ["/data", "Your data", "", "Back up everything"],
    ["/tests", "Test your program", "Run-length encoding", "Seed 1"],
];

#[wasm_bindgen_test]
async fn every_listed_page_opens_under_its_title_and_its_program() {
    assert_eq!(PAGES.len(), Route::ALL.len() - [Route::Home, Route::NotFound].len());
    for [link, title, program, sign] in PAGES {
        clear_storage();
        let site = Site::open(link).await;
        assert!(site.text("h1").to_lowercase().ends_with(&title.to_lowercase()), "{link}");
        assert_eq!(document().title(), format!("{title} · Chalkbox"));
        assert_eq!(site.text_if_any("header [aria-current]").unwrap_or_default(), program, "{link}");
        let namesakes = PAGES.iter().filter(|page| page[1] == title);
        let signs: Vec<&str> = namesakes.map(|page| page[3]).filter(|sign| site.text("main").contains(sign)).collect();
        assert_eq!(signs, [sign], "{link}");
    }
}
