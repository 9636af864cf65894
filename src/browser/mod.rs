//! The only code that touches storage, files, the network, the clipboard, the clock and entropy.

pub mod address;
pub mod clock;
pub mod device;
pub mod files;
pub mod focus;
mod host;
mod opening;
pub mod pointer;
pub mod screen;
pub mod site_files;
pub mod strings;
pub mod theme;
pub mod web_storage;

pub use host::{Browser, world};

/// Smaller and quicker than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
