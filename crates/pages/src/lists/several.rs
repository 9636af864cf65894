//! "One list for each": the lists that a table or a workbook would be split into.

use games::words::WordList;
use readers::words::{Choices, Outcome, Source, Split, split_lists};
use text::clipped;

use crate::{store::saved_lists::MAX_NAME_CHARACTERS, workbook::Workbook};

/// More than a year of weeks would be a slip.
pub const MAX_LISTS: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Each {
    Sheet,
    Part(Split),
}

/// Each with its name.
pub fn offers(outcome: &Outcome, workbook: Option<&Workbook>) -> Vec<(Each, String)> {
    let parts = outcome.splits.iter().map(|(split, name)| (Each::Part(*split), name.clone()));
    workbook.map(|_| (Each::Sheet, "Sheet".into())).into_iter().chain(parts).collect()
}

/// None is empty. The columns that were chosen for the `draft` hold for every sheet.
pub fn lists(each: Each, draft: &Source, workbook: Option<&Workbook>) -> Vec<Source> {
    let mut lists: Vec<Source> = match (each, workbook) {
        (Each::Sheet, None) => Vec::new(),
        (Each::Sheet, Some(workbook)) => {
            let list = |(index, sheet): (usize, &text::file::Sheet)| {
                if index == workbook.shown() {
                    return Source { name: sheet.name.clone(), ..draft.clone() };
                }
                let list = Source::of_sheet(&sheet.name, &sheet.text);
                let choices = Choices { word: draft.choices.word, hint: draft.choices.hint, ..list.choices };
                Source { choices, accents_count: draft.accents_count, ..list }
            };
            workbook
                .sheets
                .iter()
                .enumerate()
                .map(list)
                .filter(|list| !list.read().reading.entries.is_empty())
                .collect()
        }
        (Each::Part(split), _) => split_lists(&draft.text, &draft.choices, split)
            .into_iter()
            .map(|(name, entries)| Source::of(&WordList::new(name, &entries, draft.accents_count)))
            .collect(),
    };
    for list in &mut lists {
        list.name = clipped(&list.name, MAX_NAME_CHARACTERS);
    }
    lists
}
