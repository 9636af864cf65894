//! Turns the verdicts on the cases into a share of each part, so that one fault costs one part.

use std::rc::Rc;

use crate::{conclusion::Conclusion, pack::Pack, part::Part, row::Row};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Evidence {
    Right,
    Wrong,
    ToSettle,
}

impl Pack {
    /// The part that a case's main values count for. If they are wrong, and are wrong in a simpler case too, it is that
    /// case's part: a car that cannot go down fails the fire alarm's case, but its fault is in travel.
    pub(crate) fn part_at_stake(&self, row: &Row) -> Option<Part> {
        let own = &row.finding.as_ref()?.tested;
        let failed = self.required().filter(|other| other.has_wrong_values());
        let simpler = failed.filter_map(|other| Some(&other.finding.as_ref()?.tested)).filter(|tested| {
            row.has_wrong_values() && tested.len() < own.len() && tested.iter().all(|part| own.contains(part))
        });
        let tested = simpler.min_by_key(|tested| tested.len()).unwrap_or(own);
        tested.first().or(self.marker().parts().first()).copied()
    }

    /// The first part that a case has failed.
    pub fn part_at_fault(&self, row: &Row) -> Option<Part> {
        row.mark.as_ref()?.faulty.first()?.or_else(|| self.part_at_stake(row))
    }

    /// The share of a part's cases that are right, from 0 to 1. Returns `None` while one is to settle, or if none shows
    /// whether the part is right.
    pub(crate) fn share_of(&self, part: Part, conclusion: &Conclusion) -> Option<f64> {
        let all: Vec<Evidence> = self.required().filter_map(|row| self.evidence(row, part, conclusion)).collect();
        let right = all.iter().filter(|&&evidence| evidence == Evidence::Right).count();
        (!all.is_empty() && !all.contains(&Evidence::ToSettle)).then(|| right as f64 / all.len() as f64)
    }

    fn required(&self) -> impl Iterator<Item = &Rc<Row>> {
        self.rows().iter().filter(|row| !row.case.is_extra)
    }

    fn evidence(&self, row: &Row, part: Part, conclusion: &Conclusion) -> Option<Evidence> {
        let mark = row.mark.as_ref()?;
        let finding = row.finding.as_ref()?;
        let at_stake = self.part_at_stake(row)?;
        let has_it = |parts: &[Option<Part>]| parts.iter().any(|each| each.unwrap_or(at_stake) == part);
        if has_it(&mark.faulty) {
            return Some(Evidence::Wrong);
        }
        if has_it(&mark.unsure) {
            return mark.is_to_settle().then_some(Evidence::ToSettle);
        }
        let are_values_right = !mark.faulty.contains(&None) && !mark.unsure.contains(&None);
        // A known mistake accounts for every value, so it shows that the program's other parts are right.
        let is_accounted_for = part.is_occasional() && !conclusion.diagnoses(row).is_empty();
        let is_tested = !part.is_occasional() || finding.tested.contains(&part);
        (is_tested && (are_values_right || is_accounted_for || finding.still_right.contains(&part)))
            .then_some(Evidence::Right)
    }
}
