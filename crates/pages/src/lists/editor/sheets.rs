//! The editor's workbook, and the several lists that it or a table can make.

use readers::words::Split;
use text::file::Sheet;

use super::{Action, Editor};
use crate::{
    Effect, Effects, World,
    lists::several::{self, Each},
    store::Key,
    workbook::Workbook,
};

/// Where the tab keeps the workbook that its draft came from.
pub(crate) static WORKBOOK: Key<Workbook> = Key::in_tab("workbook");

impl Editor {
    /// The workbook that the draft is a sheet of.
    pub fn workbook(&self) -> Option<&Workbook> {
        self.workbook.as_ref().filter(|workbook| workbook.is_behind(&self.draft.text))
    }

    /// How "Save" is to split the draft. Columns of words that have names of their own start as separate lists.
    pub fn each(&self) -> Option<Each> {
        let offers = several::offers(&self.outcome, self.workbook());
        let is_possible = |each: &Each| {
            matches!(each, Each::Part(Split::Value(column)) if *column < self.outcome.columns.len())
                || offers.iter().any(|offer| offer.0 == *each)
        };
        self.chosen_each.unwrap_or(self.outcome.has_own_names.then_some(Each::Part(Split::Column))).filter(is_possible)
    }

    /// Works out the several lists again, and keeps the ticks that the user has changed.
    pub(super) fn split(&mut self) {
        let mut candidates =
            self.each().map(|each| several::candidates(each, &self.draft, self.workbook())).unwrap_or_default();
        for candidate in candidates.iter_mut().filter(|candidate| candidate.problem.is_none()) {
            candidate.is_ticked = self.ticks.get(&candidate.list.name).copied().unwrap_or(candidate.is_ticked);
        }
        self.candidates = candidates.into();
    }

    pub(super) fn open_workbook(&mut self, name: String, sheets: Vec<Sheet>, world: &mut World) -> Effects<Action> {
        let Some((index, mut list)) = several::first_list(&sheets) else { return Vec::new() };
        list.name = name;
        let note = sheets.iter().filter_map(|sheet| sheet.note.clone()).collect::<Vec<String>>().join(" ");
        let mut effects = self.open_list(list, world);
        self.file_note = note;
        self.workbook = Workbook::of(sheets);
        if let Some(workbook) = &mut self.workbook {
            workbook.show(index);
        }
        effects.push(self.keep_workbook());
        effects
    }

    /// The name, the split and the corrections all stay.
    pub(super) fn show_sheet(&mut self, index: usize, world: &mut World) -> Effects<Action> {
        let Some(mut workbook) = self.workbook.clone() else { return Vec::new() };
        let Some(mut list) = several::sheet_as_list(&workbook, index, &self.draft) else { return Vec::new() };
        let width = several::width(&self.draft.text);
        workbook.corrections.retain(|(columns, _)| *columns != width);
        workbook.corrections.push((width, self.draft.choices.clone()));
        workbook.show(index);
        list.name.clone_from(&self.draft.name);
        let mut effects = self.offer_unsaved_back(&list);
        self.workbook = Some(workbook);
        effects.extend(self.edit(world, |draft| *draft = list));
        effects.push(self.keep_workbook());
        effects
    }

    fn keep_workbook(&self) -> Effect<Action> {
        Effect::Store(vec![WORKBOOK.save_or_remove(self.workbook.as_ref())])
    }
}
