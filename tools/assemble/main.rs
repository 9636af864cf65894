//! Finishes what Trunk has built, as its hook: fills in the shell from the list of programs, puts the downloads in a
//! folder named for the build, and joins the dictionary into one file. A release is then sealed.

mod html;
mod seal;

use std::{env, error::Error, fs, io, path::Path, time::UNIX_EPOCH};

use chalkbox::{
    games::words::dictionary::{self, CATEGORIES},
    site::{self, markup},
};
use serde_json::{Value, json};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::var("TRUNK_STAGING_DIR")?;
    let folder = Path::new(&folder);
    let page = fs::read_to_string(folder.join("index.html"))?
        .replace("{{navigation}}", &markup::navigation(None))
        .replace("{{home}}", &markup::home())
        .replace("{{footer}}", markup::FOOTER);
    let page = settle_code(folder, page)?;
    fs::write(folder.join("index.html"), &page)?;
    join_dictionary(folder)?;

    let is_served = page.contains(".well-known/trunk/ws");
    let is_release = !is_served && env::var("TRUNK_PROFILE")? == "release";
    let build = if is_release { seal::build_name(folder)? } else { UNIX_EPOCH.elapsed()?.as_millis().to_string() };
    let (pages, parts) = (move_pages(folder, &build)?, move_parts(folder, &build)?);
    let page = html::first_in_head(&page, &format!("<script>const PAGES = {pages}, PARTS = {parts};</script>"))?;
    if is_release { seal::seal(folder, &page, &build) } else { Ok(fs::write(folder.join("index.html"), page)?) }
}

/// Leaves the complete programs out if `CHALKBOX_CODE` is `off`, and tells the page so.
fn settle_code(folder: &Path, page: String) -> Result<String, Box<dyn Error>> {
    let code = folder.join(site::CODE);
    match env::var("CHALKBOX_CODE").unwrap_or_default().as_str() {
        "" | "on" => Ok(fs::remove_file(code.join("rustfmt.toml")).map(|()| page)?),
        "off" => {
            fs::remove_dir_all(code)?;
            Ok(html::insert_after(&page, "<html", &format!(" {}", site::WITHOUT_CODE))?)
        }
        other => Err(format!("CHALKBOX_CODE must be on or off, not {other}.").into()),
    }
}

fn join_dictionary(folder: &Path) -> io::Result<()> {
    let read = |(name, _): &(&str, &str)| fs::read_to_string(folder.join(format!("words/puzzles/{name}.txt")));
    let files: Vec<String> = CATEGORIES.iter().map(read).collect::<io::Result<_>>()?;
    fs::write(folder.join(site::DICTIONARY), dictionary::join(&files))
}

/// Returns the pages as the shell needs them.
fn move_pages(folder: &Path, build: &str) -> Result<Value, Box<dyn Error>> {
    let mut pages = Vec::new();
    for (first, site::Page { route, parameters, title, download, data }) in site::pages() {
        let (download, section) = (move_download(folder, build, download)?, first.route);
        pages.push(json!({
            "route": route, "parameters": parameters, "title": title, "section": section,
            "download": download, "data": data,
        }));
    }
    Ok(pages.into())
}

fn move_parts(folder: &Path, build: &str) -> Result<Value, Box<dyn Error>> {
    site::PARTS.iter().map(|&name| Ok((name, json!({ "download": move_download(folder, build, name)? })))).collect()
}

/// Returns its new path. With the build in that, no cache can mix two builds' files.
fn move_download(folder: &Path, build: &str, name: &str) -> Result<String, Box<dyn Error>> {
    fs::create_dir_all(folder.join("pages").join(build))?;
    let download = format!("pages/{build}/{name}");
    let script = folder.join(format!("{download}.js"));
    // Two pages may share one.
    if script.exists() {
        return Ok(download);
    }
    for ending in [".js", "_bg.wasm", ".css"] {
        fs::rename(folder.join([name, ending].concat()), folder.join([&download, ending].concat())).map_err(
            |error| format!("{name} needs a data-bin link in index.html, and styles/pages/{name}.css: {error}"),
        )?;
    }
    let sheet = folder.join(format!("{download}.css"));
    fs::write(&sheet, compacted(&with_imports(&fs::read_to_string(&sheet)?)?))?;
    fs::write(&script, with_own_marks(&compacted(&fs::read_to_string(&script)?), name))?;
    Ok(download)
}

/// With each `@import` of another sheet in place, as a browser would wait for one more request.
fn with_imports(sheet: &str) -> io::Result<String> {
    let whole = |line: &str| match line.trim_end().strip_prefix("@import \"").and_then(|rest| rest.strip_suffix("\";"))
    {
        Some(name) => with_imports(&fs::read_to_string(Path::new("styles/pages").join(name))?),
        None => Ok(line.into()),
    };
    sheet.split_inclusive('\n').map(whole).collect()
}

/// A script or a sheet without its indents and comments. Trunk's minifier cannot read what wasm-bindgen writes, and
/// leaves copied sheets alone.
fn compacted(source: &str) -> String {
    let mut is_in_comment = false;
    let is_code = |line: &&str| {
        let is_comment = is_in_comment || (line.starts_with("/*") && !line.contains("*/ "));
        is_in_comment = is_comment && !line.ends_with("*/");
        !(is_comment || line.starts_with("//") || line.is_empty())
    };
    source.lines().map(str::trim).filter(is_code).collect::<Vec<&str>>().join("\n")
}

/// Yew numbers its listeners, and marks elements with those numbers. A part is drawn inside a page, whose copy of Yew
/// would take the part's marks for its own and call the wrong listeners.
fn with_own_marks(script: &str, name: &str) -> String {
    script.replace("__yew_", &format!("__yew_{name}_"))
}
