use std::collections::BTreeSet;

use games::{
    hangman::{self, Guess, Outcome, Round, Secret, Side},
    list_run::{AnyPuzzle, Game, ListRun, RunProgress},
    scramble::{Move, Puzzle, Rack},
    words::{Entry, Letter, Word, WordList, alphabet, shown},
};
use rand::seq::SliceRandom;
use serde_json::Value;
use test_support::{dice, entry, reloaded, stored};

use crate::list_runs::{answer, read};

/// A word of each language, and its letters.
const WORDS: [(&str, &str); 13] = [
    ("Straße", "S T R A ß E"),
    ("sœur", "S Œ U R"),
    ("an\u{303}o", "A N\u{303} O"),
    ("Iğdır", "I Ğ D I R"),
    ("ışık içi", "I Ş I K İ Ç İ"),
    ("żółw", "Ż Ó Ł W"),
    ("ёлкой", "Ё Л К О Й"),
    ("σκύλος", "Σ Κ Ύ Λ Ο Σ"),
    ("שָׁלוֹם", "שָׁ ל וֹ ם"),
    ("नमस्ते", "न म स्ते"),
    ("जगत्", "ज ग त्"),
    ("りんこ\u{3099}", "り ん こ\u{3099}"),
    ("¿cómo estás?", "C Ó M O E S T Á S"),
];

fn list(words: &[&str], accents_count: bool) -> WordList {
    WordList::new(String::new(), &words.iter().map(|word| entry(word)).collect::<Vec<Entry>>(), accents_count)
}

fn every_entry() -> impl Iterator<Item = (Entry, &'static str)> {
    let both = |(word, letters)| [false, true].map(|strict| (list(&[word], strict).entries.remove(0), letters));
    WORDS.into_iter().flat_map(both)
}

fn outcome(word: &str, accents_count: bool, typed: &str) -> Outcome {
    let mut round = Round::new(list(&[word], accents_count).entries.remove(0).word, 13);
    let keys: Vec<Letter> = round.read_letters(typed).unwrap().into_iter().map(Letter::key).collect();
    let puzzle = hangman::Puzzle::new(round.word().clone(), 13);
    round.guess(puzzle.read_guess(typed, &keys).unwrap()).unwrap()
}

#[test]
fn a_letter_is_what_its_readers_see_as_one() {
    for (Entry { word, .. }, letters) in every_entry() {
        let tiles: Vec<String> =
            word.glyphs().into_iter().filter(|glyph| glyph.letter.is_some()).map(|glyph| glyph.shown).collect();
        assert_eq!((tiles.join(" "), word.letter_count()), (letters.into(), tiles.len()));
    }
}

#[test]
fn accents_count_only_where_the_rule_or_the_script_says() {
    use Outcome::{Hit, Miss};
    for (word, typed, usually, strictly) in [
        ("año", "N", Hit(1), Miss),
        ("año", "Ñ", Hit(1), Hit(1)),
        ("ёж", "Е", Hit(1), Miss),
        ("мой", "И", Miss, Miss),
        ("σκύλος", "υ", Hit(1), Miss),
        ("σκύλος", "Σ", Hit(2), Hit(2)),
        ("りんご", "こ", Miss, Miss),
        ("ılık", "i", Hit(2), Miss),
        ("ılık", "I", Hit(2), Hit(2)),
        ("Fuß", "s", Miss, Miss),
        ("Ausstoß", "AUSSTOSS", Hit(7), Hit(7)),
        ("œuf", "oeuf", Hit(3), Hit(3)),
        ("חָלָב", "ח", Hit(1), Miss),
        ("חָלָב", "חלב", Hit(3), Miss),
        ("قَلَم", "قلم", Hit(3), Miss),
        ("قطّة", "قطة", Hit(3), Miss),
        ("أسد", "ا", Miss, Miss),
        ("מלכים", "מ", Hit(2), Hit(2)),
        ("מלכים", "ם", Hit(2), Hit(2)),
        ("น้ำแข็ง", "น", Hit(1), Hit(1)),
        ("नमस्ते", "त", Hit(1), Hit(1)),
        ("माँ", "माँ", Hit(1), Hit(1)),
        ("apple", "ａ", Hit(1), Hit(1)),
        ("hoà", "hòa", Hit(3), Hit(3)),
        ("papá", "pápa", Hit(4), Miss),
    ] {
        assert_eq!([false, true].map(|strict| outcome(word, strict, typed)), [usually, strictly], "{word} {typed}");
    }
}

