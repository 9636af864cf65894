//! The state of hangman's pages.

pub mod alone;
pub mod lobby;
pub mod records;
pub mod setup;
pub mod table;

use games::hangman::Players;
use text::isolated;

/// Such as "Ana 11, Ben 4".
pub fn score_line(players: &Players, totals: &[usize]) -> String {
    let scores: Vec<String> =
        players.names().iter().zip(totals).map(|(name, total)| format!("{} {total}", isolated(name))).collect();
    scores.join(", ")
}
