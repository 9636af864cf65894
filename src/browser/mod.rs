//! The only code that touches storage, files, the network, the clipboard, the clock and entropy.

pub mod address;
pub mod clock;
pub mod device;
pub mod files;
pub mod focus;
pub mod scores;
pub mod storage;
pub mod theme;
pub mod word_data;
