//! The rules of six classic programs: [`hangman`], [`scramble`], [`nim`], [`elevator`], [`rle`] and [`matrix`].
//!
//! A game takes an action and says what happened. It never reads a keyboard or a clock, and you hand it its [`Dice`].
//! This is a whole game of Nim. For a terminal, take the lines from `std::io::stdin()` instead.
//!
//! ```
//! use games::{Dice, nim::{Console, Question}};
//!
//! let mut nim = Console::default();
//! let mut dice = Dice::new(2026, 0);
//! for line in ["5", "three", "1", "2", "no"] {
//!     println!("{} {line}", nim.prompt());
//!     match nim.enter(line, &mut dice) {
//!         Ok(()) => println!("{}", nim.latest().join("\n")),
//!         Err(refusal) => println!("{refusal}"),
//!     }
//! }
//! assert_eq!(nim.question(), Question::Nothing); // The player has stopped.
//! assert_eq!(nim.tally_text(), "You 1, Computer 0");
//! ```

#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod dice;
pub mod elevator;
pub mod hangman;
pub mod list_run;
mod loading;
pub mod matrix;
pub mod nim;
pub mod rle;
pub mod scramble;
mod stars;
pub mod streak;
mod transcript;
pub mod words;

pub use dice::{Dice, pick, roll};
pub use loading::Loading;
pub use stars::Stars;
pub use transcript::{Line, Tone, Transcript};
