//! A round's outline, and its trace.

use games::{
    hangman::{Guess, Outcome, PHRASES, Phrase, Round, Side},
    words::{Letter, Word},
};
use text::counted;

use crate::{
    chart::outline::{Outline, Statement::*},
    trace::{Picture, Trace},
};

pub static OUTLINE: Outline = Outline {
    variables: &["pattern", "guess", "misses", "phrase", "winner", "points"],
    statements: &[
        Terminal("start", "Start"),
        InOut("hide", "Read the word, and hide it"),
        While(
            "open",
            "blanks and lives remain",
            &[
                InOut("read", "Read a guess"),
                If(
                    "fresh",
                    "the guess is new",
                    &[If(
                        "hit",
                        "it fits the word",
                        &[Do("reveal", "Reveal its places")],
                        &[Do("miss", "Add a miss and a phrase letter")],
                    )],
                    &[],
                ),
            ],
        ),
        If(
            "found",
            "the word is found",
            &[InOut("guesser", "The guesser scores its length")],
            &[InOut("setter", "The setter scores its length")],
        ),
        Terminal("stop", "Stop"),
    ],
};

/// Traces a finished round, and otherwise the worked example: tracing a live round would give its word away.
pub fn trace(played: Option<&(Round, Phrase)>) -> Trace {
    if let Some((round, phrase)) = played.filter(|(round, _)| round.winner().is_some()) {
        return replay(round, phrase);
    }
    trace_of("COMPOSITION", "COMPSITN").into_example()
}

/// Traces a round in which the letters of `guesses` are tried. Its trace is empty unless they end it.
pub fn trace_of(word: &str, guesses: &str) -> Trace {
    let (Ok(word), Ok(phrase)) = (Word::parse(word), Phrase::parse(PHRASES[0])) else { return Trace::new(&OUTLINE) };
    let mut round = Round::new(word, phrase.lives());
    for letter in guesses.chars().filter_map(Letter::of) {
        round.guess(Guess::Letter(letter));
    }
    if round.winner().is_some() { replay(&round, &phrase) } else { Trace::new(&OUTLINE) }
}

fn replay(played: &Round, phrase: &Phrase) -> Trace {
    let mut round = played.restarted();
    let mut trace = Trace::new(&OUTLINE);
    trace.set("misses", 0).set("points", 0).step("start", "A round begins.");
    show(&mut trace, &round);
    trace.step("hide", &format!("The word has {}, all hidden.", counted(round.points(), "letter")));

    while let Some((guess, outcome)) = round.follow(played) {
        let shown = guess.shown(round.word().rule());
        trace.step("open", "The round goes on.");
        trace.set("guess", &shown).step("read", &format!("The guesser tries {shown}."));
        let is_new = outcome != Outcome::Repeat;
        if !trace.decide("fresh", is_new, "It has not been tried before.", "It is a repeat, which costs nothing.") {
            continue;
        }
        if let Outcome::Hit(places) = outcome {
            trace.step("hit", "It is a hit.");
            show(&mut trace, &round).step("reveal", &format!("It fills {}.", counted(places, "place")));
        } else {
            trace.step("hit", "It is a miss.");
            trace.set("misses", round.misses()).set("phrase", phrase.revealed(round.misses()));
            trace.step("miss", &format!("That is miss {} of {}.", round.misses(), round.lives()));
        }
    }

    let is_found = round.winner() == Some(Side::Guesser);
    let winner = if is_found { "guesser" } else { "setter" };
    trace.decide("open", is_found, "No blanks remain.", "No lives remain.");
    trace.decide("found", is_found, "The whole word was found.", "The word was not found.");
    trace.set("pattern", round.word().capitals()).set("winner", winner).set("points", round.points());
    trace.step(winner, &format!("The {winner} scores one point per letter.")).step("stop", "The round is over.");
    trace
}

/// Shows the word as the guesser sees it.
fn show<'a>(trace: &'a mut Trace, round: &Round) -> &'a mut Trace {
    let cells: Vec<String> =
        round.pattern().into_iter().map(|glyph| glyph.map_or("*".into(), |glyph| glyph.shown)).collect();
    trace.set("pattern", cells.concat());
    trace.draw(vec![Picture { caption: "Word", columns: cells.len().min(11), cells, marked: Vec::new() }])
}
