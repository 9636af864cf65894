//! The link to an assignment, the way from a failed case to its help, and what a project's zip holds.

use answers::{Guide, Language, Method, NOT_WRITTEN, SourceFile};
use lessons::Assignment;
use marking::{Pack, Part};
use site::{Program, Route};
use text::write_list;

use crate::{
    Keyword, Link,
    cases::{case_files, link_to_cases},
    parameters,
};

/// The program that a link names, and what is wrong with the link.
pub fn program_in(link: &Link) -> (Program, Option<String>) {
    let (given, mut problems) = link.read::<parameters::Assignment>();
    let in_path = link.path.split('/').next().and_then(Program::named);
    (given.program.map(|Keyword(program)| program).or(in_path).unwrap_or(Program::Rle), problems.pop())
}

/// The method whose help a link opens.
pub fn method_in<'a>(link: &Link, guide: &'a Guide, language: Language) -> Option<&'a Method> {
    let (given, _) = link.read::<parameters::Assignment>();
    let is_named = |method: &&Method| {
        given.method.iter().any(|name| *name == method.name || *name == language.spell(&method.name))
    };
    guide.methods.iter().find(is_named).or_else(|| guide.method_for_case(given.case?.0 as usize))
}

/// The links to a case's method and to its steps. Returns `None` unless it has failed, or has met a starter's TODO.
pub fn help_for_case(pack: &Pack, index: usize) -> Option<[Link; 2]> {
    let row = pack.rows().get(index)?;
    let unwritten = row.run.printed.rsplit_once(NOT_WRITTEN).and_then(|(before, _)| before.split_whitespace().last());
    if !row.has_failed() && unwritten.is_none() {
        return None;
    }
    let method = unwritten.or(match pack.part_at_fault(row) {
        Some(Part::Runs) => Some("encode"),
        Some(Part::Percentage) => Some("compression"),
        Some(Part::Strategy) => Some("playGame"),
        Some(Part::Winner) => Some("announceWinner"),
        Some(Part::PlayingAgain) => Some("play"),
        Some(Part::Travel | Part::BadFloors) => Some("goTo"),
        Some(Part::Alarm) => Some("fireAlarm"),
        Some(Part::Quitting) => Some("run"),
        Some(Part::Rotation | Part::BadInput) | None => None,
    });
    let wanted = method.map_or(("case", (index + 1).to_string()), |method| ("method", method.into()));
    let program = pack.name().program;
    let help = Link::to(Route::Assignment, ("program", String::from(program.name()).into()), &[wanted]);

    let input = &row.case.input;
    let as_list = || write_list(&input.lines().map(String::from).collect::<Vec<String>>());
    let (name, value) = match program {
        Program::Hangman | Program::Scramble => ("case", input.clone()),
        Program::Nim => ("answers", as_list()),
        Program::Elevator => ("ride", as_list()),
        Program::Rle => ("text", input.clone()),
        Program::Matrix => ("text", input.split_once('\n').unwrap_or_default().1.into()),
    };
    Some([help, Link::to(program.card().route, (name, value.into()), &[("step", 1)])])
}

pub struct Project<'a> {
    pub program: Program,
    pub language: Language,
    /// The model answer or its starter. It is empty where the code is left out.
    pub sources: Vec<SourceFile>,
    /// The address of the site, which ends in `#`.
    pub site: &'a str,
}

impl Project<'_> {
    /// Each file's name and text. `runners` are left out for a program that none can drive.
    pub fn files(self, runners: Vec<(String, String)>) -> Vec<(String, String)> {
        let pack = Pack::usual(self.program);
        let title = self.program.title();
        let cases_link = format!("{}{}", self.site, link_to_cases(&pack).fragment());
        let sources = self.sources;
        let main = sources.first().map_or(self.language.file_name(self.program.name()), |file| file.name.clone());
        let (compile, run, runner) = commands(self.language, &main);

        let mut readme = format!("{title}\n\n{}\n\n", Assignment::of(self.program).specification);
        if sources.is_empty() {
            readme += &format!("Write your program in this folder, as {main}. ");
        }
        if sources.iter().any(|file| file.text.contains(NOT_WRITTEN)) {
            let help = format!("{}{}?program={}", self.site, Route::Assignment.fragment(), self.program.name());
            readme +=
                &format!("Write each method that has a TODO. A good order, and help with each, is at\n{help}\n\n");
        }
        if self.language == Language::Rust {
            readme += "It needs Rust 1.87 or later. ";
        }
        let compile = compile.map(|command| format!("    {command}\n")).unwrap_or_default();
        readme += &format!("To run it, type this in a terminal in this folder:\n\n{compile}    {run}\n\n");

        let mut files: Vec<(String, String)> = sources.into_iter().map(|file| (file.name, file.text)).collect();
        if pack.marker().console.is_some() {
            readme += &format!("Then this runs every test case:\n\n    {runner} -- {run}\n\n");
            readme += &format!("It writes results.json. Open that with \"Results files\" at\n{cases_link}\n");
            readme += "\n01.in is what case 1 types. 01.out has the lines that matter, and you may print others too.\n";
            files.extend(case_files(&pack));
            files.extend(runners);
        } else {
            readme += &format!("Play the test cases in cases.md by hand, and tick them off at\n{cases_link}\n");
            readme += &format!("\n{}\n", pack.marker().guidance);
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
