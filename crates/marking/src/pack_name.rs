//! Which cases a pack has.

use site::Program;

use crate::{case::Variant, dialogue::Dialogue, pack::marker_of};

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

    /// Starts from a dialogue other than the usual one, if it is among the program's.
    pub fn in_dialogue(mut self, dialogue: Dialogue) -> Self {
        let is_own =
            marker_of(self.program).console.as_ref().is_some_and(|console| console.dialogues.contains(&dialogue));
        if is_own && !dialogue.is_usual() {
            self.variant.dialogue = dialogue;
        }
        self
    }

    pub fn with_top_floor(mut self, top_floor: u32) -> Self {
        if self.program == Program::Elevator {
            self.variant.top_floor = top_floor;
        }
        self
    }

    /// The seed and any variant, for a key or a file's name, as `7` or `7-floors-10`.
    pub fn tag(self) -> String {
        match self.variant {
            Variant::USUAL => self.seed.to_string(),
            Variant { dialogue: Dialogue::Usual, top_floor } => format!("{}-floors-{top_floor}", self.seed),
            Variant { dialogue, .. } => format!("{}-{}", self.seed, <&str>::from(dialogue)),
        }
    }
}
