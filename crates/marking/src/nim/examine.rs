//! Compares the printouts of Nim with the games that their inputs should give.

use games::nim::Seat;
use itertools::Itertools;
use text::listed;

use super::{
    mistakes::{FLAWED, Played, RIGHT},
    moves::{Game, View, series_in, trackers},
    winners::{Statement, contradiction, statements, wins},
};
use crate::{
    case::Attempt,
    finding::{Doubt, Finding, Values},
    part::Part,
    wording::{Meaning, phrases},
};

const WINS: [(Seat, Meaning); 2] = [(Seat::Rival, Meaning::ComputerWins), (Seat::You, Meaning::YouWin)];

/// The echoed input can stay in a printout, because the typed numbers make a series of their own.
pub fn examine(attempts: &[Attempt]) -> Vec<Finding> {
    let game = |Attempt { typed, variant, printout, .. }: &Attempt| Game {
        series: series_in(&printout.text),
        typed: typed.lines().filter_map(|line| line.parse().ok()).collect(),
        right: RIGHT.run(typed, *variant),
        wrong: FLAWED.iter().map(|flawed| flawed.program.run(typed, *variant)).collect(),
    };
    let games = attempts.iter().map(game).collect_vec();
    let trackers = trackers(&games);
    let mut findings =
        attempts.iter().zip(&games).map(|(attempt, game)| examine_one(attempt, game, &trackers)).collect_vec();
    if !follows_dialogue(&findings, &games) {
        for (finding, attempt) in findings.iter_mut().zip(attempts) {
            finding.is_in_step &= attempt.printout.is_pasted;
        }
    }
    findings
}

/// Moves are only ever 1 or 2, so some cases fit by chance in the wrong dialogue. It takes one known program that
/// gives half of them, or else the games of one and two stones, which go the same way under any strategy.
fn follows_dialogue(findings: &[Finding], games: &[Game]) -> bool {
    let is_sound = |finding: &Finding| !finding.has_stopped && finding.values != Values::Unclear;
    let given_by = |mistake| {
        findings
            .iter()
            .filter(|finding| is_sound(finding) && !finding.found.is_empty() && finding.allows(&mistake))
            .count()
    };
    let forced = findings.iter().zip(games).filter(|(_, game)| matches!(game.right.piles[..], [1 | 2]));
    let are_forced_right = forced.clone().all(|(finding, _)| {
        is_sound(finding)
            && finding.values == Values::Right
            && finding.doubts.iter().all(|doubt| !matches!(doubt, Doubt::Convention(..)))
    });
    FLAWED.iter().any(|flawed| 2 * given_by(flawed.mistake()) >= findings.len())
        || (are_forced_right && forced.count() > 1)
}

fn examine_one(attempt: &Attempt, game: &Game, trackers: &[(&str, View)]) -> Finding {
    let Attempt { input, printout, .. } = attempt;
    let right = &game.right;
    let showing = |played: &Played| trackers.iter().find(|(key, view)| view.shows(played, game.values(key)));
    let mut finding = match (showing(right), trackers.first()) {
        (Some((key, _)), _) => Finding { found: places(game, key), ..Finding::of(Values::Right) },
        (None, Some(&(key, view))) => wrong_moves(game, key, view),
        (None, None) if right.computers_moves().is_empty() => Finding::of(Values::Right),
        (None, None) => {
            Finding::unclear(Doubt::Case(format!("Does the computer take {}?", in_words(&right.computers_moves()))))
        }
    };
    let shows_moves = !finding.found.is_empty();

    // In a single game, "you win" before the first move is part of the rules.
    let first_value = finding.found.first().filter(|_| right.piles.len() == 1).map_or(0, |place| place.start);
    let from = printout.text[..first_value].rfind('\n').unwrap_or(0);
    let mut said = statements(&printout.text);
    said.retain(|statement| statement.place.start >= from);
    finding.phrases = phrases(&printout.text);
    examine_winners(&mut finding, right, &said);

    let is_right = finding.values == Values::Right && finding.faults.is_empty();
    for (flawed, played) in FLAWED.iter().zip(&game.wrong) {
        let has_same_moves = played.computers_moves() == right.computers_moves();
        let fits = showing(played).is_some() || (has_same_moves && finding.values == Values::Right);
        if has_same_moves && played.winners == right.winners {
            finding.harmless.push(flawed.mistake());
        } else if fits && contradiction(&said, played).is_none() && !(is_right && finding.doubts.is_empty()) {
            finding.matching.push(flawed.mistake());
        }
    }
    let is_known = finding.values == Values::Right || !finding.matching.is_empty();
    let has_evidence = shows_moves || (printout.is_pasted && !said.is_empty());
    finding.is_in_step = is_known && has_evidence && (printout.stop.is_none() || finding.values == Values::Right);
    let tested = [(right.refusals > 0, Part::BadInput), (right.piles.len() > 1, Part::PlayingAgain)];
    finding.tested = tested.into_iter().filter_map(|(is_tested, part)| is_tested.then_some(part)).collect();
    let has_bad_word = input.lines().any(|line| ["ten", "two"].contains(&line));
    finding.with_ending(printout, Part::PlayingAgain, has_bad_word)
}

fn places(game: &Game, key: &str) -> Vec<std::ops::Range<usize>> {
    game.series.get(key).map(|series| series.places.clone()).unwrap_or_default()
}

fn in_words(numbers: &[i64]) -> String {
    const MOST_LISTED: usize = 12;
    let words = numbers.iter().take(MOST_LISTED).map(i64::to_string).collect_vec();
    match numbers.len() {
        0 => "nothing".into(),
        1..=MOST_LISTED => listed(&words),
        _ => words.join(", ") + " and more",
    }
}

fn wrong_moves(game: &Game, key: &str, view: View) -> Finding {
    let [wanted, given] = view.compare(&game.right, game.values(key));
    let sentence = match view {
        View::Moves => format!("The computer should take {}, but it takes {}.", in_words(&wanted), in_words(&given)),
        _ => format!(
            "The computer should take {}, and the marked numbers do not show that.",
            in_words(&game.right.computers_moves())
        ),
    };
    let finding = if wanted.starts_with(&given) { Finding::missing(sentence) } else { Finding::wrong(sentence) };
    Finding { found: places(game, key), ..finding }
}

fn examine_winners(finding: &mut Finding, right: &Played, said: &[Statement]) {
    finding.found.extend(said.iter().map(|statement| statement.place.clone()));
    // After other moves, another player may rightly win.
    if matches!(finding.values, Values::Wrong(_) | Values::Missing(_)) {
        return;
    }
    finding.faults.extend(contradiction(said, right).map(|sentence| (Part::Winner, sentence)));
    for (seat, meaning) in WINS {
        let times = right.wins_of(seat);
        if times == 0 {
            finding.not_expected.push(meaning);
        } else if wins(said, seat) > 0 {
            finding.said.push(meaning);
        } else if finding.faults.is_empty() {
            finding.doubts.push(Doubt::Wording { meaning, times });
        }
    }
}
