//! Compares a printout of Nim with the games that its input should give.

use games::nim::Seat;
use text::listed;

use super::{
    mistakes::{PROGRAMS, Played, RIGHT},
    moves::{Numbers, Series, takes},
    winners::{Statement, contradiction, statements, wins},
};
use crate::{
    Variant,
    finding::{Doubt, Finding, Values},
    printout::{Printout, is_in_order},
    wording::{Meaning, phrases},
};

const WINS: [(Seat, Meaning); 2] = [(Seat::Rival, Meaning::ComputerWins), (Seat::You, Meaning::YouWin)];

/// The echo needs no setting aside, as the typed numbers make a series of their own.
pub fn examine(input: &str, variant: Variant, printout: &Printout) -> Finding {
    let right = RIGHT.run(input, variant);
    let numbers = Numbers::of(&printout.text);
    let mut finding = examine_moves(&right, &numbers);
    finding.phrases = phrases(&printout.text);

    // What comes before a single game's last move is its rules, and not its end. A lone 1 may not be that move.
    let is_sure = |&(series, _): &(&Series, bool)| right.winners.len() == 1 && is_telling(series);
    let last_value = numbers.showing(&right).filter(is_sure).and_then(|(series, _)| series.places().pop());
    let last_value = last_value.map_or(0, |place| place.start);
    let from = printout.text[..last_value].rfind('\n').unwrap_or(0);
    let mut said = statements(&printout.text);
    said.retain(|statement| statement.place.start >= from);
    examine_winners(&mut finding, &right, &said, from);

    let mut evidence = None;
    for flawed in &PROGRAMS {
        let played = flawed.program.run(input, variant);
        let has_same_moves = computers_moves(&played) == computers_moves(&right);
        if has_same_moves && played.winners == right.winners {
            finding.harmless.push(flawed.mistake());
        } else if let Some((series, _)) = numbers.showing(&played)
            && is_in_order(&numbers.plain.values(), &computers_moves(&played))
            && contradiction(&said, &played.winners).is_none()
            && (is_telling(series)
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
    finding.minding(printout, true)
}

/// Whether a series must be moves or stones, and cannot be a number in a prompt.
fn is_telling(series: &Series) -> bool {
    series.varies() || (series.is_plain() && !series.values().is_empty())
}

/// With no move to go by, only the winners can show a mistake.
fn names_each_winner(said: &[Statement], played: &Played) -> bool {
    let games = |seat: Seat| played.winners.iter().filter(|&&winner| winner == seat).count();
    !said.is_empty() && WINS.into_iter().all(|(seat, _)| wins(said, seat) == games(seat))
}

fn computers_moves(played: &Played) -> Vec<i64> {
    takes(played.turns.iter().filter(|turn| turn.seat == Seat::Rival))
}

fn in_words(moves: &[i64]) -> String {
    if moves.is_empty() { "nothing".into() } else { listed(&moves.iter().map(i64::to_string).collect::<Vec<String>>()) }
}

fn should_take(right: &Played) -> String {
    format!("The computer should take {}", in_words(&computers_moves(right)))
}

fn examine_moves(right: &Played, numbers: &Numbers) -> Finding {
    let plain = numbers.plain.values();
    if !is_in_order(&plain, &computers_moves(right)) {
        let sentence = format!("{}, but it takes {}.", should_take(right), in_words(&plain));
        return Finding { found: numbers.plain.places(), ..Finding::of(Values::Wrong(sentence)) };
    }
    let Some((series, has_moves)) = numbers.showing(right) else {
        return Finding::unclear(Doubt::Case(format!("Does the computer take {}?", in_words(&computers_moves(right)))));
    };
    let label = (has_moves && series.values().len() > 1).then(|| series.label.clone());
    Finding { found: series.places(), label, ..Finding::of(Values::Right) }
}

fn examine_winners(finding: &mut Finding, right: &Played, said: &[Statement], from: usize) {
    finding.found.extend(said.iter().map(|statement| statement.place.clone()));
    if !matches!(finding.values, Values::Wrong(_))
        && let Some(sentence) = contradiction(said, &right.winners)
    {
        finding.values = Values::Wrong(sentence);
    }
    for (seat, meaning) in WINS {
        let times = right.winners.iter().filter(|&&winner| winner == seat).count();
        if times == 0 {
            finding.uncalled_for.push(meaning);
        } else if wins(said, seat) == 0 {
            finding.doubts.push(Doubt::Wording { meaning, times, from });
        } else {
            finding.said.push(meaning);
        }
    }
}
