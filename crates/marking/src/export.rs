//! A pack as a table for a report, and as files for an autograder.

use itertools::Itertools;
use text::{plain_line_ends, spreadsheet::csv_file};

use crate::{case::Variant, conclusion::Conclusion, mark::Outcome, pack::Pack, row::Row};

const HEADINGS: [&str; 7] = ["Case", "What it is for", "Input", "Expected", "Your result", "Mark", "Why"];

impl Pack {
    pub fn to_csv(&self, separator: &str) -> String {
        let conclusion = self.conclusion();
        csv_file(&HEADINGS, table(self, &conclusion).map(Vec::from), separator)
    }

    /// A table in GitHub's Markdown, under a `title` and the `link` that gives the same cases.
    pub fn to_markdown(&self, title: &str, link: &str) -> String {
        let conclusion = self.conclusion();
        let line = |cells: [String; 7]| format!("| {} |\n", cells.join(" | "));
        let rows: String = table(self, &conclusion).map(|row| line(row.map(|cell| markdown_cell(&cell)))).collect();
        let headings = line(HEADINGS.map(String::from));
        let rule = line(HEADINGS.map(|_| "---".into()));
        let summary = [conclusion.summary()].into_iter().chain(conclusion.explanation()).join(" ");
        format!(
            "# {title}\n\nSeed {}: <{link}>\n\n{headings}{rule}{rows}\n{}\n",
            self.name().seed,
            markdown_cell(&summary)
        )
    }

    /// The name and the text of `01.in`, `01.out` and so on, and of the inputs in each other dialogue.
    pub fn to_files(&self) -> Vec<(String, String)> {
        let variant = self.name().variant;
        let mut files = Vec::new();
        for (number, row) in (1..).zip(self.rows()) {
            let input = |variant| self.marker().typed(&row.case.input, variant) + "\n";
            files.extend([
                (format!("{number:02}.in"), input(variant)),
                (format!("{number:02}.out"), row.expected.clone()),
            ]);
            let dialogues = self.marker().console.iter().flat_map(|console| console.dialogues);
            for &dialogue in dialogues.filter(|&&dialogue| dialogue != variant.dialogue) {
                let name = format!("chalkbox/dialogues/{}/{number:02}.in", <&str>::from(dialogue));
                files.push((name, input(Variant { dialogue, ..variant })));
            }
        }
        files
    }
}
fn table<'a>(pack: &'a Pack, conclusion: &'a Conclusion) -> impl Iterator<Item = [String; 7]> + 'a {
    (1..).zip(pack.rows()).map(|(number, row): (usize, _)| {
        let (mark, why) = mark_in_words(row, conclusion);
        let entry = plain_line_ends(row.run.printed.trim_end());
        [number.to_string(), row.title(), row.typed.clone(), row.expected_in_words().into(), entry, mark.into(), why]
    })
}

pub fn mark_in_words(row: &Row, conclusion: &Conclusion) -> (&'static str, String) {
    let Some(mark) = &row.mark else { return ("", String::new()) };
    let why = match &mark.outcome {
        Outcome::Right => String::new(),
        Outcome::Unread(reason) => mark.notes.first().unwrap_or(reason).clone(),
        Outcome::Wrong(evidence) => {
            let mut names = conclusion.diagnoses(row).into_iter().map(|mistake| format!(" {}.", mistake.name));
            format!("{evidence}{}", names.join(" Or:"))
        }
    };
    (mark.word(), mark.settled.map(|_| "Decided by hand.".into()).into_iter().chain([why]).join(" ").trim_end().into())
}

/// Text that stays text, and stays in its cell.
fn markdown_cell(text: &str) -> String {
    let escaped = |character: char| match character {
        '\n' => "<br>".into(),
        '\t' => " ".into(),
        '<' => "&lt;".into(),
        '&' => "&amp;".into(),
        '\\' | '|' | '`' | '*' | '_' | '[' | ']' | '~' | '$' => format!("\\{character}"),
        _ => character.to_string(),
    };
    text.chars().map(escaped).collect()
}
