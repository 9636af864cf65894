//! Passing news: a bad link, a refused file, or a copy.

use crate::Link;

/// What a tool has to say beside its result, until its input or an option changes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Report {
    /// What was wrong with the link.
    Problem(String),
    /// While this stands there is no result, which would be taken for the file's.
    FileRefused(String),
    Copied(bool),
    /// A link was copied, but the input is too long to be in it.
    InputLeftOut,
}

impl Report {
    /// The report of a link's `problems`, if it has any.
    pub fn of_link(link: &Link, mut problems: Vec<String>) -> Option<Self> {
        problems.extend(link.omission().map(String::from));
        (!problems.is_empty()).then(|| Self::Problem(problems.join(" ")))
    }

    pub fn of_copied_link(succeeded: bool, is_whole: bool) -> Self {
        if succeeded && !is_whole { Self::InputLeftOut } else { Self::Copied(succeeded) }
    }

    pub fn problem(&self) -> Option<String> {
        if let Self::Problem(text) = self { Some(text.clone()) } else { None }
    }

    pub fn file_refusal(&self) -> Option<String> {
        if let Self::FileRefused(text) = self { Some(text.clone()) } else { None }
    }

    /// What it adds to the page's status.
    pub fn remark(&self) -> Option<&'static str> {
        match *self {
            Self::Copied(succeeded) => Some(copy_outcome(succeeded)),
            Self::InputLeftOut => Some("Your text is too long for a link, so the link has only your options."),
            Self::Problem(_) | Self::FileRefused(_) => None,
        }
    }
}

/// What to say after trying to copy.
pub fn copy_outcome(succeeded: bool) -> &'static str {
    if succeeded { "Copied." } else { "The browser would not copy. Select the text and copy it by hand." }
}
