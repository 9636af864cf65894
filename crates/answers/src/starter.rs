//! Takes the bodies out of a model answer's methods. The answers are formatted, so a body ends where its indent does.

use std::ops::Range;

use crate::{Guide, Language, Method, SourceFile};

/// What follows a method's name in the error that its starter raises.
pub const NOT_WRITTEN: &str = " is not written yet";
const RUST_HEAD: &str = "// Delete the next line once every method is written.\n#![allow(unused)]\n\n";

/// Where a method stands among a file's lines.
struct Place {
    /// With its comment, its signature and any closing brace.
    whole: Range<usize>,
    body: Range<usize>,
}

impl Guide {
    /// The `files` of a project, with a TODO in place of each of these methods' bodies.
    pub fn starter(&self, mut files: Vec<SourceFile>, language: Language) -> Vec<SourceFile> {
        for file in &mut files {
            for method in &self.methods {
                let Some(Place { body, .. }) = method.place_in(file, language) else { continue };
                let mut lines: Vec<String> = file.text.lines().map(String::from).collect();
                let indent = " ".repeat(indent_of(&lines[body.start]));
                lines.splice(body, method.stub(language).map(|line| format!("{indent}{line}")));
                file.text = lines.join("\n") + "\n";
            }
        }
        if let (Language::Rust, Some(main)) = (language, files.first_mut()) {
            main.text.insert_str(0, RUST_HEAD);
        }
        files
    }
}

impl Method {
    /// Its lines in whichever of a project's `files` has it, as they stand there.
    pub fn code_in(&self, files: &[SourceFile], language: Language) -> Option<String> {
        files.iter().find_map(|file| {
            let whole = self.place_in(file, language)?.whole;
            Some(file.text.lines().collect::<Vec<&str>>()[whole].join("\n"))
        })
    }

    fn stub(&self, language: Language) -> [String; 2] {
        let message = language.spell(&self.name) + NOT_WRITTEN;
        let (comment, error) = match language {
            Language::Java => ("//", format!("throw new UnsupportedOperationException(\"{message}\");")),
            Language::Python => ("#", format!("raise NotImplementedError(\"{message}\")")),
            Language::Rust => ("//", format!("panic!(\"{message}\")")),
        };
        [format!("{comment} TODO: write this method, in place of the next line."), error]
    }

    fn place_in(&self, file: &SourceFile, language: Language) -> Option<Place> {
        let (stem, _) = file.name.split_once('.')?;
        if self.class.as_ref().is_some_and(|class| !class.eq_ignore_ascii_case(stem)) {
            return None;
        }
        let lines: Vec<&str> = file.text.lines().collect();
        let name = format!(" {}(", language.spell(&self.name));
        let is_signature = |line: &&str| {
            let starts = ["public ", "private ", "def ", "fn ", "pub fn "];
            line.contains(&name) && starts.iter().any(|start| line.trim_start().starts_with(start))
        };
        let signature = lines.iter().position(is_signature)?;
        let is_inside = |line: &&&str| line.is_empty() || indent_of(line) > indent_of(lines[signature]);
        let inside = lines[signature + 1..].iter().take_while(is_inside).count();
        let end = 1 + (signature..=signature + inside).rfind(|&index| !lines[index].is_empty())?;
        if language == Language::Python {
            let has_comment = lines.get(signature + 1)?.contains("\"\"\"");
            return Some(Place { whole: signature..end, body: signature + 1 + usize::from(has_comment)..end });
        }
        Some(Place { whole: signature.saturating_sub(1)..lines.len().min(end + 1), body: signature + 1..end })
    }
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start().len()
}
