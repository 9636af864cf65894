//! Marks a student's own program, by looking for the expected values in what it printed.
//!
//! A [`Pack`] holds the test cases of one program. Enter what the program printed for a case, and the pack marks it,
//! and names the mistake if it knows one that gives that output.
//!
//! ```
//! use marking::{Pack, PackName};
//! use site::Program;
//!
//! let mut pack = Pack::of(PackName::usual(Program::Rle, 1));
//! assert_eq!(pack.rows()[5].case.input, "AAAABCCCAAA");
//! pack.enter(5, String::from("Encoded: A4B5C8A11").into());
//! assert!(pack.rows()[5].has_failed());
//! assert_eq!(pack.conclusion().mistakes()[0].name, "The count is never reset");
//! ```
//!
//! A [`ResultsFile`] brings in a whole class. [`RleQuestion::check`] and [`check_matrix`] check a single answer, and
//! a [`Question`] is one of a practice set.
//!
//! | Step | Files |
//! |---|---|
//! | Each [`Dialogue`] that a runner recorded is marked, and the best fit is kept | `results_file` |
//! | Stack traces and the echoed input are taken out of a [`RecordedRun`] | `crash`, `printout` |
//! | The program's [`Marker`] looks for the values, and gives a `Finding` | `finding`, and `nim`, `rle` and so on |
//! | A crash is told from answers that fell out of step | `stop` |
//! | All of a student's findings, and the user's choices, give each case its [`Mark`] | `verdicts` |
//! | The marks together point to a [`Mistake`] | `conclusion` |
//! | Each failure costs one [`Part`] of a [`Student`]'s total | `score`, `class`, `gradebook` |

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod case;
mod class;
mod conclusion;
mod crash;
mod dialogue;
mod elevator;
mod excerpt;
mod export;
mod finding;
mod gradebook;
mod hangman;
mod mark;
mod matrix;
mod mistake;
mod nim;
mod pack;
mod pack_name;
mod part;
mod practice;
mod printout;
mod results_file;
mod rle;
mod row;
mod run;
mod scan;
mod scheme;
mod score;
mod scramble;
mod stop;
#[cfg(test)]
mod tests;
mod verdicts;
mod wording;

pub use case::{Case, Marker, Variant};
pub use class::{MAX_NAME_CHARACTERS, MAX_STUDENTS, Student, StudentResults, common_conventions, common_mistakes};
pub use conclusion::Conclusion;
pub use dialogue::Dialogue;
pub use excerpt::{ExcerptPart, excerpt};
pub use gradebook::{feedback_files, marks_to_csv};
pub use mark::{Mark, Outcome, Settled};
pub use matrix::{CheckedMatrix, check_matrix};
pub use mistake::Mistake;
pub use pack::{MAX_PRINTOUT_BYTES, Pack, marker_of};
pub use pack_name::{FIRST_SEED, PackName};
pub use part::Part;
pub use practice::{HandQuestion, Question, Topic};
pub use results_file::{MAX_RESULTS_BYTES, Recording, ResultsFile, ResultsFileError};
pub use rle::{CheckedRle, MAX_DIAGNOSED_BYTES, RleQuestion};
pub use row::Row;
pub use run::{Ending, RUNNER_FILES, RecordedRun};
pub use scheme::{Convention, MarkScheme};
