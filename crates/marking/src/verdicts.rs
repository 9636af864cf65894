//! Gives each case its mark, from its own finding, the program's other cases and the user's choices.
//!
//! The other cases show which phrases are only prompts. What is left is the wording that the user is asked about, and
//! their answer then holds wherever the program uses that wording again.

use std::{collections::HashSet, rc::Rc};

use crate::{
    finding::{Doubt, Finding, Values},
    mark::{Mark, Settled},
    row::Row,
    wording::{Meaning, Phrase},
};

/// If this many cases of Nim print the moves after the same words, a case without those moves has failed.
const HABITUAL_CASES: usize = 3;

/// A doubt, and the phrases that it is about.
struct Question<'a> {
    doubt: &'a Doubt,
    wording: Vec<&'a Phrase>,
}

struct ComparedCase<'a> {
    finding: &'a Finding,
    choice: Option<bool>,
    /// What the other cases prove to be missing.
    fault: Option<String>,
    questions: Vec<Question<'a>>,
}

pub fn marks(rows: &[Rc<Row>]) -> Vec<Option<Mark>> {
    let findings: Vec<&Finding> = rows.iter().filter_map(|row| row.finding.as_deref()).collect();
    let cases: Vec<Option<ComparedCase>> =
        rows.iter().map(|row| Some(compare(row.finding.as_deref()?, row.run.choice, &findings))).collect();
    rows.iter().zip(&cases).map(|(row, case)| Some(mark(case.as_ref()?, &row.run.printed, &cases))).collect()
}

fn compare<'a>(finding: &'a Finding, choice: Option<bool>, all: &[&Finding]) -> ComparedCase<'a> {
    let mut case = ComparedCase { finding, choice, fault: None, questions: Vec::new() };
    if !matches!(finding.values, Values::Right | Values::Unclear) {
        return case;
    }
    if finding.values == Values::Unclear && !finding.phrases.is_empty() && has_habitual_label(all) {
        case.fault = Some("The computer’s moves are not those expected, though the other cases show theirs.".into());
    }
    for doubt in &finding.doubts {
        let mut wording = Vec::new();
        if let &Doubt::Wording { meaning, times, from } = doubt {
            let (fresh, is_missing) = fresh_phrases(finding, meaning, from, all);
            if is_missing {
                case.fault.get_or_insert_with(|| format!("Nothing in it says {}.", meaning.in_words()));
            }
            wording = likeliest(fresh, times, finding);
        }
        case.questions.push(Question { doubt, wording });
    }
    case
}

fn has_habitual_label(all: &[&Finding]) -> bool {
    let labels: Vec<&String> = all.iter().filter_map(|finding| finding.label.as_ref()).collect();
    let unclear = all.iter().filter(|finding| finding.values == Values::Unclear).count();
    labels.len() >= HABITUAL_CASES.max(unclear) && labels.iter().all(|label| *label == labels[0])
}

/// The phrases that could say `meaning`: those that never appear in a case where it is not expected, as a prompt does.
/// Also returns whether the message is proved to be missing.
fn fresh_phrases<'a>(finding: &'a Finding, meaning: Meaning, from: usize, all: &[&Finding]) -> (Vec<&'a Phrase>, bool) {
    let others = all.iter().filter(|other| other.values == Values::Right && other.not_expected.contains(&meaning));
    let common: Vec<&Phrase> = others.flat_map(|other| &other.phrases).collect();
    let common_words: HashSet<&str> = common.iter().map(|phrase| phrase.words.as_str()).collect();
    let own: Vec<&Phrase> = finding.phrases.iter().filter(|phrase| phrase.place.end > from).collect();
    let mut fresh = own.clone();
    fresh.retain(|phrase| !common_words.contains(phrase.words.as_str()));
    if !fresh.is_empty() || meaning.opposite().is_none() || own.is_empty() {
        let is_missing = fresh.is_empty();
        return (fresh, is_missing);
    }
    // The two winners may differ only by a number, as in "Player 1 wins". If even the numbers are the same, one winner
    // is misnamed, and the user must say which.
    fresh.extend(own.iter().filter(|phrase| common.iter().all(|other| other.whole != phrase.whole)));
    let is_plain_elsewhere = all.iter().any(|other| other.said.contains(&meaning));
    (if fresh.is_empty() { own } else { fresh }, is_plain_elsewhere)
}

