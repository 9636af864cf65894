/** A page, as src/site lists it. */
interface Page {
  route: string;
  title: string;
  /** The route of its program. */
  section: string;
  /** The path of its code, before `.js` or `_bg.wasm`. */
  download: string;
  data: string | null;
}

/** Written above these scripts by tools/assemble. */
declare const PAGES: Page[];

/** What is shared with src/browser/shared.rs. */
interface Window {
  chalkboxUnsaved?: Map<string, string>;
  chalkboxUnsavedForTab?: Map<string, string>;
  chalkboxWordRequests?: Map<string, Promise<Response>>;
}
