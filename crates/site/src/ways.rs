//! What the pages Learn and Teach offer.

use crate::{Program, Route};

#[derive(Debug)]
pub struct Way {
    pub title: &'static str,
    pub sentence: &'static str,
    /// As a [`Card`](crate::Card)'s.
    pub drawing: [&'static str; 2],
    pub target: Target,
}

/// What follows the `#` of a way's link.
#[derive(Debug)]
pub enum Target {
    One(fn() -> String),
    ForEach(fn(Program) -> String),
}

const STEPS: [&str; 2] = ["M18 4h28v10H18zM32 14v8m0 20v8M18 50h28v10H18zM48 32h10v23H46", "M32 22l16 10-16 10-16-10z"];
const TABLE: [&str; 2] = ["M6 10h52v44H6zM6 24h52M6 39h52M23 10v44M41 10v44", "M27 31l4 4 6-8M45 46l4 4 6-8"];
const TICKS: [&str; 2] =
    ["M12 6h40v52H12zM32 19h13M32 33h13M32 47h13", "M18 19l3 3 6-7M18 33l3 3 6-7M19 43l7 7m0-7-7 7"];
const STEPS_OF_EACH: Target = Target::ForEach(|program| format!("/{}?step=1", program.name()));

pub const LEARN: [Way; 4] = [
    Way {
        title: "Assignments",
        sentence: "Write a program from its starter, with help for each method.",
        drawing: ["M5 10h54v38H5zM22 58h20M32 48v10", "M24 21l-8 8 8 8M40 21l8 8-8 8M34 19l-4 20"],
        target: Target::ForEach(|program| format!("{}?program={}", Route::Assignment.fragment(), program.name())),
    },
    Way { title: "Steps", sentence: "Watch a program work, a line at a time.", drawing: STEPS, target: STEPS_OF_EACH },
    Way {
        title: "Practice",
        sentence: "Fill in trace tables, and have them marked.",
        drawing: TABLE,
        target: Target::One(|| Route::Practice.fragment()),
    },
    Way {
        title: "Test your program",
        sentence: "Run it on our cases, and see what is wrong.",
        drawing: TICKS,
        target: Target::One(|| format!("{}?view=own", Route::TestCases.fragment())),
    },
];

pub const TEACH: [Way; 5] = [
    Way {
        title: "Word lists",
        sentence: "Paste your words, and send them as a game.",
        drawing: ["M8 6h34v22M8 6v52h34v-6M15 17h20M15 28h14M15 39h9", "M60 28 30 41l11 5 5 11zM60 28 41 46"],
        target: Target::One(|| Route::WordLists.fragment()),
    },
    Way {
        title: "Markbook",
        sentence: "See who has handed in, and what was hard.",
        drawing: ["M32 14Q18 6 4 12v42q14-6 28 2 14-8 28-2V12q-14-6-28 2v42M10 24h15M10 35h15", "M39 31l5 6 10-14"],
        target: Target::One(|| Route::Class.fragment()),
    },
    Way {
        title: "Exercises",
        sentence: "Send or print a set that marks itself.",
        drawing: TABLE,
        target: Target::One(|| Route::Practice.fragment()),
    },
    Way {
        title: "Mark a class",
        sentence: "Turn your students’ programs into marks.",
        drawing: TICKS,
        target: Target::One(|| format!("{}?view=class", Route::TestCases.fragment())),
    },
    Way {
        title: "Presenting",
        sentence: "Open a program’s steps, and press Present to fill the screen.",
        drawing: STEPS,
        target: STEPS_OF_EACH,
    },
];
