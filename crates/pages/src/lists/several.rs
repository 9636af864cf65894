//! "One list for each": the lists that a table or a workbook would be split into.

use games::words::WordList;
use readers::words::{Outcome, Reading, Source, Split, split_lists};
use text::{clipped, file::Sheet};

use crate::{store::saved_lists::MAX_NAME_CHARACTERS, workbook::Workbook};

/// More than a year of weeks would be a slip.
pub const MAX_LISTS: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Each {
    Sheet,
    Part(Split),
}

/// One of the lists, as the teacher sees it before saving.
#[derive(Clone, PartialEq)]
pub struct Candidate {
    pub list: Source,
    pub reading: Reading,
    /// Why it cannot be saved.
    pub problem: Option<String>,
    pub is_ticked: bool,
}

/// Each with its name.
pub fn offers(outcome: &Outcome, workbook: Option<&Workbook>) -> Vec<(Each, String)> {
    let parts = outcome.splits.iter().map(|(split, name)| (Each::Part(*split), name.clone()));
    workbook.map(|_| (Each::Sheet, "Sheet".into())).into_iter().chain(parts).collect()
}

pub fn candidates(each: Each, draft: &Source, workbook: Option<&Workbook>) -> Vec<Candidate> {
    let candidate = |mut list: Source, reading: Reading, problem: Option<String>| {
        list.name = clipped(if list.name.is_empty() { "Other words" } else { &list.name }, MAX_NAME_CHARACTERS);
        let problem = problem.or_else(|| reading.entries.is_empty().then(|| "It has no words.".into()));
        Candidate { is_ticked: problem.is_none(), list, reading, problem }
    };
    let of_sheet = |list: Source| {
        let outcome = list.read();
        let is_notes = outcome.is_notes();
        let sheet = candidate(list, outcome.reading, outcome.problem.map(|problem| problem.to_string()));
        Candidate { is_ticked: sheet.is_ticked && !is_notes, ..sheet }
    };
    let of_part = |(name, reading): (String, Reading)| {
        candidate(Source::of(&WordList::new(name, &reading.entries, draft.accents_count)), reading, None)
    };
    match each {
        Each::Sheet => workbook
            .iter()
            .flat_map(|workbook| (0..workbook.sheets.len()).filter_map(|index| sheet_as_list(workbook, index, draft)))
            .map(of_sheet)
            .collect(),
        Each::Part(split) => split_lists(&draft.text, &draft.choices, split).into_iter().map(of_part).collect(),
    }
}

/// A sheet, with what has been corrected in the latest sheet that has as many columns. `draft` is the one on show.
pub fn sheet_as_list(workbook: &Workbook, index: usize, draft: &Source) -> Option<Source> {
    let Sheet { name, text, .. } = workbook.sheets.get(index)?;
    if index == workbook.shown() {
        return Some(Source { name: name.clone(), ..draft.clone() });
    }
    let mut list = Source { accents_count: draft.accents_count, ..Source::of_sheet(name, text) };
    let corrections = workbook.corrections.iter().map(|(text_width, choices)| (*text_width, choices));
    let mut latest_first = [(width(&draft.text), &draft.choices)].into_iter().chain(corrections.rev());
    if let Some((_, choices)) = latest_first.find(|&(columns, _)| columns == width(text)) {
        list.choices = choices.clone();
    }
    Some(list)
}

/// The number of columns in the top rows of a sheet.
pub fn width(text: &str) -> usize {
    const TOP_ROWS: usize = 50;
    text.lines().take(TOP_ROWS).map(|line| line.split('\t').count()).max().unwrap_or(0)
}

/// The first sheet that is not a sheet of notes, as a list, and its place.
pub fn first_list(sheets: &[Sheet]) -> Option<(usize, Source)> {
    let lists = || sheets.iter().map(|sheet| Source::of_sheet(&sheet.name, &sheet.text)).enumerate();
    let has_words = |(_, list): &(usize, Source)| !list.read().is_notes();
    let (index, mut list) = lists().find(has_words).or_else(|| lists().next())?;
    // One capital could be a name's, but if every sheet has one above small words, those are titles.
    let has_title = |sheet: &Sheet| {
        let mut lines = sheet.text.lines();
        lines.next().is_some_and(|first| first.starts_with(char::is_uppercase))
            && lines.filter(|line| line.starts_with(char::is_uppercase)).count() < 2
    };
    if sheets.len() > index + 2 && sheets[index..].iter().all(|sheet| width(&sheet.text) == 1 && has_title(sheet)) {
        list.choices.heading = Some(true);
    }
    Some((index, list))
}
