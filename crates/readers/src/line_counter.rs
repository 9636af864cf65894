//! Finds the line number of a place in a text.

/// Counts from the last offset that it was asked about, so that a pass through the text stays linear.
pub struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0, line: 1 }
    }

    /// The line, counting from 1, that holds the byte at `offset`.
    pub fn line_at(&mut self, offset: usize) -> usize {
        let between = &self.text.as_bytes()[self.offset.min(offset)..self.offset.max(offset)];
        let line_ends = between.iter().filter(|&&byte| byte == b'\n').count();
        self.line = if offset < self.offset { self.line - line_ends } else { self.line + line_ends };
        self.offset = offset;
        self.line
    }
}
