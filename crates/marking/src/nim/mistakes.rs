//! Nim at a console, and versions of it that each have one mistake.

use games::nim::{MAX_STONES, Seat};

use crate::{case::Variant, mistake::Flawed};

/// The program, with a field for each part that a beginner may get wrong.
pub struct Simulation {
    is_pile: fn(i64) -> bool,
    /// Takes the number of stones to remove, and the number in the pile.
    is_move: fn(i64, i64) -> bool,
    after_a_bad_move: Seat,
    computers_move: fn(i64) -> i64,
    goes_on: fn(i64, Seat) -> bool,
    /// Takes the player who would move next, and gives the winner.
    winner: fn(Seat) -> Seat,
    /// Takes the player who would move next, and gives the one who starts the next game.
    starter: fn(Seat) -> Seat,
    is_yes: fn(&str) -> bool,
}

pub const RIGHT: Simulation = Simulation {
    is_pile: |stones| (1..=MAX_STONES.into()).contains(&stones),
    is_move: |take, stones| (1..=2).contains(&take) && take <= stones,
    after_a_bad_move: Seat::You,
    computers_move: |stones| if stones % 3 == 0 { 2 } else { 1 },
    goes_on: |stones, _| stones > 0,
    winner: |turn| turn,
    starter: |_| Seat::You,
    is_yes: |answer| answer.eq_ignore_ascii_case("y") || answer.eq_ignore_ascii_case("yes"),
};

/// What a program does with an input.
#[derive(Default)]
pub struct Played {
    /// The printout, in phrases such as "You take 1" and "Computer wins".
    pub printed: String,
    pub turns: Vec<Turn>,
    pub winners: Vec<Seat>,
    pub piles: Vec<i64>,
    /// The index of each line that gave a pile, and of the one that ended the last game.
    pub pile_lines: Vec<usize>,
    pub last_line: Option<usize>,
    /// How many piles and moves were asked for again.
    pub refusals: usize,
}

impl Played {
    pub fn wins_of(&self, seat: Seat) -> usize {
        self.winners.iter().filter(|&&winner| winner == seat).count()
    }

    pub fn computers_moves(&self) -> Vec<i64> {
        self.turns.iter().filter(|turn| turn.seat == Seat::Rival).map(|turn| turn.take).collect()
    }
}

pub struct Turn {
    pub seat: Seat,
    pub stones: i64,
    pub take: i64,
}

impl Simulation {
    /// Plays `input` until it ends or tells the program to stop.
    pub fn run(&self, input: &str, variant: Variant) -> Played {
        let mut lines = input.lines().enumerate();
        let mut played = Played::default();
        let mut seat = Seat::You;
        while let Some((number, line)) = lines.next() {
            let Some(mut stones) = line.parse().ok().filter(|&pile| (self.is_pile)(pile)) else {
                played.refusals += 1;
                continue;
            };
            played.piles.push(stones);
            played.pile_lines.push(number);
            if variant.dialogue.to_go_first().is_some() {
                lines.next();
            }
            seat = (self.starter)(seat);
            while (self.goes_on)(stones, seat) {
                let take = match seat {
                    Seat::Rival => Some((self.computers_move)(stones)),
                    Seat::You => match lines.next() {
                        Some((_, line)) => line.parse().ok().filter(|&take| (self.is_move)(take, stones)),
                        None => return played,
                    },
                };
                let Some(take) = take else {
                    played.refusals += 1;
                    seat = self.after_a_bad_move;
                    continue;
                };
                played.printed +=
                    &format!("{} {take}\n", if seat == Seat::You { "You take" } else { "Computer takes" });
                played.turns.push(Turn { seat, stones, take });
                stones -= take;
                seat = seat.other();
            }
            let winner = (self.winner)(seat);
            played.winners.push(winner);
            played.printed += if winner == Seat::You { "You win\n" } else { "Computer wins\n" };
            played.printed += "Do you want to play again?\n";
            let answer = lines.next();
            if !answer.is_some_and(|(_, line)| (self.is_yes)(line)) {
                played.last_line = answer.map(|(number, _)| number);
                break;
            }
        }
        played
    }
}

pub static FLAWED: [Flawed<Simulation>; 14] = [
    Flawed {
        name: "The computer tests the wrong remainder: 1",
        advice: "It should take two when stones % 3 is 0.",
        program: Simulation { computers_move: |stones| if stones % 3 == 1 { 2 } else { 1 }, ..RIGHT },
    },
    Flawed {
        name: "The computer tests the wrong remainder: 2",
        advice: "That suits the game in which the last stone wins. Here it should take two when stones % 3 is 0.",
        program: Simulation { computers_move: |stones| if stones % 3 == 2 { 2 } else { 1 }, ..RIGHT },
    },
    Flawed {
        name: "The computer’s two moves are swapped",
        advice: "It should take two when the stones divide by three, and otherwise one.",
        program: Simulation { computers_move: |stones| if stones % 3 == 0 { 1 } else { 2 }, ..RIGHT },
    },
    Flawed {
        name: "Whoever takes the last stone wins",
        advice: "They should lose, so the winner is the one whose turn would come next.",
        program: Simulation { winner: Seat::other, ..RIGHT },
    },
    Flawed {
        name: "A turn is lost after a bad move",
        advice: "Ask again in a loop until the move is allowed, and only then pass the turn.",
        program: Simulation { after_a_bad_move: Seat::Rival, ..RIGHT },
    },
    Flawed {
        name: "A move of more than two stones is accepted",
        advice: "Refuse any move but 1 or 2.",
        program: Simulation { is_move: |take, stones| (1..=stones).contains(&take), ..RIGHT },
    },
    Flawed {
        name: "A move of no stones is accepted",
        advice: "Check that the move is at least 1, as well as at most 2.",
        program: Simulation { is_move: |take, stones| (0..=stones.min(2)).contains(&take), ..RIGHT },
    },
    Flawed {
        name: "More stones can be taken than are left",
        advice: "Also check that the move is no more than the pile.",
        program: Simulation { is_move: |take, _| (1..=2).contains(&take), ..RIGHT },
    },
    Flawed {
        name: "The computer still moves after the last stone has gone",
        advice: "Check for an empty pile after your move too, before the computer’s.",
        program: Simulation { goes_on: |stones, turn| stones > 0 || turn == Seat::Rival, ..RIGHT },
    },
    Flawed {
        name: "A pile of no stones is accepted",
        advice: "Ask again until the pile has at least 1 stone.",
        program: Simulation { is_pile: |stones| (0..=MAX_STONES.into()).contains(&stones), ..RIGHT },
    },
    Flawed {
        name: "The turn is not reset for a new game",
        advice: "Set it to the player at the start of each game, inside the loop that plays again.",
        program: Simulation { starter: |turn| turn, ..RIGHT },
    },
    Flawed {
        name: "Neither “y” nor “yes” plays again",
        advice: "Put the whole game in a loop, and go on after either answer. In Java, compare strings with equals.",
        program: Simulation { is_yes: |_| false, ..RIGHT },
    },
    Flawed {
        name: "Only “y” plays again, and not “yes”",
        advice: "Compare the answer with both.",
        program: Simulation { is_yes: |answer| answer.eq_ignore_ascii_case("y"), ..RIGHT },
    },
    Flawed {
        name: "A capital “Y” does not play again",
        advice: "Make the answer small letters before comparing it.",
        program: Simulation { is_yes: |answer| answer == "y" || answer == "yes", ..RIGHT },
    },
];
