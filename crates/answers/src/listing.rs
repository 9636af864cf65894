//! The complete programs in assets/programs, whose comments say which lines belong to which step.
//!
//! `// step: read valid` ties its line to those boxes of the chart, or the next line if it has no code of its own.
//! Two more kinds of comment are for the [project](crate::ModelAnswer).

use strum::IntoStaticStr;
/// The three kinds of comment, as they start after `//` or `#`.
const MARK: &str = " step: ";
pub const FILE: &str = " file: ";
pub const PROJECT: &str = " project: ";

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, IntoStaticStr)]
pub enum Language {
    #[default]
    Java,
    Python,
    Rust,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::Java, Self::Python, Self::Rust];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The name of a program's source file: `nim` gives `Nim.java` in Java.
    pub fn file_name(self, program: &str) -> String {
        let (first, rest) = program.split_at_checked(1).unwrap_or_default();
        match self {
            Self::Java => format!("{}{rest}.java", first.to_ascii_uppercase()),
            Self::Python => format!("{program}.py"),
            Self::Rust => format!("{program}.rs"),
        }
    }

    /// What Java calls `askPile` is `ask_pile` in the others. The name of a class or a constant is the same in all.
    pub fn spell(self, java_name: &str) -> String {
        let small = |letter: char| match letter.is_ascii_uppercase() {
            true => format!("_{}", letter.to_ascii_lowercase()),
            false => letter.into(),
        };
        match (self, java_name) {
            (Self::Rust, "move") => "make_move".into(),
            (Self::Python | Self::Rust, _) if java_name.starts_with(char::is_lowercase) => {
                java_name.chars().map(small).collect()
            }
            _ => java_name.into(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    /// The boxes that this line carries out, such as `read`, or `decode.read` for a box of the decoding chart.
    pub steps: Vec<String>,
}

/// A program as the student sees it, without the `step:`, `file:` and `project:` comments.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listing {
    pub lines: Vec<Line>,
}

impl Listing {
    /// Returns `None` if `source` marks no step, as when the server sent an error page in place of the file.
    pub(crate) fn read(source: &str) -> Option<Self> {
        let mut lines = unmarked(source);
        lines.retain(|line| [FILE, PROJECT].iter().all(|kind| comment_of(kind, &line.text).is_none()));
        lines.iter().any(|line| !line.steps.is_empty()).then_some(Self { lines })
    }

    /// The file to download.
    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
    }
}

/// Takes the `step:` comments out of `source`, and notes their names on the lines that they belong to.
pub fn unmarked(source: &str) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    let mut steps: Vec<String> = Vec::new();
    for line in source.lines() {
        let marked = line
            .rsplit_once(MARK)
            .and_then(|(code, names)| Some((code.strip_suffix("//").or(code.strip_suffix('#'))?, names)));
        let (code, names) = marked.unwrap_or((line, ""));
        steps.extend(names.split_whitespace().map(String::from));
        if marked.is_none() || !code.trim().is_empty() {
            lines.push(Line { text: code.trim_end().into(), steps: std::mem::take(&mut steps) });
        }
    }
    lines
}

/// The rest of a comment of one kind: `Round.java` from `// file: Round.java`. Returns `None` for any other line.
pub fn comment_of<'a>(kind: &str, line: &'a str) -> Option<&'a str> {
    line.strip_prefix("//").or(line.strip_prefix('#'))?.strip_prefix(kind)
}
