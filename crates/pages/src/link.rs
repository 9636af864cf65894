//! An address such as `#/rle?text=AAB`, taken apart and put together.

use std::{collections::HashSet, rc::Rc};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use site::Route;

use crate::store::Saved;

/// Longer text stays out of the address.
const MAX_TEXT_IN_LINK: usize = 2000;
/// The parameter that names one that was too long for the address.
const OMITTED: &str = "omitted";
/// What JavaScript's `encodeURIComponent` escapes.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b'!')
    .remove(b'~')
    .remove(b'*')
    .remove(b'\'')
    .remove(b'(')
    .remove(b')');

pub fn fits_in_link(text: &str) -> bool {
    text.len() <= MAX_TEXT_IN_LINK
}

/// A parsed address. Every page takes it as its properties.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// Without slashes at its ends.
    #[serde(rename = "route")]
    pub path: String,
    parameters: Vec<(String, Rc<String>)>,
    /// Whether a value was left out because its percent-encoding is broken.
    pub is_damaged: bool,
}

impl Saved for Link {}

impl Link {
    /// The link to a page. Its input may be megabytes long, so that is given apart from the options, and is not copied.
    pub fn to(route: Route, (name, input): (&str, Rc<String>), options: &impl Serialize) -> Self {
        // Both steps fail only for options that are not names with plain values.
        let query = serde_urlencoded::to_string(options).unwrap_or_default();
        let mut parameters: Vec<(String, Rc<String>)> = serde_urlencoded::from_str(&query).unwrap_or_default();
        parameters.insert(0, (name.into(), input));
        Self { path: route.path().into(), parameters, is_damaged: false }
    }

    /// Reads what follows the `#`. It is not a form's query, as a `+` in it is a plus and not a space.
    pub fn parse(fragment: &str) -> Self {
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let mut link = Self { path: path.trim_matches('/').into(), ..Self::default() };
        for (name, value) in query.split('&').filter_map(|pair| pair.split_once('=')) {
            match decode(value) {
                Some(value) => link.parameters.push((name.into(), value.into())),
                None => link.is_damaged = true,
            }
        }
        link
    }

    /// What follows the `#`. A value that is too long is left out, and named.
    pub fn fragment(&self) -> String {
        let pair = |(name, value): &(String, Rc<String>)| match fits_in_link(value) {
            true => format!("{name}={}", encode(value)),
            false => format!("{OMITTED}={name}"),
        };
        format!("/{}?{}", self.path, self.parameters.iter().map(pair).collect::<Vec<String>>().join("&"))
    }

    /// The page that it leads to.
    pub fn route(&self) -> Route {
        Route::find(&self.path, |wanted| match wanted.split_once('=') {
            Some((name, word)) => {
                self.parameters.iter().any(|pair| pair.0 == name && pair.1.eq_ignore_ascii_case(word))
            }
            None => self.has(wanted),
        })
    }

    /// Whether its fragment leaves nothing out.
    pub fn is_whole(&self) -> bool {
        self.parameters.iter().all(|(_, value)| fits_in_link(value))
    }

    /// A page's [parameters](super::parameters), and a sentence on each that is bad and so is taken as absent.
    pub fn read<T: DeserializeOwned + Default>(&self) -> (T, Vec<String>) {
        let (query, problems) = self.sound_query(|pair| serde_urlencoded::from_str::<T>(pair).err());
        (serde_urlencoded::from_str(&query).unwrap_or_default(), problems)
    }

    /// The first value of each name as a query, without those in which `fault_in` finds a fault.
    fn sound_query(&self, fault_in: fn(&str) -> Option<serde_urlencoded::de::Error>) -> (String, Vec<String>) {
        let mut seen = HashSet::new();
        let mut query = String::new();
        let mut problems = Vec::new();
        for (name, value) in self.parameters.iter().filter(|(name, _)| seen.insert(name)) {
            let pair = format!("{}={}&", encode(name), encode(value));
            match fault_in(&pair) {
                Some(fault) => problems.push(format!("The link’s “{name}” cannot be used. {fault}")),
                None => query += &pair,
            }
        }
        (query, problems)
    }

