//! Gives a release its Content-Security-Policy and its service worker.

use std::{collections::BTreeMap, env, error::Error, fs, io, path::Path};

use base64::{
    Engine,
    engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD},
};
use sha2::{Digest, Sha256};

use crate::html;

/// The preview card is for other sites to fetch.
const PREVIEW: &str = "preview.png";
/// The pages read the dictionary's files joined into one.
pub const CATEGORY_FILES: &str = "words/puzzles";
const WORKER: &str = "assets/worker.js";

/// A hash of everything that goes into the release.
fn build_name(folder: &Path) -> io::Result<String> {
    let everything = format!("{:?}{}{}", hashes(folder, "")?, fs::read_to_string(WORKER)?, address());
    Ok(URL_SAFE_NO_PAD.encode(&Sha256::digest(everything)[..9]))
}

pub fn seal(folder: &Path, page: &str) -> Result<(), Box<dyn Error>> {
    let build = build_name(folder)?;
    let page = page.replace(PREVIEW, &format!("{}{PREVIEW}", address()));
    // Between one sheet and the next, a browser stops reading the page to apply it.
    let page = page.replace("</style><style>", "");
    let page = html::insert_after(&page, "<html", &format!(" data-build=\"{build}\""))?;
    fs::write(folder.join("index.html"), html::first_in_head(&page, &policy(&page))?)?;

    let files = serde_json::to_string(&hashes(folder, "")?)?;
    let worker = fs::read_to_string(WORKER)?;
    fs::write(folder.join("worker.js"), format!("const BUILD = \"{build}\";\nconst FILES = {files};\n{worker}"))?;
    Ok(())
}

/// Most sites that show a preview card need its whole address, which only the deployment knows.
fn address() -> String {
    let url = env::var("CHALKBOX_URL").ok().filter(|url| !url.is_empty());
    url.map(|url| format!("{}/", url.trim_end_matches('/'))).unwrap_or_default()
}

fn hash(bytes: impl AsRef<[u8]>) -> String {
    format!("sha256-{}", STANDARD.encode(Sha256::digest(bytes)))
}

/// The hash of every file that is needed offline, by its path.
fn hashes(folder: &Path, prefix: &str) -> io::Result<BTreeMap<String, String>> {
    let mut all = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let path = format!("{prefix}{name}");
        if name.starts_with('.') || [PREVIEW, CATEGORY_FILES].contains(&path.as_str()) {
            continue;
        }
        if entry.file_type()?.is_dir() {
            all.extend(hashes(&entry.path(), &format!("{path}/"))?);
        } else {
            all.insert(path, hash(fs::read(entry.path())?));
        }
    }
    Ok(all)
}

/// Allows the site's own files, and the page's inline scripts and style sheets by their hashes.
fn policy(page: &str) -> String {
    let scripts = inline_hashes(page, "script");
    let styles = inline_hashes(page, "style");
    format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'self'; \
         script-src 'self' 'wasm-unsafe-eval'{scripts}; style-src 'self'{styles}; style-src-attr 'unsafe-inline'; \
         img-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'\">"
    )
}

fn inline_hashes(page: &str, element: &str) -> String {
    let opening = format!("<{element}");
    let closing = format!("</{element}>");
    let contents = page.split(&opening).skip(1).filter_map(|rest| rest.split_once('>')?.1.split_once(&closing));
    // A browser takes the hash after turning Windows line ends into plain ones.
    contents.map(|(content, _)| format!(" '{}'", hash(content.replace("\r\n", "\n")))).collect()
}
