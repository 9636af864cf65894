//! The numbers in a printout that could be its percentage.

use std::ops::Range;

use crate::printout::{digits, lines};

/// How a printed number stands to a percentage, from the closest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Same,
    /// It is rounded to a whole number, and nothing says that it is a percentage.
    Unlabelled,
    CutOff,
    WithoutSign,
}

pub struct Number {
    pub place: Range<usize>,
    value: f64,
    decimals: i32,
    has_percent_sign: bool,
}

/// Those outside the `encoding`. A decimal comma counts as a point.
pub fn numbers(text: &str, encoding: &Range<usize>) -> Vec<Number> {
    let mut all = Vec::new();
    for line in lines(text) {
        let written = text[line.clone()].trim().to_lowercase();
        let is_lone_decimal =
            written.contains('.') && written.chars().all(|character| "-.0123456789".contains(character));
        let is_named = is_lone_decimal || written.contains("(%)") || written.contains("percent");
        let places =
            digits(&text[line.clone()]).into_iter().map(|place| line.start + place.start..line.start + place.end);
        let mut places = places.filter(|place| !encoding.contains(&place.start)).peekable();
        while let Some(whole) = places.next() {
            let fraction = places.next_if(|next| matches!(&text[whole.end..next.start], "." | ","));
            all.extend(Number::read(text, whole, fraction, is_named));
        }
    }
    all
}

impl Number {
    fn read(text: &str, whole: Range<usize>, fraction: Option<Range<usize>>, is_named: bool) -> Option<Self> {
        let unsigned = text[..whole.start].strip_suffix(['-', '−']);
        let start = unsigned.map_or(whole.start, str::len);
        let mut end = fraction.as_ref().map_or(whole.end, |fraction| fraction.end);
        // Nothing past the sixth decimal matters, and `f64`'s own parser is a large download.
        let fraction = fraction.map_or("", |fraction| &text[fraction.start..fraction.end.min(fraction.start + 6)]);
        let decimals = fraction.len() as i32;
        let size = [&text[whole], fraction].concat().parse::<i64>().ok()? as f64 / 10_f64.powi(decimals);
        let sign = text[end..].trim_start_matches([' ', '\u{a0}']).strip_prefix(['%', '％']);
        if let Some(rest) = sign {
            end = text.len() - rest.len();
        }
        // Turkish puts the sign first.
        let has_percent_sign = sign.is_some() || text[..start].trim_end_matches(' ').ends_with('%') || is_named;
        Some(Self {
            place: start..end,
            value: if unsigned.is_some() { -size } else { size },
            decimals,
            has_percent_sign,
        })
    }

    /// Whether it must be meant as the percentage.
    pub fn is_percentage(&self) -> bool {
        self.has_percent_sign
    }

    pub fn likeness(&self, exact: f64) -> Option<Likeness> {
        // Past two decimals programs differ, and so do their ways of rounding the last.
        let unit = 10_f64.powi(-self.decimals.min(2));
        let is_near =
            |exact: f64| (self.value - exact).abs() <= unit * if self.decimals > 0 { 0.999 } else { 0.500_001 };
        if is_near(exact) {
            let is_plain = self.has_percent_sign || self.decimals > 0 || self.value == exact;
            Some(if is_plain { Likeness::Same } else { Likeness::Unlabelled })
        } else if self.has_percent_sign && self.decimals == 0 && self.value == exact.trunc() {
            Some(Likeness::CutOff)
        } else {
            (self.has_percent_sign && exact < 0.0 && is_near(-exact)).then_some(Likeness::WithoutSign)
        }
    }
}
