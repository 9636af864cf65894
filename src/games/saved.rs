//! The versioned envelope around everything that Chalkbox stores.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The version of the stored and exported formats. See docs/formats.md before changing one.
pub const VERSION: u32 = 1;

/// A value that can be stored.
pub trait Saved: Serialize + DeserializeOwned {
    /// Whether a value that parsed also obeys the rules.
    fn is_sound(&self) -> bool {
        true
    }
}

/// Why a stored value cannot be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("damaged")]
    Damaged,
    #[error("from a newer version of Chalkbox")]
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// The JSON to store for `data`.
pub fn write<T: Saved>(data: &T) -> String {
    // Serialising fails only for maps whose keys are not text, and no saved type has one.
    serde_json::to_string(&Envelope { version: VERSION, data }).unwrap_or_default()
}

/// Reads and checks what [`write()`] wrote.
///
/// # Errors
/// When the JSON is damaged, breaks the rules, or has a later version.
pub fn read<T: Saved>(json: &str) -> Result<T, Unreadable> {
    match serde_json::from_str::<Envelope<T>>(json) {
        Ok(Envelope { version: VERSION, data }) if data.is_sound() => Ok(data),
        _ if is_newer(json) => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// Whether `json` declares a later version, whatever else it holds.
pub(super) fn is_newer(json: &str) -> bool {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    serde_json::from_str::<Header>(json).is_ok_and(|header| header.version > VERSION)
}
