//! A row for each pupil, and a column for each list.

use games::list_run::homework::Try;
use itertools::Itertools;
use text::{case::name_key, natural_order, spreadsheet::csv_file};

use super::Class;

#[derive(Clone)]
pub struct Markbook {
    /// Each list's key and heading, in the order in which they were set.
    pub lists: Vec<(String, String)>,
    /// Each pupil's name, and their scores at each list. A cell is empty if they have not handed in.
    pub rows: Vec<(String, Vec<String>)>,
}

impl Class {
    /// With no register, it has a row for each name that has come in.
    pub fn markbook(&self) -> Markbook {
        let pupils = self.register().map(|register| register.pupils()).unwrap_or_default();
        let tries = self.of_class().filter(|one| pupils.is_empty() || one.pupil.is_some()).collect_vec();
        let mut names = pupils.into_iter().map(|pupil| pupil.name).collect_vec();
        if names.is_empty() {
            let typed = tries.iter().map(|one| one.name().to_string()).unique_by(|name| name_key(name));
            names = typed.sorted_by(|one, other| natural_order(one, other)).collect();
        }
        let set_at = |one: &Try| self.sent.get(&one.list).copied().unwrap_or(1000 * u64::from(one.reply.began));
        let firsts = tries.iter().copied().sorted_by_key(|one| set_at(one)).unique_by(|one| &one.list).collect_vec();
        let heading = |(index, first): (usize, &&Try)| {
            let name = if first.reply.list_name.is_empty() { "No name" } else { &first.reply.list_name };
            let namesakes =
                firsts[..index].iter().filter(|other| other.reply.list_name == first.reply.list_name).count();
            (first.list.clone(), if namesakes == 0 { name.into() } else { format!("{name} ({})", namesakes + 1) })
        };
        let lists = firsts.iter().enumerate().map(heading).collect_vec();
        let by_cell = tries.iter().into_group_map_by(|one| (name_key(one.name()), &one.list));
        let row = |name: String| {
            let cell = |(list, _): &(String, String)| {
                by_cell.get(&(name_key(&name), list)).into_iter().flatten().map(|one| score(one)).join(", ")
            };
            let cells = lists.iter().map(cell).collect();
            (name, cells)
        };
        Markbook { rows: names.into_iter().map(row).collect(), lists }
    }
}

/// Such as "7 of 10", or "9 of 10 (2 with a hint) (try 2)".
fn score(Try { reply, number, .. }: &Try) -> String {
    // Hints can place nearly every letter, so a score that rests on them must say so.
    let hinted = reply.hard.iter().filter(|word| word.was_hinted && !word.was_missed && !word.was_misspelt).count();
    let help = if hinted > 0 { format!(" ({hinted} with a hint)") } else { String::new() };
    let which = if *number > 1 { format!(" (try {number})") } else { String::new() };
    format!("{}{help}{which}", reply.score())
}

impl Markbook {
    /// The names of those who have not handed in the list in a column.
    pub fn missing(&self, column: usize) -> Vec<&str> {
        self.rows.iter().filter(|(_, cells)| cells[column].is_empty()).map(|(name, _)| name.as_str()).collect()
    }

    pub fn to_csv(&self, separator: &str) -> String {
        let headings = ["Pupil"].into_iter().chain(self.lists.iter().map(|(_, name)| name.as_str())).collect_vec();
        csv_file(
            &headings,
            self.rows.iter().map(|(name, cells)| [std::slice::from_ref(name), cells].concat()),
            separator,
        )
    }
}
