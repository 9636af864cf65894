//! The runners, on programs that misbehave and on what course sites give.

use std::{fs, path::Path, process::Command};

use site::Program;
use test_support::file;

use super::class_run::{JAVA, PYTHON, assert_rows, command, marked, run, unzipped, write};
use crate::Pack;

const RIGHT: &str = "import itertools\nt = input()\ne = ''.join(f'{c}{len(list(g))}' for c, g in itertools.groupby(t))\n\
    print(e, f'{100 - 100 * len(e) / len(t)}%')\nopen('left.txt', 'w')\n";
const FULL_MARKS: &str = "9 of 9 50/50/100";

/// Packs files, whatever their names, with Python's own library.
fn zip(path: &Path, files: &[(&str, &[u8])]) -> Vec<u8> {
    let parts = path.with_extension("parts");
    write(&parts, files.iter().enumerate().map(|(index, (_, bytes))| (index.to_string(), bytes)));
    let script = "import sys, zipfile\nwith zipfile.ZipFile(sys.argv[1], 'w', zipfile.ZIP_DEFLATED) as z:\n \
        for i, name in enumerate(sys.argv[2:]): z.writestr(name, open(str(i), 'rb').read())";
    let names = files.iter().map(|(name, _)| name);
    assert!(
        Command::new("python3")
            .args(["-c", script])
            .arg(path)
            .args(names)
            .current_dir(parts)
            .status()
            .unwrap()
            .success()
    );
    fs::read(path).unwrap()
}

#[test]
#[ignore = "scripts/test rules runs it"]
fn it_goes_on_past_any_student_and_leaves_their_work_alone() {
    let pack = Pack::usual(Program::Rle);
    let folder = unzipped(&pack, "misbehaving");
    let files = [
        ("a broken.c", "int main( {"),
        ("b flood.py", "while True: print('y' * 999)"),
        ("c stuck.py", "import time\ntime.sleep(600)"),
        ("d segfault.c", "int main() { return *(volatile int *)0; }"),
        ("e essay/notes.pdf", ""),
        ("f right/src/rle.py", RIGHT),
    ];
    write(&folder.join("class"), files);
    let (class, progress) = run(&pack, &folder, PYTHON, &["--seconds", "2", "--class", "class"]);
    assert_rows(
        &class,
        &[
            "a broken: Not run // It does not compile",
            "b flood: Not run // It prints the same",
            "c stuck: Not run // It never ends",
            "d segfault: Not run // It crashed",
            "e essay: Not run // It has no Java, Python, C, C++ or Rust file. It has notes.pdf.",
            "f right: 9 of 9 50/50/100  Ran src/rle.py.",
        ],
    );
    assert!(progress.contains("c stuck: ran c stuck.py: 4 timed out, 6 skipped"), "{progress}");
    assert!(!folder.join("class/f right/left.txt").exists());
}

#[test]
#[ignore = "scripts/test rules runs it"]
fn it_finds_the_assignment_among_other_files() {
    let pack = Pack::usual(Program::Rle);
    let folder = unzipped(&pack, "clutter");
    let java = file("assets/programs/Rle.java");
    let nim = file("assets/programs/nim.py");
    let notebook = serde_json::json!({"cells": [{"cell_type": "code", "source": ["%time\n", RIGHT]}]}).to_string();
    let files = [
        ("a/rle.py", RIGHT),
        ("a/test_rle.py", "import rle\nassert rle.e"),
        ("a/old_rle.py", "print(input(), 'encoded, compressed')"),
        ("a/nim.py", &nim),
        ("a/main.py", "print('Hi, PyCharm')"),
        ("a/env/pyvenv.cfg", ""),
        ("a/env/lib/rle.py", "print(input(), 'encoded, compressed')"),
        ("b/Rle-1.java", &java),
        ("b/RleTest.java", "import org.junit.Test;\npublic class RleTest { Rle rle; }"),
        ("b/backup/Rle.java", "public class Rle { public static void main(String[] a) { broken } }"),
        ("b/Scratch.java", "class Scratch { public static void main(String[] a) { broken } }"),
        ("c.PY", RIGHT),
        ("d.py.txt", RIGHT),
        ("e.ipynb", &notebook),
        ("f/encoder.py", &format!("def run():\n {}", RIGHT.replace('\n', "\n "))),
        ("f/start.py", "import encoder\nencoder.run()"),
    ];
    write(&folder.join("class"), files);
    let (class, _) = run(&pack, &folder, PYTHON, &["--class", "class"]);
    let ran = [("a", "rle.py"), ("b", "Rle-1.java"), ("c", "c.py"), ("d", "d.py"), ("e", "e.py"), ("f", "start.py")];
    let rows = ran.map(|(name, file)| format!("{name}: {FULL_MARKS}  Ran {file}."));
    assert_rows(&class, &rows.each_ref().map(String::as_str));
}

