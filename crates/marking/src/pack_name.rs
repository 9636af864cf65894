//! Which cases a pack has.

use site::Program;

use crate::case::Variant;

/// A link without a seed always gives the same cases, so a student who comes back finds their entries.
pub const FIRST_SEED: u32 = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PackName {
    pub program: Program,
    pub seed: u32,
    pub variant: Variant,
}

impl PackName {
    pub fn usual(program: Program, seed: u32) -> Self {
        Self { program, seed, variant: Variant::USUAL }
    }

    /// Keeps only the part of `variant` that belongs to the program.
    pub fn varied(self, variant: Variant) -> Self {
        let variant = match self.program {
            Program::Nim => Variant { go_first: variant.go_first, ..Variant::USUAL },
            Program::Matrix => Variant { has_cell_to_a_line: variant.has_cell_to_a_line, ..Variant::USUAL },
            Program::Elevator => Variant { top_floor: variant.top_floor, ..Variant::USUAL },
            _ => Variant::USUAL,
        };
        Self { variant, ..self }
    }

    /// The seed and any variant, for a key or a file's name, as `7` or `7-floors-10`.
    pub fn tag(self) -> String {
        let Variant { go_first, has_cell_to_a_line, top_floor } = self.variant;
        match go_first.answer() {
            Some(answer) => format!("{}-first-{answer}", self.seed),
            None if has_cell_to_a_line => format!("{}-cells", self.seed),
            None if top_floor != Variant::USUAL.top_floor => format!("{}-floors-{top_floor}", self.seed),
            None => self.seed.to_string(),
        }
    }
}
