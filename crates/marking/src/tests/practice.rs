//! Questions to work out by hand.

use games::{Dice, rle::Scheme};
use rand::SeedableRng;

use crate::{Outcome, Question, Topic};

/// The first question whose instruction has `words` in it, and its answer.
fn first_question(topic: Topic, words: &str) -> (Question, String) {
    let question = |seed| match Question::deal(topic, &mut Dice::seed_from_u64(seed)) {
        Question::ByHand(asked) if asked.instruction().replace('\u{a0}', " ").contains(words) => {
            Some((Question::ByHand(asked.clone()), asked.answer))
        }
        _ => None,
    };
    (0..).find_map(question).unwrap()
}

#[test]
fn an_answer_must_be_in_the_questions_notation_and_a_verdict_never_gives_it_away() {
    let (pairs, answer) = first_question(Topic::Runs(Scheme::EXAM), "00011 becomes 3 0 2 1");
    let parts: Vec<&str> = answer.split(' ').collect();
    let swapped: Vec<&str> = parts.chunks(2).flat_map(|run| [run[1], run[0]]).collect();
    assert_eq!(pairs.mark(&[swapped.join(" ")]).outcome, Outcome::Wrong("Look again at run 1.".into()));

    let (decoding, answer) = first_question(Topic::Runs(Scheme::default()), "becomes XXXYY");
    assert!(decoding.mark(&[format!("{} {}", &answer[..1], answer[1..].to_lowercase())]).is_right());

    let (turning, answer) = first_question(Topic::Turns, "clockwise");
    assert!(matches!(turning.mark(&[answer.rsplit_once('\t').unwrap().0.into()]).outcome, Outcome::Wrong(_)));
    assert!(turning.mark(&[answer]).is_right());
}
