//! The files of hangman's scores: exporting the rounds, and reading them back.

use std::collections::HashMap;

use games::hangman::{Match, Record, Standings};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;
use text::{case, spreadsheet::csv_file};

use super::saved;

pub const MAX_BYTES: usize = 20 << 20;
const VERSION: u32 = 1;
const KIND: &str = "chalkbox-hangman-scores";

/// Why a file cannot be imported.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("The file is larger than the limit of 20 MiB.")]
    TooLarge,
    #[error("This is not a Chalkbox backup. Choose a file made by “Back up everything” or “Export JSON”.")]
    NotABackup,
    #[error("This backup is from a newer version of Chalkbox. Reload the page to update.")]
    Newer,
    #[error("This backup is damaged: it is cut short.")]
    CutShort,
    #[error("This backup is damaged: line {0} is not valid JSON.")]
    BadJson(usize),
    #[error("This backup is damaged: line {0} has a value that is missing or not allowed.")]
    BadValue(usize),
    #[error("This backup is damaged: round {0} of the file breaks the rules.")]
    BadRound(usize),
    #[error("This backup is damaged: round {0} of the file has another round’s id, or other players than its match.")]
    Contradiction(usize),
}

/// A player's lifetime totals, for people who read the file. An import derives them again.
#[derive(Serialize)]
struct Summary<'a> {
    name: &'a str,
    points: usize,
    matches_played: usize,
    matches_won: usize,
    rounds_played: usize,
    rounds_won: usize,
}

/// Every round, in as many files as it takes for each to be within the limit of an import. The matches that are
/// `in_play` go too, or their rounds would count as finished matches.
pub fn to_json_files(standings: &Standings, in_play: &[Match]) -> Vec<String> {
    fn files(standings: &Standings, in_play: &[Match], rounds: &[Record]) -> Vec<String> {
        let json = json_of(standings, in_play, rounds);
        if json.len() <= MAX_BYTES || rounds.len() < 2 {
            return vec![json];
        }
        rounds.chunks(rounds.len().div_ceil(2)).flat_map(|half| files(standings, in_play, half)).collect()
    }
    files(standings, in_play, &standings.records)
}

fn json_of(standings: &Standings, in_play: &[Match], rounds: &[Record]) -> String {
    let players = standings.players.iter().map(|player| Summary {
        name: &player.name,
        points: player.points,
        matches_played: player.matches.played,
        matches_won: player.matches.won,
        rounds_played: player.rounds().played,
        rounds_won: player.rounds().won,
    });
    let players = json_lines(players);
    let rounds = json_lines(rounds);
    let in_play =
        if in_play.is_empty() { String::new() } else { format!("\"in_play\":[\n{}\n],\n", json_lines(in_play)) };
    format!(
        "{{\"kind\":\"{KIND}\",\"version\":{VERSION},\n{in_play}\"players\":[\n{players}\n],\n\"rounds\":[\n{rounds}\n]}}\n"
    )
}

/// One item to a line, which is easy to read and much smaller than indented JSON.
fn json_lines(items: impl IntoIterator<Item: Serialize>) -> String {
    items.into_iter().filter_map(|item| serde_json::to_string(&item).ok()).join(",\n")
}

/// A row per round.
pub fn to_csv(records: &[Record], separator: &str, write_time: impl Fn(u64) -> String) -> String {
    let rows = records.iter().map(|record| {
        let name = |seat| record.players.name(seat).to_string();
        let round = &record.round;
        vec![
            write_time(record.time),
            // Without the letter, a spreadsheet would round an id that happens to look like a number.
            format!("M{}", record.match_id),
            record.number.to_string(),
            name(record.setter),
            name(record.guesser),
            round.word().as_str().into(),
            name(record.winner()),
            round.points().to_string(),
            round.misses().to_string(),
            round.lives().to_string(),
            round.guesses_text(),
        ]
    });
    let headings =
        ["Time", "Match", "Round", "Setter", "Guesser", "Word", "Winner", "Points", "Misses", "Lives", "Guesses"];
    csv_file(&headings, rows, separator)
}

/// Checks the whole file, and returns its rounds and its matches in play.
pub fn read(file: &str) -> Result<(Vec<Record>, Vec<Match>), ImportError> {
    let Backup { rounds, mut in_play, .. } = parse(file)?;
    let mut first_of_round = HashMap::new();
    let mut first_of_match = HashMap::new();
    let seats = |record: &Record| record.players.names().iter().map(|name| case::name_key(name)).collect_vec();
    for (number, record) in (1..).zip(&rounds) {
        if !record.obeys_rules() {
            return Err(ImportError::BadRound(number));
        }
        let opening: &Record = first_of_match.entry(&record.match_id).or_insert(record);
        if *first_of_round.entry(&record.id).or_insert(record) != record || seats(opening) != seats(record) {
            return Err(ImportError::Contradiction(number));
        }
    }
    in_play.retain(Match::obeys_rules);
    Ok((rounds.into_iter().unique_by(|record| record.id.clone()).collect(), in_play))
}

#[derive(Deserialize)]
struct Backup {
    kind: String,
    version: u32,
    rounds: Vec<Record>,
    #[serde(default)]
    in_play: Vec<Match>,
}

fn parse(json: &str) -> Result<Backup, ImportError> {
    match serde_json::from_str::<Backup>(json) {
        Ok(backup) if backup.version == VERSION && backup.kind == KIND => Ok(backup),
        _ if !json.contains(KIND) => Err(ImportError::NotABackup),
        _ if saved::version_of(json) > Some(VERSION) => Err(ImportError::Newer),
        Ok(_) => Err(ImportError::NotABackup),
        Err(error) => Err(damage(&error)),
    }
}

pub(super) fn damage(error: &serde_json::Error) -> ImportError {
    match error.classify() {
        Category::Eof => ImportError::CutShort,
        Category::Syntax => ImportError::BadJson(error.line()),
        Category::Data | Category::Io => ImportError::BadValue(error.line()),
    }
}
