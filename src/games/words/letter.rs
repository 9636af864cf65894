//! The letters A to Z, and the accented letters that count as them.

use crate::games::case;

/// The lower-case accented forms of each letter. A Unicode normaliser would outweigh the whole of hangman.
const ACCENTED: [&str; 26] = [
    "àáâãäåāăąǎǟǡǻȁȃȧḁạảấầẩẫậắằẳẵặ",
    "ḃḅḇ",
    "çćĉċčḉ",
    "ďḋḍḏḑḓđ",
    "èéêëēĕėęěȅȇȩḕḗḙḛḝẹẻẽếềểễệ",
    "ḟ",
    "ĝğġģǧǵḡ",
    "ĥȟḣḥḧḩḫẖħ",
    "ìíîïĩīĭįǐȉȋḭḯỉịı",
    "ĵǰ",
    "ķǩḱḳḵ",
    "ĺļľḷḹḻḽłŀ",
    "ḿṁṃ",
    "ñńņňǹṅṇṉṋ",
    "òóôõöōŏőơǒǫǭȍȏȫȭȯȱṍṏṑṓọỏốồổỗộớờởỡợøǿ",
    "ṕṗ",
    "",
    "ŕŗřȑȓṙṛṝṟ",
    "śŝşšșṡṣṥṧṩ",
    "ţťțṫṭṯṱẗŧ",
    "ùúûüũūŭůűųưǔǖǘǚǜȕȗṳṵṷṹṻụủứừửữự",
    "ṽṿ",
    "ŵẁẃẅẇẉẘ",
    "ẋẍ",
    "ýÿŷȳẏẙỳỵỷỹ",
    "źżžẑẓẕ",
];

/// One of A to Z.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Letter(u8);

impl Letter {
    /// The letter that `character` counts as, whatever its case or accent.
    ///
    /// ```
    /// use chalkbox::games::words::Letter;
    /// assert_eq!(Letter::of('É'), Letter::of('e'));
    /// assert_eq!(Letter::of('ß'), None);
    /// ```
    pub fn of(character: char) -> Option<Self> {
        if character.is_ascii() {
            return character.is_ascii_alphabetic().then(|| Self(character.to_ascii_lowercase() as u8 - b'a'));
        }
        let lower = case::small(character);
        Self::all().find(|letter| char::from(letter.byte()) == lower || ACCENTED[letter.index()].contains(lower))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..26).map(Self)
    }

    /// 0 for A, up to 25 for Z.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The lower-case ASCII byte.
    pub fn byte(self) -> u8 {
        b'a' + self.0
    }

    pub fn capital(self) -> char {
        char::from(b'A' + self.0)
    }
}

/// The letters of `text` in lower-case A to Z, with everything else left out.
pub fn fold(text: &str) -> String {
    text.chars().filter_map(Letter::of).map(|letter| char::from(letter.byte())).collect()
}

/// Whether `character` is an accent stored apart from its letter, as macOS does.
pub(super) fn is_accent(character: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&character)
}
