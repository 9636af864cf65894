//! The versioned envelope around everything that Chalkbox stores.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The version that every format starts at. Each has its own: see [`Saved::VERSION`].
pub const VERSION: u32 = 1;

/// A value that can be stored. See docs/formats.md before changing one.
pub trait Saved: Serialize + DeserializeOwned {
    /// The version of this one format.
    const VERSION: u32 = VERSION;

    /// Makes a value from the JSON that an earlier version stored, with the help of [`data`].
    fn migrate(_version: u32, _json: &str) -> Option<Self> {
        None
    }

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
    serde_json::to_string(&Envelope { version: T::VERSION, data }).unwrap_or_default()
}

/// Reads and checks what [`write()`] wrote, in this version or an earlier one.
///
/// # Errors
/// When the JSON is damaged, breaks the rules, or has a later version.
pub fn read<T: Saved>(json: &str) -> Result<T, Unreadable> {
    let value = match serde_json::from_str::<Envelope<T>>(json) {
        Ok(Envelope { version, data }) if version == T::VERSION => Some(data),
        _ => match version_of(json) {
            Some(version) if version > T::VERSION => return Err(Unreadable::Newer),
            Some(version) if version < T::VERSION => T::migrate(version, json),
            _ => None,
        },
    };
    value.filter(T::is_sound).ok_or(Unreadable::Damaged)
}

/// The data of a stored value, in whatever shape its version had.
pub fn data<T: DeserializeOwned>(json: &str) -> Option<T> {
    serde_json::from_str::<Envelope<T>>(json).ok().map(|envelope| envelope.data)
}

/// The version that `json` declares, whatever else it holds.
pub(super) fn version_of(json: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    serde_json::from_str::<Header>(json).ok().map(|header| header.version)
}
