//! Writes runs in any scheme.

use super::{
    MAX_OUTPUT_BYTES, Run, Scheme, Style,
    encode::{write_character, write_count, write_run},
    styled::ESCAPES,
};

pub struct Writer {
    scheme: Scheme,
    output: Vec<u8>,
    most_bytes: usize,
}

impl Writer {
    pub fn new(scheme: Scheme) -> Self {
        Self::up_to(MAX_OUTPUT_BYTES, scheme)
    }

    /// It writes no more once it is past `most_bytes`.
    pub fn up_to(most_bytes: usize, scheme: Scheme) -> Self {
        Self { scheme, output: Vec::new(), most_bytes }
    }

    /// Writes a run, in pieces if it is too long for a count.
    pub fn run(&mut self, run: Run) {
        let omits_ones = self.scheme.notation.omit_ones && self.scheme.style.can_omit_ones();
        for piece in run.split(self.scheme.longest_run()) {
            match self.scheme.style {
                _ if self.is_full() => break,
                Style::Plain => write_run(&mut self.output, piece, self.scheme.notation),
                _ if omits_ones && piece.count == 1 => self.without_count(piece.character),
                Style::Spaced => self.pair(piece, ["", "", ""]),
                Style::Pairs => self.pair(piece, ["", " ", ""]),
                Style::Brackets => self.pair(piece, ["(", ", ", ")"]),
            }
        }
    }

    pub fn without_count(&mut self, character: char) {
        self.part_from_the_last();
        self.value(character);
    }

    pub fn is_full(&self) -> bool {
        self.output.len() > self.most_bytes
    }

    pub fn finish(self) -> String {
        String::from_utf8(self.output).unwrap_or_default()
    }

    fn pair(&mut self, run: Run, [before, between, after]: [&str; 3]) {
        self.part_from_the_last();
        self.output.extend_from_slice(before.as_bytes());
        if self.scheme.notation.count_first {
            write_count(&mut self.output, run.count);
            self.output.extend_from_slice(between.as_bytes());
            self.value(run.character);
        } else {
            self.value(run.character);
            self.output.extend_from_slice(between.as_bytes());
            write_count(&mut self.output, run.count);
        }
        self.output.extend_from_slice(after.as_bytes());
    }

    fn part_from_the_last(&mut self) {
        if !self.output.is_empty() && self.scheme.style.has_gaps() {
            self.output.push(b' ');
        }
    }

    fn value(&mut self, character: char) {
        match ESCAPES.iter().find(|escape| escape.0 == character) {
            _ if self.scheme.style == Style::Plain => write_character(&mut self.output, character),
            Some(&(_, letter)) => self.output.extend_from_slice(&[b'\\', letter as u8]),
            None => self.output.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
}
