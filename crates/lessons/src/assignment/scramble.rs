//! The assignment of the word scramble.

use super::{handout::Assignment, statements::*};

pub static ASSIGNMENT: Assignment = Assignment {
    specification: "\
        Keep words and their hints in a two-dimensional String array.\n\
        Pick a word, and scramble it by swapping the letters in a char array. Never show the word itself.\n\
        Take guesses in a loop until one is right. The player may ask for the hint, or quit and see the word.\n\
        Put your name and the date at the top of each file.",
    plan: &[
        START,
        act("Pick a row of the array of words"),
        act("play()"),
        STOP,
        method("play()"),
        act("shuffle()"),
        repeat_while("the letters spell the word", &[act("shuffle()")]),
        io("Show the letters"),
        repeat_while(
            "the puzzle is open",
            &[
                io("Read a guess, hint or quit"),
                when(
                    "it is a guess",
                    &[when("it is the word", &[io("Show the points, and close it")], &[io("Say that it is wrong")])],
                    &[when(
                        "it asks for a hint",
                        &[io("Give the hint, and count it")],
                        &[io("Show the word, and close it")],
                    )],
                ),
            ],
        ),
        RETURN,
        method("shuffle()"),
        act("Take the letters; i = the last place"),
        repeat_while("i > 0", &[act("j = a random place from 0 to i"), act("Swap places i and j; lower i")]),
        RETURN,
    ],
    sample_run: include_str!("scramble.txt"),
};
