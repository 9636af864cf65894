//! Each project, unzipped and run by the commands in its own README. These need Java, Python and rustc.

use std::{fs, process::Command};

use lessons::{Assignment, ConsoleText, Language, ModelAnswer};
use marking::{Pack, RUNNER_FILES, ResultsFile, Student};
use site::Program;

use crate::assignment::Project;

fn files(program: Program, language: Language, has_code: bool) -> Vec<(String, String)> {
    let assets = test_support::project().join("assets");
    let source = fs::read_to_string(assets.join("programs").join(language.file_name(program.name())));
    let answer = ModelAnswer::read(&source.unwrap()).filter(|_| has_code);
    let runners = RUNNER_FILES.iter().map(|&name| (name.into(), test_support::file(&format!("assets/runner/{name}"))));
    Project { program, language, answer: answer.as_ref(), site: "https://example.org/#" }.files(runners.collect())
}

#[test]
fn each_class_has_a_file_with_a_place_for_a_name_and_none_is_there_without_the_code() {
    let with_code = files(Program::Hangman, Language::Java, true);
    let names: Vec<&str> = with_code.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(names, ["Hangman.java", "Round.java", "Scores.java", "Keyboard.java", "cases.md", "README.txt"]);
    for (_, text) in &with_code[..4] {
        assert!(text.contains("// Name: _") && !text.contains("step:") && !text.contains("// file:"), "{text}");
    }
    assert_eq!(files(Program::Hangman, Language::Java, false).len(), 2);
}

fn assert_runs_and_passes(language: Language) {
    for &program in Program::ALL {
        let folder = test_support::project().join("target/tmp/projects");
        let folder = folder.join(language.file_name(program.name()));
        fs::remove_dir_all(&folder).ok();
        fs::create_dir_all(&folder).unwrap();
        for (name, text) in files(program, language, true) {
            fs::create_dir_all(folder.join(&name).parent().unwrap()).unwrap();
            fs::write(folder.join(name), text).unwrap();
        }
        let typed = Assignment::of(program).sample_run().filter_map(|shown| match shown {
            ConsoleText::Typed(line) | ConsoleText::Hidden(line) => Some(format!("{line}\n")),
            ConsoleText::Printed(_) => None,
        });
        // The scramble may have picked another word than the sample's.
        fs::write(folder.join("typed.txt"), typed.collect::<String>() + "quit\n").unwrap();

        let readme = fs::read_to_string(folder.join("README.txt")).unwrap();
        for command in readme.lines().filter_map(|line| line.strip_prefix("    ")) {
            let line = format!("{command} < typed.txt");
            let output = Command::new("sh").args(["-c", &line]).current_dir(&folder).output().unwrap();
            let complaints = String::from_utf8_lossy(&output.stderr);
            assert!(output.status.success() && complaints.is_empty(), "{command}: {complaints}");
        }
        let pack = Pack::usual(program);
        if pack.marker().console.is_some() {
            let file = ResultsFile::read(&fs::read_to_string(folder.join("results.json")).unwrap()).unwrap();
            let student =
                Student::marked(file.recordings(&pack, "results.json").unwrap()[0].results(&pack), pack.clone());
            for row in student.pack.rows() {
                assert!(
                    row.has_passed(),
                    "{folder:?} on {:?} printed {:?}: {:?}",
                    row.case.input,
                    row.run.printed,
                    row.mark
                );
            }
        }
    }
}

#[test]
#[ignore = "scripts/test rules runs it"]
fn each_java_project_runs_and_passes_every_case() {
    assert_runs_and_passes(Language::Java);
}

#[test]
#[ignore = "scripts/test rules runs it"]
fn each_python_project_runs_and_passes_every_case() {
    assert_runs_and_passes(Language::Python);
}

#[test]
#[ignore = "scripts/test rules runs it"]
fn each_rust_project_runs_and_passes_every_case() {
    assert_runs_and_passes(Language::Rust);
}
