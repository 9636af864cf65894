// Written above worker.js by tools/seal.rs.
declare const BUILD: string;
declare const FILES: Record<string, string>;
