//! Puts programs through a real runner. The tests that use this need Java, Python and a C compiler.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use test_support::{file, project};

use crate::{Pack, RUNNER_FILES, ResultsFile, Student};

pub const PYTHON: [&str; 2] = ["python3", "run.py"];
pub const JAVA: [&str; 2] = ["java", "Run.java"];

pub fn write(folder: &Path, files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>) {
    for (name, text) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

/// A fresh folder with what "Download cases" gives.
pub fn unzipped(pack: &Pack, test: &str) -> PathBuf {
    let folder = project().join("target/tmp/runners").join(test);
    fs::remove_dir_all(&folder).ok();
    write(&folder, pack.to_files());
    write(&folder, [("cases.txt", format!("program={}", pack.name().program.name()))]);
    write(&folder, RUNNER_FILES.map(|name| (name, file(&format!("assets/runner/{name}")))));
    folder
}

pub fn command(folder: &Path, runner: [&str; 2], arguments: &[&str]) -> Command {
    let mut command = Command::new(runner[0]);
    command.arg(runner[1]).args(arguments).current_dir(folder).env("API_TOKEN", "secret");
    command
}

/// The students in a results file, by name.
pub fn marked(pack: &Pack, path: &Path) -> Vec<Student> {
    let file = ResultsFile::read(&fs::read_to_string(path).unwrap()).unwrap();
    let recordings = file.recordings(pack, "results.json").unwrap();
    let mut class = Vec::from_iter(recordings.iter().map(|each| Student::marked(each.results(pack), pack.clone())));
    class.sort_by_key(|student| student.results.label());
    class
}

/// The marked students, and what the runner printed.
pub fn run(pack: &Pack, folder: &Path, runner: [&str; 2], arguments: &[&str]) -> (Vec<Student>, String) {
    let output = command(folder, runner, arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    (marked(pack, &folder.join("results.json")), String::from_utf8(output.stdout).unwrap())
}

/// A student as their row in the class has them.
pub fn row_of(student: &Student) -> String {
    let marks = student.mark_cells().join("/");
    format!(
        "{}: {} {marks} {} {}",
        student.results.label(),
        student.standing(),
        student.note(),
        student.results.how_it_was_run()
    )
}

#[track_caller]
pub fn assert_rows(class: &[Student], starts: &[&str]) {
    let rows = Vec::from_iter(class.iter().map(row_of));
    let is_as_wanted = rows.len() == starts.len() && rows.iter().zip(starts).all(|(row, start)| row.starts_with(start));
    assert!(is_as_wanted, "{rows:#?}");
}
