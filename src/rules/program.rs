//! The list of the programs.

use strum::VariantArray;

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

impl Program {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name in links, keys and file names.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Hangman => "hangman",
            Self::Scramble => "scramble",
            Self::Nim => "nim",
            Self::Elevator => "elevator",
            Self::Rle => "rle",
            Self::Matrix => "matrix",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|program| program.name() == name)
    }
}
