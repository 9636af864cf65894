//! Finds the floors that the car passed, and which way it went, in what a program printed.

use crate::marking::{
    facts::Fact,
    printout::{is_among, tokens},
};

const UP: &str = "up upward upwards ascending rising";
const DOWN: &str = "down downward downwards descending";
const MOVING: &str = "going moving passing travelling traveling";
const ARRIVING: &str = "ding arrived";
const FLOOR: &str = "floor floors level";
/// The numbers in a prompt or a refusal are not floors that were passed.
const TALKING: &str = "enter select choose which between already invalid error menu quit exist exit building welcome";

#[derive(Clone, Copy, PartialEq)]
enum Said {
    Way(&'static str),
    /// A number, and whether it surely is a floor that was passed.
    Number(u32, bool),
}

pub(super) fn read(input: &str, lines: &[&str]) -> Vec<Fact> {
    let mut typed = input.lines().peekable();
    let mut all = Vec::new();
    for line in lines {
        let is_echo = |answer: &&str| {
            let prompt = line.trim_end().strip_suffix(answer).map(str::trim_end);
            prompt.is_some_and(|prompt| prompt.is_empty() || prompt.ends_with([':', '?', '>', ')']))
        };
        if typed.next_if(is_echo).is_none() {
            read_line(&tokens(line), &mut all);
        }
    }
    // Only where no floor is sure do the others count, as in "Now at floor 2" or "Moving to floor 2".
    let has_sure_floors = all.iter().any(|said| matches!(said, Said::Number(_, true)));
    let mut way = None;
    let fact = |said: Said| match said {
        Said::Way(word) => (way.replace(word) != Some(word)).then(|| Fact::optional("way", word)),
        Said::Number(floor, is_sure) => (is_sure || !has_sure_floors).then(|| Fact::new(floor.to_string())),
    };
    all.into_iter().filter_map(fact).collect()
}

fn read_line(tokens: &[String], all: &mut Vec<Said>) {
    let is_number = |token: &String| token.parse::<u32>().is_ok();
    // With piped input, prompts share a line with what comes next. A label keeps a lone number, as in "Floor: 2".
    let is_end = |at: usize| match tokens[at].as_str() {
        ":" => {
            !tokens.get(at + 1).is_some_and(is_number)
                || tokens[at + 1..].iter().take(6).filter(|token| is_number(token)).count() > 1
        }
        token => is_among(token, "? ! >"),
    };
    let mut start = 0;
    let mut has_arrived = false;
    for end in (0..tokens.len()).filter(|&at| is_end(at)).chain([tokens.len()]) {
        read_part(&tokens[start..end], &mut has_arrived, all);
        start = end;
    }
}

fn read_part(tokens: &[String], has_arrived: &mut bool, all: &mut Vec<Said>) {
    let words: Vec<&str> =
        tokens.iter().map(String::as_str).filter(|token| token.starts_with(char::is_alphanumeric)).collect();
    let is_bare =
        words.iter().all(|word| word.parse::<u32>().is_ok() || is_among(word, FLOOR) || is_among(word, ARRIVING));
    let mut is_moving = false;
    let mut is_talking = words.iter().any(|word| is_among(word, TALKING));
    for (at, &word) in words.iter().enumerate() {
        let way = [(UP, "up"), (DOWN, "down")].into_iter().find(|(words, _)| is_among(word, words));
        if way.is_some() || is_among(word, MOVING) {
            is_moving = true;
            is_talking = false;
            *has_arrived = false;
            all.extend(way.map(|(_, way)| Said::Way(way)));
        } else if is_among(word, ARRIVING) {
            *has_arrived = true;
        } else if let Ok(number) = word.parse() {
            let is_named = |word: &&&str| !is_among(word, FLOOR) && !is_among(word, "to and");
            let is_range = match word {
                "1" => words[at + 1..].iter().find(is_named) == Some(&"100"),
                _ => word == "100" && words[..at].iter().rfind(is_named) == Some(&"1"),
            };
            let is_end_of_trip =
                words[..at].iter().rfind(|word| !is_among(word, FLOOR)).is_some_and(|word| is_among(word, "to from"));
            if !is_range && !is_talking && !*has_arrived {
                all.push(Said::Number(number, (is_moving || is_bare) && !is_end_of_trip));
            }
        }
    }
}
