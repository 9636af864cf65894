use games::words::{ValidWords, Word, WordError, WordList};
use test_support::entry;
use text::spreadsheet::spreadsheet_row;

#[test]
fn a_word_ignores_case_and_accents_and_keeps_them() {
    let word = Word::parse(" Crème brûlée ").unwrap();
    assert_eq!((word.as_str(), word.folded().as_str(), word.letter_count()), ("Crème brûlée", "cremebrulee", 11));
    assert_eq!(Word::parse("e\u{301}te\u{301}").unwrap().glyphs().len(), 3);
    assert_eq!(Word::parse("Łódź").unwrap().folded(), "lodz");
    assert_eq!(Word::parse("R2D2"), Err(WordError::NotALetter('2')));
    assert_eq!(Word::parse(&"a".repeat(31)), Err(WordError::Length(31)));
}

#[test]
fn a_link_hides_its_answers_and_is_whole_or_refused() {
    let link = WordList { name: String::new(), entries: vec![entry("apple"), entry("pear")] }.to_link().unwrap();
    assert!(!link.contains("apple"));
    assert!((0..link.len()).all(|len| WordList::from_link(&link[..len]).is_none()));
    assert_eq!(WordList { name: String::new(), entries: vec![entry("apple"); 5000] }.to_link(), None);
}

#[test]
fn no_cell_becomes_a_formula() {
    let cells = ["=1+1", "@a", "-x", "-2", "a,\"b\"", "a;=1"].map(String::from);
    assert_eq!(spreadsheet_row(&cells, ","), "'=1+1,'@a,'-x,-2,\"a,\"\"b\"\"\",\"a;'=1\"\r\n");
}

#[test]
fn a_damaged_list_of_valid_words_is_refused() {
    for damaged in ["<!doctype html>\n", "0coat4s", "coat\n"] {
        assert_eq!(ValidWords::decode(damaged), None);
    }
}
