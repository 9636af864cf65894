//! Compares a printout of the elevator with the ride that its input should give.

use std::ops::Range;

use super::{
    floors::Numbers,
    mistakes::{FLAWED, Line, RIGHT},
};
use crate::{
    case::Variant,
    finding::{Doubt, Finding, Values},
    printout::{Printout, Stop},
    scan::{is_in_order, words},
    wording::{Meaning, Phrase, phrases},
};

const PLAIN_DANGER: [&str; 4] = ["danger", "evacuat", "exit the building", "leave the building"];
const PLAIN_REFUSAL: [&str; 7] =
    ["invalid", "error", "not valid", "not a valid", "no such", "not exist", "out of range"];
const TOO_SLOW: &str = "It was still travelling at the time limit, which --seconds can raise. Is the rest right too?";

pub fn examine(input: &str, variant: Variant, printout: &Printout) -> Finding {
    let text = printout.without_echo(input);
    let right = RIGHT.run(input, variant);
    let numbers = Numbers::of(&text);
    if printout.stop == Some(Stop::TimedOut) && has_set_off(&right, &numbers) {
        return Finding::unclear(Doubt::Case(TOO_SLOW.into()));
    }

    let mut finding = match numbers.find(&floors(&right)) {
        Some(found) => {
            let values = wrong_way(&right, &found, &text).map_or(Values::Right, Values::Wrong);
            Finding { found, ..Finding::of(values) }
        }
        None => match missing_trip(&right, &numbers) {
            Some(sentence) => Finding::wrong(sentence),
            None => Finding::unclear(Doubt::Case(
                "The floors are among other numbers. Does the car reach just those?".into(),
            )),
        },
    };
    let has_right_floors = !finding.found.is_empty();
    for flawed in &FLAWED {
        let lines = flawed.program.run(input, variant);
        let has_same_floors = floors(&lines) == floors(&right);
        if has_same_floors && ways(&lines).eq(ways(&right)) {
            finding.harmless.push(flawed.mistake());
        } else if has_same_floors == has_right_floors
            && let Some(found) = numbers.find(&floors(&lines))
            && wrong_way(&lines, &found, &text).is_none()
        {
            finding.matching.push(flawed.mistake());
            // A mistake that prints fewer floors could match by chance, so only extra floors count as evidence.
            if finding.values == Values::Unclear && floors(&lines).len() > floors(&right).len() {
                finding.values = Values::Wrong(first_difference(&floors(&right), &floors(&lines)));
            }
            finding.found = found;
        }
    }
    finding.phrases = phrases(&text);
    examine_messages(&mut finding, &right, &text);
    finding.with_ending(printout, true)
}

fn trips(lines: &[Line]) -> impl Iterator<Item = (&'static str, &[i32])> {
    lines.iter().filter_map(|line| match line {
        Line::Trip { way, floors } if !floors.is_empty() => Some((*way, &floors[..])),
        _ => None,
    })
}

fn ways(lines: &[Line]) -> impl Iterator<Item = &'static str> {
    trips(lines).map(|(way, _)| way)
}

fn floors(lines: &[Line]) -> Vec<i32> {
    trips(lines).flat_map(|(_, floors)| floors).copied().collect()
}

/// Whether the first floors are there and the last are not, as when a program pauses on each.
fn has_set_off(right: &[Line], numbers: &Numbers) -> bool {
    let floors = floors(right);
    (2..floors.len()).rev().take(150).any(|count| numbers.find(&floors[..count]).is_some())
}

fn missing_trip(right: &[Line], numbers: &Numbers) -> Option<String> {
    let values = numbers.values();
    let mut so_far = Vec::new();
    let (way, floors) = trips(right).find(|(_, floors)| {
        so_far.extend_from_slice(floors);
        !is_in_order(&so_far, &values)
    })?;
    Some(match floors {
        [first, .., last] => format!("The trip {way} through floors {first} to {last} was not found."),
        _ => format!("The trip {way} to floor {} was not found.", floors[0]),
    })
}

fn first_difference(expected: &[i32], given: &[i32]) -> String {
    let same = expected.iter().zip(given).take_while(|(expected, given)| expected == given).count();
    let shown = |floors: &[i32]| floors.get(same).map_or("no more floors".into(), |floor| format!("floor {floor}"));
    let place = given[..same].last().map_or("At the start".into(), |floor| format!("After floor {floor}"));
    format!("{place} it should print {}, but it prints {}.", shown(expected), shown(given))
}

/// Describes the fault if a trip is announced the wrong way, such as "Going up" on the way down.
fn wrong_way(lines: &[Line], found: &[Range<usize>], text: &str) -> Option<String> {
    let mut earlier = 0;
    for (way, floors) in trips(lines) {
        let start = found[..earlier].last().map_or(0, |place| place.end);
        let before = words(&text[start..found[earlier].start]);
        let is_way = |pair: &&[String]| matches!((&*pair[0], &*pair[1]), ("going" | "moving", "up" | "down"));
        if let Some([verb, said]) = before[before.len().saturating_sub(5)..].windows(2).rfind(is_way)
            && said != way
        {
            return Some(format!("It says “{verb} {said}” on the way {way}."));
        }
        earlier += floors.len();
    }
    None
}

fn examine_messages(finding: &mut Finding, right: &[Line], text: &str) {
    let count = |is_wanted: fn(&Line) -> bool| right.iter().filter(|line| is_wanted(line)).count();
    let alarms = count(|line| *line == Line::Danger);
    let bad_floors = count(|line| matches!(line, Line::BadFloor { .. }));
    // A program may give one message for every kind of refusal.
    let refusals = count(|line| !matches!(line, Line::Trip { .. } | Line::Danger));
    for (meaning, times, most, signs) in [
        (Meaning::Danger, alarms, alarms, &PLAIN_DANGER[..]),
        (Meaning::BadFloor, bad_floors, refusals, &PLAIN_REFUSAL),
    ] {
        let plain = plain_messages(&finding.phrases, signs, most, text);
        if most == 0 {
            finding.not_expected.push(meaning);
        } else if times > 0 && plain.len() >= times {
            finding.found.extend(plain);
            finding.said.push(meaning);
        } else if times > 0 {
            finding.doubts.push(Doubt::Wording { meaning, times, from: 0 });
        }
    }
}

/// Finds the messages that contain one of the `signs`, one to a line. A phrase that appears more than `most` times is a
/// prompt, and is left out.
fn plain_messages(phrases: &[Phrase], signs: &[&str], most: usize, text: &str) -> Vec<Range<usize>> {
    let mut messages: Vec<&Phrase> =
        phrases.iter().filter(|phrase| signs.iter().any(|sign| phrase.words.contains(sign))).collect();
    messages.dedup_by(|later, earlier| !text[earlier.place.end..later.place.start].contains('\n'));
    let is_rare = |phrase: &&&Phrase| messages.iter().filter(|other| other.words == phrase.words).count() <= most;
    messages.iter().filter(is_rare).map(|phrase| phrase.place.clone()).collect()
}
