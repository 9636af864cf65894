//! The worker. It says once that it is ready, and then answers each file's bytes with JSON.

fn main() {
    #[cfg(target_arch = "wasm32")]
    {
        use js_sys::{Uint8Array, wasm_bindgen::JsCast};
        use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

        fn post(message: &str) {
            // A string can always be sent.
            js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>().post_message(&message.into()).ok();
        }

        let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        let listener = gloo_events::EventListener::new(&scope, "message", |event| {
            let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec();
            post(&serde_json::to_string(&opener::open(&bytes)).unwrap_or_default());
        });
        listener.forget();
        post("ready");
    }
}
