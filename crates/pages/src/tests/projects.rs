//! Each project and its starter, unzipped and run by the commands in its own README. Those need Java, Python and rustc.

use std::{fs, process::Command};

use answers::{Checks, Guide, Language, ModelAnswer, NOT_WRITTEN, SourceFile};
use itertools::Itertools;
use lessons::{Assignment, ConsoleText};
use marking::{Pack, RUNNER_FILES, ResultsFile, Student};
use site::Program;
use test_support::file;

use crate::{
    assignment::{Project, help_for_case, method_in},
    linked_lesson::lesson_in,
};

fn model(program: Program, language: Language) -> Vec<SourceFile> {
    let source = file(&format!("assets/programs/{}", language.file_name(program.name())));
    ModelAnswer::read(&source).unwrap().files(program, language)
}

fn guide(program: Program) -> Guide {
    Guide::read(&file(&format!("assets/guides/{}.txt", program.name()))).unwrap()
}

/// The starter, with the model's code put in for so many of its first methods.
fn written_up_to(count: usize, program: Program, language: Language) -> Vec<SourceFile> {
    let model = model(program, language);
    let mut files = guide(program).starter(model.clone(), language);
    for method in guide(program).methods.iter().take(count) {
        let [stub, code] = [&files, &model].map(|files| method.code_in(files, language).unwrap());
        assert!(stub.contains(NOT_WRITTEN) && stub.lines().count() <= 5, "{stub}");
        files.iter_mut().for_each(|file| file.text = file.text.replace(&stub, &code));
    }
    files
}

fn files(program: Program, language: Language, sources: Vec<SourceFile>) -> Vec<(String, String)> {
    let runners = RUNNER_FILES.iter().map(|&name| (name.into(), file(&format!("assets/runner/{name}"))));
    Project { program, language, sources, site: "https://example.org/#" }.files(runners.collect())
}

#[test]
fn each_class_has_a_file_with_a_place_for_a_name() {
    let files = files(Program::Hangman, Language::Java, model(Program::Hangman, Language::Java));
    let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(names, ["Hangman.java", "Round.java", "Scores.java", "Keyboard.java", "cases.md", "README.txt"]);
    for (_, text) in &files[..4] {
        assert!(text.contains("// Name: _") && !text.contains("step:") && !text.contains("// file:"), "{text}");
    }
}

#[test]
fn the_guide_has_each_method_of_the_plan() {
    for &program in Program::ALL {
        let assignment = Assignment::of(program);
        let methods = guide(program).methods;
        let charts = methods.iter().map(|method| assignment.chart_of(method.class.as_deref(), &method.name));
        let titles = charts.map(|chart| chart.lines[0].text.clone()).unique();
        assert_eq!(titles.count(), assignment.chart().method_starts().len());
    }
}

#[test]
fn a_failed_case_leads_to_a_method_and_to_the_steps_on_its_input() {
    for &program in Program::ALL {
        let mut pack = Pack::usual(program);
        assert_eq!(help_for_case(&pack, 0), None);
        for index in 0..pack.rows().len() {
            pack.choose(index, Some(false));
            let [help, steps] = help_for_case(&pack, index).unwrap();
            assert!(method_in(&help, &guide(program), Language::Java).is_some(), "{help:?}");
            assert!(steps.has("text") || lesson_in(&steps, "").is_some(), "{steps:?}");
        }
    }
    let mut pack = Pack::usual(Program::Rle);
    pack.enter(1, String::from("A1 and 50.00%").into());
    assert_eq!(help_for_case(&pack, 1).unwrap()[0].fragment(), "/assignment?program=rle&method=compression");
}

/// Follows the README. Returns the numbers of the cases that pass, and what running the sample says on stderr.
fn run(program: Program, language: Language, sources: Vec<SourceFile>, purpose: &str) -> (Vec<usize>, String) {
    let folder = test_support::project().join("target/tmp/projects").join(purpose);
    let folder = folder.join(language.file_name(program.name()));
    fs::remove_dir_all(&folder).ok();
    for (name, text) in files(program, language, sources) {
        fs::create_dir_all(folder.join(&name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), text).unwrap();
    }
    let typed = Assignment::of(program).sample_run().filter_map(|shown| match shown {
        ConsoleText::Typed(line) | ConsoleText::Hidden(line) => Some(format!("{line}\n")),
        ConsoleText::Printed(_) => None,
    });
    // The scramble may have picked another word than the sample's.
    fs::write(folder.join("typed.txt"), typed.collect::<String>() + "quit\n").unwrap();

    let mut complaints = String::new();
    let readme = fs::read_to_string(folder.join("README.txt")).unwrap();
    for command in readme.lines().filter_map(|line| line.strip_prefix("    ")) {
        let line = format!("{command} < typed.txt");
        let output = Command::new("sh").args(["-c", &line]).current_dir(&folder).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!((output.status.success() && said.is_empty()) || said.contains(NOT_WRITTEN), "{command}: {said}");
        complaints += &said;
    }
    let pack = Pack::usual(program);
    if pack.marker().console.is_none() {
        return (Vec::new(), complaints);
    }
    let file = ResultsFile::read(&fs::read_to_string(folder.join("results.json")).unwrap()).unwrap();
    let student = Student::marked(file.recordings(&pack, "results.json").unwrap()[0].results(&pack), pack.clone());
    (student.pack.rows().iter().positions(|row| row.has_passed()).map(|index| index + 1).collect(), complaints)
}

fn every_case(program: Program) -> Vec<usize> {
    let pack = Pack::usual(program);
    pack.marker().console.iter().flat_map(|_| 1..=pack.rows().len()).collect()
}

fn assert_starters_fail_and_then_pass(language: Language) {
    for &program in Program::ALL {
        let (passed, complaints) = run(program, language, written_up_to(0, program, language), "starter");
        assert!(passed.is_empty() && complaints.contains(NOT_WRITTEN), "{program:?}: {passed:?} {complaints}");

        let written = written_up_to(usize::MAX, program, language);
        let model = model(program, language);
        assert!(written.iter().zip(&model).all(|(written, model)| written.text.ends_with(&model.text)));
        assert_eq!(run(program, language, model, "model"), (every_case(program), String::new()), "{program:?}");
    }
}

#[test]
#[ignore = "scripts/test rules runs it"]
fn each_java_starter_fails_and_with_the_models_methods_passes() {
    assert_starters_fail_and_then_pass(Language::Java);
}

#[test]
#[ignore = "scripts/test rules runs it"]
fn each_python_starter_fails_and_with_the_models_methods_passes() {
    assert_starters_fail_and_then_pass(Language::Python);
}

#[test]
#[ignore = "scripts/test rules runs it"]
fn each_rust_starter_fails_and_with_the_models_methods_passes() {
    assert_starters_fail_and_then_pass(Language::Rust);
}

#[test]
#[ignore = "scripts/test rules runs it"]
fn the_cases_pass_when_the_guide_says_that_they_do() {
    for &program in Program::ALL {
        for (count, method) in (1..).zip(guide(program).methods) {
            let expected = match method.checks {
                Checks::Passes(cases) => cases,
                Checks::PassesAll => every_case(program),
                Checks::Tests(_) | Checks::Extra => continue,
            };
            let written = written_up_to(count, program, Language::Python);
            assert_eq!(run(program, Language::Python, written, "guide").0, expected, "{}", method.name);
        }
    }
}