#[test]
fn any_word_can_be_found_by_its_keys_which_do_not_give_it_away_and_is_stored_whole() {
    for (Entry { word, .. }, _) in every_entry() {
        let (own, mut round) = (alphabet::letters_of([&word]), Round::new(word.clone(), 30));
        let keys = alphabet::keys_for(&word, &own);
        assert!(keys.len() >= own.len() + 15, "{word:?} has {} keys", keys.len());
        let is_right = |key: &&_| round.clone().guess(Guess::Letter(**key)) != Some(Outcome::Miss);
        let (right, wrong): (Vec<_>, Vec<_>) = keys.iter().partition(is_right);
        for &key in wrong.into_iter().take(29).chain(right) {
            round.guess(Guess::Letter(key));
        }
        assert_eq!(round.winner(), Some(Side::Guesser), "{word:?}");
        assert_eq!(serde_json::from_str::<Round>(&serde_json::to_string(&round).unwrap()).unwrap(), round);
    }
}

#[test]
fn every_word_of_a_list_has_the_same_keys() {
    for (words, count) in [(&["Straße", "Haus"][..], 27), (&["кот", "ёж"], 32), (&["नमस्ते", "किताब"], 53)]
    {
        let list = list(words, false);
        let used = alphabet::letters_of(list.entries.iter().map(|entry| &entry.word));
        let [first, second] = [0, 1].map(|at| alphabet::keys_for(&list.entries[at].word, &used));
        assert_eq!((first.len(), first), (count, second));
    }
}

#[test]
fn any_order_of_tapped_tiles_is_an_answer_and_is_stored_whole() {
    let mut dice = dice();
    for (entry, _) in every_entry().flat_map(|case| vec![case; 20]) {
        let (word, mut puzzle, mut rack) =
            (entry.word.clone(), Puzzle::new(entry, &mut dice).unwrap(), Rack::default());
        let tiles = puzzle.tiles();
        let mut order: Vec<usize> = (0..tiles.len()).filter(|&at| tiles[at].letter.is_some()).collect();
        order.shuffle(&mut dice);
        order.iter().for_each(|&tile| rack.tap(tile, &puzzle));
        assert_eq!(rack.used(&puzzle), order, "{}", rack.typed);
        puzzle.play(Move::Guess(puzzle.read_guess(&rack.typed).unwrap()));
        puzzle.play(Move::Guess(puzzle.read_guess(word.as_str()).unwrap()));
        assert!(puzzle.points() > 0, "{puzzle:?}");
        assert_eq!(reloaded(&puzzle, Puzzle::obeys_rules), puzzle);
    }
}

#[test]
fn each_word_of_a_phrase_is_shuffled_within_itself() {
    let sorted = |text: &str| text.split(' ').map(|part| part.chars().collect::<BTreeSet<char>>()).collect::<Vec<_>>();
    let mut dice = dice();
    for _ in 0..50 {
        let tiles = shown(&Puzzle::new(entry("¿cómo estás?"), &mut dice).unwrap().tiles());
        assert_eq!(sorted(&tiles), sorted("¿CÓMO ESTÁS?"));
        assert!(tiles.starts_with('¿') && tiles.ends_with('?'));
    }
}

#[test]
fn a_secret_takes_marks_and_erases_whole_letters() {
    let mut secret = Secret::default();
    assert!(secret.push('ि').is_err());
    "किताबों".chars().for_each(|character| secret.push(character).unwrap());
    secret.pop();
    assert_eq!(secret.finish(2), Ok(Word::parse("किता").unwrap()));
}

#[test]
fn a_list_keeps_its_rule_in_a_link() {
    for strict in [false, true] {
        let list = list(&WORDS.map(|(word, _)| word), strict);
        assert_eq!(WordList::from_link(&list.to_link().unwrap()).as_ref(), Some(&list));
    }
    assert_ne!(list(&["año"], true).id(), list(&["año"], false).id());
}

#[test]
fn a_hint_never_shows_its_word() {
    for (line, hint) in [
        ("because - I stayed in because it rained", "I stayed in ____ it rained"),
        ("été - Cet ETE, en société", "Cet ____, en société"),
        ("on - Monday is on", "Monday is ____"),
        ("ice cream - Ice cream cones", "____ cones"),
        ("ねこ - くろねこがいる", "くろ____がいる"),
    ] {
        let (word, given) = line.split_once(" - ").unwrap();
        assert_eq!(Entry { hint: given.into(), ..entry(word) }.blanked_hint(), hint);
    }
}

