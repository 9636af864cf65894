//! The six programs, and how the home page shows each.

use strum::VariantArray;

use crate::Route;

/// Add a variant here, and the compiler names each place that the new program needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, VariantArray)]
pub enum Program {
    Hangman,
    Scramble,
    Nim,
    Elevator,
    Rle,
    Matrix,
}

/// A program as the home page shows it.
#[derive(Debug)]
pub struct Card {
    /// The page that it opens on.
    pub route: Route,
    pub sentence: &'static str,
    /// Its line drawing, as SVG paths on a 64 × 64 grid: the part in chalk, and the part in its accent colour.
    pub drawing: [&'static str; 2],
}

impl Program {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name in links, keys and file names, such as `rle`. The CSS class of that name gives its accent colour.
    pub const fn name(self) -> &'static str {
        self.card().route.path()
    }

    pub const fn title(self) -> &'static str {
        self.card().route.title()
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|program| program.name() == name)
    }

    pub const fn card(self) -> Card {
        match self {
            Self::Hangman => Card {
                route: Route::Hangman,
                sentence: "Guess the word, a letter at a time.",
                drawing: [
                    "M6 58h28M16 58V6h28v8M16 18 28 6M42 58h6m5 0h6",
                    "M44 14a6 6 0 1 0 .01 0M44 26v13m-8-4 8-5 8 5M37 49l7-10 7 10",
                ],
            },
            Self::Scramble => Card {
                route: Route::Scramble,
                sentence: "Put the letters back in order.",
                drawing: [
                    "M3 27l24-4 4 24-24 4zM37 25l24 3-3 24-24-3zM19 15q13-12 26 1m0 0 .500-7M45 16l-7-.500",
                    "M13 44l3-14 7 12m-9-3 7-1M45 32l-2 12q9 2 9-2t-7-4q8 0 7-3t-7-3",
                ],
            },
            Self::Nim => Card {
                route: Route::Nim,
                sentence: "Take stones, but never the last.",
                drawing: [
                    "M4 52c0-9 17-9 17 0s-17 7-17 0M24 52c0-10 17-8 17 0s-17 8-17 0M44 52c0-9 16-9 16 0s-16 7-16 0\
             M14 37c0-9 17-9 17 0s-17 7-17 0M34 37c0-10 17-8 17 0s-17 8-17 0",
                    "M24 19c0-9 17-9 17 0s-17 8-17 0M19 10l-4-4M32 7V2M45 10l4-4",
                ],
            },
            Self::Elevator => Card {
                route: Route::Elevator,
                sentence: "Ride it, and beat rush hour.",
                drawing: ["M5 59h54M13 59V21h38v38M32 21v38M20 33v12M44 33v12", "M19 14l5-9 5 9zM35 5l5 9 5-9z"],
            },
            Self::Rle => Card {
                route: Route::Rle,
                sentence: "Squeeze the repeats out of a text.",
                drawing: [
                    "M4 8h11v12H4zM19 8h11v12H19zM34 8h11v12H34zM49 8h11v12H49zM32 26v9m-5-4 5 5 5-5",
                    "M16 43h13v14H16zM44 58V42l-9 11h13",
                ],
            },
            Self::Matrix => Card {
                route: Route::Matrix,
                sentence: "Turn a grid of numbers.",
                drawing: [
                    "M7 21h36v36H7zM19 21v36M31 21v36M7 33h36M7 45h36",
                    "M28 9c16-4 27 7 26 23m-6-6 6 7 7-6M11 29l4-4",
                ],
            },
        }
    }
}
