//! Practice by hand.

use chalkbox::games::{
    drill::{Action, Session, Topic},
    marking::Outcome,
    saved,
};

#[test]
fn an_answer_is_hidden_until_it_is_tried_and_counts_only_at_the_first_try() {
    for topic in [Topic::Rle, Topic::Matrix] {
        let mut session = Session::new(topic, 2026);
        for number in 1..=100 {
            for action in [Action::Try(" ".into()), Action::Reveal, Action::Next] {
                session.act(action);
            }
            assert_eq!((session.answer(), session.number()), (None, number));

            let mut peeking = session.clone();
            peeking.act(Action::Try("987".into()));
            assert_eq!(peeking.answer(), None);
            let mut second_try = peeking.clone();
            peeking.act(Action::Reveal);
            let answer = peeking.answer().unwrap();
            second_try.act(Action::Try(answer.clone()));
            assert_eq!((second_try.answer().is_some(), second_try.score()), (true, (number - 1, number)));

            session.act(Action::Try(answer.to_lowercase()));
            session.act(Action::Try(answer));
            assert_eq!(session.score(), (number, number));
            session = saved::read(&saved::write(&session)).unwrap();
            session.act(Action::Next);
        }
    }
}

/// The first question whose instruction has `words` in it.
fn first_question(topic: Topic, words: &str) -> (Session, String) {
    let mut sessions = (0..).map(|seed| Session::new(topic, seed));
    let session =
        sessions.find(|session| session.question().instruction().replace('\u{a0}', " ").contains(words)).unwrap();
    let mut peeking = session.clone();
    peeking.act(Action::Try("987".into()));
    peeking.act(Action::Reveal);
    (session, peeking.answer().unwrap())
}

fn tried(session: &Session, typed: &str) -> Session {
    let mut session = session.clone();
    session.act(Action::Try(typed.into()));
    session
}

#[test]
fn an_answer_must_be_in_the_questions_notation_and_a_verdict_never_gives_it_away() {
    let (pairs, answer) = first_question(Topic::Rle, "00011 becomes 3 0 2 1");
    let parts: Vec<&str> = answer.split(' ').collect();
    let swapped: Vec<&str> = parts.chunks(2).flat_map(|run| [run[1], run[0]]).collect();
    let mark = tried(&pairs, &swapped.join(" ")).mark().unwrap();
    assert_eq!(mark.outcome, Outcome::Wrong("Look again at run 1.".into()));

    let (decoding, answer) = first_question(Topic::Rle, "becomes XXXYY");
    assert!(tried(&decoding, &format!("{} {}", &answer[..1], &answer[1..])).mark().unwrap().is_right());

    let (turning, answer) = first_question(Topic::Matrix, "clockwise");
    let short = tried(&turning, answer.rsplit_once('\t').unwrap().0);
    assert!(short.is_tried() && !short.mark().unwrap().is_right());
}
