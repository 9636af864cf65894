//! The elevator's two charts.

pub mod look;
pub mod menu;
mod shaft;
