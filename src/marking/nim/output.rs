//! Finds the moves and the winners in what a program printed.

use crate::{
    marking::{
        facts::Fact,
        printout::{after, announces_winner, is_among, is_supposing, number_in, tokens},
    },
    rules::nim::Seat,
};

const PLAYER: &str = "you player user human";
const COMPUTER: &str = "computer cpu pc ai bot machine robot opponent i";
const TAKES: &str = "take takes took taken remove removes removed pick picks picked choose chooses chose chosen draws \
    drew grabs grabbed plays played move moves moved turn";
/// After one of these, "you take" is a question or a rule.
const ASKS: &str = "do does did will would shall should can must";

#[derive(Clone, Copy, PartialEq)]
enum Said {
    Took(Seat, u32),
    TookTheLast,
    Won(Seat),
}

pub(super) fn read(_input: &str, lines: &[&str]) -> Vec<Fact> {
    let mut all: Vec<Said> = Vec::new();
    for line in lines {
        let tokens = tokens(line);
        for said in (0..tokens.len()).filter_map(|at| said_at(&tokens, at)) {
            match (said, all.last()) {
                // A move or a win is often said twice, in other words.
                (Said::Won(_), Some(Said::Won(_)))
                | (Said::TookTheLast, Some(Said::Took(Seat::Rival, _) | Said::Won(_))) => {}
                _ => all.push(said),
            }
        }
    }
    all.into_iter().map(fact).collect()
}

fn fact(said: Said) -> Fact {
    match said {
        Said::Took(Seat::You, take) => Fact::optional("your moves", format!("You take {take}")),
        Said::Took(Seat::Rival, take) => Fact::new(format!("Computer takes {take}")),
        Said::TookTheLast => Fact::new("Computer takes 1"),
        Said::Won(Seat::You) => Fact::new("You win"),
        Said::Won(Seat::Rival) => Fact::new("Computer wins"),
    }
}

/// What is said of the player or the computer, if the token at `at` names one.
fn said_at(tokens: &[String], at: usize) -> Option<Said> {
    let seat =
        [(PLAYER, Seat::You), (COMPUTER, Seat::Rival)].into_iter().find(|(names, _)| is_among(&tokens[at], names))?.1;
    let before = &tokens[..at];
    let rest = &tokens[at + 1..];
    if is_supposing(before) || before.last().is_some_and(|word| is_among(word, ASKS)) {
        return None;
    }
    let ends = |verbs: &str| {
        let rest = after(rest, "has have ve is are re the just", verbs);
        // With a number after it, it is a tally.
        rest.is_some_and(|rest| number_in(rest, ": = - –").is_none())
    };
    if announces_winner(before) || ends("win wins won winner") {
        return Some(Said::Won(seat));
    }
    if ends("lose loses lost loser") {
        return Some(Said::Won(seat.other()));
    }
    // "You take: 2" is a prompt and its echo, which may be a bad move.
    let (helpers, fillers) = match seat {
        Seat::You => ("has have ve just", "away up out off".into()),
        Seat::Rival => {
            ("has have ve just s will ll decides decided to :", format!("away up out off to and : = - {TAKES}"))
        }
    };
    let rest = after(rest, helpers, TAKES)?;
    match number_in(rest, &fillers) {
        Some((_, rest)) if rest.first().is_some_and(|word| word == "or") => None,
        Some((take, _)) => Some(Said::Took(seat, take)),
        None => (seat == Seat::Rival && after(rest, "the", "last final").is_some()).then_some(Said::TookTheLast),
    }
}
