#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn mount(root: web_sys::Element) -> chalkbox::ui::Mounted {
    chalkbox::ui::mount::<chalkbox::ui::pages::LadderPage>(root)
}

fn main() {}
