//! The only code that touches storage, files, the network, the clipboard, the clock and entropy.

pub mod address;
pub mod clock;
pub mod device;
pub mod files;
pub mod focus;
mod opening;
pub mod pointer;
pub mod screen;
pub mod site_files;
pub mod strings;
pub mod theme;
pub mod web_storage;

use pages::page::World;

/// Smaller and quicker than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// What a page's state may know of the browser, as it is now.
pub fn world() -> World {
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
