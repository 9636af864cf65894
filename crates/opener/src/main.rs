//! The web worker that src/browser/opening.rs talks to. It posts "ready" once, and then answers each message:
//! - the bytes of a file, with the JSON of what `opener::open` returns;
//! - the JSON of some names and texts, with the bytes of their zip.

fn main() {
    #[cfg(target_arch = "wasm32")]
    worker::start();
}

#[cfg(target_arch = "wasm32")]
mod worker {
    use gloo_events::EventListener;
    use js_sys::{
        Uint8Array,
        wasm_bindgen::{JsCast, JsValue},
    };
    use web_sys::{DedicatedWorkerGlobalScope, Event, MessageEvent};

    pub fn start() {
        let scope = || js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
        // Posting fails only for a value that cannot be cloned, and text and bytes always can.
        let post = move |message: JsValue| _ = scope().post_message(&message);
        let on_message = move |event: &Event| post(answer(&event.unchecked_ref::<MessageEvent>().data()).into());
        EventListener::new(&scope(), "message", on_message).forget();
        post("ready".into());
    }

    fn answer(request: &JsValue) -> Option<JsValue> {
        if let Some(json) = request.as_string() {
            let files: Vec<(String, String)> = serde_json::from_str(&json).ok()?;
            return Some(Uint8Array::from(&opener::zip(files)?[..]).into());
        }
        Some(serde_json::to_string(&opener::open(&Uint8Array::new(request).to_vec())).ok()?.into())
    }
}
