//! The model answers in assets/programs, and what is made from them: a project's files, and its starter.
//!
//! The build makes the starters with this, so that a site without the code still has them.
//!
//! ```
//! use answers::{Guide, Language, SourceFile};
//!
//! let guide = Guide::read("double\nReturn twice the number.\n    2 gives 4").unwrap();
//! let file = SourceFile { name: "maths.py".into(), text: "def double(n):\n    return 2 * n\n".into() };
//! let starter = guide.starter(vec![file], Language::Python);
//! assert!(starter[0].text.contains("TODO") && !starter[0].text.contains("2 * n"));
//! ```

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod colours;
mod guide;
mod listing;
mod project;
mod starter;

pub use colours::{TokenKind, coloured};
pub use guide::{Checks, Guide, Method};
pub use listing::{Language, Line};
pub use project::{ModelAnswer, SourceFile};
pub use starter::NOT_WRITTEN;
