//! Writes a matrix as text, for a spreadsheet or a program.

use super::rectangle::{Matrix, canonical};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Tabs,
    Csv,
    Json,
    Java,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Tabs, Self::Csv, Self::Json, Self::Java];

    /// Its name in a link, its label, and its file extension.
    pub fn names(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Tabs => ("tabs", "Tabs", "tsv"),
            Self::Csv => ("csv", "CSV", "csv"),
            Self::Json => ("json", "JSON", "json"),
            Self::Java => ("java", "Java", "java"),
        }
    }
}

impl Matrix {
    pub fn write(&self, format: Format) -> String {
        match format {
            Format::Tabs => self.delimited(b'\t'),
            Format::Csv => self.delimited(b','),
            Format::Json => format!("[\n  [{}]\n]", self.literals("],\n  [", "", "")),
            Format::Java => {
                let (kind, before, after) = if self.values().all(|value| value.parse::<i32>().is_ok()) {
                    ("int", "", "")
                } else if self.values().all(|value| value.parse::<i64>().is_ok()) {
                    ("long", "", "L")
                } else {
                    ("String", "\"", "\"")
                };
                format!("{kind}[][] matrix = {{\n    {{{}}}\n}};", self.literals("},\n    {", before, after))
            }
        }
    }

    fn delimited(&self, separator: u8) -> String {
        let len: usize = self.cells.iter().map(|span| (span.end - span.start) as usize + 1).sum();
        let mut output = vec![0; len];
        let source = self.text.as_bytes();
        let target = output.as_mut_slice();
        let mut at = 0;
        for row in self.cells.chunks(self.columns) {
            for span in row {
                let start = span.start as usize;
                let len = (span.end - span.start) as usize;
                // Copying a fixed eight bytes takes one instruction. What spills past the cell is written over next.
                match (source[start..].first_chunk::<8>(), target[at..].first_chunk_mut::<8>()) {
                    (Some(from), Some(to)) if len <= 8 => *to = *from,
                    _ => target[at..at + len].copy_from_slice(&source[start..start + len]),
                }
                target[at + len] = separator;
                at += len + 1;
            }
            target[at - 1] = b'\n';
        }
        output.pop();
        String::from_utf8(output).unwrap_or_default()
    }

    /// The cells as source code, where a leading zero would be an error or mean octal.
    fn literals(&self, between_rows: &str, before: &str, after: &str) -> String {
        let mut output = String::new();
        for (index, value) in self.values().enumerate() {
            if index > 0 {
                output += if index % self.columns == 0 { between_rows } else { ", " };
            }
            let (sign, digits) = canonical(value);
            output.extend([before, sign, digits, after]);
        }
        output
    }
}
