//! Practice by hand.

use crate::{Outcome, Practice, PracticeAction, Topic};

#[test]
fn an_answer_is_hidden_until_it_is_tried_and_counts_only_at_the_first_try() {
    for topic in [Topic::Rle, Topic::Matrix] {
        let mut practice = Practice::new(topic, 2026);
        for number in 1..=100 {
            for action in [PracticeAction::Try(" ".into()), PracticeAction::Reveal, PracticeAction::Next] {
                practice.act(action);
            }
            assert_eq!((practice.answer(), practice.number()), (None, number));

            let mut peeking = tried(&practice, "987");
            assert_eq!(peeking.answer(), None);
            let mut second_try = peeking.clone();
            peeking.act(PracticeAction::Reveal);
            let answer = peeking.answer().unwrap();
            second_try.act(PracticeAction::Try(answer.clone()));
            assert_eq!((second_try.answer().is_some(), second_try.score()), (true, (number - 1, number)));

            practice.act(PracticeAction::Try(answer.to_lowercase()));
            practice.act(PracticeAction::Try(answer));
            assert_eq!(practice.score(), (number, number));
            practice = serde_json::from_value(serde_json::json!(practice)).unwrap();
            practice.act(PracticeAction::Next);
        }
    }
}

/// The first question whose instruction has `words` in it.
fn first_question(topic: Topic, words: &str) -> (Practice, String) {
    let mut practices = (0..).map(|seed| Practice::new(topic, seed));
    let practice =
        practices.find(|practice| practice.question().instruction().replace('\u{a0}', " ").contains(words)).unwrap();
    let mut peeking = tried(&practice, "987");
    peeking.act(PracticeAction::Reveal);
    (practice, peeking.answer().unwrap())
}

fn tried(practice: &Practice, typed: &str) -> Practice {
    let mut practice = practice.clone();
    practice.act(PracticeAction::Try(typed.into()));
    practice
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
