//! A round of hangman, and versions of it that each have one mistake.

use crate::Flawed;

/// The program, in parts that can go wrong.
pub(super) struct Program {
    lives: usize,
    letter: fn(char) -> char,
    /// How many places one guess can uncover.
    most_places: usize,
    minds_repeats: bool,
    points: fn(&[char]) -> usize,
}

pub(super) const RIGHT: Program = Program {
    lives: 13,
    letter: |guess| guess.to_ascii_uppercase(),
    most_places: usize::MAX,
    minds_repeats: true,
    points: <[char]>::len,
};

/// Where a round stands when its guesses have been made.
pub(super) struct Ended {
    pub misses: usize,
    pub winner: Option<&'static str>,
    pub points: usize,
}

impl Program {
    pub fn run(&self, input: &str) -> String {
        match self.play(input) {
            Ended { misses, winner: Some(winner), points } => {
                format!("Misses: {misses}\n{winner} wins\nPoints: {points}\n")
            }
            Ended { misses, .. } => format!("Misses: {misses}\nThe round has not ended\n"),
        }
    }

    /// Plays `Word: …` and `Guesses: …`, until the round ends or the guesses run out.
    pub fn play(&self, input: &str) -> Ended {
        let mut values = input.lines().filter_map(|line| Some(line.split_once(": ")?.1));
        let word: Vec<char> = values.next().unwrap_or_default().chars().collect();
        let guesses = values.next().unwrap_or_default().chars().filter(char::is_ascii_alphabetic).map(self.letter);
        let mut is_shown = vec![false; word.len()];
        let mut tried = Vec::new();
        let mut misses = 0;
        for guess in guesses {
            if self.minds_repeats && tried.contains(&guess) {
                continue;
            }
            tried.push(guess);
            for at in (0..word.len()).filter(|&at| word[at] == guess).take(self.most_places) {
                is_shown[at] = true;
            }
            misses += usize::from(!word.contains(&guess));
            if misses == self.lives || !is_shown.contains(&false) {
                let winner = if misses == self.lives { "P1" } else { "P2" };
                return Ended { misses, winner: Some(winner), points: (self.points)(&word) };
            }
        }
        Ended { misses, winner: None, points: 0 }
    }
}

pub(super) static PROGRAMS: [Flawed<Program>; 6] = [
    Flawed {
        name: "A hit uncovers only the first place where the letter stands",
        advice: "Go through every place in the word. indexOf and find stop at the first.",
        program: Program { most_places: 1, ..RIGHT },
    },
    Flawed {
        name: "A repeated wrong letter costs another miss",
        advice: "Keep the letters that have been tried, and pass over one that is among them.",
        program: Program { minds_repeats: false, ..RIGHT },
    },
    Flawed {
        name: "A small letter does not find its capital",
        advice: "Put the word and each guess in the same case before comparing them.",
        program: Program { letter: |guess| guess, ..RIGHT },
    },
    Flawed {
        name: "The phrase’s spaces count as misses",
        advice: "YOU WILL BE HANG has 16 characters, but only 13 letters. Step over a space without a miss.",
        program: Program { lives: 16, ..RIGHT },
    },
    Flawed {
        name: "The 12th miss hangs",
        advice: "The round goes on while there are fewer than 13 misses.",
        program: Program { lives: 12, ..RIGHT },
    },
    Flawed {
        name: "A letter that stands twice scores only once",
        advice: "The points are the length of the word, not the number of right guesses.",
        program: Program {
            points: |word| (0..word.len()).filter(|&at| !word[..at].contains(&word[at])).count(),
            ..RIGHT
        },
    },
];
