use std::rc::Rc;

use chalkbox::games::{
    scramble::{Action, Ending, Event, Guess, Move, Progress, Rack, Session, Source, Verdict},
    words::{Supply, ValidWords, WordList},
};

use crate::support::{DICTIONARY, dice, entry};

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
fn of_two_like_tiles_the_tapped_one_is_used_and_a_second_tap_frees_it() {
    let (tiles, mut rack) = (entry("tot").word.glyphs(), Rack::default());
    let word = entry("tot").word;
    rack.tap(2, &word, &tiles);
    rack.typed.push('o');
    assert_eq!(rack.used(&word, &tiles), [2, 1]);
    rack.tap(2, &word, &tiles);
    assert_eq!((rack.typed.as_str(), rack.used(&word, &tiles)), ("O", vec![1]));
}
