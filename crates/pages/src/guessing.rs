//! What a player can do at hangman's keys, in a match and in a run through a list alike.

use games::words::Letter;

#[derive(PartialEq)]
pub enum Input {
    Key(Letter),
    /// What one key of a real keyboard has typed.
    Stroke(String),
    /// The field now holds this.
    Type(String),
    Submit,
    Hint,
}
