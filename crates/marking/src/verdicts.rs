//! Gives each case its mark, from its own finding, the program's other cases and the user's choices.
//!
//! The other cases show which phrases are only prompts. What is left is the wording that the user is asked about, and
//! their answer then holds wherever the program uses that wording again.

use std::collections::HashSet;

use crate::{
    finding::{Doubt, Finding, Values},
    mark::{Mark, Settled},
    part::Part,
    row::Row,
    scheme::MarkScheme,
    stop::RUN_IT_YOURSELF,
    wording::{Meaning, Phrase},
};

/// A doubt, and the phrases that it is about.
struct Question<'a> {
    doubt: &'a Doubt,
    wording: Vec<&'a Phrase>,
}

struct ComparedCase<'a> {
    finding: &'a Finding,
    choice: Option<bool>,
    /// What the other cases prove to be missing.
    faults: Vec<(Part, String)>,
    questions: Vec<Question<'a>>,
}

pub fn marks(rows: &[Row], scheme: &MarkScheme) -> Vec<Option<Mark>> {
    let findings: Vec<&Finding> = rows.iter().filter_map(|row| row.finding.as_deref()).collect();
    let cases: Vec<Option<ComparedCase>> =
        rows.iter().map(|row| Some(compare(row.finding.as_deref()?, row.run.choice, &findings))).collect();
    rows.iter().zip(&cases).map(|(row, case)| Some(mark(case.as_ref()?, &row.run.printed, &cases, scheme))).collect()
}

/// What is left of a finding when no case shows that the program follows the dialogue: neither a pass nor a fail.
pub fn undriven(finding: Finding, row: &Row) -> Finding {
    let note = match &finding.values {
        Values::Unclear if row.run.ending.is_none() || finding.has_stopped => return finding,
        Values::Missing(sentence) if row.run.ending.is_none() => {
            format!("{sentence} It may be asking other questions.")
        }
        _ => "Nothing shows that it took the answers for what they are.".into(),
    };
    Finding { notes: vec![note], tested: finding.tested, ..Finding::unclear(Doubt::Case(RUN_IT_YOURSELF.into())) }
}

fn compare<'a>(finding: &'a Finding, choice: Option<bool>, all: &[&Finding]) -> ComparedCase<'a> {
    let mut case = ComparedCase { finding, choice, faults: Vec::new(), questions: Vec::new() };
    for doubt in &finding.doubts {
        let mut wording = Vec::new();
        if let &Doubt::Wording { meaning, times } = doubt {
            let (fresh, is_missing) = fresh_phrases(finding, meaning, all);
            if is_missing && finding.values == Values::Right {
                case.faults.push((meaning.part(), format!("Nothing in it says {}.", meaning.in_words())));
                continue;
            }
            wording = likeliest(fresh, times, finding);
        }
        case.questions.push(Question { doubt, wording });
    }
    case
}

/// The phrases that could say `meaning`: those that never appear in a case where it is not expected, as a prompt does.
/// Also returns whether the message is proved to be missing.
fn fresh_phrases<'a>(finding: &'a Finding, meaning: Meaning, all: &[&Finding]) -> (Vec<&'a Phrase>, bool) {
    let others = all.iter().filter(|other| other.values == Values::Right && other.not_expected.contains(&meaning));
    let common: Vec<&Phrase> = others.flat_map(|other| &other.phrases).collect();
    let common_words: HashSet<&str> = common.iter().map(|phrase| phrase.words.as_str()).collect();
    let own: Vec<&Phrase> = finding.phrases.iter().collect();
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

fn mark(case: &ComparedCase, printed: &str, all: &[Option<ComparedCase>], scheme: &MarkScheme) -> Mark {
    let answer_to = |question: &Question| {
        let for_class =
            if let Doubt::Convention(_, convention) = question.doubt { scheme.accepted.get(convention) } else { None };
        let elsewhere = answer_elsewhere(question, case, all).map(|(is_yes, index)| (is_yes, Settled::InCase(index)));
        for_class.map(|&is_yes| (is_yes, Settled::ForTheClass)).or(elsewhere.filter(|_| case.choice.is_none()))
    };
    let mut finding = case.finding.clone();
    finding.faults.extend(case.faults.iter().cloned());
    let mut open = Vec::new();
    let mut settled = None;
    for question in &case.questions {
        let Some((is_yes, how)) = answer_to(question) else {
            open.push(question);
            continue;
        };
        settled = Some(how);
        match (is_yes, question.doubt.part()) {
            (true, _) => {}
            (false, Some(part)) => finding.faults.push((part, question.doubt.refusal())),
            (false, None) => finding.values = Values::Wrong(question.doubt.refusal()),
        }
    }
    let mut mark = finding.mark(printed, &Vec::from_iter(open.iter().map(|question| question.doubt)));
    mark.doubted = open.iter().flat_map(|question| &question.wording).map(|phrase| phrase.place.clone()).collect();
    match case.choice {
        Some(is_yes) => mark.settle(is_yes, Settled::Here),
        None => mark.settled = settled.filter(|_| mark.questions.is_empty() && case.is_sound()),
    }
    mark
}

impl ComparedCase<'_> {
    /// Whether only its questions stand between it and a pass.
    fn is_sound(&self) -> bool {
        self.faults.is_empty()
            && self.finding.faults.is_empty()
            && matches!(self.finding.values, Values::Right | Values::Unclear)
    }
}

/// The answer that the user's choice in some case gives to a question, and the index of that case.
fn answer_elsewhere(question: &Question, case: &ComparedCase, all: &[Option<ComparedCase>]) -> Option<(bool, usize)> {
    all.iter().enumerate().find_map(|(index, other)| {
        let other = other.as_ref().filter(|other| other.is_sound())?;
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
        (Doubt::Habit(_) | Doubt::Convention(..), _) if asked.doubt == question.doubt => Some(is_yes),
        (&Doubt::Wording { meaning: answered, .. }, &Doubt::Wording { meaning, times }) => {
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
