//! The numbers in a printout that could be its percentage.

use std::ops::Range;

use crate::scan::{digits_in, lines};

/// How well a printed number matches the right percentage, best first.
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
    /// How many decimals are compared: at most two, as programs differ in how they round the rest.
    decimals: i32,
    /// Whether it is marked as a percentage, as in `27%`, `%27` or `Percentage: 27`.
    pub is_percentage: bool,
}

/// The numbers in `text`, other than the counts inside `encoding`. A decimal comma counts as a point.
pub fn numbers(text: &str, encoding: &Range<usize>) -> Vec<Number> {
    let mut all = Vec::new();
    for line in lines(text) {
        let written = text[line.clone()].trim().to_lowercase();
        let is_lone_decimal =
            written.contains('.') && written.chars().all(|character| "-.0123456789".contains(character));
        let is_named = is_lone_decimal || written.contains("(%)") || written.contains("percent");
        let mut places = digits_in(text, line).filter(|place| !encoding.contains(&place.start)).peekable();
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
        let fraction = fraction.map_or("", |fraction| &text[fraction]);
        let decimals = fraction.len().min(2) as i32;
        let size: f64 = format!("{}.{fraction}", &text[whole]).parse().ok()?;
        let sign = text[end..].trim_start_matches([' ', '\u{a0}']).strip_prefix(['%', '％']);
        if let Some(rest) = sign {
            end = text.len() - rest.len();
        }
        // Turkish puts the sign first.
        let is_percentage = sign.is_some() || text[..start].trim_end_matches(' ').ends_with('%') || is_named;
        let value = if unsigned.is_some() { -size } else { size };
        Some(Self { place: start..end, value, decimals, is_percentage })
    }

    pub fn likeness(&self, exact: f64) -> Option<Likeness> {
        let unit = 10_f64.powi(-self.decimals);
        let is_near =
            |exact: f64| (self.value - exact).abs() <= unit * if self.decimals > 0 { 0.999 } else { 0.500_001 };
        if is_near(exact) {
            let is_plain = self.is_percentage || self.decimals > 0 || self.value == exact;
            Some(if is_plain { Likeness::Same } else { Likeness::Unlabelled })
        } else if self.is_percentage && self.decimals == 0 && self.value == exact.trunc() {
            Some(Likeness::CutOff)
        } else {
            (self.is_percentage && exact < 0.0 && is_near(-exact)).then_some(Likeness::WithoutSign)
        }
    }
}
