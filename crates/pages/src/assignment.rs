//! The link to an assignment, and what "Download project" gives.

use lessons::{Assignment, Language, ModelAnswer};
use marking::Pack;
use site::Program;

use crate::{
    Keyword, Link,
    cases::{case_files, link_to_cases},
    parameters,
};

/// The program that a link names, and what is wrong with the link.
pub fn program_in(link: &Link) -> (Program, Option<String>) {
    let (given, mut problems) = link.read::<parameters::Assignment>();
    (given.program.map_or(Program::Rle, |Keyword(program)| program), problems.pop())
}

pub struct Project<'a> {
    pub program: Program,
    pub language: Language,
    /// `None` where the code is left out.
    pub answer: Option<&'a ModelAnswer>,
    /// The address of the site, which ends in `#`.
    pub site: &'a str,
}

impl Project<'_> {
    /// Each file's name and text. `runners` are left out for a program that none can drive.
    pub fn files(&self, runners: Vec<(String, String)>) -> Vec<(String, String)> {
        let pack = Pack::usual(self.program);
        let title = self.program.title();
        let cases_link = format!("{}{}", self.site, link_to_cases(&pack).fragment());
        let sources = self.answer.map(|answer| answer.files(self.program, self.language)).unwrap_or_default();
        let main = sources.first().map_or(self.language.file_name(self.program.name()), |file| file.name.clone());
        let (compile, run, runner) = commands(self.language, &main);

        let mut readme = format!("{title}\n\n{}\n\n", Assignment::of(self.program).specification);
        if sources.is_empty() {
            readme += &format!("Write your program in this folder, as {main}. ");
        }
        let compile = compile.map(|command| format!("    {command}\n")).unwrap_or_default();
        readme += &format!("To run it, type this in a terminal in this folder:\n\n{compile}    {run}\n\n");

        let mut files: Vec<(String, String)> = sources.into_iter().map(|file| (file.name, file.text)).collect();
        if pack.marker().console.is_some() {
            readme += &format!("Then this runs every test case:\n\n    {runner} -- {run}\n\n");
            readme += &format!("It writes results.json. Open that with \"Results files\" at\n{cases_link}\n");
            files.extend(case_files(&pack));
            files.extend(runners);
        } else {
            readme += &format!("Play the test cases in cases.md by hand, and tick them off at\n{cases_link}\n");
            files.push(("cases.md".into(), pack.to_markdown(&format!("Test cases: {title}"), &cases_link)));
        }
        files.push(("README.txt".into(), readme));
        files
    }
}

/// The commands that compile the file `main`, that run it, and that start a runner.
fn commands(language: Language, main: &str) -> (Option<String>, String, &'static str) {
    let (stem, _) = main.split_once('.').unwrap_or_default();
    match language {
        Language::Java => (Some(format!("javac {main}")), format!("java {stem}"), "java Run.java"),
        Language::Python => (None, format!("python3 {main}"), "python3 run.py"),
        Language::Rust => (Some(format!("rustc --edition 2021 {main}")), format!("./{stem}"), "python3 run.py"),
    }
}