#[test]
#[ignore = "scripts/test rules runs it"]
fn it_sorts_each_course_sites_zip_by_student_and_refuses_a_bad_one_by_name() {
    let pack = Pack::usual(Program::Rle);
    let folder = unzipped(&pack, "downloads");
    let right = RIGHT.as_bytes();
    let own_zip = zip(&folder.join("own.zip"), &[("hw\\rle.py", right), ("__MACOSX/hw/._rle.py", b"")]);
    let escaping = zip(&folder.join("escaping.zip"), &[("../../rle.py", right)]);
    let huge = zip(&folder.join("huge.zip"), &[("rle.py", &vec![b' '; 101 << 20])]);
    zip(
        &folder.join("all.zip"),
        &[
            ("Ana Li_510001_assignsubmission_file_/hw.zip", &own_zip),
            ("Ana Li_510001_assignsubmission_onlinetext_/onlinetext.html", b"<p>Hi</p>"),
            ("Ana Li_510002_assignsubmission_file/out.zip", &escaping),
            ("HW 8_b_ng_attempt_2026-10-17-09-00-00_rle.py", b"print()"),
            ("HW 8_b_ng_attempt_2026-10-18-21-04-11.txt", "Name: Bé Ng (b_ng)\r\nAssignment: HW 8".as_bytes()),
            ("HW 8_b_ng_attempt_2026-10-18-21-04-11_encode.py", right),
            ("coxcy_LATE_1004_90005_helper-1.py", right),
            ("coxcy_LATE_1004_90006_main-2.py", b"import helper\nprint()"),
            ("daydi_1005_90007_big.zip", &huge),
        ],
    );
    let (class, _) = run(&pack, &folder, PYTHON, &["--class", "all.zip"]);
    assert_rows(
        &class,
        &[
            "Ana Li (510001): 9 of 9",
            "Ana Li (510002): Not run // out.zip is refused: ../../rle.py leaves its folder.",
            "Bé Ng (b_ng): 9 of 9",
            "coxcy (1004): 9 of 9 50/50/100  Ran main.py.",
            "daydi (1005): Not run // big.zip is refused: it unpacks past 100 MiB",
        ],
    );
}

#[test]
#[ignore = "scripts/test rules runs it"]
#[cfg(target_os = "linux")]
fn a_class_goes_on_after_its_terminal_is_closed_and_no_other_run_overwrites_it() {
    use std::{io::BufRead, process::Stdio};

    let pack = Pack::usual(Program::Rle);
    let folder = unzipped(&pack, "interrupted");
    let id_file = folder.join("id");
    let stuck = format!("import os, time\nopen({id_file:?}, 'w').write(str(os.getpid()))\ntime.sleep(600)");
    write(&folder.join("class"), [("a.py", RIGHT), ("b.py", &stuck)]);
    let arguments = ["--seconds", "600", "--class", "class"];
    let mut runner = command(&folder, PYTHON, &arguments).stdout(Stdio::piped()).spawn().unwrap();
    std::io::BufReader::new(runner.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    while fs::read(&id_file).unwrap_or_default().is_empty() {
        std::thread::yield_now();
    }
    Command::new("sh").args(["-c", &format!("kill -HUP {}", runner.id())]).status().unwrap();
    runner.wait().unwrap();
    assert!(!Path::new("/proc").join(fs::read_to_string(id_file).unwrap()).exists());
    assert_rows(&marked(&pack, &folder.join("results.json")), &["a: 9 of 9"]);

    write(&folder.join("class"), [("b.py", RIGHT)]);
    let (_, progress) = run(&pack, &folder, PYTHON, &arguments);
    assert!(progress.contains("already has 1") && !progress.contains("] a:"), "{progress}");
    for runner in [PYTHON, JAVA] {
        let (class, progress) = run(&pack, &folder, runner, &["--", "python3", "class/a.py"]);
        assert!(class.len() == 2 && progress.contains("Wrote results-2.json"), "{progress}");
    }
}

#[test]
#[ignore = "scripts/test rules runs it"]
#[cfg(target_os = "linux")]
fn each_runner_keeps_secrets_from_a_program_and_ends_what_it_has_started() {
    let pack = Pack::usual(Program::Rle);
    for runner in [PYTHON, JAVA] {
        let folder = unzipped(&pack, &format!("{}-child", runner[0]));
        let (class, _) =
            run(&pack, &folder, runner, &["--name", "Ana", "--", "sh", "-c", "sleep 600 & echo $!$API_TOKEN"]);
        assert_eq!(class[0].results.name, "Ana");
        for row in class[0].pack.rows() {
            let id: u32 = row.run.printed.trim().parse().unwrap();
            let command = fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default();
            assert!(command.is_empty(), "{runner:?} left {id} running");
        }
    }
}

#[test]
#[ignore = "scripts/test rules runs it"]
fn the_java_runner_answers_a_class_with_the_command_to_use() {
    let folder = unzipped(&Pack::usual(Program::Rle), "java-class");
    let output = command(&folder, JAVA, &["--class", "week 8"]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("run.py --class \"week 8\""));
}
