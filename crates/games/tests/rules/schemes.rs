//! Run-length encoding as schools write it: styles, bits and pictures.

use games::rle::{Binary, MAX_INPUT_BYTES, Notation, Numbering, Scheme, Style, TooLarge, picture::Picture};
use rand::Rng;
use serde_json::Value;
use test_support::{assert_says, cases, dice, jumble, text};

const PIECES: [&str; 22] = [
    "A",
    "AAAAAAAAAAA",
    "0",
    "1",
    "00000",
    "\\",
    " ",
    "\u{a0}",
    "\n",
    "\r",
    "\t",
    "s",
    ",",
    "(",
    ")",
    "[",
    "]",
    "'",
    "\"",
    "é",
    "😀",
    "\u{301}",
];

fn all_schemes() -> impl Iterator<Item = Scheme> {
    Style::ALL.into_iter().flat_map(|style| Notation::ALL.map(|notation| Scheme { style, ..notation.into() }))
}

fn scheme_of(case: &Value) -> Scheme {
    let bits = |key: &str| case[key].as_u64().map(|bits| bits as u32);
    Scheme {
        style: Style::ALL.into_iter().find(|style| case["style"] == style.name()).unwrap_or_default(),
        notation: Notation { count_first: case["count_first"] == true, omit_ones: case["omit_ones"] == true },
        value_bits: bits("value_bits"),
        count_bits: bits("count_bits"),
    }
}

#[test]
fn writes_and_reads_each_style() {
    for case in cases("rle", "styles") {
        assert_eq!(scheme_of(&case).encode(text(&case, "input")).unwrap(), text(&case, "output"));
        assert_eq!(scheme_of(&case).decode(text(&case, "output")).unwrap(), text(&case, "input"));
    }
}

#[test]
fn reads_a_style_as_people_type_it_or_names_the_fault() {
    for case in cases("rle", "typed") {
        match scheme_of(&case).decode(text(&case, "input")) {
            Ok(plain) => assert_eq!(case["output"], plain, "{case}"),
            Err(refusal) => assert_says(refusal, &case),
        }
    }
}

#[test]
fn every_scheme_round_trips_any_text_and_survives_any_other() {
    let mut dice = dice();
    for _ in 0..1000 {
        let (plain, count_bits) = (jumble(&mut dice, &PIECES, 12), [None, Some(1), Some(3)][dice.gen_range(0..3)]);
        for scheme in all_schemes().map(|scheme| Scheme { count_bits, ..scheme }) {
            let encoded = scheme.encode(&plain).unwrap();
            assert_eq!(scheme.decode(&encoded).unwrap(), plain, "{scheme:?} {encoded:?}");
            assert!(scheme.runs(&encoded).all(|(run, _)| run.count <= scheme.longest_run()));
            assert!(scheme.style == Style::Plain || plain.contains('\\') || !encoded.contains("\\0"));
            assert_eq!(scheme.decode(&plain).map(|text| text.len()), scheme.decoded_len(&plain));
        }
    }
}

#[test]
#[ignore = "it is slow, and scripts/test rules runs it"]
fn a_style_refuses_to_write_more_than_it_can_read() {
    let scheme = Scheme { style: Style::Brackets, ..Scheme::default() };
    assert_eq!(scheme.encode(&"ab".repeat(MAX_INPUT_BYTES / 2)), Err(TooLarge::Output));
}

#[test]
fn counts_and_writes_the_bits() {
    for case in cases("rle", "bits") {
        let scheme = scheme_of(&case);
        let encoded = scheme.encode(text(&case, "input")).unwrap();
        match Binary::of(&encoded, scheme) {
            Ok(binary) => {
                assert_eq!(case["binary"], binary.written(&encoded, 99));
                assert_eq!(case["from"], binary.plain_bits());
                assert_eq!(binary.encoded_bits() as usize, text(&case, "binary").replace(' ', "").len());
            }
            Err(too_few) => assert_says(too_few, &case),
        }
    }
    let decoded = Binary::of("9 W", Scheme { count_bits: Some(2), value_bits: Some(1), ..Scheme::EXAM }).unwrap();
    assert_eq!((decoded.runs, decoded.numbering), (3, Numbering::Key(vec!['W'])));
}

#[test]
fn any_picture_comes_back_from_its_runs_and_its_digits() {
    let mut dice = dice();
    for _ in 0..200 {
        let (width, height, colours) = (dice.gen_range(1..=32), dice.gen_range(1..=32), 1 << dice.gen_range(1..=3));
        let mut picture = Picture::default().resized(width, height).recoloured(colours);
        for _ in 0..8 {
            let [from, to] = [(); 2].map(|()| (dice.gen_range(0..height), dice.gen_range(0..width)));
            let colour = dice.gen_range(0..colours);
            picture.paint(from, to, colour);
            assert_eq!([picture.pixel(from), picture.pixel(to)], [Some(colour); 2]);
        }
        assert_eq!(picture.cleared().with_runs(&picture.runs(Some(2))), Ok((picture.clone(), None)));
        assert_eq!(Picture::of_digits(&picture.digits(), width, colours), Some(picture));
    }
}

#[test]
fn typed_runs_flow_or_set_the_size_or_are_refused() {
    let drawn =
        |runs: &str| Picture::default().resized(3, 3).with_runs(runs).map(|(picture, short)| (picture.digits(), short));
    assert_eq!(drawn("4 1 2 0"), Ok(("111100".into(), None)));
    assert_eq!(drawn("(2, 1)\r\n\r\n1 7\r\n"), Ok(("1170".into(), Some(2))));
    for case in cases("rle", "pictures") {
        assert_says(drawn(text(&case, "input")).unwrap_err(), &case);
    }
    for (digits, width, colours) in [("012", 3, 2), ("010", 2, 2), ("", 1, 2), ("0", 0, 2), ("0", 1, 3), ("é", 2, 8)] {
        assert_eq!(Picture::of_digits(digits, width, colours), None);
    }
}
