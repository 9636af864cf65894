//! What b198f3a added to `games::encoding`. This file never changes.

use chalkbox::games::encoding::{self, Encoding, EncodingError};

use crate::api::{Serde, Value};

const _: fn(&[u8], &str, &dyn Fn(&[u8], Encoding) -> String) -> Result<(Encoding, String), EncodingError> =
    encoding::decode_any;

has_variants! {
    Encoding = Utf8, Utf16Le, Utf16Be, Windows1252, MacRoman, Windows1250, Windows1251, Koi8R, Windows1253, Windows1254,
    Windows1255, Windows1256, Windows1257, Windows1258, ShiftJis
}
const _: [Encoding; 15] = Encoding::ALL;
const _: fn(Encoding) -> (&'static str, &'static str, &'static str) = Encoding::names;
const _: fn(Encoding) -> bool = Encoding::is_legacy;

implements! { Encoding: Value + Copy + Serde }
