//! What is stored or exported: its keys, its versions and its migrations.
//!
//! Nothing here writes by itself. A function reads a [`Store`] and returns the [`Change`]s to make, which a page hands
//! on as an effect.

mod backend;
pub mod backup;
pub mod case_results;
mod device;
pub mod everything;
pub mod first_release;
pub mod formats;
pub mod kinds;
pub mod list_runs;
pub mod matches;
pub mod preferences;
pub mod replies;
pub mod rounds;
pub mod saved;
pub mod saved_lists;
pub mod scramble;
mod tab;
pub mod undo;
pub mod unsaved_lists;

pub use backend::Backend;
pub use device::{Change, Store};
