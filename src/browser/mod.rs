//! The only code that touches storage, files, the network, the clipboard, the clock and entropy.

pub mod address;
pub(crate) mod clock;
pub(crate) mod device;
pub(crate) mod files;
pub(crate) mod focus;
mod opening;
pub(crate) mod pointer;
mod released;
pub(crate) mod screen;
pub(crate) mod site_files;
pub mod text;
pub(crate) mod theme;
pub(crate) mod web_storage;

pub use released::{scores, storage};

use crate::app::page::World;

/// Smaller and quicker than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// What a page's state may know of the browser, as it is now.
pub(crate) fn world() -> World {
    World {
        store: web_storage::store(),
        dice: device::dice(),
        now: clock::now(),
        today: clock::today(),
        date_of: clock::date,
        has_touch_keyboard: device::has_touch_keyboard(),
        prefers_reduced_motion: device::prefers_reduced_motion(),
    }
}
