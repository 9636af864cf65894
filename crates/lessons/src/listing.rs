//! The complete programs in assets/programs, whose comments say which lines belong to which step.
//!
//! `// step: read valid` ties its line to those boxes of the chart, or the next line if it has no code of its own.
//! Two more kinds of comment are for the [project](super::project).

/// What a comment starts with, after `//` or `#`.
const MARK: &str = " step: ";
pub(super) const FILE: &str = " file: ";
pub(super) const PROJECT: &str = " project: ";

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Java,
    Python,
    Rust,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::Java, Self::Python, Self::Rust];

    pub fn name(self) -> &'static str {
        match self {
            Self::Java => "Java",
            Self::Python => "Python",
            Self::Rust => "Rust",
        }
    }

    /// Such as `Nim.java`, for a program that is named as in its route.
    pub fn file_name(self, program: &str) -> String {
        let (first, rest) = program.split_at_checked(1).unwrap_or_default();
        match self {
            Self::Java => format!("{}{rest}.java", first.to_ascii_uppercase()),
            Self::Python => format!("{program}.py"),
            Self::Rust => format!("{program}.rs"),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    /// The names of its boxes. That of a box in a further chart comes after the chart's name and a dot.
    pub steps: Vec<String>,
}

/// A program without those comments.
///
/// ```
/// use chalkbox::games::listing::Listing;
/// let listing = Listing::read("# step: start\ncount = 1  # step: first\n").unwrap();
/// assert_eq!(listing.text(), "count = 1\n");
/// assert_eq!(listing.lines[0].steps, ["start", "first"]);
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listing {
    pub lines: Vec<Line>,
}

impl Listing {
    /// There is none for a text that marks no step, such as an error page that came instead of the file.
    pub fn read(source: &str) -> Option<Self> {
        let mut lines = unmarked(source);
        lines.retain(|line| [FILE, PROJECT].iter().all(|kind| comment_of(kind, &line.text).is_none()));
        lines.iter().any(|line| !line.steps.is_empty()).then_some(Self { lines })
    }

    /// The file to download.
    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
    }
}

pub(super) fn unmarked(source: &str) -> Vec<Line> {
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

/// What a line says, if it is a comment of that kind.
pub(super) fn comment_of<'a>(kind: &str, line: &'a str) -> Option<&'a str> {
    line.strip_prefix("//").or(line.strip_prefix('#'))?.strip_prefix(kind)
}

/// The programs take anything but so many digits as 0.
pub(super) fn as_the_code_reads(typed: &str, most_digits: usize) -> u64 {
    let typed = typed.trim();
    let is_number = typed.len() <= most_digits && typed.bytes().all(|byte| byte.is_ascii_digit());
    if is_number { typed.parse().unwrap_or(0) } else { 0 }
}
