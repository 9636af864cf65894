use std::collections::BTreeSet;

use games::{
    hangman::{
        Drawing, Guess, Id, Match, Move, PHRASES, Phase, Phrase, Players, Puzzle, Record, Round, Secret, SecretError,
        Setup, SetupError, computer, leaders, turn,
    },
    words::{Alphabet, Letter, Word, WordError},
};
use proptest::{prelude::*, sample::subsequence};
use serde_json::Value;
use test_support::{DICTIONARY, VALID, cases, dice, entry, reloaded, seeded, text};

pub fn players(names: &[&str]) -> Result<Players, SetupError> {
    Players::try_from(names.iter().map(|name| name.to_string()).collect::<Vec<_>>())
}

pub fn phrase() -> Phrase {
    Phrase::parse(PHRASES[0]).unwrap()
}

pub fn guess(typed: &str) -> Guess {
    match typed.parse() {
        Ok(character) => Guess::Letter(Letter::of(character).unwrap()),
        Err(_) => Guess::Word(typed.into()),
    }
}

fn played(case: &Value) -> Round {
    let mut round = Round::new(Word::parse(text(case, "word")).unwrap(), phrase().lives());
    for typed in text(case, "guesses").split(' ') {
        round.guess(guess(typed));
    }
    round
}

#[test]
fn plays_the_example_rounds() {
    for case in cases("hangman", "rounds") {
        let round = played(&case);
        assert_eq!(case["misses"], round.misses(), "{case}");
        assert_eq!(case["winner"].as_str(), round.winner().map(|side| format!("{side:?}")).as_deref());
        assert_eq!(case["phrase"], phrase().revealed(round.misses()));
        assert_eq!(serde_json::from_value::<Round>(serde_json::json!(round)).unwrap(), round);
    }
    assert_eq!(PHRASES.map(|text| Phrase::parse(text).unwrap().lives()), [13, 9, 6]);
}

#[test]
fn shows_accents_and_punctuation() {
    let mut round = Round::new(Word::parse("l'été").unwrap(), 13);
    round.guess(guess("e"));
    let shown: String = round.pattern().iter().map(|glyph| glyph.as_ref().map_or("*", |glyph| &glyph.shown)).collect();
    assert_eq!((shown.as_str(), round.points()), ("*'É*É", 4));
}

#[test]
fn a_guess_at_the_whole_word_has_its_length() {
    let refusal = Puzzle::new(entry("cat").word, 13).read_guess("cart", &Vec::from_iter(Letter::all())).unwrap_err();
    assert_eq!(refusal.to_string(), "The word has 3 letters, but this has 4.");
}

#[test]
fn laps_are_fair() {
    for case in cases("hangman", "laps") {
        for (index, expected) in text(&case, "turns").split(' ').enumerate() {
            let (setter, guesser) = turn(case["players"].as_u64().unwrap() as usize, index);
            assert_eq!(format!("{}>{}", setter + 1, guesser + 1), expected);
        }
    }
    for (count, lap) in (2..=4).flat_map(|count| (0..12).map(move |lap| (count, lap))) {
        let turns: Vec<_> = (0..count).map(|index| turn(count, lap * count + index)).collect();
        assert!(
            (0..count).all(|seat| turns.iter().any(|turn| turn.0 == seat) && turns.iter().any(|turn| turn.1 == seat))
        );
        assert!(turns.iter().all(|(setter, guesser)| setter != guesser));
    }
}

#[test]
fn names_are_filled_in_and_must_differ() {
    assert_eq!(players(&[" ", " Ana  Lee "]).unwrap().names(), ["P1", "Ana Lee"]);
    assert_eq!(players(&["Éva", "éVA"]), Err(SetupError::SameName(1, "éVA".into())));
    assert_eq!(players(&["p2", ""]), Err(SetupError::SameName(1, "P2".into())));
    assert_eq!(players(&[&"é".repeat(20), &"x".repeat(21)]), Err(SetupError::LongName(1)));
    assert_eq!(players(&["Solo"]), Err(SetupError::PlayerCount));
}

#[test]
fn a_secret_word_has_letters_only_and_the_length_asked_for() {
    let mut secret = Secret::default();
    let results: Vec<_> = "WI-Fé".chars().map(|character| secret.push(character)).collect();
    assert_eq!(results[2], Err(WordError::NotALetter('-').into()));
    assert_eq!(secret.finish(3), Err(SecretError::Length { wanted: 3, typed: 4 }));
    assert_eq!(secret.finish(4).unwrap().as_str(), "WIFé");
    secret.pop();
    assert_eq!(secret.finish(4), Err(SecretError::Length { wanted: 4, typed: 3 }));
}

