//! The link to an assignment, and what "Download project" gives.

use lessons::{assignment, listing::Language, project::ModelAnswer};
use marking::pack::{FIRST_SEED, Pack, PackName, export};
use site::Program;

use super::{
    Link, Word,
    cases::{case_files, link_to},
    parameters,
};

/// The program that a link names, and what is wrong with the link.
pub fn program_in(link: &Link) -> (Program, Option<String>) {
    let (given, mut problems) = link.read::<parameters::Assignment>();
    (given.program.map_or(Program::Rle, |Word(program)| program), problems.pop())
}

pub fn pack_of(program: Program) -> Pack {
    Pack::of(PackName::usual(program, FIRST_SEED))
}

pub struct Project<'a> {
    pub program: Program,
    pub language: Language,
    /// There is none where the code is left out.
    pub answer: Option<&'a ModelAnswer>,
    /// The address of the site, which ends in `#`.
    pub site: &'a str,
}

impl Project<'_> {
    /// Each file's name and text. `runners` are left out for a program that none can drive.
    pub fn files(&self, runners: Vec<(String, String)>) -> Vec<(String, String)> {
        let pack = pack_of(self.program);
        let title = self.program.title();
        let cases_link = format!("{}{}", self.site, link_to(pack.name(), None).fragment());
        let sources = self.answer.map(|answer| answer.files(self.program, self.language)).unwrap_or_default();
        let main = sources.first().map_or(self.language.file_name(self.program.name()), |file| file.name.clone());
        let Commands { compile, run, runner } = Commands::of(self.language, &main);

        let mut readme = format!("{title}\n\n{}\n\n", assignment::of(self.program).specification);
        if sources.is_empty() {
            readme += &format!("Write your program in this folder, as {main}. ");
        }
        let compile = compile.map(|command| format!("    {command}\n")).unwrap_or_default();
        readme += &format!("To run it, type this in a terminal in this folder:\n\n{compile}    {run}\n\n");

        let mut files: Vec<(String, String)> = sources.into_iter().map(|file| (file.name, file.text)).collect();
        if pack.marker().has_console_format {
            readme += &format!("Then this runs every test case:\n\n    {runner} -- {run}\n\n");
            readme += &format!("It writes results.json. Open that with \"Results files\" at\n{cases_link}\n");
            files.extend(case_files(&pack));
            files.extend(runners);
        } else {
            readme += &format!("Play the test cases in cases.md by hand, and tick them off at\n{cases_link}\n");
            files.push(("cases.md".into(), export::to_markdown(&pack, &format!("Test cases: {title}"), &cases_link)));
        }
        files.push(("README.txt".into(), readme));
        files
    }
}

struct Commands {
    compile: Option<String>,
    run: String,
    runner: &'static str,
}

impl Commands {
    fn of(language: Language, main: &str) -> Self {
        let (stem, _) = main.split_once('.').unwrap_or_default();
        let runner = "python3 run.py";
        match language {
            Language::Java => {
                Self { compile: Some(format!("javac {main}")), run: format!("java {stem}"), runner: "java Run.java" }
            }
            Language::Python => Self { compile: None, run: format!("python3 {main}"), runner },
            Language::Rust => {
                Self { compile: Some(format!("rustc --edition 2021 {main}")), run: format!("./{stem}"), runner }
            }
        }
    }
}
