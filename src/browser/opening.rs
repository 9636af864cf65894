//! Opens files and packs zips through the web worker, which starts when it is first needed.
//!
//! gloo's worker would not do. It never calls `terminate`, so it cannot end a worker that is stuck on a file. Nor does
//! it listen for `error`, so it cannot tell that a worker has failed to load.

use std::cell::RefCell;

use gloo::{events::EventListener, timers::callback::Timeout};
use js_sys::{Function, JsString, Promise, Uint8Array};
use text::file::{Contents, OpenError};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Worker};

use super::strings::from_js;

const SCRIPT: &str = "opener_loader.js";
/// Starting may mean downloading half a megabyte over a slow connection.
const START_TIMEOUT_MS: u32 = 30_000;
const WORK_TIMEOUT_MS: u32 = 20_000;

thread_local! {
    /// A worker that has started and is free. A request that finds none starts its own.
    static IDLE_WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
}

/// Why a file was not opened. The caller puts the file's name before the message.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(OpenError),
    #[error("cannot be opened yet, as a part of Chalkbox did not load. Check the connection, and try again.")]
    NoWorker,
    #[error("is damaged, or holds too much to be opened.")]
    Stopped,
}

pub async fn open(bytes: &[u8]) -> Result<Contents, Failure> {
    let json = from_js(ask(&Uint8Array::from(bytes)).await?.unchecked_ref::<JsString>());
    let answer: Result<Contents, OpenError> = serde_json::from_str(&json).or(Err(Failure::Stopped))?;
    answer.map_err(Failure::Refused)
}

/// Packs files, each given as its name and its text. Returns `None` if the worker fails.
pub async fn zip(files: &[(String, String)]) -> Option<Vec<u8>> {
    let bytes = ask(&serde_json::to_string(files).ok()?.into()).await.ok()?;
    Some(Uint8Array::new(&bytes).to_vec())
}

async fn ask(request: &JsValue) -> Result<JsValue, Failure> {
    let worker = match IDLE_WORKER.take() {
        Some(worker) => worker,
        None => {
            let worker = Worker::new(SCRIPT).or(Err(Failure::NoWorker))?;
            next_message(&worker, START_TIMEOUT_MS).await.ok_or(Failure::NoWorker)?;
            worker
        }
    };
    worker.post_message(request).or(Err(Failure::Stopped))?;
    let answer = next_message(&worker, WORK_TIMEOUT_MS).await.ok_or(Failure::Stopped)?;
    if let Some(spare) = IDLE_WORKER.replace(Some(worker)) {
        spare.terminate();
    }
    Ok(answer)
}

/// Waits for the worker's next message. If the worker fails or takes too long, terminates it and returns `None`.
async fn next_message(worker: &Worker, timeout_ms: u32) -> Option<JsValue> {
    let mut listeners = None;
    let promise = Promise::new(&mut |resolve: Function, _| {
        let settle = move |value: JsValue| _ = resolve.call1(&JsValue::NULL, &value);
        let on_message = settle.clone();
        let on_error = settle.clone();
        listeners = Some((
            EventListener::new(worker, "message", move |event| {
                on_message(event.unchecked_ref::<MessageEvent>().data())
            }),
            EventListener::new(worker, "error", move |_| on_error(JsValue::NULL)),
            Timeout::new(timeout_ms, move || settle(JsValue::NULL)),
        ));
    });
    let message = JsFuture::from(promise).await.ok().filter(JsValue::is_truthy);
    drop(listeners);
    if message.is_none() {
        worker.terminate();
    }
    message
}
