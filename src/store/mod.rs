//! What is stored or exported: its keys, its versions and its migrations.

pub mod backup;
pub mod formats;
pub mod saved;
