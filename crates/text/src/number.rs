//! Whole numbers as people type and read them.

use super::{grouped, quoted};

/// Why some text is not a number in the range asked for.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum NumberError {
    #[error("Type a whole number.")]
    Empty,
    #[error("{} is not a whole number written in digits.", quoted(.0))]
    NotWhole(String),
    #[error("{} is too small: the least is {}.", quoted(.0), grouped(*.1))]
    TooSmall(String, u32),
    #[error("{} is too large: the most is {}.", quoted(.0), grouped(*.1))]
    TooLarge(String, u32),
}

/// Reads a whole number from `least` to `most`.
///
/// ```
/// use text::number::read;
/// assert_eq!(read(" +1,000 ", 1, 5000), Ok(1000));
/// ```
pub fn read(text: &str, least: u32, most: u32) -> Result<u32, NumberError> {
    let text = text.trim();
    if text.is_empty() {
        return Err(NumberError::Empty);
    }
    let plain = plain_integer(text).ok_or_else(|| NumberError::NotWhole(text.into()))?;
    match plain.parse() {
        Ok(number) if (least..=most).contains(&number) => Ok(number),
        Ok(number) if number < least => Err(NumberError::TooSmall(text.into(), least)),
        _ if plain.starts_with('-') => Err(NumberError::TooSmall(text.into(), least)),
        _ => Err(NumberError::TooLarge(text.into(), most)),
    }
}

/// An integer of any length as ASCII digits after an optional `-`, without its thousands separators.
pub fn plain_integer(text: &str) -> Option<String> {
    let (sign, digits) = match text.strip_prefix(['-', '−', '–', '‐', '‑']) {
        Some(digits) => ("-", digits),
        None => ("", text.strip_prefix('+').unwrap_or(text)),
    };
    let groups: Vec<&str> = digits.split([',', '_', '\u{a0}', '\u{202f}', '\u{2009}']).collect();
    let (first, rest) = groups.split_first()?;
    let well_grouped =
        rest.is_empty() || (first.len() <= 3 && !first.starts_with('0') && rest.iter().all(|group| group.len() == 3));
    let plain = groups.concat();
    (well_grouped && !first.is_empty() && plain.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| format!("{sign}{plain}"))
}

/// The items of a typed list of numbers, such as `3, 4 5`, `{3, 4}` or `3, 4, and 5.`.
///
/// Where spaces separate the items, `2,069` is one item, unless `most` is too small to have thousands.
pub fn list_items_up_to(text: &str, most: u32) -> impl Iterator<Item = &str> {
    let is_spaced = list_words(text).filter(|word| !word.is_empty()).nth(1).is_some();
    let is_one_item = move |word: &str| is_spaced && most >= 1000 && plain_integer(word).is_some();
    let items = move |word: &str| if is_one_item(word) { 1 } else { usize::MAX };
    list_words(text).flat_map(move |word| word.splitn(items(word), ',')).filter(|item| !item.is_empty())
}

/// As [`list_items_up_to`], but a number that is written in thousands, such as `1,500`, is always one item.
pub fn large_list_items(text: &str) -> impl Iterator<Item = &str> {
    let items = |word: &str| if plain_integer(word).is_some() { 1 } else { usize::MAX };
    list_words(text).flat_map(move |word| word.splitn(items(word), ',')).filter(|item| !item.is_empty())
}

/// What stands between a list's spaces, without its brackets, its "and" or its full stop.
fn list_words(text: &str) -> impl Iterator<Item = &str> {
    let list = text.trim().trim_end_matches(['.', ';']);
    let words = list
        .trim_start_matches(['[', '{', '('])
        .trim_end_matches([']', '}', ')'])
        .split(|c: char| c.is_whitespace() || c == ';');
    words.map(|word| word.trim_matches(',')).filter(|word| !word.eq_ignore_ascii_case("and") && *word != "&")
}

/// `top ÷ bottom` to two decimals, with halves rounded away from zero. Returns `None` when `bottom` is 0.
pub fn two_decimals(top: i64, bottom: u64) -> Option<String> {
    let hundredths = (top.unsigned_abs() * 200 + bottom).checked_div(2 * bottom)?;
    let sign = if top < 0 && hundredths > 0 { "-" } else { "" };
    Some(format!("{sign}{}.{:02}", hundredths / 100, hundredths % 100))
}
