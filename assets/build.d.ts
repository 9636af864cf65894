// Written above worker.js by tools/assemble/seal.rs.
declare const BUILD: string;
declare const FILES: Record<string, string>;
