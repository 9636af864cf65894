//! Opens files and packs zips through the web worker, which starts when it is first needed.

use std::cell::RefCell;

use gloo::{events::EventListener, timers::callback::Timeout};
use js_sys::{Function, JsString, Promise, Uint8Array};
use text::file::{Contents, Refusal};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Worker};

use super::strings::from_js;

const SCRIPT: &str = "opener_loader.js";
/// The first start may have half a megabyte to fetch.
const START_MS: u32 = 30_000;
const WORK_MS: u32 = 20_000;

thread_local! {
    static IDLE: RefCell<Option<Worker>> = const { RefCell::new(None) };
}

/// Each follows the file's name in a sentence.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(Refusal),
    #[error("cannot be opened yet, as a part of Chalkbox did not load. Check the connection, and try again.")]
    NoWorker,
    #[error("is damaged, or holds too much to be opened.")]
    Stopped,
}

pub async fn open(bytes: &[u8]) -> Result<Contents, Failure> {
    let json = from_js(ask(&Uint8Array::from(bytes)).await?.unchecked_ref::<JsString>());
    let answer: Result<Contents, Refusal> = serde_json::from_str(&json).or(Err(Failure::Stopped))?;
    answer.map_err(Failure::Refused)
}

/// Takes each file's name and text.
pub async fn zip(files: &[(String, String)]) -> Option<Vec<u8>> {
    let bytes = ask(&serde_json::to_string(files).ok()?.into()).await.ok()?;
    Some(Uint8Array::new(&bytes).to_vec())
}

async fn ask(request: &JsValue) -> Result<JsValue, Failure> {
    let worker = match IDLE.take() {
        Some(worker) => worker,
        None => {
            let worker = Worker::new(SCRIPT).or(Err(Failure::NoWorker))?;
            answer(&worker, START_MS).await.ok_or(Failure::NoWorker)?;
            worker
        }
    };
    worker.post_message(request).or(Err(Failure::Stopped))?;
    let answer = answer(&worker, WORK_MS).await.ok_or(Failure::Stopped)?;
    if let Some(spare) = IDLE.replace(Some(worker)) {
        spare.terminate();
    }
    Ok(answer)
}

/// The worker's next message. If it fails first, or takes too long, it is stopped.
async fn answer(worker: &Worker, patience_ms: u32) -> Option<JsValue> {
    let mut watchers = None;
    let promise = Promise::new(&mut |resolve: Function, _| {
        let settle = move |value: JsValue| _ = resolve.call1(&JsValue::NULL, &value);
        let on_message = settle.clone();
        let on_error = settle.clone();
        watchers = Some((
            EventListener::new(worker, "message", move |event| {
                on_message(event.unchecked_ref::<MessageEvent>().data())
            }),
            EventListener::new(worker, "error", move |_| on_error(JsValue::NULL)),
            Timeout::new(patience_ms, move || settle(JsValue::NULL)),
        ));
    });
    let message = JsFuture::from(promise).await.ok().filter(JsValue::is_truthy);
    drop(watchers);
    if message.is_none() {
        worker.terminate();
    }
    message
}
