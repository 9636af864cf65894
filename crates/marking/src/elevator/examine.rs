//! Compares a printout of the elevator with the ride that its input should give.

use std::ops::Range;

use super::{
    floors::Numbers,
    mistakes::{FLAWED, Line, RIGHT},
};
use crate::{
    case::Attempt,
    finding::{Doubt, Finding, Values},
    part::Part,
    scan::{is_in_order, words},
    scheme::Convention,
    stop::Stop,
    wording::{Meaning, Phrase, phrases},
};

const PLAIN_DANGER: [&str; 4] = ["danger", "evacuat", "exit the building", "leave the building"];
const PLAIN_REFUSAL: [&str; 7] =
    ["invalid", "error", "not valid", "not a valid", "no such", "not exist", "out of range"];
const TOO_SLOW: &str = "It was still travelling at the time limit, which --seconds can raise. Is the rest right too?";
/// So many floors in a row cannot be the numbers of a menu.
const SURE_FLOORS: usize = 6;

/// The way that a trip goes, and the floors that it names.
type Trip = (&'static str, Vec<i32>);

pub fn examine(Attempt { input, typed, variant, printout }: &Attempt) -> Finding {
    let text = printout.without_echo(typed);
    let right = RIGHT.run(input, *variant);
    let right_trips = trips(&right, &[]);
    let numbers = Numbers::of(&text);
    let first_floors = right_trips.first().map_or(&[][..], |(_, floors)| &floors[..floors.len().min(SURE_FLOORS)]);
    let has_set_off = !first_floors.is_empty() && is_in_order(first_floors, &numbers.values());

    let mut finding = match find_ride(&right, &numbers) {
        Some((ride, found)) => Finding {
            found: found.clone(),
            ..wrong_way(&ride, &found, &text).map_or(Finding::of(Values::Right), Finding::wrong)
        },
        None if printout.stop == Some(Stop::TimedOut) && is_under_way(&right, &numbers) => {
            Finding::unclear(Doubt::Case(TOO_SLOW.into()))
        }
        None => wrong_floors(&right, &numbers),
    };
    let is_slow = finding.doubts == [Doubt::Case(TOO_SLOW.into())];
    let has_right_floors = matches!(finding.values, Values::Right | Values::Wrong(_));
    for flawed in FLAWED.iter().filter(|_| !is_slow) {
        let lines = flawed.program.run(input, *variant);
        let ride = trips(&lines, &[]);
        if ride == right_trips {
            finding.harmless.push(flawed.mistake());
        } else if (floors(&ride) == floors(&right_trips)) == has_right_floors
            && let Some((shown, found)) = find_ride(&lines, &numbers)
            && wrong_way(&shown, &found, &text).is_none()
        {
            finding.matching.push(flawed.mistake());
            // A mistake that prints fewer floors could match by chance, so only other floors count as evidence.
            if !is_in_order(&floors(&ride), &floors(&right_trips)) {
                finding.values = Values::Wrong(first_difference(&floors(&right_trips), &floors(&ride)));
                finding.doubts.clear();
            }
            finding.found = found;
        }
    }
    let is_sure = printout.is_pasted || first_floors.len() == SURE_FLOORS;
    finding.is_in_step = finding.found.len() >= SURE_FLOORS || (has_set_off && is_sure);
    finding.phrases = phrases(&text);
    examine_messages(&mut finding, &right, &text);
    if is_slow { finding } else { finding.with_ending(printout, Part::Quitting, input.contains("ten")) }
}

/// With the floor that it starts from, for each trip that goes one of the `ways`.
fn trips(lines: &[Line], ways: &[&str]) -> Vec<Trip> {
    let trip = |line: &Line| match line {
        Line::Trip { way, from, floors } if !floors.is_empty() => {
            Some((*way, ways.contains(way).then_some(*from).into_iter().chain(floors.iter().copied()).collect()))
        }
        _ => None,
    };
    lines.iter().filter_map(trip).collect()
}

fn floors(trips: &[Trip]) -> Vec<i32> {
    trips.iter().flat_map(|(_, floors)| floors).copied().collect()
}

/// The trips of `lines` as the printout has them, and where their floors are. A program may name the floor that it
/// starts from, going either way or both.
fn find_ride(lines: &[Line], numbers: &Numbers) -> Option<(Vec<Trip>, Vec<Range<usize>>)> {
    [&[][..], &["up", "down"], &["up"], &["down"]].into_iter().find_map(|ways| {
        let ride = trips(lines, ways);
        let found = numbers.find(&floors(&ride))?;
        Some((ride, found))
    })
}

/// Whether the first floors are there and the last are not, as when a program pauses on each.
fn is_under_way(right: &[Line], numbers: &Numbers) -> bool {
    [&[][..], &["up", "down"]].into_iter().any(|ways| {
        let floors = floors(&trips(right, ways));
        (2..floors.len()).rev().take(150).any(|count| numbers.find(&floors[..count]).is_some())
    })
}

fn wrong_floors(right: &[Line], numbers: &Numbers) -> Finding {
    let mut with_silent_alarms = right.to_vec();
    with_silent_alarms.dedup_by(|next, line| *line == Line::Danger && matches!(next, Line::Trip { way: "down", .. }));
    if let Some((_, found)) = find_ride(&with_silent_alarms, numbers).filter(|(ride, _)| !ride.is_empty()) {
        return Finding { found, ..Finding::unclear(Doubt::Convention(Part::Alarm, Convention::SilentAlarm)) };
    }
    let values = numbers.values();
    let mut so_far = Vec::new();
    let missing = trips(right, &[]).into_iter().find(|(_, floors)| {
        so_far.extend_from_slice(floors);
        !is_in_order(&so_far, &values)
    });
    match missing.as_ref().map(|(way, floors)| (way, &floors[..])) {
        Some((way, [first, .., last])) => {
            Finding::missing(format!("The trip {way} through floors {first} to {last} was not found."))
        }
        Some((way, [floor])) => Finding::missing(format!("The trip {way} to floor {floor} was not found.")),
        _ => Finding::unclear(Doubt::Case("The floors are among other numbers. Does the car reach just those?".into())),
    }
}

fn first_difference(expected: &[i32], given: &[i32]) -> String {
    let same = expected.iter().zip(given).take_while(|(expected, given)| expected == given).count();
    let shown = |floors: &[i32]| floors.get(same).map_or("no more floors".into(), |floor| format!("floor {floor}"));
    let place = given[..same].last().map_or("At the start".into(), |floor| format!("After floor {floor}"));
    format!("{place} it should print {}, but it prints {}.", shown(expected), shown(given))
}

/// Describes the fault if a trip is announced the wrong way, such as "Going up" on the way down.
fn wrong_way(ride: &[Trip], found: &[Range<usize>], text: &str) -> Option<String> {
    let mut earlier = 0;
    for (way, floors) in ride {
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
    let tested = [(bad_floors, Part::BadFloors), (alarms, Part::Alarm)];
    finding.tested = tested.into_iter().filter_map(|(times, part)| (times > 0).then_some(part)).collect();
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
            finding.doubts.push(Doubt::Wording { meaning, times });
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
