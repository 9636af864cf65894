//! The two kinds of value, besides free text, that a link can give: one of a few words, or a number in a range.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use text::{number, quoted};

/// A type whose values each have a word in links.
pub trait HasKeywords: Copy + PartialEq {
    /// The first is the default.
    fn words() -> Vec<(Self, &'static str)>;
}

/// A value that a link gives by its word, in any letter case.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Keyword<T>(pub T);

impl<T: HasKeywords> Keyword<T> {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    pub fn as_str(&self) -> &'static str {
        T::words().into_iter().find(|&(value, _)| value == self.0).map_or("", |(_, word)| word)
    }
}

impl<T: HasKeywords> Default for Keyword<T> {
    fn default() -> Self {
        Self(T::words()[0].0)
    }
}

impl<T: HasKeywords> Serialize for Keyword<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_str().serialize(serializer)
    }
}

impl<'de, T: HasKeywords> Deserialize<'de> for Keyword<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (values, words): (Vec<T>, Vec<&str>) = T::words().into_iter().unzip();
        let place = place_among(&words, &String::deserialize(deserializer)?).map_err(D::Error::custom)?;
        Ok(Self(values[place]))
    }
}

fn place_among(words: &[&str], given: &str) -> Result<usize, String> {
    let place = words.iter().position(|word| word.eq_ignore_ascii_case(given));
    place.ok_or_else(|| format!("{} is not one of: {}.", quoted(given), words.join(", ")))
}

/// A whole number, read as if it had been typed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Number<const LEAST: u32, const MOST: u32>(pub u32);

impl<const LEAST: u32, const MOST: u32> TryFrom<String> for Number<LEAST, MOST> {
    type Error = number::NumberError;

    fn try_from(given: String) -> Result<Self, Self::Error> {
        number::read(&given, LEAST, MOST).map(Self)
    }
}
