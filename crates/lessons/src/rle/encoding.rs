//! The encoder's outline, and its trace.

use games::rle::{EXAMPLE, Event, Run, Scheme, Style, Writer, encode_observed};
use text::visible;

use super::tail::tail;
use crate::{
    chart::outline::{Outline, Statement::*},
    trace::{MAX_STEPS, Picture, Trace},
};

/// How many characters the picture shows.
const WINDOW: usize = 30;

pub static OUTLINE: Outline = Outline {
    variables: &["position", "character", "current", "count", "output"],
    statements: &[
        Terminal("start", "Start"),
        InOut("first", "current = the first, count = 1"),
        While(
            "more",
            "characters remain",
            &[
                InOut("read", "Read the next character"),
                If(
                    "same",
                    "character = current",
                    &[Do("count", "Add 1 to count")],
                    &[InOut("write", "Write current and count"), Do("reset", "current = character, count = 1")],
                ),
            ],
        ),
        InOut("last", "Write the last run"),
        Terminal("stop", "Stop"),
    ],
};

/// Traces the encoding of `text`, or of the worked example when it is empty.
pub fn trace(text: &str, scheme: Scheme) -> Trace {
    if text.is_empty() {
        return trace(EXAMPLE, scheme).into_example();
    }
    // Every character takes a step, so the trace is cut before these run out.
    let characters: Vec<char> = text.chars().take(MAX_STEPS).collect();
    let mut narrator = Narrator { trace: Trace::new(&OUTLINE), characters: &characters, at: 0, output: Vec::new() };
    narrator.look();
    narrator.trace.step("start", "The output starts empty.");
    let text: String = characters.iter().collect();
    encode_observed(&text, scheme.notation, &mut |event| narrator.tell(event, scheme)).ok();
    let output = shown(&scheme.encode(&text).unwrap_or_default(), scheme.style);
    narrator.trace.set("output", output).step("stop", "Every run has been written.");
    narrator.trace
}

/// Makes spaces and other invisible characters visible, except in the styles that use a space as a separator.
fn shown(encoded: &str, style: Style) -> String {
    encoded.chars().map(|character| if style == Style::Plain { visible(character) } else { character }).collect()
}

struct Narrator<'a> {
    trace: Trace,
    characters: &'a [char],
    /// How many characters have been read.
    at: usize,
    output: Vec<char>,
}

impl Narrator<'_> {
    fn tell(&mut self, event: Event, scheme: Scheme) {
        match event {
            _ if self.trace.is_cut => {}
            Event::Began(character) => {
                let node = if self.at == 0 { "first" } else { "reset" };
                if self.at == 0 {
                    self.advance(character);
                }
                let shown = visible(character);
                self.trace.set("current", shown).set("count", 1).step(node, &format!("A run of {shown} begins."));
            }
            Event::Counted(Run { character, count }) => {
                self.read(character);
                self.trace.step("same", "It is the same, so the run goes on.");
                self.trace.set("count", count).step("count", &format!("The run is now {count} long."));
            }
            Event::Wrote { run, next: Some(next) } => {
                self.read(next);
                self.trace.step("same", "It is different, so the run has ended.");
                let written = self.write(run, scheme);
                self.trace.step("write", &format!("The finished run is written as {written}."));
            }
            Event::Wrote { run, next: None } => {
                self.trace.step("more", "No characters remain, so the loop ends.");
                let written = self.write(run, scheme);
                self.trace.step("last", &format!("The last run is still in hand, and is written as {written}."));
            }
        }
    }

    fn read(&mut self, character: char) {
        self.trace.step("more", "There is more to read.");
        self.advance(character);
        self.trace.step("read", &format!("Position {} has {}.", self.at - 1, visible(character)));
    }

    fn advance(&mut self, character: char) {
        self.trace.set("position", self.at).set("character", visible(character));
        self.at += 1;
        self.look();
    }

    fn look(&mut self) {
        let first = self.at.saturating_sub(1) / WINDOW * WINDOW;
        let cells: Vec<String> = self.characters[first..].iter().take(WINDOW).map(|&c| visible(c).into()).collect();
        let marked = self.at.checked_sub(first + 1).into_iter().collect();
        let caption = if self.characters.len() > WINDOW { "Part of the input" } else { "Input" };
        self.trace.draw(vec![Picture { caption, columns: 10, cells, marked }]);
    }

    fn write(&mut self, run: Run, scheme: Scheme) -> String {
        let mut writer = Writer::new(scheme);
        writer.run(run);
        let written = shown(&writer.finish(), scheme.style);
        if !self.output.is_empty() && scheme.style.has_gaps() {
            self.output.push(' ');
        }
        self.output.extend(written.chars());
        self.trace.set("output", tail(&self.output));
        written
    }
}
