interface Files {
  /** The path of a download, before `.js`, `_bg.wasm` or `.css`. */
  download: string;
}

/** A page, as src/site lists it. */
interface Page extends Files {
  route: string;
  parameters: string[];
  title: string;
  /** The route of its program. */
  section: string;
  data: string | null;
}

/** Written above these scripts by tools/assemble. */
declare const PAGES: Page[];
declare const PARTS: Record<string, Files>;

/** What is shared with src/browser/shared.rs. */
interface Window {
  chalkboxUnsaved?: Map<string, string>;
  chalkboxUnsavedForTab?: Map<string, string>;
  chalkboxWordRequests?: Map<string, Promise<Response>>;
}
