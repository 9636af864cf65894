use chalkbox::games::{
    encoding::{EncodingError, decode},
    text::spreadsheet_row,
    words::{
        ValidWords, Word, WordError, WordList,
        reader::{ListError, MAX_BYTES, MAX_ENTRIES, read},
    },
};

use crate::support::{assert_says, cases, dice, entry, jumble, text};

fn pairs(text: &str) -> Vec<[String; 2]> {
    read(text).unwrap().entries.into_iter().map(|entry| [entry.word.as_str().into(), entry.hint]).collect()
}

fn numbered_words(count: usize) -> String {
    let word = |n: usize| format!("{n:05}").bytes().map(|digit| char::from(digit - b'0' + b'a')).collect::<String>();
    (0..count).map(|n| word(n) + "\n").collect()
}

#[test]
fn a_word_ignores_case_and_accents_and_keeps_them() {
    let word = Word::parse(" Crème brûlée ").unwrap();
    assert_eq!((word.as_str(), word.folded().as_str(), word.letter_count()), ("Crème brûlée", "cremebrulee", 11));
    assert_eq!(Word::parse("e\u{301}te\u{301}").unwrap().glyphs().len(), 3);
    assert_eq!(Word::parse("Łódź").unwrap().folded(), "lodz");
    assert_eq!(Word::parse("cœur"), Err(WordError::NotALetter('œ')));
    assert_eq!(Word::parse(&"a".repeat(31)), Err(WordError::Length(31)));
}

#[test]
fn every_ordinary_form_gives_the_same_entries() {
    for case in cases("words", "same_list") {
        let expected = [["apple", "a red, round fruit"], ["café", "a place to drink"], ["ice cream", "a cold treat"]];
        assert_eq!(pairs(case.as_str().unwrap()), expected, "{case}");
    }
    for case in cases("words", "entries") {
        assert_eq!(serde_json::json!(pairs(text(&case, "input"))), case["entries"]);
    }
}

#[test]
fn says_why_a_line_or_a_list_is_left_out() {
    for case in cases("words", "skipped") {
        let reading = read(text(&case, "input")).unwrap();
        let skipped = reading.skipped.last().unwrap();
        assert_eq!((reading.entries.len(), &case["line"]), (1, &skipped.line.into()), "{case}");
        assert_says(&skipped.reason, &case);
    }
    for case in cases("words", "refused") {
        assert_says(read(text(&case, "input")).unwrap_err(), &case);
    }
}

#[test]
fn refuses_past_the_limits() {
    assert_eq!(read(&numbered_words(MAX_ENTRIES)).unwrap().entries.len(), MAX_ENTRIES);
    assert_eq!(read(&numbered_words(MAX_ENTRIES + 1)), Err(ListError::TooMany));
    assert_eq!(read(&"a".repeat(MAX_BYTES + 1)), Err(ListError::TooLarge));
}

#[test]
fn arbitrary_text_gives_only_entries_that_a_link_can_carry() {
    let pieces = [
        "cat", "é", "word", "hint", ",", ";", "\t", ":", " - ", " (", "\"", "\"\"", "\n", "\r", " ", "1.", "|",
        "\u{a0}",
    ];
    let mut dice = dice();
    for _ in 0..5000 {
        let entries = read(&jumble(&mut dice, &pieces, 16)).map(|reading| reading.entries).unwrap_or_default();
        let list = WordList { name: "Week 1".into(), entries };
        assert_eq!(WordList::from_link(&list.to_link().unwrap()), Some(list).filter(|list| !list.entries.is_empty()));
    }
}

#[test]
fn a_link_hides_its_answers_and_is_whole_or_refused() {
    let link = WordList { name: String::new(), entries: vec![entry("apple"), entry("pear")] }.to_link().unwrap();
    assert!(!link.contains("apple"));
    assert!((0..link.len()).all(|len| WordList::from_link(&link[..len]).is_none()));
    assert_eq!(WordList { name: String::new(), entries: vec![entry("apple"); 1000] }.to_link(), None);
}

#[test]
fn reads_the_encodings_that_people_save_in() {
    let text = "café – 5€";
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for marked in [text.to_string(), format!("\u{feff}{text}")] {
        assert_eq!(decode(marked.as_bytes()).unwrap(), text);
        assert_eq!(decode(&utf16(&marked, u16::to_le_bytes)).unwrap(), text);
        assert_eq!(decode(&utf16(&marked, u16::to_be_bytes)).unwrap(), text);
    }
    assert_eq!(decode(b"caf\xe9 \x96 5\x80").unwrap(), text);
    assert_eq!(decode(b"PK\x03\x04"), Err(EncodingError::Document));
    assert_eq!(decode(b"\x89PNG\0\0"), Err(EncodingError::Binary));
    assert_eq!(decode(b"\xff\xfea"), Err(EncodingError::Damaged));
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