    pub fn has(&self, name: &str) -> bool {
        self.parameters.iter().any(|(given, _)| given == name)
    }

    /// A link to a step of "How it works" is only for reading, and changes nothing that the reader has.
    pub fn is_to_a_step(&self) -> bool {
        self.has("step")
    }

    /// Whether it brings a whole input of its own.
    pub fn has_input(&self) -> bool {
        !self.parameters.is_empty() && !self.has(OMITTED)
    }

    /// What to say if an input was too long to come with it.
    pub fn omission(&self) -> Option<&'static str> {
        self.has(OMITTED).then_some("The input was too long for this link, so an example stands in for it.")
    }
}

fn encode(value: &str) -> String {
    utf8_percent_encode(value, ESCAPED).to_string()
}

/// Returns `None` if an escape is cut short, or the bytes are not UTF-8.
fn decode(value: &str) -> Option<String> {
    let starts_with_byte = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    if !value.split('%').skip(1).all(starts_with_byte) {
        return None;
    }
    percent_decode_str(value).decode_utf8().ok().map(String::from)
}

#[cfg(test)]
mod tests {
    use games::rle::Style;

    use super::*;
    use crate::{Keyword, Number, parameters, rle::converter::Direction};

    fn read(fragment: &str) -> (parameters::Rle, Vec<String>) {
        Link::parse(fragment).read()
    }

    #[test]
    fn a_plus_is_a_plus_and_the_first_of_two_values_counts() {
        let (given, problems) = read("/rle?text=A+B%20%26%3D%C3%A9&text=C&unknown=1&bare");
        assert_eq!((given.text.unwrap().as_str(), problems), ("A+B &=é", vec![]));
    }

    #[test]
    fn a_word_has_any_case_and_a_number_is_read_as_it_is_typed() {
        let (given, problems) = read("/rle?mode=DECODE&count-bits=%2B08");
        assert_eq!((given.mode.0, given.count_bits, problems), (Direction::Decode, Some(Number(8)), vec![]));
    }

    #[test]
    fn each_bad_value_is_named_and_the_rest_are_used() {
        let (given, problems) = read("/rle?mode=x&style=pairs&value-bits=0");
        assert_eq!((given.mode.0, given.style.0, given.value_bits), (Direction::Encode, Style::Pairs, None));
        assert_eq!(problems[0], "The link’s “mode” cannot be used. “x” is not one of: encode, decode.");
        assert!(problems[1].starts_with("The link’s “value-bits” cannot be used."));
    }

    #[test]
    fn a_broken_escape_leaves_out_its_own_value() {
        for broken in ["%E0%A4", "AB%2", "%ZZ", "100%"] {
            let link = Link::parse(&format!("/rle?text={broken}&mode=decode"));
            assert!(link.is_damaged && !link.has("text") && link.has("mode"), "{broken}");
        }
    }

    #[test]
    fn what_is_written_is_read_back() {
        let text = Rc::new(String::from("a+b c&d=é%\n(1)"));
        let options =
            parameters::Rle { style: Keyword(Style::Pairs), count_bits: Some(Number(4)), ..Default::default() };
        let fragment = Link::to(Route::Rle, ("text", text.clone()), &options).fragment();
        assert_eq!(
            fragment,
            "/rle?text=a%2Bb%20c%26d%3D%C3%A9%25%0A(1)&mode=encode&order=char-first&ones=write&style=pairs&count-bits=4"
        );
        let (given, _) = read(&fragment);
        assert_eq!(
            (given.text, given.style, given.count_bits),
            (Some(text.to_string()), options.style, options.count_bits)
        );
    }

    #[test]
    fn an_input_that_is_too_long_is_named_in_its_place() {
        let link = Link::to(Route::Rle, ("text", "A".repeat(2001).into()), &[("mode", "decode")]);
        assert_eq!(link.fragment(), "/rle?omitted=text&mode=decode");
        assert!(link.has_input() && !Link::parse(&link.fragment()).has_input());
    }
}
