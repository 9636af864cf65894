// Nim: take one stone or two. Whoever takes the last one loses.
//
// Name: ____________________    Date: ____________

use std::io::stdin;
use std::io::stdout;
use std::process;

const MOST_STONES: u64 = 1_000_000_000;

/// A series of games against the computer.
struct Nim {
    stones: u64,
    turn: String,
    typed: String,
    take: u64,
    winner: String,
    again: String,
    your_wins: u32,
    computer_wins: u32,
}

impl Nim {
    /// Makes a series in which nobody has won yet.
    fn new() -> Self {
        Self {
            stones: 0,
            turn: String::from("You"),
            typed: String::new(),
            take: 0,
            winner: String::new(),
            again: String::new(),
            your_wins: 0,
            computer_wins: 0,
        }
    }

    /// Plays games for as long as the player wants another.
    fn play(&mut self) {
        println!("Whoever takes the last stone loses."); // step: start
        self.again = String::from("y"); // step: begin

        // step: playing
        while self.again == "y" || self.again == "yes" {
            self.play_game();
            // step: ask
            self.again = self.ask("Do you want to play again? ").to_lowercase();
        }
        // step: tally
        println!("Tally: You {}, Computer {}", self.your_wins, self.computer_wins);
        println!("Goodbye."); // step: stop
    }

    /// Plays one game, in which the player moves first.
    fn play_game(&mut self) {
        self.turn = String::from("You");
        self.winner = String::new();
        // step: unset
        while self.stones == 0 {
            self.stones = self.ask_pile(); // step: size
        }
        // step: more
        while self.stones > 0 {
            // step: yours
            if self.turn == "You" {
                // step: read
                let prompt = format!("{} left. 1 or 2? ", self.stones);
                self.take = self.ask_number(&prompt); // step: read

                // step: valid
                if (self.take == 1 || self.take == 2) && self.take <= self.stones {
                    self.make_move(self.take); // step: take
                } else {
                    // step: refuse
                    println!("A move is 1 or 2, and no more than are left.");
                }
            // The computer leaves 1, 4, 7 and so on whenever it can.
            // step: three
            } else if self.stones.is_multiple_of(3) {
                self.make_move(2); // step: two
            } else {
                self.make_move(1); // step: one
            }
        }
        self.announce_winner(); // step: winner
    }

    /// Takes some stones, and passes the turn.
    fn make_move(&mut self, count: u64) {
        self.take = count;
        self.stones -= count;
        if self.turn == "You" {
            println!("You take {count}");
            self.turn = String::from("Computer");
        } else {
            println!("Computer takes {count}");
            self.turn = String::from("You");
        }
    }

    /// Says who has won, which is whoever is next, and counts the win.
    fn announce_winner(&mut self) {
        self.winner = self.turn.clone();
        if self.winner == "You" {
            println!("You win");
            self.your_wins += 1;
        } else {
            println!("Computer wins");
            self.computer_wins += 1;
        }
    }

    /// Returns the size of a pile, or 0 if it is refused.
    fn ask_pile(&mut self) -> u64 {
        let pile = self.ask_number("How many stones? ");
        if !(1..=MOST_STONES).contains(&pile) {
            println!("A pile has 1 to {MOST_STONES} stones.");
            return 0;
        }
        pile
    }

    /// Asks for a number. Anything but digits counts as 0.
    fn ask_number(&mut self, prompt: &str) -> u64 {
        let is_digits = self.ask(prompt).chars().all(|c| c.is_ascii_digit());
        if is_digits && self.typed.len() <= 10 {
            return self.typed.parse().unwrap_or(0);
        }
        0
    }

    /// Shows a prompt, and returns the line that is typed.
    fn ask(&mut self, prompt: &str) -> String {
        use std::io::Write;

        print!("{prompt}");
        stdout().flush().ok();
        self.typed = match stdin().lines().next() {
            Some(Ok(line)) => line.trim().to_string(),
            _ => process::exit(0),
        };
        self.typed.clone()
    }
}

/// Plays a series.
fn main() {
    Nim::new().play();
}