/// Narrows `phrases` down to the likeliest message. It drops those that appear more than `times` times, and then those
/// with a number, but never drops them all.
fn likeliest<'a>(mut phrases: Vec<&'a Phrase>, times: usize, finding: &Finding) -> Vec<&'a Phrase> {
    const MOST_PHRASES: usize = 40;
    phrases.truncate(MOST_PHRASES);
    let is_rare = |phrase: &Phrase| occurrences(phrase, finding) <= times;
    let is_fixed = |phrase: &Phrase| !phrase.whole.contains(char::is_numeric);
    for is_likely in [&is_rare as &dyn Fn(&Phrase) -> bool, &is_fixed] {
        if phrases.iter().any(|phrase| is_likely(phrase)) {
            phrases.retain(|phrase| is_likely(phrase));
        }
    }
    phrases
}

fn occurrences(phrase: &Phrase, finding: &Finding) -> usize {
    finding.phrases.iter().filter(|other| other.whole == phrase.whole).count()
}

fn mark(case: &ComparedCase, printed: &str, all: &[Option<ComparedCase>]) -> Mark {
    if let Some(sentence) = &case.fault {
        return Finding { values: Values::Incomplete(sentence.clone()), ..case.finding.clone() }
            .mark(printed, Vec::new());
    }
    let answers: Vec<Option<(bool, usize)>> =
        case.questions.iter().map(|question| answer_elsewhere(question, case, all)).collect();
    let unanswered = case.questions.iter().zip(&answers).filter(|(_, answer)| answer.is_none());
    let mut open: Vec<&Question> = unanswered.map(|(question, _)| question).collect();
    let refusal = answers.iter().flatten().find(|(is_yes, _)| !is_yes);
    let settled = match (case.choice, refusal.or(answers.iter().flatten().next())) {
        (Some(is_yes), _) => Some((is_yes, Settled::Here)),
        (None, Some(&(is_yes, index))) if !is_yes || open.is_empty() => Some((is_yes, Settled::InCase(index))),
        (None, _) => None,
    };
    if settled.is_some() {
        open = case.questions.iter().collect();
    }
    let mut mark = case.finding.mark(printed, open.iter().map(|question| question.doubt.question()).collect());
    mark.doubted = open.iter().flat_map(|question| &question.wording).map(|phrase| phrase.place.clone()).collect();
    if let Some((is_yes, settled)) = settled.filter(|_| !open.is_empty()) {
        mark.settle(is_yes, settled);
    }
    mark
}

/// The answer that the user's choice in some case gives to a question, and the index of that case.
fn answer_elsewhere(question: &Question, case: &ComparedCase, all: &[Option<ComparedCase>]) -> Option<(bool, usize)> {
    all.iter().enumerate().find_map(|(index, other)| {
        let other = other.as_ref().filter(|other| other.fault.is_none())?;
        // A no to several questions does not say which of them it was for.
        let is_yes = other.choice.filter(|&is_yes| is_yes || other.questions.len() == 1)?;
        let answer = other.questions.iter().find_map(|asked| carried_over(asked, is_yes, question, case.finding))?;
        Some((answer, index))
    })
}

/// What the user's answer to `asked` implies for another case's `question`. For example, if "¡Ganaste!" means that you
/// win, it is right wherever you should win, and wrong wherever the computer should.
fn carried_over(asked: &Question, is_yes: bool, question: &Question, finding: &Finding) -> Option<bool> {
    match (asked.doubt, question.doubt) {
        (Doubt::Habit(one), Doubt::Habit(other)) if one == other => Some(is_yes),
        (&Doubt::Wording { meaning: answered, .. }, &Doubt::Wording { meaning, times, .. }) => {
            let counts = asked.wording.iter().map(|phrase| occurrences(phrase, finding));
            if counts.clone().min()? == 0 {
                return None;
            }
            if answered == meaning {
                (counts.max()? >= times).then_some(is_yes)
            } else {
                (is_yes && answered.opposite() == Some(meaning) && finding.not_expected.contains(&answered))
                    .then_some(false)
            }
        }
        _ => None,
    }
}
