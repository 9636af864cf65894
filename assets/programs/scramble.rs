// Word scramble: put the letters back in order.
//
// To test it, give one of its words as an argument.
//
// Name: ____________________    Date: ____________

use std::env;
use std::hash::RandomState;
use std::io::stdin;
use std::io::stdout;
use std::process;

/// Each row has a word and its hint.
const WORDS: [[&str; 2]; 6] = [
    ["APPLE", "A round fruit with a core"],
    ["FRENCH", "The language of Paris"],
    ["COFFEE", "A hot drink made from roasted beans"],
    ["ROSE", "A flower with thorns"],
    ["SOFA", "A long, soft seat"],
    ["COAT", "You wear it outdoors to keep warm"],
];

/// One puzzle.
struct Scramble {
    word: String,
    hint: String,
    letters: Vec<char>,
    guess: String,
    hints: i32,
    points: i32,
}

impl Scramble {
    /// Makes a puzzle that is not shuffled yet.
    fn new(word: &str, hint: &str) -> Self {
        Self {
            word: word.to_string(),
            hint: hint.to_string(),
            letters: Vec::new(),
            guess: String::new(),
            hints: 0,
            points: 0,
        }
    }

    /// Takes guesses until the word is found, or the player quits.
    fn play(&mut self) {
        println!("Put the letters back in order."); // step: start
        self.shuffle();
        // Chance can put every letter back where it was.
        while String::from_iter(&self.letters) == self.word {
            self.shuffle();
        }
        // step: show
        println!("The letters are {}", String::from_iter(&self.letters));
        let mut is_open = true;
        // step: open
        while is_open {
            // step: read
            self.guess = ask("Your guess, or hint, or quit: ").to_uppercase();
            // step: guessed
            if self.guess != "HINT" && self.guess != "QUIT" {
                // step: right
                if self.guess == self.word {
                    // step: score
                    self.points = (self.word.len() as i32 - self.hints).max(1);
                    println!("Correct! Points: {}", self.points); // step: score
                    is_open = false; // step: score
                } else {
                    println!("Wrong. Try again."); // step: again
                }
            // step: asked
            } else if self.guess == "HINT" {
                self.hints += 1; // step: hint
                println!("Hint: {}", self.hint); // step: hint
            } else {
                println!("The word was {}", self.word); // step: quit
                is_open = false; // step: quit
            }
        }
        println!("Goodbye."); // step: stop
    }

    /// Mixes the letters so that every order is equally likely (Fisher-Yates).
    fn shuffle(&mut self) {
        self.letters = self.word.chars().collect(); // step: pick
        let mut i = self.letters.len() - 1; // step: pick

        // step: more
        while i > 0 {
            let j = random_below(i + 1); // step: roll
            self.letters.swap(i, j); // step: swap
            i -= 1; // step: swap
        }
    }
}

/// Picks a word, and plays it.
fn main() {
    let mut row = WORDS[random_below(WORDS.len())];
    let argument = env::args().next_back().unwrap_or_default();
    for other in WORDS {
        if other[0] == argument.to_uppercase() {
            row = other;
        }
    }
    Scramble::new(row[0], row[1]).play();
}

/// The standard library has no dice, but each new hasher has a random key.
fn random_below(limit: usize) -> usize {
    use std::hash::BuildHasher;

    RandomState::new().hash_one(0) as usize % limit
}

/// Shows a prompt, and returns the line that is typed.
fn ask(prompt: &str) -> String {
    use std::io::Write;

    print!("{prompt}");
    stdout().flush().ok();
    match stdin().lines().next() {
        Some(Ok(line)) => line.trim().to_string(),
        _ => process::exit(0),
    }
}
