// Hangman for two to four players, who take turns to set and to guess.
//
// Name: ____________________    Date: ____________

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::io::stdin;
use std::io::stdout;
use std::process;
use std::process::Command;

// file: main.rs
// project: mod hangman;
// project: mod keyboard;
// project: mod round;
// project: mod scores;
// project: use crate::hangman::Hangman;
/// Plays a match.
fn main() {
    Hangman::new().play();
}

// file: keyboard.rs
/// The questions that the game asks.
#[derive(Clone, Copy)]
pub struct Keyboard;

impl Keyboard {
    /// Shows a prompt, and returns the line that is typed.
    pub fn ask(&self, prompt: &str) -> String {
        use std::io::Write;

        print!("{prompt}");
        stdout().flush().ok();
        match stdin().lines().next() {
            Some(Ok(line)) => line.trim().to_string(),
            _ => {
                // The input may have ended while typing was hidden.
                self.show_typing(true);
                process::exit(0)
            }
        }
    }

    /// Asks until the answer is from 2 to the most that is allowed.
    pub fn ask_number(&self, question: &str, most: usize) -> usize {
        let mut number = 0;
        while number < 2 || number > most {
            let typed = self.ask(&format!("{question}, from 2 to {most}? "));
            if typed.len() <= 2 && typed.chars().all(|c| c.is_ascii_digit()) {
                number = typed.parse().unwrap_or(0);
            }
        }
        number
    }

    /// Asks until the word has that many letters, without showing it.
    pub fn ask_secret(&self, setter: &str, length: usize) -> String {
        let prompt = format!("{setter}, type a word of {length} letters: ");
        let mut word = String::new();
        while word.len() != length || !is_letters(&word) {
            self.show_typing(false);
            word = self.ask(&prompt);
            self.show_typing(true);
        }
        word.to_uppercase()
    }

    /// Only a real terminal can hide typing. An IDE may have none.
    fn show_typing(&self, is_shown: bool) {
        use std::io::IsTerminal;

        if stdin().is_terminal() {
            let setting = if is_shown { "echo" } else { "-echo" };
            let has_stty = Command::new("stty").arg(setting).status().is_ok();
            if is_shown && has_stty {
                // The Enter key was hidden too.
                println!();
            } else if is_shown {
                // Windows has no stty, so the screen is cleared instead.
                print!("\x1b[2J\x1b[3J\x1b[H");
            }
        }
    }
}

/// Whether the text is one or more letters, and nothing else.
pub fn is_letters(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphabetic())
}

// file: round.rs
// project: use crate::keyboard::Keyboard;
// project: use crate::keyboard::is_letters;
/// One word, from when it is set until it is found or the guesser hangs.
pub struct Round {
    keyboard: Keyboard,
    word: String,
    pattern: String,
    guess: String,
    tried: Vec<String>,
    misses: usize,
    phrase: String,
    pub winner: String,
    pub points: usize,
}

impl Round {
    const PHRASE: &str = "YOU WILL BE HANG";
    const LIVES: usize = 13;

    /// Makes a round that has no word yet.
    pub fn new(keyboard: Keyboard) -> Self {
        Self {
            keyboard,
            word: String::new(),
            pattern: String::new(),
            guess: String::new(),
            tried: Vec::new(),
            misses: 0,
            phrase: String::new(),
            winner: String::new(),
            points: 0,
        }
    }

    /// Plays the round, and leaves its winner and points.
    // step: start
    pub fn play(&mut self, setter: &str, length: usize) {
        self.word = self.keyboard.ask_secret(setter, length); // step: hide
        self.pattern = "*".repeat(length); // step: hide

        // step: open
        while self.pattern.contains('*') && self.misses < Self::LIVES {
            self.guess = self.ask_guess(); // step: read

            // step: fresh
            if !self.tried.contains(&self.guess) {
                self.tried.push(self.guess.clone());
                // step: hit
                if self.fits() {
                    self.reveal(); // step: reveal
                } else {
                    self.miss(); // step: miss
                }
            }
        }
        // step: found
        if self.pattern == self.word {
            self.finish("guesser"); // step: guesser
        } else {
            self.finish("setter"); // step: setter
        }
        println!("The word was {}", self.word); // step: stop
    }

    /// Shows the pattern, and asks until a letter or a word is typed.
    fn ask_guess(&self) -> String {
        let mut typed = String::new();
        while !is_letters(&typed) {
            typed = self.keyboard.ask(&format!("{} Your guess: ", self.pattern));
        }
        typed.to_uppercase()
    }

    /// Whether the guess is one of the letters, or the whole word.
    fn fits(&self) -> bool {
        if self.guess.len() == 1 {
            return self.word.contains(&self.guess);
        }
        self.guess == self.word
    }

    /// Shows every place where a guessed letter stands.
    fn reveal(&mut self) {
        let mut shown = String::new();
        for (letter, old) in self.word.chars().zip(self.pattern.chars()) {
            let is_guessed = self.guess.contains(letter);
            shown.push(if is_guessed { letter } else { old });
        }
        self.pattern = shown;
    }

