//! What all of a student's results show: the counts, and the mistakes that agree with every case.

use std::rc::Rc;

use itertools::Itertools;
use text::counted;

use crate::{
    finding::Values,
    mistake::{Mistake, distinguishing_input},
    pack::Pack,
    part::Part,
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

    fn to_do(self) -> usize {
        self.total - self.passed - self.failed - self.to_settle
    }

    /// Such as "2 cases to settle."
    pub(crate) fn unfinished(self) -> impl Iterator<Item = String> {
        let counts = [(self.to_settle, "to settle"), (self.to_do(), "added since it was run")];
        counts
            .into_iter()
            .filter(|&(count, _)| count > 0)
            .map(|(count, what)| format!("{} {what}.", counted(count, "case")))
    }

    /// Such as "7 of 9 passed, 1 failed, 1 to do".
    fn in_words(self) -> String {
        let rest = [(self.failed, "failed"), (self.to_settle, "to settle"), (self.to_do(), "to do")];
        let rest = rest.into_iter().filter(|&(count, _)| count > 0).map(|(count, what)| format!(", {count} {what}"));
        format!("{} passed{}", self.score(), rest.collect::<String>())
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Conclusion {
    /// For each part that has failed, the mistakes that give its failures and agree with all the other cases.
    suspects: Vec<Vec<Mistake>>,
    /// The index of a case that has no printout yet, and that would tell a part's suspects apart.
    deciding_case: Option<usize>,
    pub required: CaseCounts,
    pub extra: CaseCounts,
    explains_all: bool,
    /// Why the program could not be driven, if it could not.
    pub not_run: Option<String>,
}

impl Pack {
    pub fn conclusion(&self) -> Conclusion {
        let required = CaseCounts::of(self.rows(), false);
        let extra = CaseCounts::of(self.rows(), true);
        // An extra case may fail for a reason of its own, which says nothing about the required ones.
        let is_evidence = |row: &&Row| !(row.case.is_extra && row.has_failed() && required.failed > 0);
        let evidence = self.rows().iter().map(Rc::as_ref).filter(is_evidence).collect_vec();
        let of_part = |&part: &Part| self.agreeing_mistakes(part, &evidence);
        let suspects = self.marker().parts().iter().map(of_part).filter(|some| !some.is_empty()).unique().collect_vec();

        let deciding_case = suspects.iter().filter(|mistakes| mistakes.len() > 1).find_map(|mistakes| {
            let unentered = self.rows().iter().positions(|row| row.finding.is_none());
            distinguishing_input(unentered, |&index| self.suspects_under(mistakes, index))
        });
        let not_run = self.reason_not_run();
        let mut conclusion = Conclusion { suspects, deciding_case, required, extra, explains_all: false, not_run };
        conclusion.explains_all = evidence.iter().all(|row| !row.has_failed() || !conclusion.diagnoses(row).is_empty());
        conclusion
    }

    fn agreeing_mistakes(&self, part: Part, rows: &[&Row]) -> Vec<Mistake> {
        let first_fault = |row: &Row| row.mark.as_ref()?.faulty.first()?.or_else(|| self.part_at_stake(row));
        let failures = rows.iter().filter(|row| first_fault(row) == Some(part));
        let mut mistakes = failures.flat_map(|row| suspects(row)).copied().unique().collect_vec();
        // Values that are wrong for another part's fault say nothing about this one's.
        for row in rows.iter().filter(|row| !row.has_wrong_values() || first_fault(row) == Some(part)) {
            let Some(finding) = &row.finding else { continue };
            let has_passed = row.has_passed() && finding.values == Values::Right && finding.doubts.is_empty();
            mistakes.retain(
                |mistake| if has_passed { finding.harmless.contains(mistake) } else { finding.allows(mistake) },
            );
        }
        mistakes
    }

    /// Runs the wrong program of each of `mistakes` on a case, and lists which of `mistakes` its printout would fit. If
    /// the lists all differ, the case tells the mistakes apart.
    fn suspects_under(&self, mistakes: &[Mistake], index: usize) -> Vec<Vec<bool>> {
        let input = &self.rows()[index].case.input;
        let variant = self.name().variant;
        let printouts =
            self.marker().wrong(input, variant).into_iter().filter(|(mistake, _)| mistakes.contains(mistake));
        let findings = printouts.map(|(_, printed)| self.marker().examine_alone(input, variant, &printed));
        findings.map(|finding| mistakes.iter().map(|mistake| finding.allows(mistake)).collect()).collect()
    }
}

fn suspects(row: &Row) -> &[Mistake] {
    row.mark.as_ref().filter(|_| row.has_failed()).map_or(&[], |mark| &mark.diagnoses)
}

impl Conclusion {
    /// The mistakes that the program surely has, as no other that Chalkbox knows gives the same results.
    pub fn mistakes(&self) -> Vec<Mistake> {
        self.suspects.iter().filter_map(|mistakes| mistakes.iter().copied().exactly_one().ok()).collect()
    }

    /// The mistakes to name beside a case. The other results may have ruled out some that fit this one.
    pub fn diagnoses(&self, row: &Row) -> Vec<Mistake> {
        suspects(row).iter().copied().filter(|mistake| self.suspects.concat().contains(mistake)).collect()
    }

    /// Such as "Required: 7 of 9 passed, 2 failed. Extra: 1 of 1 passed."
    pub fn summary(&self) -> String {
        if let Some(reason) = &self.not_run {
            return format!("Not run. {reason}");
        }
        let extra = if self.extra.total > 0 { format!(" Extra: {}.", self.extra.in_words()) } else { String::new() };
        format!("Required: {}.{extra}", self.required.in_words())
    }

    /// Says which mistakes explain the failures. Returns `None` if Chalkbox knows none that does.
    pub fn explanation(&self) -> Option<String> {
        let reach =
            if self.explains_all && self.suspects.len() == 1 { "every failure" } else { "some of the failures" };
        let sentence = |mistakes: &Vec<Mistake>| match (&mistakes[..], self.deciding_case) {
            ([mistake], _) => format!("One mistake explains {reach}: {}.", mistake.name),
            (several, Some(index)) => {
                format!("Any of {} mistakes would explain this. Case {} tells them apart.", several.len(), index + 1)
            }
            (several, None) => format!("Any of {} mistakes would explain this.", several.len()),
        };
        (!self.suspects.is_empty()).then(|| self.suspects.iter().map(sentence).join(" "))
    }
}
