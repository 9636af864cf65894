//! A scramble's answers being judged, and versions of that which each have one mistake.

use text::sorted_by;

use crate::Flawed;

/// The program, in parts that can go wrong.
pub(super) struct Program {
    /// Given the word, in small letters, and what was typed.
    is_right: fn(&str, &str) -> bool,
    /// Whether asking for the hint, or quitting, goes on to be judged as a guess.
    judges_commands: bool,
    most_guesses: usize,
}

pub(super) const RIGHT: Program =
    Program { is_right: |word, typed| tidied(typed) == word, judges_commands: false, most_guesses: usize::MAX };

fn tidied(typed: &str) -> String {
    typed.trim().to_ascii_lowercase()
}

fn sorted(word: &str) -> Vec<u8> {
    sorted_by(word.into(), |&letter| letter)
}

impl Program {
    /// Plays `Word: …` and a line for each answer, in which `␣` is a space.
    pub fn run(&self, input: &str) -> String {
        let mut lines = input.lines();
        let word = lines.next().and_then(|line| line.strip_prefix("Word: ")).unwrap_or_default();
        let mut output = String::new();
        let mut guesses = 0;
        for typed in lines.map(|line| line.replace('␣', " ")) {
            if typed == "hint" {
                output += "Hint: its definition\n";
            }
            if self.judges_commands || !["hint", "quit"].contains(&typed.as_str()) {
                if (self.is_right)(word, &typed) {
                    return output + "Correct\n";
                }
                output += "Wrong\n";
                guesses += 1;
            }
            if typed == "quit" || guesses == self.most_guesses {
                return output + &format!("The word was {word}\n");
            }
        }
        output
    }
}

pub(super) static PROGRAMS: [Flawed<Program>; 7] = [
    Flawed {
        name: "An answer in capitals is refused",
        advice: "Put the answer and the word in the same case before comparing them.",
        program: Program { is_right: |word, typed| typed.trim() == word, ..RIGHT },
    },
    Flawed {
        name: "Spaces around an answer make it wrong",
        advice: "Take them off first, with trim or strip.",
        program: Program { is_right: |word, typed| typed.eq_ignore_ascii_case(word), ..RIGHT },
    },
    Flawed {
        name: "Any order of the letters is accepted",
        advice: "Compare the answer with the word itself, and not their sorted letters.",
        program: Program { is_right: |word, typed| sorted(&tidied(typed)) == sorted(word), ..RIGHT },
    },
    Flawed {
        name: "A part of the word is accepted",
        advice: "Test that the answer equals the word, and not that it is in the word.",
        program: Program { is_right: |word, typed| word.contains(&tidied(typed)), ..RIGHT },
    },
    Flawed {
        name: "No answer is ever right",
        advice: "In Java, compare strings with equals, not ==. And compare with the word, not its scrambled letters.",
        program: Program { is_right: |_, _| false, ..RIGHT },
    },
    Flawed {
        name: "“hint” and “quit” are also judged as guesses",
        advice: "Join the tests with else if, so that only one of them is acted on.",
        program: Program { judges_commands: true, ..RIGHT },
    },
    Flawed {
        name: "There is only one guess",
        advice: "Read the answer in a loop, until it is right or the player quits.",
        program: Program { most_guesses: 1, ..RIGHT },
    },
];
