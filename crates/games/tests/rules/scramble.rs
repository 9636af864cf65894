use std::collections::{BTreeMap, HashSet};

use games::{
    scramble::{Day, Help, Move, Puzzle, Verdict},
    words::{
        blocklist::{hides_offence, is_offensive},
        fold, shown,
    },
};
use test_support::{DICTIONARY, assert_says, cases, dice, entry, played, text};

fn puzzle(word: &str) -> Puzzle {
    Puzzle::new(entry(word), &mut dice()).unwrap()
}

#[test]
fn scores_the_examples() {
    for case in cases("scramble", "puzzles") {
        let puzzle = played(&case);
        assert_eq!(case["points"], puzzle.points(), "{case}");
        assert_eq!(case["ending"], format!("{:?}", puzzle.ending().unwrap()));
    }
    for case in cases("scramble", "refused") {
        assert_says(puzzle(text(&case, "word")).read_guess(text(&case, "guess")).unwrap_err(), &case);
    }
}

#[test]
fn a_scramble_is_a_different_and_decent_permutation() {
    let sorted = |text: &str| {
        let mut bytes = text.as_bytes().to_vec();
        bytes.sort();
        bytes
    };
    let mut dice = dice();
    for entry in DICTIONARY.iter().map(|listed| listed.entry.clone()).chain(vec![entry("carp"); 300]) {
        let (word, tiles) = (entry.word.folded(), fold(&shown(&Puzzle::new(entry, &mut dice).unwrap().tiles())));
        assert_ne!(tiles, word);
        assert_eq!(sorted(&tiles), sorted(&word));
        assert!(!hides_offence(&tiles) && tiles != "crap");
    }
}

#[test]
fn every_allowed_order_is_about_as_likely() {
    // All the orders but the word itself: 3! - 1, 4! - 1, and with a double letter, 4! / 2 - 1.
    for (word, orders) in [("owl", 5), ("lamp", 23), ("moon", 11)] {
        let (entry, mut dice, mut counts) = (entry(word), dice(), BTreeMap::new());
        for _ in 0..orders * 400 {
            *counts.entry(shown(&Puzzle::new(entry.clone(), &mut dice).unwrap().tiles())).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), orders, "{counts:?}");
        // Four standard deviations each way.
        assert!(counts.values().all(|count| (320..=480).contains(count)), "{counts:?}");
    }
}

#[test]
fn a_dealt_word_has_no_more_letters_in_place_than_it_must() {
    let mut dice = dice();
    for listed in DICTIONARY.iter() {
        let word = listed.entry.word.folded();
        let commonest = word.chars().map(|letter| word.matches(letter).count()).max().unwrap();
        let tiles = fold(&shown(&Puzzle::mixed(listed.entry.clone(), &mut dice).unwrap().tiles()));
        let in_place = tiles.chars().zip(word.chars()).filter(|(tile, letter)| tile == letter).count();
        assert_eq!(in_place, (2 * commonest).saturating_sub(word.len()), "{word} as {tiles}");
        assert!(!hides_offence(&tiles));
    }
    let mut noon = Puzzle::mixed(entry("noon"), &mut dice).unwrap();
    assert_eq!(shown(&noon.tiles()), "ONNO");
    noon.reshuffle(&mut dice);
    assert_ne!(shown(&noon.tiles()), "ONNO");
}

#[test]
fn awkward_words_scramble_or_are_left_out() {
    let mut on = puzzle("on");
    on.reshuffle(&mut dice());
    assert_eq!(shown(&on.tiles()), "NO");
    assert_eq!(Puzzle::new(entry("AAA"), &mut dice()), None);
    assert_eq!(Puzzle::new(entry("éE"), &mut dice()), None);
    assert_eq!(shown(&puzzle("ice cream").tiles()).find(' '), Some(3));
}

#[test]
fn an_offensive_anagram_earns_nothing_and_is_never_listed() {
    let mut carp = puzzle("carp");
    assert_eq!(carp.play(Move::RealWord("crap".into())), Some(Verdict::Wrong));
    assert!(carp.moves().is_empty());
}

#[test]
fn hints_escalate_without_spelling_anything_rude() {
    let help = |word| {
        let mut puzzle = puzzle(word);
        for _ in 0..30 {
            puzzle.play(Move::Hint);
        }
        puzzle.help()
    };
    assert_eq!(help("rose"), [Help::Definition, Help::Letter(0), Help::Letter(1)]);
    assert!(is_offensive(&"assembly"[..3]));
    assert_eq!(help("assembly")[1..5], [0, 1, 3, 2].map(Help::Letter));
}

#[test]
fn a_placed_letter_may_be_typed_or_left_out() {
    let mut planet = puzzle("planet");
    for _ in 0..3 {
        planet.play(Move::Hint);
    }
    assert_eq!(
        ["anet", "planet", "aten"].map(|typed| planet.read_guess(typed).unwrap()),
        ["planet", "planet", "platen"]
    );
}

/// Plays each word of a day in turn, and returns them. The second has a hint, and the third is given up.
fn play_day(day: &mut Day) -> Vec<String> {
    let play = |number| {
        let word = day.puzzle().entry().word.folded();
        day.move_on();
        let moves = match number {
            1 => vec![Move::Hint, Move::Guess(word.clone())],
            2 => vec![Move::Quit],
            _ => vec![Move::Guess(word.clone())],
        };
        assert!(day.is_won().is_none() && moves.into_iter().all(|play| day.puzzle_mut().play(play).is_some()));
        day.move_on();
        word
    };
    (0..5).map(play).collect()
}

#[test]
fn a_day_has_five_words_of_rising_length_and_a_result_without_them() {
    let mut seen = HashSet::new();
    for date in 20_000..20_100 {
        let mut day = Day::deal(&DICTIONARY, date).unwrap();
        let words = play_day(&mut day);
        assert!(words.iter().map(String::len).eq(4..=8) && words.into_iter().all(|word| seen.insert(word)));
        assert_eq!(day.is_won(), Some(true));
        assert_eq!(day.result("today"), "Chalkbox daily scramble today\n🟩🟨🟥🟩🟩 4 of 5, 23 points");
    }
}

/// People compare results across releases. A change to the dictionary's words of 4 to 8 letters moves these too.
#[test]
fn a_date_keeps_its_words() {
    for case in cases("scramble", "daily") {
        let mut day = Day::deal(&DICTIONARY, case["day"].as_i64().unwrap() as i32).unwrap();
        assert_eq!(play_day(&mut day).join(" "), text(&case, "words"), "{case}");
    }
}
