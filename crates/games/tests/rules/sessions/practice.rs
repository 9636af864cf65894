use std::rc::Rc;

use games::{
    practice::{Action, Event, Game, Run, Session},
    saved,
    scramble::Verdict,
    words::{Entry, Supply, WordList},
};
use rand::seq::SliceRandom;
use test_support::{VALID, dice, entry, file};

fn list(words: &str, accents_count: bool) -> Rc<WordList> {
    WordList::new("Week 3".into(), &words.split(' ').map(entry).collect::<Vec<Entry>>(), accents_count).into()
}

fn start(game: Game, words: &str) -> Session {
    Session::new(game, list(words, true), Run::default(), &mut dice())
}

fn act(session: &mut Session, action: Action) -> Vec<Event> {
    session.act(action, &mut dice())
}

fn answer(session: &mut Session, typed: &str) -> Vec<Event> {
    act(session, session.read(typed).unwrap().unwrap())
}

/// Plays to the end of a pass, and returns the words that were dealt, in the order of the alphabet.
fn play_pass(session: &mut Session, missed: &str) -> String {
    let mut dealt = Vec::new();
    while let Some(word) = session.hand().map(|hand| hand.word().as_str().to_string()) {
        assert_eq!((session.run().summary.place.0, session.report()), (dealt.len() + 1, None));
        if !missed.contains(&word) {
            answer(session, &word);
        }
        act(session, Action::Next);
        dealt.push(word);
    }
    dealt.sort();
    dealt.join(" ")
}

#[test]
fn each_word_is_dealt_once_and_then_the_missed_ones_until_none_is_left() {
    for game in Game::ALL {
        let mut session = start(game, "cat dog fox hen");
        assert_eq!(play_pass(&mut session, "dog fox"), "cat dog fox hen");
        act(&mut session, Action::PractiseMissed);
        act(&mut session, Action::Hint);
        assert_eq!(play_pass(&mut session, "fox"), "dog fox");
        let expected = "Week 3\nName: Ana\nFound 2 of 4 words at the first go, and 3 after practice.\n\
                        Hints: 1. Wrong tries: 0.\nFound in practice: dog\nMissed: fox";
        assert_eq!(session.report().unwrap().to_text(" Ana "), format!("Chalkbox {}: {expected}", game.name()));
        assert!(session.run().summary.is_under_way);
        act(&mut session, Action::PractiseMissed);
        assert_eq!(play_pass(&mut session, ""), "fox");
        assert_eq!(act(&mut session, Action::PractiseMissed), []);
        assert!(session.report().unwrap().missed() == 0 && !session.run().summary.is_under_way);
    }
}

#[test]
fn a_word_with_no_other_order_is_left_to_hangman() {
    assert_eq!(Game::ALL.map(|game| start(game, "aaa cat").run().summary.place), [(1, 1), (1, 2)]);
}

#[test]
fn a_near_miss_is_told_and_counted() {
    for game in Game::ALL {
        let mut session = start(game, "año");
        assert_eq!(answer(&mut session, "ANO"), [Event::NearMiss]);
        answer(&mut session, "an\u{303}o");
        let line = &session.report().unwrap().lines[0];
        assert_eq!((line.is_found, line.wrong_tries), (true, 1));
    }
}

#[test]
fn only_an_english_list_has_bonus_words() {
    for (words, verdict) in [("coat", Verdict::OtherWord { is_new: true }), ("coat aaa ooo", Verdict::Wrong)] {
        let mut session = start(Game::Scramble, words);
        assert_eq!(answer(&mut session, "taco"), [Event::Deferred]);
        let events = act(&mut session, Action::ReceiveValidWords(Supply::Ready(VALID.clone().into())));
        assert!(matches!(events[..], [Event::Judged(_, given)] if given == verdict), "{events:?}");
    }
}

#[test]
fn teams_take_a_word_each_in_turn_and_have_as_many() {
    let mut session = start(Game::Hangman, "cat dog fox hen owl");
    act(&mut session, Action::SetPlayers(vec!["Reds".into(), String::new()]));
    play_pass(&mut session, "");
    assert_eq!(session.totals(), [("Reds".into(), 6), ("P2".into(), 6)]);
}

#[test]
fn any_run_resumes_as_it_was_but_not_on_another_list() {
    let mut dice = dice();
    let actions =
        [Action::Hint, Action::Quit, Action::Next, Action::Reshuffle, Action::PractiseMissed, Action::NearMiss];
    for game in Game::ALL {
        let mut session = start(game, "кот ёжик дом");
        for _ in 0..300 {
            let typed = session.read(["к", "ток", "кот", "мод", "ёж ик"].choose(&mut dice).unwrap()).ok().flatten();
            session.act(typed.unwrap_or_else(|| actions.choose(&mut dice).unwrap().clone()), &mut dice);
            let stored: Run = saved::read(&saved::write(session.run())).unwrap();
            assert_eq!(Session::new(game, session.list().clone(), stored, &mut dice).run(), session.run());
        }
        assert_eq!(Session::new(game, list("cat", false), session.run().clone(), &mut dice).report(), None);
    }
}

#[test]
fn a_stored_run_opens_with_its_list() {
    let values: serde_json::Value = serde_json::from_str(&file("tests/fixtures/storage-v1-runs.json")).unwrap();
    let (id, text) = (list("año niño", true).id(), |key: String| values[format!("chalkbox:{key}")].to_string());
    let (list, run) =
        (saved::read::<WordList>(&text(format!("played:{id}"))), saved::read(&text(format!("run:hangman:{id}"))));
    let session = Session::new(Game::Hangman, list.unwrap().into(), run.unwrap(), &mut dice());
    assert_eq!((session.run().summary.place, session.totals()), ((2, 2), vec![("Reds".into(), 3), ("P2".into(), 0)]));
}
