//! The only code that touches storage, files, the network, the clipboard, the clock and entropy.

pub mod address;
pub mod bookmarks;
pub mod clock;
pub mod dailies;
pub mod device;
pub mod drafts;
pub mod files;
pub mod focus;
pub mod lists;
mod news;
pub mod own_lists;
pub mod pointer;
pub mod preferences;
pub mod programs;
pub mod results;
pub mod runs;
pub mod scores;
pub mod screen;
pub mod storage;
pub mod tab;
pub mod text;
pub mod theme;
pub mod undo;
mod unsaved;
pub mod word_data;

/// Smaller and quicker than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
