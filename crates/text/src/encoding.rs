//! The encodings that a user can choose from: all those of the web's Encoding Standard.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    Windows1252,
    MacRoman,
    Iso8859_15,
    Windows1250,
    Iso8859_2,
    Windows1251,
    Koi8R,
    Koi8U,
    Ibm866,
    Iso8859_5,
    MacCyrillic,
    Windows1253,
    Iso8859_7,
    Windows1254,
    Windows1255,
    Iso8859_8,
    Windows1256,
    Iso8859_6,
    Windows1257,
    Iso8859_4,
    Iso8859_13,
    Iso8859_3,
    Iso8859_10,
    Iso8859_14,
    Iso8859_16,
    Windows1258,
    Windows874,
    ShiftJis,
    EucJp,
    Iso2022Jp,
    EucKr,
    Gbk,
    Big5,
}

impl Encoding {
    /// The label that a `TextDecoder` takes, and the name that the menu shows.
    pub fn label_and_title(self) -> (&'static str, &'static str) {
        match self {
            Self::Utf8 => ("utf-8", "UTF-8"),
            Self::Utf16Le => ("utf-16le", "UTF-16 LE"),
            Self::Utf16Be => ("utf-16be", "UTF-16 BE"),
            Self::Windows1252 => ("windows-1252", "Windows-1252 (Western)"),
            Self::MacRoman => ("macintosh", "Mac Roman (Western)"),
            Self::Iso8859_15 => ("iso-8859-15", "ISO 8859-15 (Western)"),
            Self::Windows1250 => ("windows-1250", "Windows-1250 (Central European)"),
            Self::Iso8859_2 => ("iso-8859-2", "ISO 8859-2 (Central European)"),
            Self::Windows1251 => ("windows-1251", "Windows-1251 (Cyrillic)"),
            Self::Koi8R => ("koi8-r", "KOI8-R (Cyrillic)"),
            Self::Koi8U => ("koi8-u", "KOI8-U (Cyrillic)"),
            Self::Ibm866 => ("ibm866", "IBM866 (Cyrillic)"),
            Self::Iso8859_5 => ("iso-8859-5", "ISO 8859-5 (Cyrillic)"),
            Self::MacCyrillic => ("x-mac-cyrillic", "Mac Cyrillic"),
            Self::Windows1253 => ("windows-1253", "Windows-1253 (Greek)"),
            Self::Iso8859_7 => ("iso-8859-7", "ISO 8859-7 (Greek)"),
            Self::Windows1254 => ("windows-1254", "Windows-1254 (Turkish)"),
            Self::Windows1255 => ("windows-1255", "Windows-1255 (Hebrew)"),
            Self::Iso8859_8 => ("iso-8859-8", "ISO 8859-8 (Hebrew)"),
            Self::Windows1256 => ("windows-1256", "Windows-1256 (Arabic)"),
            Self::Iso8859_6 => ("iso-8859-6", "ISO 8859-6 (Arabic)"),
            Self::Windows1257 => ("windows-1257", "Windows-1257 (Baltic)"),
            Self::Iso8859_4 => ("iso-8859-4", "ISO 8859-4 (Baltic)"),
            Self::Iso8859_13 => ("iso-8859-13", "ISO 8859-13 (Baltic)"),
            Self::Iso8859_3 => ("iso-8859-3", "ISO 8859-3 (Maltese, Esperanto)"),
            Self::Iso8859_10 => ("iso-8859-10", "ISO 8859-10 (Nordic)"),
            Self::Iso8859_14 => ("iso-8859-14", "ISO 8859-14 (Celtic)"),
            Self::Iso8859_16 => ("iso-8859-16", "ISO 8859-16 (Romanian)"),
            Self::Windows1258 => ("windows-1258", "Windows-1258 (Vietnamese)"),
            Self::Windows874 => ("windows-874", "Windows-874 (Thai)"),
            Self::ShiftJis => ("shift_jis", "Shift JIS (Japanese)"),
            Self::EucJp => ("euc-jp", "EUC-JP (Japanese)"),
            Self::Iso2022Jp => ("iso-2022-jp", "ISO-2022-JP (Japanese)"),
            Self::EucKr => ("euc-kr", "EUC-KR or CP949 (Korean)"),
            Self::Gbk => ("gbk", "GBK or GB18030 (Simplified Chinese)"),
            Self::Big5 => ("big5", "Big5 (Traditional Chinese)"),
        }
    }

    /// Finds an encoding by its label, in capitals or small letters.
    pub fn labelled(label: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|encoding| encoding.label_and_title().0.eq_ignore_ascii_case(label))
    }

    /// Whether the encoding is older than Unicode. A file does not say which of those it uses, so a guess may be wrong.
    pub fn is_legacy(self) -> bool {
        !matches!(self, Self::Utf8 | Self::Utf16Le | Self::Utf16Be)
    }
}
