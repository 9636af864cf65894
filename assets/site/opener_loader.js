// Starts the worker that opens files. Trunk's own loader never tells the page that the download has failed.
/* global wasm_bindgen */
importScripts("opener.js");
wasm_bindgen({ module_or_path: "opener_bg.wasm" }).catch(reportError);
