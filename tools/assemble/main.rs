//! Finishes what Trunk has built, as its hook: fills in index.html from the list of programs, makes the starters, and
//! joins the dictionary into one file. A release is then sealed.

mod frame;
mod html;
mod seal;

use std::{
    collections::BTreeSet,
    env,
    error::Error,
    fs, io,
    path::{Path, PathBuf},
};

use answers::{Guide, Language, ModelAnswer};
use site::{
    Program,
    files::{CODE, DICTIONARY, GUIDES, STARTERS, WITHOUT_CODE},
};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::var("TRUNK_STAGING_DIR")?;
    let folder = Path::new(&folder);
    let page = fs::read_to_string(folder.join("index.html"))?
        .replace("{{navigation}}", &frame::navigation())
        .replace("{{home}}", &frame::home())
        .replace("{{bytes}}", &program_bytes(folder)?.to_string());
    write_starters(folder)?;
    let page = settle_code(folder, page, &env::var("CHALKBOX_CODE").unwrap_or_default())?;
    fs::write(folder.join("index.html"), &page)?;
    join_dictionary(folder)?;

    let is_served = page.contains(".well-known/trunk/ws");
    if !is_served && env::var("TRUNK_PROFILE")? == "release" {
        seal::seal(folder, &page)?;
    }
    Ok(())
}

/// The progress bar needs this, as a host gives only the compressed length.
fn program_bytes(folder: &Path) -> Result<u64, Box<dyn Error>> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with("chalkbox") && name.ends_with(".wasm") {
            return Ok(entry.metadata()?.len());
        }
    }
    Err("Trunk has built no program.".into())
}

/// A file of JSON for each program in each language.
fn write_starters(folder: &Path) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(folder.join(STARTERS))?;
    for &program in Program::ALL {
        let guide = fs::read_to_string(folder.join(GUIDES).join(format!("{}.txt", program.name())))?;
        let guide = Guide::read(&guide).ok_or_else(|| format!("The guide to {program:?} cannot be read."))?;
        for language in Language::ALL {
            let name = language.file_name(program.name());
            let answer = ModelAnswer::read(&fs::read_to_string(folder.join(CODE).join(&name))?);
            let files = answer.ok_or_else(|| format!("{name} marks no step."))?.files(program, language);
            let json = serde_json::to_string(&guide.starter(files, language))?;
            fs::write(folder.join(STARTERS).join(format!("{name}.json")), json)?;
        }
    }
    Ok(())
}

/// Leaves the complete programs out if the `setting` is `off`, and tells the page so.
fn settle_code(folder: &Path, page: String, setting: &str) -> Result<String, Box<dyn Error>> {
    let code = folder.join(CODE);
    match setting {
        "" | "on" => Ok(fs::remove_file(code.join("rustfmt.toml")).map(|()| page)?),
        "off" => {
            fs::remove_dir_all(code)?;
            Ok(html::insert_after(&page, "<html", &format!(" {WITHOUT_CODE}"))?)
        }
        other => Err(format!("CHALKBOX_CODE must be on or off, not {other}.").into()),
    }
}

/// One request then brings every category.
fn join_dictionary(folder: &Path) -> io::Result<()> {
    let mut dictionary = String::new();
    let files = fs::read_dir(folder.join(seal::CATEGORY_FILES))?.map(|entry| Ok(entry?.path()));
    // In order, so that the same sources always give the same build.
    for path in files.collect::<io::Result<BTreeSet<PathBuf>>>()? {
        if let Some(category) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".txt")) {
            dictionary += &format!("\n[{category}]\n{}", fs::read_to_string(&path)?);
        }
    }
    fs::write(folder.join(DICTIONARY), dictionary)
}

#[test]
fn a_build_without_code_has_no_programs_and_says_so() {
    let folder = env::temp_dir().join(format!("chalkbox-assemble-{}", std::process::id()));
    fs::create_dir_all(folder.join("programs")).unwrap();
    fs::write(folder.join("programs/nim.py"), "").unwrap();
    assert!(settle_code(&folder, "<html>".into(), "no").is_err());
    assert_eq!(settle_code(&folder, "<html>".into(), "off").unwrap(), "<html data-without-code>");
    fs::remove_dir(folder).expect("nothing is left in it");
}