    /// Shows the next letter of the phrase. Its spaces come free.
    fn miss(&mut self) {
        self.misses += 1;
        let mut end = self.phrase.len() + 1;
        if Self::PHRASE[..end].ends_with(' ') {
            end += 1;
        }
        self.phrase = Self::PHRASE[..end].to_string();
        println!("{}", self.phrase);
    }

    /// Gives one side a point for each letter.
    fn finish(&mut self, side: &str) {
        self.pattern = self.word.clone();
        self.winner = side.to_string();
        self.points = self.word.len();
    }
}

// file: scores.rs
/// Each player's rounds, wins and points, sorted by name.
type Table = BTreeMap<String, [usize; 3]>;

/// The statistics of everyone who has ever played, which a file keeps.
pub struct Scores;

impl Scores {
    const FILE: &str = "hangman-scores.txt";

    /// Adds a round to a player's line: rounds, wins, points and name.
    pub fn add(&self, name: &str, wins: usize, points: usize) {
        let mut is_saved = false;
        if let Ok(mut table) = self.load() {
            let old = table.get(name).copied().unwrap_or([0, 0, 0]);
            let new = [old[0] + 1, old[1] + wins, old[2] + points];
            table.insert(name.to_string(), new);
            let mut lines = String::new();
            for (player, row) in table {
                lines += &format!("{} {} {} {player}\n", row[0], row[1], row[2]);
            }
            is_saved = fs::write(Self::FILE, lines).is_ok();
        }
        if !is_saved {
            println!("Cannot save the statistics in {}.", Self::FILE);
        }
    }

    /// Reads the file, if there is one.
    fn load(&self) -> Result<Table, Box<dyn Error>> {
        let mut table = Table::new();
        if fs::exists(Self::FILE)? {
            for line in fs::read_to_string(Self::FILE)?.lines() {
                let parts: Vec<&str> = line.splitn(4, ' ').collect();
                let [rounds, wins, points, name] = parts[..] else {
                    return Err("A line must have four parts.".into());
                };
                let row = [rounds.parse()?, wins.parse()?, points.parse()?];
                table.insert(name.to_string(), row);
            }
        }
        Ok(table)
    }
}

// file: hangman.rs
// project: use crate::keyboard::Keyboard;
// project: use crate::round::Round;
// project: use crate::scores::Scores;
/// A match: its players, their turns and their totals.
pub struct Hangman {
    keyboard: Keyboard,
    scores: Scores,
    names: Vec<String>,
    totals: Vec<usize>,
}

impl Hangman {
    /// Makes a match that has no players yet.
    pub(crate) fn new() -> Self {
        Self {
            keyboard: Keyboard,
            scores: Scores,
            names: Vec::new(),
            totals: Vec::new(),
        }
    }

    /// Plays rounds for as long as the players want another.
    pub fn play(&mut self) {
        self.ask_names();
        let n = self.names.len();
        let mut rounds = 0;
        let mut again = String::from("y");
        while again == "y" || again == "yes" {
            // In each lap, everyone sets once and guesses once.
            let setter = rounds % n;
            let guesser = (setter + 1 + (rounds / n) % (n - 1)) % n;
            self.play_round(setter, guesser);
            rounds += 1;
            again = self.keyboard.ask("Another round? ").to_lowercase();
        }
        self.announce_winner();
    }

    /// Asks who is playing. A blank name becomes P1 to P4.
    fn ask_names(&mut self) {
        let count = self.keyboard.ask_number("How many players", 4);
        while self.names.len() < count {
            let usual = format!("P{}", self.names.len() + 1);
            let typed = self.keyboard.ask(&format!("Name of {usual}: "));
            let name = if typed.is_empty() { usual } else { typed };
            let lower = name.to_lowercase();
            if self.names.iter().any(|other| other.to_lowercase() == lower) {
                println!("Names must differ.");
            } else {
                self.names.push(name);
                self.totals.push(0);
            }
        }
    }

    /// Plays a round between two seats, and shows the totals.
    fn play_round(&mut self, setter: usize, guesser: usize) {
        let question = format!("{}, how many letters", self.names[guesser]);
        let length = self.keyboard.ask_number(&question, 30);
        let mut game = Round::new(self.keyboard);
        game.play(&self.names[setter], length);
        let winner = if game.winner == "guesser" { guesser } else { setter };
        let loser = setter + guesser - winner;
        println!("{} scores {}.", self.names[winner], game.points);
        self.totals[winner] += game.points;
        self.scores.add(&self.names[winner], 1, game.points);
        self.scores.add(&self.names[loser], 0, 0);
        for seat in 0..self.names.len() {
            println!("{}: {}", self.names[seat], self.totals[seat]);
        }
    }

    /// Names whoever has the most points.
    fn announce_winner(&self) {
        let best = self.totals.iter().copied().max().unwrap_or(0);
        let mut leaders = Vec::new();
        for seat in 0..self.names.len() {
            if self.totals[seat] == best {
                leaders.push(self.names[seat].clone());
            }
        }
        let ending = if leaders.len() == 1 { "wins the match" } else { "draw" };
        println!("{} {ending} with {best}.", leaders.join(" and "));
    }
}
