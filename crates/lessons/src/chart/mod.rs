//! Flowcharts. An outline unfolds into boxes and arrows, which are laid out, drawn as paths, and saved as SVG.

pub mod drawing;
pub mod layout;
pub mod outline;
mod svg;
