//! A typed list of calls, as floors of the building.

use text::{
    number::{grouped, list_items},
    quoted,
};

use super::Floor;

pub const MAX_CALLS: usize = 1000;

/// Why some text is not a list of calls.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CallsError {
    #[error("Type at least one call, such as 82, 17, 43.")]
    Empty,
    #[error("Call {position}, {}, is not a floor from 1 to 100.", quoted(text))]
    NotAFloor { position: usize, text: String },
    #[error("There are more than the limit of {} calls.", grouped(MAX_CALLS))]
    TooMany,
}

/// Reads floors with commas or spaces between them.
///
/// # Errors
/// When there are none or too many, or one is not a floor.
pub fn read_calls(text: &str) -> Result<Vec<Floor>, CallsError> {
    let read = |(position, text): (usize, &str)| match text.parse() {
        _ if position > MAX_CALLS => Err(CallsError::TooMany),
        Ok(floor) => Ok(floor),
        Err(_) => Err(CallsError::NotAFloor { position, text: text.into() }),
    };
    let calls: Vec<Floor> = (1..).zip(list_items(text)).map(read).collect::<Result<_, _>>()?;
    if calls.is_empty() { Err(CallsError::Empty) } else { Ok(calls) }
}

/// Floors as [`read_calls`] takes them.
pub fn write_calls(calls: &[Floor]) -> String {
    calls.iter().map(Floor::to_string).collect::<Vec<String>>().join(", ")
}
