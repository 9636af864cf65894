//! The assignment of hangman.

use super::{handout::Assignment, statements::*};

pub static ASSIGNMENT: Assignment = Assignment {
    specification: "\
        Two to four players share the keyboard, and take turns to set a word and to guess it.\n\
        The guesser asks for a length. The setter types a word of that length, which is shown only as asterisks.\n\
        A right letter is shown wherever it stands. Each wrong one shows the next letter of YOU WILL BE HANG, so \
        the 13th hangs. A repeat costs nothing. The whole word can be guessed too.\n\
        The guesser scores a point for each letter if the word is found, and otherwise the setter does.\n\
        Show the winner and the score of each round, and the overall ones at the end.\n\
        Keep each player’s statistics in a file.\n\
        Use several classes, each in a file of its own.",
    plan: &[
        START,
        act("Hangman.play()"),
        STOP,
        method("Hangman.play()"),
        act("askNames()"),
        act("again = y"),
        repeat_while(
            "again is y or yes",
            &[
                act("Pick the next setter and guesser"),
                act("playRound(setter, guesser)"),
                io("Ask about another round"),
            ],
        ),
        act("announceWinner()"),
        RETURN,
        method("askNames()"),
        act("count = askNumber(up to 4)"),
        repeat_while(
            "a player has no name",
            &[
                io("Read a name, or use P1 to P4"),
                when("it is taken", &[io("Say that names must differ")], &[act("Add it, with a total of 0")]),
            ],
        ),
        RETURN,
        method("playRound(…)"),
        act("length = askNumber(up to 30)"),
        act("Round.play(setter, length)"),
        io("Show the winner and the points"),
        act("Add the points to their total"),
        act("Scores.add(the winner)"),
        act("Scores.add(the loser)"),
        io("Show everyone’s total"),
        RETURN,
        method("announceWinner()"),
        act("Find who has the highest total"),
        when("that is one player", &[io("Say that they win the match")], &[io("Say that they draw")]),
        RETURN,
        method("Round.play(…)"),
        act("word = askSecret(setter, length)"),
        act("pattern = a * for each letter"),
        repeat_while(
            "a * and a life remain",
            &[
                act("guess = askGuess()"),
                when(
                    "the guess is new",
                    &[
                        act("Note that it has been tried"),
                        act("isHit = fits()"),
                        when("isHit", &[act("reveal()")], &[act("miss()")]),
                    ],
                    &[],
                ),
            ],
        ),
        when("pattern = word", &[act("finish(guesser)")], &[act("finish(setter)")]),
        io("Show the word"),
        RETURN,
        method("askGuess()"),
        repeat_while("typed is not all letters", &[act("typed = ask(pattern, and prompt)")]),
        returns("Return it in capitals"),
        method("fits()"),
        when("the guess is one letter", &[act("answer = it is in the word")], &[act("answer = it is the word")]),
        returns("Return answer"),
        method("reveal()"),
        repeat_while(
            "a place is left to look at",
            &[when("its letter was guessed", &[act("Put that letter in the pattern")], &[])],
        ),
        RETURN,
        method("miss()"),
        act("Add 1 to misses"),
        act("Add the phrase’s next character"),
        when("that is a space", &[act("Add one more")], &[]),
        io("Show the phrase so far"),
        RETURN,
        method("finish(side)"),
        act("pattern = word; winner = side"),
        act("points = the word’s length"),
        RETURN,
        method("Scores.add(…)"),
        act("table = load()"),
        act("Add to rounds, wins and points"),
        io("Write the table to the file"),
        when("the file has failed", &[io("Say that it cannot save")], &[]),
        RETURN,
        method("load()"),
        when("the file exists", &[repeat_while("it has another line", &[io("Read a player into the table")])], &[]),
        returns("Return the table"),
        method("askNumber(…)"),
        repeat_while("it is not 2 to the most", &[act("number = ask(the question)")]),
        returns("Return number"),
        method("askSecret(…)"),
        repeat_while("it is not that many letters", &[io("Read a word, and hide the typing")]),
        returns("Return it in capitals"),
        method("ask(prompt)"),
        io("Show the prompt, and read a line"),
        returns("Return the line"),
    ],
    sample_run: include_str!("hangman.txt"),
};
