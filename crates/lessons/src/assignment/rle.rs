//! The assignment of run-length encoding.

use super::{handout::Assignment, statements::*};

pub static ASSIGNMENT: Assignment = Assignment {
    specification: "\
        Read a line of the letters A to Z.\n\
        Write each run of a letter as that letter and then its count, so that AAABCC becomes A3B1C2.\n\
        Show the size of the input and of the output, at 8 bits for each character.\n\
        Show the percentage of compression, which is (1 − output ÷ input) × 100.",
    plan: &[
        START,
        io("Read the text"),
        when(
            "asked to decode",
            &[act("output = decode(text)"), io("Print the output")],
            &[
                act("isValid = isLetters(text)"),
                when(
                    "isValid",
                    &[
                        act("output = encode(text)"),
                        act("Print withSize(text)"),
                        act("Print withSize(output)"),
                        act("Print compression(text, output)"),
                    ],
                    &[io("Ask for letters only")],
                ),
            ],
        ),
        STOP,
        method("isLetters(text)"),
        act("answer = it has letters, and only those"),
        returns("Return answer"),
        method("encode(text)"),
        act("current = the first, count = 1"),
        repeat_while(
            "characters remain",
            &[
                act("Take the next character"),
                when(
                    "character = current",
                    &[act("Add 1 to count")],
                    &[act("Add current and count to output"), act("current = character, count = 1")],
                ),
            ],
        ),
        act("Add the last run to output"),
        returns("Return output"),
        method("withSize(text)"),
        act("bits = its length × 8"),
        returns("Return text and bits"),
        method("compression(…)"),
        act("saved = text’s length − output’s"),
        act("percentage = saved × 100 ÷ text’s"),
        act("Round it to two decimals"),
        returns("Return percentage"),
        method("decode(text)"),
        repeat_while(
            "runs remain",
            &[
                act("Take the next character"),
                act("count = digitsAt(next place), or 1"),
                repeat_while("count > 0", &[act("Add the character to output"), act("Take 1 from count")]),
            ],
        ),
        returns("Return output"),
        method("digitsAt(start)"),
        act("end = start"),
        repeat_while("there is a digit at end", &[act("Add 1 to end")]),
        returns("Return those digits"),
    ],
    sample_run: include_str!("rle.txt"),
};
