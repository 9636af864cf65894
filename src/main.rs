//! Starts the app, in place of the frame that index.html has shown so far.

fn main() {
    #[cfg(target_arch = "wasm32")]
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<chalkbox::ui::App>::with_root(root).render();
    }
}
