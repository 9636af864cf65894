//! Mounted components and real localStorage, in a headless browser.

#![cfg(target_arch = "wasm32")]

mod app;
mod routes;
mod storage;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

fn local() -> web_sys::Storage {
    gloo::utils::window().local_storage().unwrap().unwrap()
}

fn clear_storage() {
    local().clear().unwrap();
    gloo::utils::window().session_storage().unwrap().unwrap().clear().unwrap();
}
