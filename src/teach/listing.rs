//! The complete programs in assets/programs, whose comments say which lines belong to which step.
//!
//! `// step: read valid` ties its line to those boxes of the chart, or the next line if it has no code of its own.

/// What a comment starts with, after `//` or `#`.
const MARK: &str = " step: ";

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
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
        lines.iter().any(|line| !line.steps.is_empty()).then_some(Self { lines })
    }

    /// The file to download.
    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
    }
}
