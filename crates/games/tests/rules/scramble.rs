use std::collections::{BTreeMap, HashSet};

use games::{
    saved,
    scramble::{Filter, Help, Move, Progress, Puzzle, Score, Source, Verdict, daily, shuffle::spell},
    words::{
        blocklist::{hides_offence, is_offensive},
        dictionary::Level,
        fold,
    },
};
use serde_json::Value;
use test_support::{DICTIONARY, assert_says, cases, dice, entry, text, texts};

fn puzzle(word: &str) -> Puzzle {
    Puzzle::new(entry(word), &mut dice()).unwrap()
}

/// Plays a case, in which `?` is a hint, `!` quits, and `+` marks a real word.
pub fn played(case: &Value) -> Puzzle {
    let mut puzzle = puzzle(text(case, "word"));
    for typed in texts(case, "moves") {
        puzzle.play(match (typed, typed.strip_prefix('+')) {
            ("?", _) => Move::Hint,
            ("!", _) => Move::Quit,
            (_, Some(word)) => Move::RealWord(word.into()),
            (_, None) => Move::Guess(puzzle.read_guess(typed).unwrap()),
        });
    }
    puzzle
}

fn word_in_hand(progress: &Progress) -> String {
    progress.puzzle().unwrap().entry().word.folded()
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
    for entry in DICTIONARY.iter().map(|listing| listing.entry.clone()).chain(vec![entry("carp"); 300]) {
        let (word, shown) = (entry.word.folded(), fold(&spell(&Puzzle::new(entry, &mut dice).unwrap().tiles())));
        assert_ne!(shown, word);
        assert_eq!(sorted(&shown), sorted(&word));
        assert!(!hides_offence(&shown) && shown != "crap");
    }
}

#[test]
fn every_allowed_order_is_about_as_likely() {
    // All the orders but the word itself: 3! - 1, 4! - 1, and with a double letter, 4! / 2 - 1.
    for (word, orders) in [("owl", 5), ("lamp", 23), ("moon", 11)] {
        let (entry, mut dice, mut counts) = (entry(word), dice(), BTreeMap::new());
        for _ in 0..orders * 400 {
            *counts.entry(spell(&Puzzle::new(entry.clone(), &mut dice).unwrap().tiles())).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), orders, "{counts:?}");
        // Four standard deviations each way.
        assert!(counts.values().all(|count| (320..=480).contains(count)), "{counts:?}");
    }
}

#[test]
fn a_dealt_word_has_no_more_letters_in_place_than_it_must() {
    let mut dice = dice();
    for listing in DICTIONARY.iter() {
        let word = listing.entry.word.folded();
        let commonest = word.chars().map(|letter| word.matches(letter).count()).max().unwrap();
        let tiles = fold(&spell(&Puzzle::mixed(listing.entry.clone(), &mut dice).unwrap().tiles()));
        let in_place = tiles.chars().zip(word.chars()).filter(|(tile, letter)| tile == letter).count();
        assert_eq!(in_place, (2 * commonest).saturating_sub(word.len()), "{word} as {tiles}");
        assert!(!hides_offence(&tiles));
    }
    let mut noon = Puzzle::mixed(entry("noon"), &mut dice).unwrap();
    assert_eq!(spell(&noon.tiles()), "ONNO");
    noon.reshuffle(&mut dice);
    assert_ne!(spell(&noon.tiles()), "ONNO");
}

#[test]
fn awkward_words_scramble_or_are_left_out() {
    let mut on = puzzle("on");
    on.reshuffle(&mut dice());
    assert_eq!(spell(&on.tiles()), "NO");
    assert_eq!(Puzzle::new(entry("AAA"), &mut dice()), None);
    assert_eq!(Puzzle::new(entry("éE"), &mut dice()), None);
    assert_eq!(spell(&puzzle("ice cream").tiles()).find(' '), Some(3));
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
    let shown = |typed| {
        planet.lay_out(typed).iter().map(|letter| letter.map_or('_', |letter| letter.capital())).collect::<String>()
    };
    assert_eq!(
        ["", "an", "plan", "anet", "platen", "tenalp"].map(shown),
        ["PL____", "PLAN__", "PLAN__", "PLANET", "PLATEN", "TENALP"]
    );
}

#[test]
fn no_word_repeats_until_its_pool_is_used_up() {
    let pool = Filter { level: Some(Level::Hard), category: "space".into() }.pool(&DICTIONARY);
    let (mut progress, mut dice) = (Progress::default(), dice());
    let dealt: Vec<String> = (0..pool.len() * 5)
        .map(|_| {
            progress.deal(&pool, &mut dice);
            progress = saved::read(&saved::write(&progress)).unwrap();
            word_in_hand(&progress)
        })
        .collect();
    assert!(dealt.chunks(pool.len()).all(|lap| lap.iter().collect::<HashSet<_>>().len() == pool.len()));
    assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_streak_counts_each_word_once_and_ends_on_a_quit() {
    let (mut progress, mut dice, entries) = (Progress::default(), dice(), [entry("coat"), entry("aaa")]);
    for quits in [false, false, true, false] {
        progress.deal(&[&entries[0], &entries[1]], &mut dice);
        assert_eq!(progress.last_finished(), None, "the same word is live");
        for _ in 0..2 {
            progress.play(if quits { Move::Quit } else { Move::Guess("coat".into()) });
        }
    }
    assert_eq!(progress.score(), Score { points: 12, streak: 1, best_streak: 2 });
}

#[test]
fn the_daily_puzzle_depends_on_the_date_alone() {
    let year: HashSet<String> =
        (20_000..20_365).map(|day| daily::puzzle(&DICTIONARY, day).unwrap().entry().word.folded()).collect();
    assert_eq!(year.len(), 365);

    let mut progress = Progress::default();
    progress.source = Source::Daily;
    progress.set_day(19_065);
    progress.deal_daily(&DICTIONARY);
    assert_eq!(progress.puzzle(), daily::puzzle(&DICTIONARY, 19_065).as_ref());
    progress.play(Move::Hint);
    progress.play(Move::Guess(word_in_hand(&progress)));
    let result = daily::result(progress.puzzle().unwrap(), "2022-03-14");
    assert!(result.starts_with("Chalkbox daily scramble 2022-03-14\n💡🟩 Solved, 1 hint"), "{result}");
    assert!(!result.to_lowercase().contains(&word_in_hand(&progress)));
    progress.set_day(19_066);
    assert_eq!(progress.puzzle(), None);
}

/// People compare results across releases. A change to the dictionary's words of 5 to 8 letters moves these too.
#[test]
fn a_date_keeps_its_daily_word_and_tiles() {
    for case in cases("scramble", "daily") {
        let puzzle = daily::puzzle(&DICTIONARY, case["day"].as_i64().unwrap() as i32).unwrap();
        assert_eq!(puzzle.entry().word.as_str(), text(&case, "word"), "{case}");
        assert_eq!(spell(&puzzle.tiles()), text(&case, "tiles"), "{case}");
    }
}
