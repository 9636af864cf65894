//! Finds the floors that the car reached among the numbers of a printout.
//!
//! A program prints each kind of number with one statement, so always after the same words: "Now on floor 4", "Now on
//! floor 5". Numbers that follow the same words, in any language, make a series. The floors are right if some whole
//! series together give exactly those floors.

use std::ops::Range;

use indexmap::IndexSet;

use crate::scan::{digits, words};

/// The search gives up after looking at this many numbers.
const MAX_SEARCH_STEPS: usize = 200_000;

struct Number {
    value: i32,
    place: Range<usize>,
    series: usize,
    /// Whether it plainly is a floor, as in "Going down..0..".
    is_floor: bool,
}

pub struct Numbers {
    all: Vec<Number>,
    series_count: usize,
}

impl Numbers {
    pub fn of(text: &str) -> Self {
        let places = digits(text);
        let values: Vec<i32> = places.iter().map(|place| text[place.clone()].parse().unwrap_or(i32::MAX)).collect();
        let gap = |at: usize| Some(&text[places[..at].last().map_or(0, |earlier| earlier.end)..places.get(at)?.start]);
        let is_step = |at: usize| at > 0 && values[at].abs_diff(values[at - 1]) == 1;
        let is_wordless = |at: usize| gap(at).is_some_and(|gap| !gap.contains(char::is_alphabetic));

        // Numbers with no words between them are one series while they keep in step, as in "1 to 9: 2..3..4".
        let mut labels: IndexSet<(String, usize)> = IndexSet::new();
        let mut label = (String::new(), 0);
        let mut all = Vec::new();
        for (at, place) in places.iter().enumerate() {
            // A prompt may share the line, so only what follows it counts.
            let mut parts =
                gap(at).unwrap_or_default().rsplit(['\n', '?', ':', '>', '：', '？']).map(words).enumerate();
            if let Some((distance, words)) = parts.find(|(_, words)| !words.is_empty()) {
                // Words on the line above may be the end of another number's sentence.
                label = (words.join(" ") + if distance > 0 { " …" } else { "" }, 0);
            } else if at > 0 {
                let starts_another_row = is_wordless(at + 1) && is_step(at + 1) && gap(at + 1) != gap(at);
                let goes_on = gap(at) == gap(at - 1).and_then(|gap| gap.rsplit(char::is_alphabetic).next())
                    || (is_step(at) && !starts_another_row);
                label.1 += usize::from(!goes_on);
            }
            let is_floor =
                ["going up", "going down"].contains(&label.0.as_str()) && text[place.end..].starts_with("..");
            let series = labels.insert_full(label.clone()).0;
            all.push(Number { value: values[at], place: place.clone(), series, is_floor });
        }
        Self { all, series_count: labels.len() }
    }

    pub fn values(&self) -> Vec<i32> {
        self.all.iter().map(|number| number.value).collect()
    }

    /// Where `floors` are in the printout. Returns `None` if one is missing, or if the car also reaches other floors.
    pub fn find(&self, floors: &[i32]) -> Option<Vec<Range<usize>>> {
        let mut steps_left = MAX_SEARCH_STEPS;
        let is_taken = self.choose(0, floors, vec![None; self.series_count], &mut steps_left)?;
        let taken = self.all.iter().filter(|number| is_taken[number.series] == Some(true));
        Some(taken.map(|number| number.place.clone()).collect())
    }

    /// Decides which series to take, so that the numbers from `start` on give exactly `floors`.
    fn choose(
        &self,
        start: usize,
        mut floors: &[i32],
        mut is_taken: Vec<Option<bool>>,
        steps_left: &mut usize,
    ) -> Option<Vec<Option<bool>>> {
        for (at, number) in self.all.iter().enumerate().skip(start) {
            *steps_left = steps_left.checked_sub(1)?;
            let is_next = floors.first() == Some(&number.value);
            if is_taken[number.series].is_none() && is_next {
                let mut with_it = is_taken.clone();
                with_it[number.series] = Some(true);
                if let Some(chosen) = self.choose(at + 1, &floors[1..], with_it, steps_left) {
                    return Some(chosen);
                }
            }
            match *is_taken[number.series].get_or_insert(false) {
                true if is_next => floors = &floors[1..],
                true => return None,
                false if number.is_floor || self.is_travelling(at) => return None,
                false => {}
            }
        }
        floors.is_empty().then_some(is_taken)
    }

    /// Whether a number ends three in a row of one series, such as 4, 5, 6 or 6, 5, 4. Only floors count like that.
    fn is_travelling(&self, at: usize) -> bool {
        let [.., first, second, third] = &self.all[..=at] else { return false };
        let step = second.value.saturating_sub(first.value);
        let is_one_series = first.series == second.series && second.series == third.series;
        is_one_series && step.abs() == 1 && third.value.saturating_sub(second.value) == step
    }
}
