//! Matches and lifetime records, derived from the rounds.

use indexmap::IndexMap;
use text::case;

use super::{Id, Record, leaders, totals};

/// So many successes out of so many tries.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Rate {
    pub won: usize,
    pub played: usize,
}

impl Rate {
    /// To the nearest whole percent. Returns `None` before the first try.
    pub fn percent(self) -> Option<usize> {
        (self.won * 200 + self.played).checked_div(2 * self.played)
    }

    fn add(&mut self, won: bool) {
        self.won += usize::from(won);
        self.played += 1;
    }
}

/// One player's lifetime record.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Standing {
    /// As it was most recently written.
    pub name: String,
    pub points: usize,
    /// A match is won by its sole leader, once it has been ended or dismissed.
    pub matches: Rate,
    pub as_guesser: Rate,
    pub as_setter: Rate,
    /// The longest word solved, and its number of letters.
    pub longest: (String, usize),
    /// The most rounds won in a row, among those that the player took part in.
    pub best_streak: usize,
    /// The player's total after each round won, with the time of that round.
    pub progress: Vec<(u64, usize)>,
    streak: usize,
}

impl Standing {
    pub fn rounds(&self) -> Rate {
        Rate { won: self.as_guesser.won + self.as_setter.won, played: self.as_guesser.played + self.as_setter.played }
    }

    fn add(&mut self, record: &Record, seat: usize) {
        let won = record.winner() == seat;
        let points = record.round.points();
        if seat == record.guesser {
            self.as_guesser.add(won);
        } else {
            self.as_setter.add(won);
        }
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if won {
            self.points += points;
            self.progress.push((record.time, self.points));
            if seat == record.guesser && points > self.longest.1 {
                self.longest = (record.round.word().capitals(), points);
            }
        }
    }
}

/// Everything that the records page shows.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Standings {
    /// From the oldest.
    pub records: Vec<Record>,
    /// In order of first appearance.
    pub players: Vec<Standing>,
    /// Each match, from the oldest, as the places of its rounds in `records`.
    pub matches: Vec<Vec<usize>>,
    /// The matches that have not ended.
    pub in_play: Vec<Id>,
}

impl Standings {
    /// Rounds that break the rules are left out. Nobody has yet won a match that is `in_play`.
    pub fn of(mut records: Vec<Record>, in_play: Vec<Id>) -> Self {
        records.retain(Record::obeys_rules);
        records.sort_by(|one, other| (one.time, one.number, &one.id).cmp(&(other.time, other.number, &other.id)));

        let mut matches: IndexMap<&str, Vec<usize>> = IndexMap::new();
        for (index, record) in records.iter().enumerate() {
            matches.entry(record.match_id.as_str()).or_default().push(index);
        }
        let matches: Vec<Vec<usize>> = matches.into_values().collect();

        let mut players: IndexMap<String, Standing> = IndexMap::new();
        // Rounds come in runs with the same players, whose standings are looked up once.
        for run in records.chunk_by(|one, next| one.players == next.players) {
            for (seat, name) in run[0].players.names().iter().enumerate() {
                let standing = players.entry(case::name_key(name)).or_default();
                standing.name.clone_from(name);
                for record in run.iter().filter(|record| seat == record.setter || seat == record.guesser) {
                    standing.add(record, seat);
                }
            }
        }
        for rounds in &matches {
            let seats = &records[rounds[0]].players;
            let leaders = leaders(&totals(seats, rounds.iter().map(|&index| &records[index])));
            let is_over = !in_play.contains(&records[rounds[0]].match_id);
            for (seat, name) in seats.names().iter().enumerate() {
                players.entry(case::name_key(name)).or_default().matches.add(is_over && leaders == [seat]);
            }
        }
        Self { records, players: players.into_values().collect(), matches, in_play }
    }
}
