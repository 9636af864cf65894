// Run-length encoding of a line of letters: AAABCC becomes A3B1C2.
//
// Run it with no argument to encode, or with "decode" to go the other way.
//
// Name: ____________________    Date: ____________

use std::env;
use std::io::stdin;
use std::io::stdout;
use std::process;

const BITS_PER_CHARACTER: usize = 8;

/// Reads a line, and encodes or decodes it.
fn main() {
    let text = ask("Text: ");
    if env::args().any(|argument| argument == "decode") {
        println!("Decoded: {}", decode(&text));
    } else if !is_letters(&text) {
        println!("Type one or more letters, and nothing else.");
    } else {
        let output = encode(&text);
        println!("Input : {}", with_size(&text));
        println!("Output: {}", with_size(&output));
        println!("Compression: {}%", compression(&text, &output));
    }
}

/// Whether the text is all letters. A digit would be taken for a count.
fn is_letters(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphabetic())
}

/// Writes each run as its letter and then its count.
fn encode(text: &str) -> String {
    let text: Vec<char> = text.chars().collect();
    let mut output = String::new(); // step: start
    let mut position = 0; // step: first
    let mut character = text[position]; // step: first
    let mut current = character; // step: first
    let mut count = 1; // step: first

    // step: more
    while position + 1 < text.len() {
        position += 1; // step: read
        character = text[position]; // step: read

        // step: same
        if character == current {
            count += 1; // step: count
        } else {
            output += &format!("{current}{count}"); // step: write
            current = character; // step: reset
            count = 1; // step: reset
        }
    }
    // The last run is still in hand.
    output += &format!("{current}{count}"); // step: last
    output // step: stop
}

/// Writes each letter as many times as its count says.
fn decode(text: &str) -> String {
    let text: Vec<char> = text.chars().collect();
    let mut output = String::new(); // step: decode.start
    let mut position = 0;
    // step: decode.more
    while position < text.len() {
        let character = text[position]; // step: decode.read
        let digits = digits_at(&text, position + 1); // step: decode.read
        let mut count: usize = digits.parse().unwrap_or(1); // step: decode.read
        position += 1 + digits.len(); // step: decode.read

        // step: decode.left
        while count > 0 {
            output.push(character); // step: decode.write
            count -= 1; // step: decode.lower
        }
    }
    output // step: decode.stop
}

/// Returns the digits that stand together from a place in the text.
fn digits_at(text: &[char], start: usize) -> String {
    let mut end = start;
    while end < text.len() && text[end].is_ascii_digit() {
        end += 1;
    }
    text[start..end].iter().collect()
}

/// Returns the text, followed by its size in bits.
fn with_size(text: &str) -> String {
    let bits = text.len() * BITS_PER_CHARACTER;
    format!("{text} ({} x {BITS_PER_CHARACTER} bits = {bits} bits)", text.len())
}

/// Returns the percentage that is saved, to two decimals.
fn compression(text: &str, output: &str) -> String {
    let sign = if output.len() > text.len() { "-" } else { "" };
    let difference = text.len().abs_diff(output.len());
    // Rust's own {:.2} would make 3.125 into 3.12.
    let hundredths = (difference * 10_000 + text.len() / 2) / text.len();
    format!("{sign}{}.{:02}", hundredths / 100, hundredths % 100)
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
