//! Encoders, decoders and percentages, each with one mistake.

use games::rle::{Run, Scheme, Writer, runs_of};

use crate::mistake::Flawed;

/// The usual encoding loop, with a field for each part that a beginner may get wrong.
struct Loop {
    first_count: usize,
    /// The run to write, when a character differs from the current run.
    finished: fn(Run, char) -> Run,
    /// The count that the next run starts from, given that of the last.
    next_count: fn(usize) -> usize,
    after_the_loop: fn(&mut Writer, Run),
}

const LOOP: Loop = Loop { first_count: 1, finished: |run, _| run, next_count: |_| 1, after_the_loop: Writer::run };

impl Loop {
    fn run(&self, text: &str, output: &mut Writer) {
        let mut characters = text.chars();
        let Some(character) = characters.next() else { return };
        let mut run = Run { character, count: self.first_count };
        for character in characters {
            if character == run.character {
                run.count += 1;
            } else {
                output.run((self.finished)(run, character));
                run = Run { character, count: (self.next_count)(run.count) };
            }
        }
        (self.after_the_loop)(output, run);
    }
}

pub struct Encoder {
    write: fn(&str, &mut Writer),
    /// Takes the sizes of the plain text, which is never 0, and of the encoded text.
    pub percentage: fn(i64, i64) -> f64,
}

impl Encoder {
    pub fn encode(&self, text: &str, scheme: Scheme) -> String {
        self.write_to(Writer::new(scheme), text)
    }

    pub fn write_to(&self, mut output: Writer, text: &str) -> String {
        (self.write)(text, &mut output);
        output.finish()
    }
}

pub const RIGHT: Encoder = Encoder {
    write: |text, output| LOOP.run(text, output),
    percentage: |plain, encoded| (plain - encoded) as f64 * 100.0 / plain as f64,
};

const fn writing(write: fn(&str, &mut Writer)) -> Encoder {
    Encoder { write, ..RIGHT }
}

/// A lecturer may accept this one.
pub const SHARE_LEFT: &str = "The percentage is of what is left, not of what is saved";

