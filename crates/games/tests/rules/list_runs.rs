use std::rc::Rc;

use games::{
    Loading,
    hangman::Move,
    list_run::{Action, AnyPuzzle, Event, Game, ListRun, RunProgress},
    scramble::{Play, Ruling, Verdict},
    words::{Entry, WordList},
};
use rand::seq::SliceRandom;
use test_support::{VALID, dice, entry, reloaded};

fn list(words: &str, accents_count: bool) -> Rc<WordList> {
    WordList::new("Week 3".into(), &words.split(' ').map(entry).collect::<Vec<Entry>>(), accents_count).into()
}

fn start(game: Game, words: &str) -> ListRun {
    ListRun::new(game, list(words, true), RunProgress::default(), &mut dice())
}

fn act(run: &mut ListRun, action: Action) -> Vec<Event> {
    run.act(action, &mut dice())
}

pub fn read(run: &ListRun, typed: &str) -> Result<Action, String> {
    match &run.dealt().ok_or("no word")?.puzzle {
        AnyPuzzle::Scramble(puzzle) => {
            puzzle.read_guess(typed).map(Play::Answer).map(Action::Scramble).map_err(|error| error.to_string())
        }
        AnyPuzzle::Hangman(puzzle) => puzzle
            .read_guess(typed, &run.keys())
            .map(Move::Guess)
            .map(Action::Hangman)
            .map_err(|error| error.to_string()),
    }
}

pub fn answer(run: &mut ListRun, typed: &str) -> Vec<Event> {
    act(run, read(run, typed).unwrap())
}

/// Plays to the end of a pass, and returns the words that were dealt, in the order of the alphabet.
fn play_pass(run: &mut ListRun, missed: &str) -> String {
    let mut dealt = Vec::new();
    while let Some(word) = run.dealt().map(|dealt| dealt.puzzle.word().as_str().to_string()) {
        assert_eq!((run.progress().summary.place.0, run.report()), (dealt.len() + 1, None));
        if !missed.contains(&word) {
            answer(run, &word);
        }
        act(run, Action::Next);
        dealt.push(word);
    }
    dealt.sort();
    dealt.join(" ")
}

#[test]
fn each_word_is_dealt_once_and_then_the_missed_ones_until_none_is_left() {
    for game in Game::ALL {
        let mut run = start(game, "cat dog fox hen");
        assert_eq!(play_pass(&mut run, "dog fox"), "cat dog fox hen");
        act(&mut run, Action::PractiseMissed);
        act(&mut run, if game == Game::Scramble { Action::Scramble(Play::Hint) } else { Action::Hangman(Move::Hint) });
        assert_eq!(play_pass(&mut run, "fox"), "dog fox");
        let expected = "Week 3\nName: Ana\nFound 2 of 4 words at the first go, and 3 after practice.\n\
                        Hints: 1. Wrong tries: 0.\nFound in practice: dog\nMissed: fox";
        assert_eq!(run.report().unwrap().to_text(" Ana "), format!("Chalkbox {}: {expected}", game.name()));
        assert!(run.progress().summary.is_under_way);
        act(&mut run, Action::PractiseMissed);
        assert_eq!(play_pass(&mut run, ""), "fox");
        assert_eq!(act(&mut run, Action::PractiseMissed), []);
        assert!(run.report().unwrap().missed() == 0 && !run.progress().summary.is_under_way);
    }
}

#[test]
fn a_word_with_no_other_order_is_left_to_hangman() {
    assert_eq!(Game::ALL.map(|game| start(game, "aaa cat").progress().summary.place), [(1, 1), (1, 2)]);
}

#[test]
fn a_near_miss_is_told_and_counted() {
    for game in Game::ALL {
        let mut run = start(game, "año");
        assert!(run.dealt().unwrap().puzzle.word().differs_only_in_accents("ANO"));
        act(&mut run, Action::Misspell("ano".into()));
        answer(&mut run, "an\u{303}o");
        let line = &run.report().unwrap().lines[0];
        assert_eq!((line.is_found, line.wrong_tries), (true, 1));
    }
}

#[test]
fn only_an_english_list_has_bonus_words() {
    for (words, verdict) in [("coat", Verdict::OtherWord { is_new: true }), ("coat aaa ooo", Verdict::Wrong)] {
        let mut run = start(Game::Scramble, words);
        assert_eq!(answer(&mut run, "taco"), [Event::Ruled(Ruling::Deferred)]);
        let events = act(&mut run, Action::ReceiveValidWords(Loading::Ready(VALID.clone().into())));
        assert!(matches!(events[..], [Event::Ruled(Ruling::Judged(_, given))] if given == verdict), "{events:?}");
    }
}

#[test]
fn teams_take_a_word_each_in_turn_and_have_as_many() {
    let mut run = start(Game::Hangman, "cat dog fox hen owl");
    act(&mut run, Action::SetPlayers(vec!["Reds".into(), String::new()]));
    play_pass(&mut run, "");
    assert_eq!(run.totals(), [("Reds".into(), 6), ("P2".into(), 6)]);
}

#[test]
fn any_run_resumes_as_it_was_but_not_on_another_list() {
    let mut dice = dice();
    let mut actions = vec![Action::Next, Action::PractiseMissed, Action::Misspell("кит".into()), Action::ShowTiles];
    actions.extend([Play::Hint, Play::Quit, Play::Shuffle].map(Action::Scramble));
    actions.extend([Move::Hint, Move::Quit].map(Action::Hangman));
    for game in Game::ALL {
        let mut run = start(game, "кот ёжик дом");
        for _ in 0..300 {
            let typed = read(&run, ["к", "ток", "кот", "мод", "ёж ик"].choose(&mut dice).unwrap()).ok();
            run.act(typed.unwrap_or_else(|| actions.choose(&mut dice).unwrap().clone()), &mut dice);
            let stored = reloaded(run.progress(), RunProgress::obeys_rules);
            assert_eq!(ListRun::new(game, run.list().clone(), stored, &mut dice).progress(), run.progress());
        }
        assert_eq!(ListRun::new(game, list("cat", false), run.progress().clone(), &mut dice).report(), None);
    }
}

#[test]
fn another_word_of_the_list_from_the_same_tiles_is_no_wrong_try() {
    let mut run = start(Game::Scramble, "chien niche");
    let other = ["niche", "chien"][run.dealt().unwrap().entry];
    let answer = read(&run, other).unwrap();
    assert!(matches!(act(&mut run, answer)[..], [Event::Ruled(Ruling::Judged(_, Verdict::OtherWord { .. }))]));
}
