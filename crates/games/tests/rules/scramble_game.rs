use std::{collections::HashSet, rc::Rc};

use games::{
    Loading,
    scramble::{Action, Ending, Event, Move, Play, Progress, Puzzle, Rack, Ruling, Score, ScrambleGame, Verdict},
    words::{
        DictionaryWord, ValidWords,
        dictionary::{Filter, Level},
    },
};
use test_support::{DICTIONARY, dice, entry, reloaded};

/// A game whose dictionary has this word, and one that cannot be scrambled.
fn playing(word: &str) -> ScrambleGame {
    let words = [word, "aaa"].map(|word| DictionaryWord { entry: entry(word), category: "home", level: Level::Easy });
    let mut game = ScrambleGame::default();
    assert_eq!(
        act(&mut game, Action::ReceiveDictionary(Loading::Ready(Rc::new(words.into())))),
        [Event::PuzzleChanged, Event::Played]
    );
    game
}

fn with_dictionary(progress: Progress) -> ScrambleGame {
    let mut game = ScrambleGame::new(progress);
    act(&mut game, Action::ReceiveDictionary(Loading::Ready(DICTIONARY.clone().into())));
    game
}

fn judged(play: Move, verdict: Verdict) -> Event {
    Event::Ruled(Ruling::Judged(play, verdict))
}

fn act(game: &mut ScrambleGame, action: Action) -> Vec<Event> {
    game.act(action, &mut dice())
}

fn guess(game: &mut ScrambleGame, text: &str) -> Vec<Event> {
    act(game, Action::Play(Play::Answer(text.into())))
}

fn valid_words() -> Action {
    Action::ReceiveValidWords(Loading::Ready(Rc::new(ValidWords::decode("0coat0taco\n").unwrap())))
}

#[test]
fn other_words_are_judged_once_the_list_is_here() {
    let mut game = playing("coat");
    assert_eq!(
        [guess(&mut game, "taco"), guess(&mut game, "atco")],
        [[Event::Ruled(Ruling::Deferred)], [Event::Ruled(Ruling::Deferred)]]
    );
    assert_eq!(
        act(&mut game, valid_words()),
        [
            judged(Move::RealWord("taco".into()), Verdict::OtherWord { is_new: true }),
            judged(Move::Guess("atco".into()), Verdict::Wrong),
            Event::Played,
        ]
    );
}

#[test]
fn a_guess_never_counts_for_another_puzzle() {
    let mut game = playing("coat");
    guess(&mut game, "taco");
    act(&mut game, Action::Next);
    assert_eq!(act(&mut game, valid_words()), []);

    assert_eq!(guess(&mut game, "rose"), []);
}

#[test]
fn a_streak_counts_each_word_once_and_ends_with_one_that_is_passed_over() {
    let mut game = playing("coat");
    for is_solved in [true, true, false, true] {
        assert_eq!(game.progress().last_finished(), None, "the same word is open");
        let first = if is_solved { Event::PuzzleChanged } else { judged(Move::Quit, Verdict::Ended(Ending::GaveUp)) };
        for _ in 0..2 * usize::from(is_solved) {
            guess(&mut game, "coat");
        }
        assert_eq!(act(&mut game, Action::Next)[0], first);
    }
    assert_eq!(game.progress().score(), Score { points: 12, streak: 1, best_streak: 2 });
}

#[test]
fn no_word_repeats_until_its_pool_is_used_up() {
    let mut progress = Progress::default();
    progress.filter = Filter { level: Some(Level::Hard), category: "space".into() };
    let count = progress.filter.pool(&DICTIONARY).count();
    let mut game = with_dictionary(progress);
    let mut dealt = Vec::new();
    for _ in 0..5 * count {
        dealt.push(game.puzzle().unwrap().entry().word.folded());
        act(&mut game, Action::Next);
        game = with_dictionary(reloaded(game.progress(), Progress::obeys_rules));
    }
    assert!(dealt.chunks(count).all(|lap| HashSet::<_>::from_iter(lap).len() == count));
    assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn catching_up_is_not_saved_back() {
    let (mut here, mut elsewhere) = (playing("coat"), playing("coat"));
    act(&mut elsewhere, Action::Play(Play::Hint));
    assert_eq!(act(&mut here, Action::CatchUp(elsewhere.progress().clone().into())), []);
    assert_eq!(here.puzzle().unwrap().hints(), 1);
}

#[test]
fn a_beginner_gets_easy_words_and_leaving_an_open_one_ends_the_streak() {
    let mut game = with_dictionary(Progress::for_beginner());
    let at = |level| Filter { level: Some(level), ..Filter::default() };
    assert!(at(Level::Easy).pool(&DICTIONARY).any(|listed| listed.entry == *game.puzzle().unwrap().entry()));
    let word = game.puzzle().unwrap().entry().word.folded();
    guess(&mut game, &word);
    for (level, streak) in [(Level::Medium, 1), (Level::Hard, 0)] {
        act(&mut game, Action::Filter(at(level)));
        assert_eq!(game.progress().score().streak, streak);
    }
}

fn tiles_of(puzzle: &Puzzle, letter: &str) -> Vec<usize> {
    let tiles = puzzle.tiles();
    (0..tiles.len()).filter(|&tile| tiles[tile].shown == letter).collect()
}

#[test]
fn of_two_like_tiles_the_tapped_one_is_used_and_a_second_tap_frees_it() {
    let (puzzle, mut rack) = (Puzzle::new(entry("tot"), &mut dice()).unwrap(), Rack::default());
    let (t, o) = (tiles_of(&puzzle, "T")[1], tiles_of(&puzzle, "O")[0]);
    rack.tap(t, &puzzle);
    rack.typed.push('o');
    assert_eq!(rack.used(&puzzle), [t, o]);
    rack.tap(t, &puzzle);
    assert_eq!((rack.typed.as_str(), rack.used(&puzzle)), ("O", vec![o]));
}

#[test]
fn a_hints_letter_goes_into_the_answer_and_uses_up_its_tile() {
    let (mut puzzle, mut rack) = (Puzzle::new(entry("llama"), &mut dice()).unwrap(), Rack::default());
    let (l, a) = (tiles_of(&puzzle, "L"), tiles_of(&puzzle, "A"));
    for (typed, after) in [("ma", "ma"), ("ma", "L"), ("lla", "lla")] {
        rack.typed = typed.into();
        rack.follow(puzzle.play(Move::Hint).unwrap(), &puzzle, false);
        assert_eq!(rack.typed, after);
    }
    assert_eq!((Rack::given(&puzzle), rack.used(&puzzle)), (l.clone(), vec![a[0]]));
    rack.typed.clear();
    [l[0], a[1]].into_iter().for_each(|tile| rack.tap(tile, &puzzle));
    assert_eq!(rack.typed, "LLA");
    for typed in ["LLama", "LLllama", "llama", "ama"] {
        rack.typed = typed.into();
        assert_eq!(puzzle.read_guess(rack.answer(&puzzle)).as_deref(), Ok("llama"), "{typed}");
    }
}
