//! The versioned envelope around every stored value: `{"version": 1, "data": …}`.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// A value that can be stored.
pub trait Saved: Serialize + DeserializeOwned {
    /// Whether the rules allow this value. Loading checks that, as stored data may be damaged.
    fn is_valid(&self) -> bool {
        true
    }

    /// What to keep when a backup has an `other` value under the same key. `None` leaves that to the user.
    fn merged(self, _other: Self) -> Option<Self> {
        None
    }

    /// Tells the user what it is, when they must choose between two.
    fn describe(&self) -> String {
        String::new()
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
pub(super) struct Envelope<T> {
    pub version: u32,
    pub data: T,
}

/// The data of a stored value, in whatever shape its version had.
pub(super) fn data<T: DeserializeOwned>(json: &str) -> Option<T> {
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
