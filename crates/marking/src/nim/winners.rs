//! Finds who is said to have won, where that is said in the plainest English.

use std::ops::Range;

use games::nim::Seat;
use text::{counted, quoted};

use super::mistakes::Played;
use crate::scan::{is_among, stretches, words};

pub const COMPUTER: &str = "computer cpu pc ai bot machine robot i";
const PLAYER: &str = "you player user human";
const FILLERS: &str = "the has have ve is are re am m this game round time so and therefore which means \
    congratulations congrats sorry over";

pub struct Statement {
    pub winner: Seat,
    pub place: Range<usize>,
    text: String,
}

/// A statement is a whole clause, such as "You win" or "The winner is the computer". Rules and tallies are not.
pub fn statements(text: &str) -> Vec<Statement> {
    let mut all = Vec::new();
    for sentence in stretches(text, |character| !"\n.!?".contains(character)) {
        // With its input piped in, a program's prompt shares a line with what it prints next.
        let start = text[sentence.clone()].rfind([':', '>']).map_or(sentence.start, |at| sentence.start + at + 1);
        let label = words(&text[sentence.start..start]);
        let said = &text[start..sentence.end];
        if words(said).iter().any(|word| is_among(word, "if when whoever otherwise")) {
            continue;
        }
        for clause in stretches(said, |character| !",;-—()".contains(character)) {
            let clause_text = &said[clause.clone()];
            let mut clause_words = words(clause_text);
            clause_words.retain(|word| !is_among(word, FILLERS));
            if label.iter().rfind(|word| !is_among(word, FILLERS)).is_some_and(|word| word == "winner") {
                clause_words.push("wins".into());
            }
            if let Some(winner) = winner_in(&clause_words).filter(|_| !clause_text.contains(char::is_numeric)) {
                let first = start + clause.end - clause_text.trim_start().len();
                let text = String::from(clause_text.trim());
                all.push(Statement { winner, place: first..first + text.len(), text });
            }
        }
    }
    all
}

fn winner_in(words: &[String]) -> Option<Seat> {
    let (subject, verb) = match words {
        [verb, subject] if verb == "winner" => (subject, verb),
        [subject, verb] => (subject, verb),
        _ => return None,
    };
    let seat =
        [(PLAYER, Seat::You), (COMPUTER, Seat::Rival)].into_iter().find(|(names, _)| is_among(subject, names))?.1;
    if is_among(verb, "win wins won winner") {
        Some(seat)
    } else {
        is_among(verb, "lose loses lost loser").then(|| seat.other())
    }
}

/// How many games a seat is said to have won. One win is often said twice, in other words.
pub fn wins(said: &[Statement], seat: Seat) -> usize {
    let times = |statement: &Statement| said.iter().filter(|other| other.text == statement.text).count();
    said.iter().filter(|statement| statement.winner == seat).map(times).max().unwrap_or(0)
}

/// Describes the fault if the winners that the printout names differ from those of `played`.
pub fn contradiction(said: &[Statement], played: &Played) -> Option<String> {
    let winners = &played.winners;
    let name = |seat: Seat| if seat == Seat::You { "you" } else { "the computer" };
    let last = said.last()?;
    if played.wins_of(last.winner) == 0 {
        return Some(format!("It says {}, but {} should win.", quoted(&last.text), name(last.winner.other())));
    }
    if winners.len() == 1 {
        return None;
    }
    for seat in [Seat::You, Seat::Rival] {
        let times = wins(said, seat);
        if times > 0 && times < played.wins_of(seat) {
            let games = counted(played.wins_of(seat), "game");
            return Some(format!("It gives {} to {}, who should win {games}.", counted(times, "game"), name(seat)));
        }
    }
    let names_both = said.iter().any(|statement| statement.winner != last.winner);
    let is_misplaced = names_both && winners.first() != Some(&said[0].winner);
    is_misplaced
        .then(|| format!("It says {}, but {} should win the first game.", quoted(&said[0].text), name(winners[0])))
}