#[test]
fn a_match_runs_through_its_phases_and_resumes_from_each() {
    let setup =
        Setup { players: players(&["", "", ""]).unwrap(), computer: None, phrase: phrase(), drawing: Drawing::Gallows };
    let (mut dice, mut game) = (dice(), Match::new(setup, Alphabet::English, &mut dice()));
    let resumed = |game: Match| reloaded(&game, Match::obeys_rules);
    for _ in 0..2 {
        game.next_round();
        assert!(game.set_length(1).is_err() && game.set_length(31).is_err());
        game.set_length(3).unwrap();
        game = resumed(game);
        assert_eq!(game.set_word(entry("ox"), &mut dice), Err(WordError::Length(2).into()));
        game.set_word(entry("cat"), &mut dice).unwrap();
        assert_eq!(game.play(Move::Guess(guess("c")), 5), None, "the hand-over waits");
        game.start_guessing();

        for typed in ["c", "cot", "cat"] {
            game.play(Move::Guess(guess(typed)), 5);
            game = resumed(game);
        }
    }
    game.end();
    assert_eq!((game.phase(), game.totals(), game.is_mid_lap()), (&Phase::Ended, vec![0, 3, 3], true));
    assert_eq!(leaders(&game.totals()), [1, 2]);
}

#[test]
fn the_computer_sets_fitting_words_and_asks_for_four_to_eight() {
    let (mut dice, entries) = (dice(), [entry("ox"), entry("ice cream"), entry("elephant")]);
    assert_eq!(computer::lengths(&entries), [2, 8]);
    assert_eq!(computer::choose_word(&entries, 2, &[], &mut dice), Some(entry("ox")));
    assert_eq!(computer::choose_word(&entries, 5, &[], &mut dice), None);
    let lengths: BTreeSet<_> = (0..100).map(|_| computer::choose_length(&mut dice)).collect();
    assert_eq!(Vec::from_iter(lengths), [4, 5, 6, 7, 8]);
}

/// A finished round in which `word` was set.
fn record(word: &str) -> Record {
    let (mut round, mut dice) = (Round::new(entry(word).word, 13), dice());
    round.guess(guess(word));
    let (id, match_id, players) = (Id::random(&mut dice), Id::random(&mut dice), players(&["", ""]).unwrap());
    Record { id, match_id, number: 1, time: 0, players, setter: 0, guesser: 1, round }
}

#[test]
fn the_computer_repeats_a_word_only_when_all_of_its_length_are_played() {
    let (mut dice, entries) = (dice(), ["cat", "dog", "owl", "ox"].map(entry));
    for (history, expected) in [
        (&[][..], &["cat", "dog", "owl"][..]),
        (&["dog", "ox"], &["cat", "owl"]),
        (&["owl", "cat"], &["dog"]),
        (&["owl", "cat", "dog"], &["cat", "dog", "owl"]),
    ] {
        let played: Vec<Record> = history.iter().copied().map(record).collect();
        let chosen: BTreeSet<String> =
            (0..50).map(|_| computer::choose_word(&entries, 3, &played, &mut dice).unwrap().word.folded()).collect();
        assert_eq!(Vec::from_iter(chosen), expected, "after {history:?}");
    }
}

const BY_FREQUENCY: &str = "eariotnslcudpmhgbfywkvxzjq";

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn casual_guesses_by_frequency_whatever_the_clue(
        word in (0..DICTIONARY.len()).prop_map(|index| DICTIONARY[index].entry.word.clone()),
        tried in subsequence(Vec::from_iter(BY_FREQUENCY.chars()), 0..=26),
    ) {
        let mut round = Round::new(word, 27);
        let made: Vec<char> =
            tried.into_iter().take_while(|letter| round.guess(guess(&letter.to_string())).is_some()).collect();
        let commonest_left = BY_FREQUENCY.chars().find(|letter| !made.contains(letter));
        prop_assert_eq!(computer::casual_guess(&round.clue()), commonest_left.and_then(Letter::of));
    }
}

#[test]
fn only_sharp_sees_that_one_word_is_left() {
    let mut round = Round::new(Word::parse("rhythm").unwrap(), 13);
    for letter in ["r", "h", "y", "t"] {
        round.guess(guess(letter));
    }
    assert_eq!(computer::sharp_guess(&round.clue(), &VALID), Letter::of('m'));
    assert_eq!(computer::casual_guess(&round.clue()), Letter::of('e'));
}

#[test]
#[ignore = "it is slow, and scripts/test rules runs it"]
fn sharp_finds_ninety_nine_percent_of_the_dictionary() {
    let misses: Vec<usize> =
        DICTIONARY.iter().map(|listed| computer::sharp_misses(&listed.entry.word, &VALID)).collect();
    let found = |lives| misses.iter().filter(|&&misses| misses < lives).count();
    println!(
        "Of {} words, Sharp finds {} with 13 lives, {} with 9 and {} with 6.",
        misses.len(),
        found(13),
        found(9),
        found(6)
    );
    assert!(found(13) * 100 >= misses.len() * 99);
}

#[test]
fn sharp_copes_with_a_word_outside_its_list() {
    let word = Word::parse("zqxjk").unwrap();
    // No listed word leads to these letters, and they are among the rarest, so every other letter is tried first.
    assert_eq!(computer::sharp_misses(&word, &VALID), 21);
    let mut round = Round::new(word, 13);
    round.guess(guess("q"));
    round.guess(guess("z"));
    assert!(computer::candidates(&round.clue(), &VALID).is_empty());
    assert_eq!(computer::sharp_guess(&round.clue(), &VALID), Letter::of('e'));
}
