//! Finds the misses, the winner and the points in what a program printed.

use crate::marking::{
    facts::Fact,
    printout::{after, announces_winner, is_among, is_supposing, number_in, tokens},
};

const MISSES: &str = "miss misses mistake mistakes strikes";
const SCORES: &str = "scores scored gets got earns earned receives";
const POINTS: &str = "point points score pts";

pub(super) fn read(_input: &str, lines: &[&str]) -> Vec<Fact> {
    let mut misses = None;
    let mut winner = None;
    let mut points = None;
    for line in lines {
        let tokens = tokens(line);
        for at in (0..tokens.len()).filter(|&at| !is_supposing(&tokens[..at])) {
            misses = misses_in(&tokens[at..]).or(misses);
            winner = winner.or_else(|| winner_at(&tokens, at));
            // A table of totals has the loser's 0 too.
            points = points.or_else(|| points_in(&tokens[at..]).filter(|&points| points > 0));
        }
    }
    let misses = misses.map(|misses| Fact::optional("misses", format!("Misses: {misses}")));
    let winner = winner.map(|is_guesser| Fact::new(if is_guesser { "P2 wins" } else { "P1 wins" }));
    [misses, winner, points.map(|points| Fact::new(format!("Points: {points}")))].into_iter().flatten().collect()
}

/// "Misses: 3" or "3 misses", but not "3 misses left".
fn misses_in(tokens: &[String]) -> Option<u32> {
    let (misses, rest) = labelled(tokens, MISSES)?;
    (!rest.first().is_some_and(|word| is_among(word, "left remaining remain allowed"))).then_some(misses)
}

fn points_in(tokens: &[String]) -> Option<u32> {
    let scored = || number_in(after(tokens, "", SCORES)?, ":");
    labelled(tokens, POINTS).or_else(scored).map(|(points, _)| points)
}

/// A number that comes just after or before one of some `nouns`, and what follows the two.
fn labelled<'a>(tokens: &'a [String], nouns: &str) -> Option<(u32, &'a [String])> {
    match after(tokens, "", nouns) {
        Some(rest) => number_in(rest, ": = is"),
        None => Some((
            tokens.first()?.parse().ok()?,
            after(&tokens[1..], "", nouns).filter(|rest| number_in(rest, ":").is_none())?,
        )),
    }
}

/// Whether the guesser is said to have won, if a player who is named at `at` is said to have won or lost.
fn winner_at(tokens: &[String], at: usize) -> Option<bool> {
    let (is_guesser, rest) = match (tokens[at].as_str(), &tokens[at + 1..]) {
        ("p1" | "player1" | "setter", rest) => (false, rest),
        ("p2" | "player2" | "guesser" | "you", rest) => (true, rest),
        ("player", rest) => number_in(rest, "").map(|(seat, rest)| (seat == 2, rest))?,
        _ => return None,
    };
    let says = |verbs: &str| after(rest, "has have ve is are re was were been the", verbs);
    let has_scored = says(SCORES).and_then(|rest| number_in(rest, ":")).is_some_and(|(points, _)| points > 0);
    if announces_winner(&tokens[..at]) || has_scored || says("win wins won winner").is_some() {
        return Some(is_guesser);
    }
    says("lose loses lost hanged hung").map(|_| !is_guesser)
}