pub static ENCODERS: [Flawed<Encoder>; 18] = [
    Flawed {
        name: "The last run is dropped",
        advice: "Write the run in hand once more after the loop ends.",
        program: writing(|text, output| Loop { after_the_loop: |_, _| {}, ..LOOP }.run(text, output)),
    },
    Flawed {
        name: "The last run is written twice",
        advice: "Write it either in the loop’s last pass or after the loop, and not in both.",
        program: writing(|text, output| {
            let twice = |output: &mut Writer, run| {
                output.run(run);
                output.run(run);
            };
            Loop { after_the_loop: twice, ..LOOP }.run(text, output)
        }),
    },
    Flawed {
        name: "The last count is missing",
        advice: "After the loop, write the count as well as the character.",
        program: writing(|text, output| {
            Loop { after_the_loop: |output, run| output.without_count(run.character), ..LOOP }.run(text, output)
        }),
    },
    Flawed {
        name: "The last character is never read",
        advice: "The loop stops one short. Let it go on to the end of the text.",
        program: writing(|text, output| {
            let mut characters = text.chars();
            characters.next_back();
            LOOP.run(characters.as_str(), output);
        }),
    },
    Flawed {
        name: "A run is written for every character",
        advice: "Once a run is written, move on past the whole of it.",
        program: writing(|text, output| {
            for run in runs_of(text) {
                for _ in 0..run.count {
                    output.run(run);
                }
            }
        }),
    },
    Flawed {
        name: "The count is never reset",
        advice: "Set the count back to 1 whenever a new run begins.",
        program: writing(|text, output| Loop { next_count: |count| count + 1, ..LOOP }.run(text, output)),
    },
    Flawed {
        name: "The count is never reset, so each run counts on from the last",
        advice: "Set the count back to 1 whenever a new run begins.",
        program: writing(|text, output| Loop { next_count: |count| count, ..LOOP }.run(text, output)),
    },
    Flawed {
        name: "Every count is off by one: too low",
        advice: "Start each count at 1, as a run’s first character has already been read.",
        program: writing(|text, output| Loop { first_count: 0, next_count: |_| 0, ..LOOP }.run(text, output)),
    },
    Flawed {
        name: "Every count but the first is off by one: too low",
        advice: "Reset the count to 1, not 0: the character that ends a run is the first of the next.",
        program: writing(|text, output| Loop { next_count: |_| 0, ..LOOP }.run(text, output)),
    },
    Flawed {
        name: "The first count is off by one: too high",
        advice: "The first character is counted twice. Start the loop at the second.",
        program: writing(|text, output| Loop { first_count: 2, ..LOOP }.run(text, output)),
    },
    Flawed {
        name: "The last count is off by one: too high",
        advice: "The loop has already counted the last character, so add nothing after it.",
        program: writing(|text, output| {
            Loop { after_the_loop: |output, run| output.run(Run { count: run.count + 1, ..run }), ..LOOP }
                .run(text, output)
        }),
    },
    Flawed {
        name: "Each count is written with the next run’s character",
        advice: "Write the run’s own character, before moving on to the one that ended it.",
        program: writing(|text, output| {
            Loop { finished: |run, character| Run { character, ..run }, ..LOOP }.run(text, output)
        }),
    },
    Flawed {
        name: "These are totals for each character, not runs",
        advice: "Start a new count whenever the character changes.",
        program: writing(|text, output| {
            let mut totals = indexmap::IndexMap::<char, usize>::new();
            for character in text.chars() {
                *totals.entry(character).or_default() += 1;
            }
            for (character, count) in totals {
                output.run(Run { character, count });
            }
        }),
    },
    Flawed {
        name: "The percentage uses whole-number division, in (1 − encoded / plain) × 100",
        advice: "Make one of the sizes a decimal number before dividing.",
        program: Encoder { percentage: |plain, encoded| ((1 - encoded / plain) * 100) as f64, ..RIGHT },
    },
    Flawed {
        name: "The percentage uses whole-number division, in (plain − encoded) / plain × 100",
        advice: "Make one of the sizes a decimal number before dividing.",
        program: Encoder { percentage: |plain, encoded| ((plain - encoded) / plain * 100) as f64, ..RIGHT },
    },
    Flawed {
        name: "The percentage uses whole-number division, which cuts off its decimals",
        advice: "Multiply by 100.0 instead of 100, and keep the result in a decimal number.",
        program: Encoder { percentage: |plain, encoded| ((plain - encoded) * 100 / plain) as f64, ..RIGHT },
    },
    Flawed {
        name: SHARE_LEFT,
        advice: "Take encoded ÷ plain away from 1 before multiplying by 100.",
        program: Encoder { percentage: |plain, encoded| encoded as f64 * 100.0 / plain as f64, ..RIGHT },
    },
    Flawed {
        name: "The percentage is not multiplied by 100",
        advice: "Multiply 1 − encoded ÷ plain by 100.",
        program: Encoder { percentage: |plain, encoded| (plain - encoded) as f64 / plain as f64, ..RIGHT },
    },
];

/// How many times a decoder writes a run's character, given its count and whether it is the last.
pub struct Decoder(fn(usize, bool) -> usize);

impl Decoder {
    pub fn decode(&self, encoded: &str, scheme: Scheme) -> String {
        let mut runs = scheme.runs(encoded).peekable();
        let mut output = String::new();
        while let Some((run, _)) = runs.next() {
            output.extend(std::iter::repeat_n(run.character, (self.0)(run.count, runs.peek().is_none())));
        }
        output
    }
}

pub static DECODERS: [Flawed<Decoder>; 4] = [
    Flawed {
        name: "The last run is dropped",
        advice: "Write the run in hand once more after the loop ends.",
        program: Decoder(|count, is_last| if is_last { 0 } else { count }),
    },
    Flawed {
        name: "Every run is off by one: too short",
        advice: "The loop that repeats the character stops one short. From 1, it must reach the count.",
        program: Decoder(|count, _| count - 1),
    },
    Flawed {
        name: "Every run is off by one: too long",
        advice: "Write the character only in the loop that repeats it. From 0, that stops before the count.",
        program: Decoder(|count, _| count + 1),
    },
    Flawed {
        name: "Only the last digit of a count is kept",
        advice: "For each digit, make the count 10 × count + digit.",
        program: Decoder(|count, _| count % 10),
    },
];
