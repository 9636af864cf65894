//! Compares a printout of Nim with the games that its input should give.

use games::nim::Seat;
use itertools::Itertools;
use text::listed;

use super::{
    mistakes::{FLAWED, Played, RIGHT},
    moves::{Numbers, Series},
    winners::{Statement, contradiction, statements, wins},
};
use crate::{
    case::Variant,
    finding::{Doubt, Finding, Values},
    printout::Printout,
    scan::is_in_order,
    wording::{Meaning, phrases},
};

const WINS: [(Seat, Meaning); 2] = [(Seat::Rival, Meaning::ComputerWins), (Seat::You, Meaning::YouWin)];

/// The echoed input can stay in the printout, because the typed numbers make a series of their own.
pub fn examine(input: &str, variant: Variant, printout: &Printout) -> Finding {
    let right = RIGHT.run(input, variant);
    let numbers = Numbers::of(&printout.text);
    let mut finding = examine_moves(&right, &numbers);
    finding.phrases = phrases(&printout.text);

    // In a single game, "you win" before the last move is part of the rules, so winners are looked for only from there
    // on. That needs a series that is surely the moves, as a lone 1 may come from a prompt.
    let is_sure = |&(series, _): &(&Series, bool)| right.winners.len() == 1 && is_evidence(series);
    let last_value = numbers.showing(&right).filter(is_sure).and_then(|(series, _)| series.places().pop());
    let last_value = last_value.map_or(0, |place| place.start);
    let from = printout.text[..last_value].rfind('\n').unwrap_or(0);
    let mut said = statements(&printout.text);
    said.retain(|statement| statement.place.start >= from);
    examine_winners(&mut finding, &right, &said, from);

    let mut evidence = None;
    for flawed in &FLAWED {
        let played = flawed.program.run(input, variant);
        let has_same_moves = played.computers_moves() == right.computers_moves();
        if has_same_moves && played.winners == right.winners {
            finding.harmless.push(flawed.mistake());
        } else if let Some((series, _)) = numbers.showing(&played)
            && is_in_order(&numbers.plain.values(), &played.computers_moves())
            && contradiction(&said, &played).is_none()
            && (is_evidence(series)
                || (has_same_moves && finding.values != Values::Unclear)
                || names_each_winner(&said, &played))
        {
            finding.matching.push(flawed.mistake());
            evidence = evidence.or(series.varies().then_some(series));
        }
    }
    if finding.values == Values::Unclear
        && let Some(series) = evidence
    {
        finding.values = Values::Wrong(format!("{}, and the marked numbers show other moves.", should_take(&right)));
        finding.found = series.places();
    }
    if finding.values == Values::Right && finding.doubts.is_empty() {
        finding.matching.clear();
    }
    finding.with_ending(printout, true)
}

/// Whether a series must be moves or stones, and cannot be a number in a prompt.
fn is_evidence(series: &Series) -> bool {
    series.varies() || (series.is_plain() && !series.values().is_empty())
}

/// Whether the printout gives each side as many wins as `played` does. This shows a mistake when no moves are printed.
fn names_each_winner(said: &[Statement], played: &Played) -> bool {
    !said.is_empty() && WINS.into_iter().all(|(seat, _)| wins(said, seat) == played.wins_of(seat))
}

fn in_words(moves: &[i64]) -> String {
    if moves.is_empty() { "nothing".into() } else { listed(&moves.iter().map(i64::to_string).collect_vec()) }
}

fn should_take(right: &Played) -> String {
    format!("The computer should take {}", in_words(&right.computers_moves()))
}

fn examine_moves(right: &Played, numbers: &Numbers) -> Finding {
    let plain = numbers.plain.values();
    if !is_in_order(&plain, &right.computers_moves()) {
        let sentence = format!("{}, but it takes {}.", should_take(right), in_words(&plain));
        return Finding { found: numbers.plain.places(), ..Finding::wrong(sentence) };
    }
    let Some((series, has_moves)) = numbers.showing(right) else {
        return Finding::unclear(Doubt::Case(format!(
            "Does the computer take {}?",
            in_words(&right.computers_moves())
        )));
    };
    let label = (has_moves && series.values().len() > 1).then(|| series.label.clone());
    Finding { found: series.places(), label, ..Finding::of(Values::Right) }
}

fn examine_winners(finding: &mut Finding, right: &Played, said: &[Statement], from: usize) {
    finding.found.extend(said.iter().map(|statement| statement.place.clone()));
    if !matches!(finding.values, Values::Wrong(_))
        && let Some(sentence) = contradiction(said, right)
    {
        finding.values = Values::Wrong(sentence);
    }
    for (seat, meaning) in WINS {
        let times = right.wins_of(seat);
        if times == 0 {
            finding.not_expected.push(meaning);
        } else if wins(said, seat) == 0 {
            finding.doubts.push(Doubt::Wording { meaning, times, from });
        } else {
            finding.said.push(meaning);
        }
    }
}
