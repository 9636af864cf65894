//! Finishes a release build: adds its Content-Security-Policy and its service worker. Trunk runs it as a hook.

use std::{collections::BTreeMap, env, error::Error, fs, io, path::Path};

use base64::{
    Engine,
    engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD},
};
use sha2::{Digest, Sha256};

/// The preview card is for other sites to fetch.
const PREVIEW: &str = "preview.png";

fn main() -> Result<(), Box<dyn Error>> {
    let site = env::var("TRUNK_STAGING_DIR")?;
    let site = Path::new(&site);
    let page = fs::read_to_string(site.join("index.html"))?;
    let is_served = page.contains(".well-known/trunk/ws");
    if is_served || env::var("TRUNK_PROFILE")? != "release" {
        return Ok(());
    }

    // Most sites that show a preview card need its whole address, which only the deployment knows.
    let address = env::var("CHALKBOX_URL")
        .ok()
        .filter(|url| !url.is_empty())
        .map(|url| format!("{}/", url.trim_end_matches('/')))
        .unwrap_or_default();
    let page = page.replace(PREVIEW, &format!("{address}{PREVIEW}"));
    let worker = fs::read_to_string("assets/worker.js")?;
    let everything = format!("{:?}{page}{worker}", hashes(site, "")?);
    let build = URL_SAFE_NO_PAD.encode(&Sha256::digest(everything)[..9]);

    let page = insert_after(&page, "<html", &format!(" data-build=\"{build}\""))?;
    let charset = page.find("<meta charset").and_then(|start| page[start..].split_inclusive('>').next());
    let page = insert_after(&page, charset.ok_or("index.html has no charset")?, &policy(&page))?;
    fs::write(site.join("index.html"), page)?;

    let files = serde_json::to_string(&hashes(site, "")?)?;
    fs::write(site.join("worker.js"), format!("const BUILD = \"{build}\";\nconst FILES = {files};\n{worker}"))?;
    Ok(())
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
        if entry.file_type()?.is_dir() {
            all.extend(hashes(&entry.path(), &format!("{prefix}{name}/"))?);
        } else if name != PREVIEW && !name.starts_with('.') {
            all.insert(format!("{prefix}{name}"), hash(fs::read(entry.path())?));
        }
    }
    Ok(all)
}

/// Allows the site's own files, and the page's inline scripts and style sheets by their hashes.
fn policy(page: &str) -> String {
    let (scripts, styles) = (inline_hashes(page, "script"), inline_hashes(page, "style"));
    format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'self'; \
         script-src 'self' 'wasm-unsafe-eval'{scripts}; style-src{styles}; style-src-attr 'unsafe-inline'; \
         object-src 'none'; base-uri 'none'; form-action 'none'\">"
    )
}

fn inline_hashes(page: &str, element: &str) -> String {
    let (opening, closing) = (format!("<{element}"), format!("</{element}>"));
    let contents = page.split(&opening).skip(1).filter_map(|rest| rest.split_once('>')?.1.split_once(&closing));
    // A browser takes the hash after turning Windows line ends into plain ones.
    contents.map(|(content, _)| format!(" '{}'", hash(content.replace("\r\n", "\n")))).collect()
}

fn insert_after(page: &str, mark: &str, addition: &str) -> Result<String, String> {
    let (before, after) = page.split_once(mark).ok_or(format!("index.html has no {mark}"))?;
    Ok([before, mark, addition, after].concat())
}
