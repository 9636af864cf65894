//! What is stored or exported. [`keys`] declares it all.
//!
//! Nothing here writes by itself. A function reads a [`Store`] and returns the [`Change`]s to make, which a page hands
//! on as an effect.

mod backend;
pub mod backup;
pub(crate) mod case_results;
mod device;
pub(crate) mod drafts;
pub(crate) mod first_release;
mod key;
pub mod keys;
mod kind;
pub mod list_runs;
pub mod matches;
pub mod rounds;
mod saved;
pub mod saved_lists;
pub mod scores_file;
mod tab;
mod types;
pub mod undo;

pub use backend::Backend;
pub use backup::Values;
pub use device::{Change, Store};
pub use key::{Key, Note};
pub use kind::Kind;
pub use saved::{Saved, Unreadable};
pub(crate) use types::unless_both_are_work;
pub use undo::Undoable;
