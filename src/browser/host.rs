//! What a page's state may know of the browser, and what its effects can do there.

use pages::{World, runner::Host, store::Change};
use wasm_bindgen_futures::spawn_local;

use super::{address, clock, device, files, web_storage};

pub fn world() -> World {
    World {
        store: web_storage::store(),
        dice: device::dice(),
        now: clock::now(),
        today: clock::today(),
        date_of: clock::date,
        time_of: clock::date_and_time,
        has_touch_keyboard: device::has_touch_keyboard(),
        prefers_reduced_motion: device::prefers_reduced_motion(),
    }
}

#[derive(Default)]
pub struct Browser(address::Follower);

impl Host for Browser {
    fn now(&self) -> u64 {
        clock::now()
    }

    fn fragment(&self) -> String {
        address::current()
    }

    fn replace_address(&self, fragment: &str) {
        address::replace(fragment);
    }

    fn replace_address_soon(&self, fragment: String, when_done: Vec<Change>) {
        self.0.follow(fragment, when_done);
    }

    fn go(&self, fragment: &str) {
        address::go(fragment);
    }

    fn download(&self, name: &str, text: &str) {
        files::save(name, text.as_bytes());
    }

    fn refresh_all(&self) {
        spawn_local(async { web_storage::refresh_all_pages() });
    }
}
