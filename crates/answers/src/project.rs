//! A model answer as one file, and as a project with a file for each class.
//!
//! `// file: Round.java` starts a file of the project. `// project: mod round;` is a line that only the project has.
//! What comes before the first file is the head of each, without the imports that it does not use.

use serde::{Deserialize, Serialize};
use site::Program;

use super::listing::{FILE, Language, Listing, PROJECT, comment_of, unmarked};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ModelAnswer {
    pub listing: Listing,
    lines: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceFile {
    pub name: String,
    pub text: String,
}

impl ModelAnswer {
    pub fn read(source: &str) -> Option<Self> {
        let lines = unmarked(source).into_iter().map(|line| line.text).collect();
        Some(Self { listing: Listing::read(source)?, lines })
    }

    /// The file that starts the program comes first.
    pub fn files(&self, program: Program, language: Language) -> Vec<SourceFile> {
        let names = self.lines.iter().filter_map(|line| comment_of(FILE, line));
        let mut parts = self.lines.split(|line| comment_of(FILE, line).is_some());
        let head = parts.next().unwrap_or_default();
        let file =
            |(name, part): (&str, &[String])| SourceFile { name: name.into(), text: file_text(head, part, language) };
        let mut files: Vec<SourceFile> = names.zip(parts).map(file).collect();
        if files.is_empty() {
            return vec![SourceFile { name: language.file_name(program.name()), text: self.listing.text() }];
        }
        if language == Language::Python {
            // The single file has its main part last, as Python needs, but a project lists that part first.
            files.reverse();
        }
        files
    }
}

/// One file of a project: the shared title, the imports that `part` uses, and then `part`.
fn file_text(head: &[String], part: &[String], language: Language) -> String {
    let is_import = |line: &&str| ["import ", "from ", "use "].iter().any(|word| line.starts_with(word));
    let (mut imports, title): (Vec<&str>, Vec<&str>) = head.iter().map(String::as_str).partition(is_import);
    let body: Vec<&str> = part.iter().map(String::as_str).filter(|line| comment_of(PROJECT, line).is_none()).collect();
    let body = body.join("\n");
    imports.retain(|import| names_in(import).last().is_some_and(|name| names_in(&body).any(|used| used == name)));
    imports.extend(part.iter().filter_map(|line| comment_of(PROJECT, line)));

    let head = format!("{}\n\n{}", title.join("\n").trim(), imports.join("\n"));
    let gap = if language == Language::Python { "\n\n\n" } else { "\n\n" };
    format!("{}{gap}{}\n", head.trim(), body.trim())
}

fn names_in(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|name| !name.is_empty())
}
