//! The decoder's outline, and its trace.

use games::rle::{EXAMPLE, Run, Scheme};
use text::{clipped, counted, visible};

use super::tail::tail;
use crate::{
    chart::outline::{Outline, Statement::*},
    trace::{MAX_STEPS, Picture, Trace},
};

/// How many runs the picture shows.
const RUNS_SHOWN: usize = 10;

pub static OUTLINE: Outline = Outline {
    variables: &["character", "count", "output"],
    statements: &[
        Terminal("start", "Start"),
        While(
            "more",
            "runs remain",
            &[
                InOut("read", "Read a character and its count"),
                While("left", "count > 0", &[InOut("write", "Write the character"), Do("lower", "Take 1 from count")]),
            ],
        ),
        Terminal("stop", "Stop"),
    ],
};

/// Traces the decoding of `encoded`, or of the worked example when that has no run.
pub fn trace(encoded: &str, scheme: Scheme) -> Trace {
    let runs: Vec<(Run, &str)> = scheme.runs(encoded).take(MAX_STEPS).collect();
    if runs.is_empty() {
        return trace(&scheme.encode(EXAMPLE).unwrap_or_default(), scheme).into_example();
    }
    let mut trace = Trace::new(&OUTLINE);
    let mut output = Vec::new();
    trace.draw(vec![picture(&runs, None)]).step("start", "The output starts empty.");
    for (index, &(run, source)) in runs.iter().enumerate() {
        let character = visible(run.character);
        trace.step("more", "There is more to read.");
        trace.draw(vec![picture(&runs, Some(index))]).set("character", character).set("count", run.count);
        trace.step("read", &format!("{} stands for {character}, {}.", clipped(source, 20), counted(run.count, "time")));
        for count in (1..=run.count).rev() {
            if trace.is_cut {
                return trace;
            }
            trace.step("left", &format!("The count is {count}, so there is more to write."));
            output.push(character);
            trace.set("output", tail(&output)).step("write", &format!("{character} is added to the output."));
            trace.set("count", count - 1).step("lower", &format!("That leaves {} to write.", count - 1));
        }
        trace.step("left", "The count is 0, so this run is done.");
    }
    trace.step("more", "No runs remain, so the loop ends.");
    trace.set("output", output.iter().collect::<String>()).step("stop", "Every run has been written out.");
    trace
}

fn picture(runs: &[(Run, &str)], current: Option<usize>) -> Picture {
    let first = current.unwrap_or(0) / RUNS_SHOWN * RUNS_SHOWN;
    let cells = runs[first..].iter().take(RUNS_SHOWN).map(|(_, source)| clipped(source, 8)).collect();
    Picture {
        caption: if runs.len() > RUNS_SHOWN { "Some of the runs" } else { "Runs" },
        columns: RUNS_SHOWN / 2,
        cells,
        marked: current.map(|index| index - first).into_iter().collect(),
    }
}
