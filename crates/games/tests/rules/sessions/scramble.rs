use std::rc::Rc;

use games::{
    scramble::{Action, Ending, Event, Filter, Guess, Move, Progress, Puzzle, Rack, Session, Source, Verdict},
    words::{Supply, ValidWords, WordList, dictionary::Level},
};
use test_support::{DICTIONARY, dice, entry};

fn playing(word: &str) -> Session {
    let (mut progress, list) = (Progress::default(), WordList { name: String::new(), entries: vec![entry(word)] });
    progress.start_own_list();
    let mut session = Session::new(progress, Some(list.into()));
    assert_eq!(act(&mut session, Action::Choose(Source::Own)), [Event::PuzzleChanged, Event::Played]);
    session
}

fn act(session: &mut Session, action: Action) -> Vec<Event> {
    session.act(action, &mut dice())
}

fn guess(session: &mut Session, text: &str) -> Vec<Event> {
    act(session, Action::Guess(Guess::read(text, session.puzzle().unwrap()).unwrap()))
}

fn valid_words() -> Action {
    Action::ReceiveValidWords(Supply::Ready(Rc::new(ValidWords::decode("0coat0taco\n").unwrap())))
}

#[test]
fn other_words_are_judged_once_the_list_is_here() {
    let mut session = playing("coat");
    assert_eq!([guess(&mut session, "taco"), guess(&mut session, "atco")], [[Event::Deferred], [Event::Deferred]]);
    assert_eq!(
        act(&mut session, valid_words()),
        [
            Event::Judged(Move::RealWord("taco".into()), Verdict::OtherWord { is_new: true }),
            Event::Judged(Move::Guess("atco".into()), Verdict::Wrong),
            Event::Played,
        ]
    );
}

#[test]
fn a_guess_never_counts_for_another_puzzle() {
    let mut session = playing("coat");
    guess(&mut session, "taco");
    act(&mut session, Action::Next);
    assert_eq!(act(&mut session, valid_words()), []);
    let stray = Guess::read("rose", playing("rose").puzzle().unwrap()).unwrap();
    assert_eq!(act(&mut session, Action::Guess(stray)), []);
}

#[test]
fn passing_over_a_word_ends_the_streak_but_moving_on_from_a_solved_one_does_not() {
    let mut session = playing("coat");
    guess(&mut session, "coat");
    assert_eq!(act(&mut session, Action::Next), [Event::PuzzleChanged, Event::Played]);
    assert_eq!(session.progress().score().streak, 1);
    assert_eq!(act(&mut session, Action::Next)[0], Event::Judged(Move::Quit, Verdict::Ended(Ending::GaveUp)));
    assert_eq!((session.progress().score().streak, session.puzzle().unwrap().ending()), (0, None));
}

#[test]
fn the_daily_word_is_dealt_when_the_dictionary_comes_and_kept_when_it_is_left() {
    let mut session = Session::default();
    act(&mut session, Action::Choose(Source::Daily));
    assert_eq!(session.puzzle(), None);
    act(&mut session, Action::ReceiveDictionary(Supply::Ready(DICTIONARY.clone().into())));
    let daily = session.puzzle().unwrap().clone();
    act(&mut session, Action::Next);
    assert_eq!(session.progress().source, Source::Dictionary);
    act(&mut session, Action::Choose(Source::Daily));
    assert_eq!(session.puzzle(), Some(&daily));
}

#[test]
fn catching_up_keeps_the_source_and_is_not_saved_back() {
    let (mut here, mut elsewhere) = (playing("coat"), playing("coat"));
    act(&mut elsewhere, Action::Hint);
    act(&mut elsewhere, Action::Choose(Source::Daily));
    assert_eq!(act(&mut here, Action::CatchUp(elsewhere.progress().clone().into(), None)), []);
    assert_eq!((here.progress().source, here.puzzle().unwrap().hints()), (Source::Own, 1));
}

#[test]
fn a_beginner_gets_easy_words_and_leaving_an_open_one_ends_the_streak() {
    let mut session = Session::new(Progress::for_beginner(), None);
    act(&mut session, Action::ReceiveDictionary(Supply::Ready(DICTIONARY.clone().into())));
    let at = |level| Filter { level: Some(level), ..Filter::default() };
    assert!(at(Level::Easy).pool(&DICTIONARY).contains(&session.puzzle().unwrap().entry()));
    let word = session.puzzle().unwrap().entry().word.folded();
    guess(&mut session, &word);
    for (level, streak) in [(Level::Medium, 1), (Level::Hard, 0)] {
        act(&mut session, Action::Filter(at(level)));
        assert_eq!(session.progress().score().streak, streak);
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
