//! What a console has printed.

/// Older lines scroll away, so that a long game stays light.
const MAX_LINES: usize = 200;

/// How a line should look.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// A question with its answer.
    Echo,
    Warning,
}

/// One printed line. Its number counts from the first line ever printed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    pub number: usize,
    pub tone: Tone,
    pub text: String,
}

/// The most recent lines of a console.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Transcript {
    lines: Vec<Line>,
}

impl Transcript {
    /// Prints a line and returns its number.
    pub fn print(&mut self, tone: Tone, text: String) -> usize {
        let number = self.lines.last().map_or(0, |line| line.number + 1);
        if self.lines.len() == MAX_LINES {
            self.lines.remove(0);
        }
        self.lines.push(Line { number, tone, text });
        number
    }

    /// Adds to the end of an earlier line.
    pub fn extend(&mut self, number: usize, text: &str) {
        if let Some(line) = self.lines.iter_mut().rfind(|line| line.number == number) {
            line.text.push_str(text);
        }
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }
}
