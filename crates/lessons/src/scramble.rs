//! The scramble's outline, and its trace.

use games::{
    Dice,
    scramble::{Ending, Help, Move, Puzzle, Verdict, shuffle},
    words::{Entry, Glyph, Word, shown},
};
use text::counted;

use crate::{
    chart::outline::{Outline, Statement::*},
    trace::{Picture, Trace},
};

pub static OUTLINE: Outline = Outline {
    variables: &["letters", "i", "j", "guess", "hints", "points"],
    statements: &[
        Terminal("start", "Start"),
        Do("pick", "Take the letters; i = the last place"),
        While(
            "more",
            "i > 0",
            &[Do("roll", "j = a random place from 0 to i"), Do("swap", "Swap places i and j; lower i")],
        ),
        InOut("show", "Show the scrambled letters"),
        While(
            "open",
            "the puzzle is open",
            &[
                InOut("read", "Read a guess, hint or quit"),
                If(
                    "guessed",
                    "it is a guess",
                    &[If(
                        "right",
                        "it is the word",
                        &[Do("score", "Say so, and close the puzzle")],
                        &[InOut("again", "Say that it is wrong")],
                    )],
                    &[If(
                        "asked",
                        "it asks for a hint",
                        &[InOut("hint", "Give a hint")],
                        &[InOut("quit", "Show it, and close the puzzle")],
                    )],
                ),
            ],
        ),
        Terminal("stop", "Stop"),
    ],
};

/// Traces a finished puzzle, and otherwise the worked example: tracing a live puzzle would give its word away.
pub fn trace(puzzle: Option<&Puzzle>) -> Trace {
    if let Some(puzzle) = puzzle.filter(|puzzle| puzzle.ending().is_some()) {
        return replay(Puzzle::with_swaps(puzzle.entry().clone(), puzzle.swaps().into()), puzzle.moves());
    }
    let Ok(word) = Word::parse("coffee") else { return Trace::new(&OUTLINE) };
    let example = Puzzle::with_swaps(Entry { word, hint: "A hot drink".into() }, vec![3, 4, 1, 0, 1]);
    replay(example, &[Move::Guess("offece".into()), Move::Hint, Move::Guess("coffee".into())]).into_example()
}

/// Traces a puzzle in which these `answers` are typed. Its trace is empty if the word cannot be mixed.
pub fn trace_of(word: &str, answers: &str, dice: &mut Dice) -> Trace {
    let Ok(word) = Word::parse(word) else { return Trace::new(&OUTLINE) };
    let Some(swaps) = shuffle::choose_swaps(&word, dice) else { return Trace::new(&OUTLINE) };
    let play = |answer: &str| match answer {
        "hint" => Move::Hint,
        "quit" => Move::Quit,
        _ => Move::Guess(answer.trim_matches('␣').to_lowercase()),
    };
    let moves: Vec<Move> = answers.lines().map(play).chain([Move::Quit]).collect();
    replay(Puzzle::with_swaps(Entry { word, hint: "Its definition".into() }, swaps), &moves)
}

fn draw(trace: &mut Trace, letters: &[Glyph], marked: Vec<usize>) {
    let cells = letters.iter().map(|glyph| glyph.shown.clone()).collect();
    trace.draw(vec![Picture { caption: "Letters", columns: letters.len().min(10), cells, marked }]);
}

fn replay(mut puzzle: Puzzle, moves: &[Move]) -> Trace {
    let word = puzzle.entry().word.clone();
    let mut letters: Vec<Glyph> = word.glyphs().into_iter().filter(|glyph| glyph.letter.is_some()).collect();
    let mut trace = Trace::new(&OUTLINE);
    draw(&mut trace, &letters, Vec::new());
    trace.set("hints", 0).set("points", 0).step("start", "A puzzle begins.");
    trace.set("letters", shown(&letters)).set("i", letters.len() - 1);
    trace.step("pick", &format!("The word is {}, and its places count from 0.", word.capitals()));

    let tiles = shuffle::apply(&word, puzzle.swaps(), |i, j, swapped| {
        draw(&mut trace, &letters, vec![i]);
        trace.step("more", &format!("Place {i} is still to be filled."));
        draw(&mut trace, &letters, vec![i, j]);
        trace.set("j", j).step("roll", &format!("Chance picks place {j}."));
        letters = swapped.into();
        draw(&mut trace, &letters, vec![i, j]);
        trace.set("letters", shown(&letters)).set("i", i - 1);
        let sentence = format!("{} and {} trade places.", letters[j].shown, letters[i].shown);
        trace.step("swap", if i == j { "It is the same place, so the letter stays." } else { &sentence });
    });
    draw(&mut trace, &letters, Vec::new());
    trace.step("more", "Only place 0 is left, so the shuffle is done.");
    trace.set("i", "").set("j", "").step("show", &format!("The player sees {}.", shown(&tiles)));

    for play in moves {
        let Some(verdict) = puzzle.play(play.clone()) else { break };
        trace.step("open", "The word has not been found yet.");
        if let Move::Guess(guess) | Move::RealWord(guess) = play {
            trace.set("guess", word.rule().capitals(guess)).step("read", "The player types an answer.");
            trace.step("guessed", "It is a guess.");
            trace.decide("right", matches!(verdict, Verdict::Ended(_)), "It is the word.", "It is not the word.");
        } else {
            trace.set("guess", if *play == Move::Hint { "HINT" } else { "QUIT" });
            trace.step("read", "The player presses a button.").step("guessed", "It is not a guess.");
            trace.decide("asked", *play == Move::Hint, "The player wants a hint.", "The player quits.");
        }
        trace.set("hints", puzzle.hints());
        match verdict {
            Verdict::Ended(Ending::Solved) => trace.set("points", puzzle.worth()).step(
                "score",
                &format!("A point per letter, less one per hint, is {}.", counted(puzzle.worth(), "point")),
            ),
            Verdict::Ended(Ending::GaveUp) => trace.step("quit", &format!("The word was {}.", word.capitals())),
            Verdict::Helped(Help::Definition) => trace.step("hint", "The first hint is the definition."),
            Verdict::Helped(_) => trace.step("hint", "Each further hint costs one more point."),
            Verdict::OtherWord { .. } => trace.step("again", "It is a real word, but not this one."),
            Verdict::Wrong => trace.step("again", "The player tries again."),
        };
    }
    trace.step("open", "The puzzle is closed.").step("stop", "It is time for the next word.");
    trace
}
