#[cfg(target_arch = "wasm32")]
fn main() {
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<chalkbox::ui::App>::with_root(root).render();
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Chalkbox runs in a browser. Start it with scripts/serve, or with `trunk serve`.");
}
