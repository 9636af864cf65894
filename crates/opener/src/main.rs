//! The worker. It says once that it is ready. Then it answers a file's bytes with JSON, and the JSON of some named
//! texts with the bytes of their zip.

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
    use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

    pub fn start() {
        let on_message = |event: &web_sys::Event| post(&answer(&event.unchecked_ref::<MessageEvent>().data()).into());
        EventListener::new(&scope(), "message", on_message).forget();
        post(&"ready".into());
    }

    fn answer(request: &JsValue) -> Option<JsValue> {
        if let Some(json) = request.as_string() {
            let files: Vec<(String, String)> = serde_json::from_str(&json).ok()?;
            return Some(Uint8Array::from(&opener::archive::zip(files)?[..]).into());
        }
        Some(serde_json::to_string(&opener::open(&Uint8Array::new(request).to_vec())).ok()?.into())
    }

    fn scope() -> DedicatedWorkerGlobalScope {
        js_sys::global().unchecked_into()
    }

    fn post(message: &JsValue) {
        // Text and bytes can always be sent.
        scope().post_message(message).ok();
    }
}
