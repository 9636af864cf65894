// Written above worker.js by tools/assemble/seal.rs.
declare const BUILD: string;
declare const FILES: Record<string, string>;

/** From opener.js, which the build writes. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
