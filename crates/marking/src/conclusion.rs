//! What all of a student's results show: the counts, and the mistakes that agree with every case.

use std::rc::Rc;

use itertools::Itertools;

use crate::{
    finding::Values,
    mistake::{Mistake, distinguishing_input},
    pack::Pack,
    printout::Printout,
    row::Row,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct CaseCounts {
    pub passed: usize,
    pub failed: usize,
    pub to_settle: usize,
    pub total: usize,
}

impl CaseCounts {
    fn of(rows: &[Rc<Row>], is_extra: bool) -> Self {
        let count =
            |test: fn(&Row) -> bool| rows.iter().filter(|row| row.case.is_extra == is_extra && test(row)).count();
        Self {
            passed: count(Row::has_passed),
            failed: count(Row::has_failed),
            to_settle: count(Row::is_to_settle),
            total: count(|_| true),
        }
    }

    /// Such as "7 of 9".
    pub fn score(self) -> String {
        format!("{} of {}", self.passed, self.total)
    }

    /// Such as "7 of 9 passed, 1 failed, 1 to do".
    fn in_words(self) -> String {
        let to_do = self.total - self.passed - self.failed - self.to_settle;
        let rest = [(self.failed, "failed"), (self.to_settle, "to settle"), (to_do, "to do")];
        let rest = rest.into_iter().filter(|&(count, _)| count > 0).map(|(count, what)| format!(", {count} {what}"));
        format!("{} passed{}", self.score(), rest.collect::<String>())
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Conclusion {
    /// The mistakes that give a failed case's values, and agree with all the other cases.
    pub mistakes: Vec<Mistake>,
    /// The index of a case that has no printout yet, and that would tell those mistakes apart.
    deciding_case: Option<usize>,
    pub required: CaseCounts,
    pub extra: CaseCounts,
    explains_all: bool,
}

impl Pack {
    pub fn conclusion(&self) -> Conclusion {
        let required = CaseCounts::of(self.rows(), false);
        let extra = CaseCounts::of(self.rows(), true);
        // An extra case may fail for a reason of its own, which says nothing about the required ones.
        let is_evidence = |row: &&Row| !(row.case.is_extra && row.has_failed() && required.failed > 0);
        let evidence = self.rows().iter().map(Rc::as_ref).filter(is_evidence).collect_vec();
        let mistakes = agreeing_mistakes(&evidence);

        let unentered =
            (0..self.rows().len()).filter(|&index| mistakes.len() > 1 && self.rows()[index].finding.is_none());
        let deciding_case = distinguishing_input(unentered, |&index| self.suspects_under(&mistakes, index));
        let explains_all = self.rows().iter().all(|row| !row.has_failed() || is_explained(row, &mistakes));
        Conclusion { mistakes, deciding_case, required, extra, explains_all }
    }

    /// Runs the wrong program of each of `mistakes` on a case, and lists which of `mistakes` its printout would fit. If
    /// the lists all differ, the case tells the mistakes apart.
    fn suspects_under(&self, mistakes: &[Mistake], index: usize) -> Vec<Vec<bool>> {
        let input = &self.rows()[index].case.input;
        let variant = self.name().variant;
        let printouts =
            (self.marker().wrong)(input, variant).into_iter().filter(|(mistake, _)| mistakes.contains(mistake));
        let findings =
            printouts.map(|(_, printed)| (self.marker().examine)(input, variant, &Printout::pasted(&printed)));
        findings.map(|finding| mistakes.iter().map(|mistake| finding.allows(mistake)).collect()).collect()
    }
}

fn agreeing_mistakes(rows: &[&Row]) -> Vec<Mistake> {
    let failures = rows.iter().filter(|row| row.has_failed());
    let mut mistakes = failures.flat_map(|row| suspects(row)).copied().unique().collect_vec();
    for row in rows {
        let Some(finding) = &row.finding else { continue };
        let has_passed = row.has_passed() && finding.values == Values::Right;
        mistakes
            .retain(|mistake| if has_passed { finding.harmless.contains(mistake) } else { finding.allows(mistake) });
    }
    mistakes
}

fn suspects(row: &Row) -> &[Mistake] {
    row.mark.as_ref().map_or(&[], |mark| &mark.diagnoses)
}

fn is_explained(row: &Row, mistakes: &[Mistake]) -> bool {
    row.has_failed() && mistakes.iter().any(|mistake| suspects(row).contains(mistake))
}

impl Conclusion {
    /// The mistakes to name beside a case. The other results may have ruled out some that fit this one.
    pub fn diagnoses<'a>(&'a self, row: &'a Row) -> &'a [Mistake] {
        if is_explained(row, &self.mistakes) { &self.mistakes } else { &[] }
    }

    /// Such as "Required: 7 of 9 passed, 2 failed. Extra: 1 of 1 passed."
    pub fn summary(&self) -> String {
        let extra = if self.extra.total > 0 { format!(" Extra: {}.", self.extra.in_words()) } else { String::new() };
        format!("Required: {}.{extra}", self.required.in_words())
    }

    /// A sentence on which mistake explains the failures. Returns `None` if no case has failed.
    pub fn explanation(&self) -> Option<String> {
        Some(match (&self.mistakes[..], self.deciding_case) {
            _ if self.required.failed + self.extra.failed == 0 => return None,
            ([], _) => "No one mistake that Chalkbox knows gives all of these results.".into(),
            ([mistake], _) if self.explains_all => format!("One mistake explains every failure: {}.", mistake.name),
            ([mistake], _) => format!("One mistake explains some of the failures: {}.", mistake.name),
            (several, Some(index)) => {
                format!("Any of {} mistakes would explain this. Case {} tells them apart.", several.len(), index + 1)
            }
            (several, None) => format!("Any of {} mistakes would explain this.", several.len()),
        })
    }
}
