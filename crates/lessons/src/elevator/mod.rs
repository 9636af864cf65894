//! The elevator's two charts.

pub mod look;
pub mod menu;
pub mod shaft;