fn run(game: Game, word: &str) -> ListRun {
    ListRun::new(game, list(&[word], false).into(), RunProgress::default(), &mut dice())
}

#[test]
fn vowel_points_leave_the_keys_an_alphabet_and_no_tile_is_a_final_form() {
    assert_eq!(run(Game::Hangman, "חָלָב").keys().len(), 22);
    let tiles = shown(&Puzzle::new(entry("מלכים"), &mut dice()).unwrap().tiles());
    assert_eq!((tiles.matches('מ').count(), tiles.contains('ם')), (2, false));
}

#[test]
fn a_letter_that_has_no_key_costs_nothing_and_the_keyboard_is_named() {
    let refusal = |word, typed| read(&run(Game::Hangman, word), typed).unwrap_err();
    assert_eq!(
        refusal("собака", "c"),
        "C is not one of the keys, so it costs nothing. Type with the Russian keyboard."
    );
    assert!(refusal("собака", "cobaka").contains("Russian") && refusal("งู", "s").contains("has ก, ข and ฃ"));
}

#[test]
fn a_word_of_one_syllable_is_played_in_hangman_alone() {
    for word in ["물", "犬", "งู", "माँ"] {
        let mut game = run(Game::Hangman, word);
        answer(&mut game, word);
        assert_eq!((game.dealt().unwrap().puzzle.points(), run(Game::Scramble, word).dealt()), (1, None));
        assert_eq!(&reloaded(game.progress(), RunProgress::obeys_rules), game.progress());
    }
    assert!(["a", "é", "я", "ב"].iter().all(|letter| Word::parse(letter).is_err()));
}

/// The fixture was played in b198f3a, where each of these had a miss that would now be a hit.
#[test]
fn a_stored_run_keeps_the_result_that_it_had() {
    let values = stored("storage-v1-scripts");
    let resumed = |game: Game, word: &str| {
        let list = WordList::new("Old".into(), &[Entry { hint: "hint".into(), ..entry(word) }], false);
        let mut value: Value = values[&format!("run:{}:{}", game.name(), list.id())].parse().unwrap();
        let progress: RunProgress = serde_json::from_value(value["data"].take()).unwrap();
        assert_eq!(reloaded(&progress, RunProgress::obeys_rules), progress);
        ListRun::new(game, list.into(), progress, &mut dice())
    };
    let result = |run: &ListRun| match &run.dealt().unwrap().puzzle {
        AnyPuzzle::Hangman(puzzle) => (puzzle.is_found(), puzzle.round.misses()),
        dealt @ AnyPuzzle::Scramble(puzzle) => (dealt.is_found(), puzzle.wrong_guesses()),
    };
    assert_eq!(result(&resumed(Game::Hangman, "חָלָב")), (Some(false), 13));
    assert_eq!(result(&resumed(Game::Hangman, "น้ำ")), (Some(true), 1));
    assert_eq!(result(&resumed(Game::Hangman, "apple")), (Some(true), 1));
    assert_eq!(result(&resumed(Game::Scramble, "מלכים")), (Some(true), 1));

    // Its מ had filled one place of two. The same key now fills the other.
    let mut unfinished = resumed(Game::Hangman, "מלכים");
    assert_eq!(result(&unfinished), (None, 0));
    answer(&mut unfinished, "מ");
    assert_eq!(result(&unfinished), (Some(true), 0));
    assert_eq!(&reloaded(unfinished.progress(), RunProgress::obeys_rules), unfinished.progress());
}

#[test]
fn either_side_of_a_slash_and_either_keyboards_letter_is_right() {
    for (word, typed) in [("chanteur/chanteuse", "chanteur"), ("sofa / couch", "COUCH"), ("și", "şi"), ("كيف", "کیف")]
    {
        let list = games::words::WordList::new(String::new(), &[test_support::entry(word)], true);
        let entry = list.entries[0].clone();
        let hangman = games::hangman::Puzzle::new(entry.word.clone(), 13);
        let keys = Vec::from_iter(entry.word.letters());
        assert_eq!(hangman.read_guess(typed, &keys), Ok(games::hangman::Guess::Word(entry.word.folded())));
        let scramble = games::scramble::Puzzle::new(entry, &mut test_support::dice()).unwrap();
        assert!(scramble.is_answer(&scramble.read_guess(typed).unwrap()), "{word}");
    }
}
