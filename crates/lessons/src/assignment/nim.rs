//! The assignment of Nim.

use super::{handout::Assignment, statements::*};

pub static ASSIGNMENT: Assignment = Assignment {
    specification: "\
        The player gives the number of stones, and moves first. Then the player and the computer take turns.\n\
        A move takes one stone or two, and never more than are left. Whoever takes the last stone loses.\n\
        The computer takes two if the stones divide by three, and otherwise one.\n\
        Ask again after a pile that is not positive, or a move that is not allowed.\n\
        After a game, ask whether to play again. The answers y and yes, in capitals or not, start another.",
    plan: &[
        START,
        act("play()"),
        STOP,
        method("play()"),
        act("again = y"),
        repeat_while("again is y or yes", &[act("playGame()"), act("again = ask(play again?)")]),
        io("Show the tally, and say goodbye"),
        RETURN,
        method("playGame()"),
        act("turn = You"),
        repeat_while("stones = 0", &[act("stones = askPile()")]),
        repeat_while(
            "stones > 0",
            &[when(
                "it is your turn",
                &[
                    act("take = askNumber(1 or 2?)"),
                    when("that is allowed", &[act("move(take)")], &[io("Say why not")]),
                ],
                &[when("stones divide by 3", &[act("move(2)")], &[act("move(1)")])],
            )],
        ),
        act("announceWinner()"),
        RETURN,
        method("move(count)"),
        act("Take count from stones"),
        io("Say who took how many"),
        act("Pass the turn"),
        RETURN,
        method("announceWinner()"),
        act("winner = whoever is next"),
        io("Say who wins"),
        act("Add 1 to their tally"),
        RETURN,
        method("askPile()"),
        act("pile = askNumber(how many?)"),
        when("it is out of range", &[io("Say what a pile may have"), act("pile = 0")], &[]),
        returns("Return pile"),
        method("askNumber(prompt)"),
        act("typed = ask(prompt)"),
        when("it is 1 to 10 digits", &[act("number = its value")], &[act("number = 0")]),
        returns("Return number"),
        method("ask(prompt)"),
        io("Show the prompt, and read a line"),
        act("typed = the line, trimmed"),
        returns("Return typed"),
    ],
    sample_run: include_str!("nim.txt"),
};
