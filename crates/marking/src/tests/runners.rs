//! The two runners, on programs that misbehave. Like `students`, these need Java, Python and a C compiler.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use site::Program;
use test_support::project;

use crate::{Pack, ResultsFile, Student};

pub const PYTHON: [&str; 2] = ["python3", "run.py"];
pub const JAVA: [&str; 2] = ["java", "Run.java"];

/// A fresh folder with what "Download cases" gives.
pub fn unzipped(pack: &Pack, test: &str) -> PathBuf {
    let folder = project().join("target/tmp/runners").join(test);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    for (name, text) in pack.to_files() {
        fs::write(folder.join(name), text).unwrap();
    }
    fs::write(folder.join("cases.txt"), format!("program={}", pack.name().program.name())).unwrap();
    for file in fs::read_dir(project().join("assets/runner")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.join(file.file_name())).unwrap();
    }
    folder
}

/// The marked students, and what the runner printed.
pub fn run(pack: &Pack, folder: &Path, runner: [&str; 2], arguments: &[&str]) -> (Vec<Student>, String) {
    let output = Command::new(runner[0]).arg(runner[1]).args(arguments).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let file = ResultsFile::read(&fs::read_to_string(folder.join("results.json")).unwrap()).unwrap();
    let results = file.results(pack, "results.json").unwrap();
    let class = results.iter().map(|results| Student::marked(results, pack.clone())).collect();
    (class, String::from_utf8(output.stdout).unwrap())
}

#[test]
#[ignore = "scripts/test rules runs it"]
fn each_runner_goes_on_past_any_student_and_leaves_their_work_alone() {
    let pack = Pack::usual(Program::Rle);
    let right = "import itertools\nt = input()\ne = ''.join(f'{c}{len(list(g))}' for c, g in itertools.groupby(t))\n\
        print(e, f'{100 - 100 * len(e) / len(t)}%')\nopen('left.txt', 'w')\n";
    let files = [
        ("a broken.c", "int main( {"),
        ("b flood.py", "while True: print('y' * 999)"),
        ("c stuck.py", "import time\ntime.sleep(600)"),
        ("d segfault.c", "int main() { return *(volatile int *)0; }"),
        ("e empty/notes.txt", ""),
        (
            "f_123_renamed.java",
            "\u{feff}public class Rle { public static void main(String[] a) { int x = 1 / a.length; } }",
        ),
        ("g right/src/rle.py", right),
    ];
    for runner in [PYTHON, JAVA] {
        let folder = unzipped(&pack, runner[0]);
        for (name, text) in files {
            let path = folder.join("class").join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let (class, progress) = run(&pack, &folder, runner, &["--seconds", "3", "--class", "class"]);
        let faults: Vec<&str> = class.iter().map(|student| student.fault().unwrap_or_default()).collect();
        assert_eq!(
            faults,
            ["It does not compile", "It never ends", "It never ends", "It crashed", "", "It crashed", ""]
        );
        assert_eq!(class[4].to_settle(), 10);
        assert!(class[6].pack.rows().iter().all(|row| row.has_passed()));
        assert!(progress.contains("[3/7] c stuck: 2 timed out, 8 skipped"), "{progress}");
        assert!(!folder.join("class/g right/left.txt").exists());
    }
}

#[test]
#[ignore = "scripts/test rules runs it"]
#[cfg(target_os = "linux")]
fn each_runner_ends_what_a_program_has_started() {
    let pack = Pack::usual(Program::Rle);
    for runner in [PYTHON, JAVA] {
        let folder = unzipped(&pack, &format!("{}-child", runner[0]));
        let (class, _) = run(&pack, &folder, runner, &["--name", "Ana", "--", "sh", "-c", "sleep 600 & echo $!"]);
        assert_eq!(class[0].name, "Ana");
        for row in class[0].pack.rows() {
            let id: u32 = row.run.printed.trim().parse().unwrap();
            let command = fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default();
            assert!(command.is_empty(), "{runner:?} left {id} running");
        }
    }
}
