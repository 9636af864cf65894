//! Compiles and runs a program, as "Download program" gives it.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use answers::{Language, ModelAnswer};

pub struct Built {
    /// A folder of its own, in which it runs.
    pub folder: PathBuf,
    pub command: Vec<String>,
}

pub fn fresh_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("programs").join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// The program in each language. `test` keeps two tests out of each other's folders.
pub fn in_each_language(program: &str, test: &str) -> [Built; 3] {
    Language::ALL.map(|language| {
        let name = language.file_name(program);
        let folder = fresh_folder(&format!("{test}/{name}"));
        let source = test_support::file(&format!("assets/programs/{name}"));
        fs::write(folder.join(&name), ModelAnswer::read(&source).unwrap().listing.text()).unwrap();
        let class = if program == "elevator" { "ElevatorDriver" } else { name.trim_end_matches(".java") };
        // `java Nim.java` would compile it again for every case.
        let (compile, command) = match language {
            Language::Java => (vec!["javac", "-Xlint:all", "-Werror", &name], vec!["java", class]),
            Language::Python => (vec!["python3", "-m", "py_compile", &name], vec!["python3", &name]),
            Language::Rust => {
                (vec!["rustc", "--edition=2021", "--deny", "warnings", &name, "-o", "program"], vec!["./program"])
            }
        };
        run(&folder, &compile, "");
        Built { command: command.into_iter().map(String::from).collect(), folder }
    })
}

impl Built {
    /// What it prints on stdout.
    pub fn run(&self, arguments: &[&str], input: &str) -> String {
        let command: Vec<&str> = self.command.iter().map(String::as_str).chain(arguments.iter().copied()).collect();
        run(&self.folder, &command, input)
    }
}

pub fn run(folder: &Path, command: &[&str], input: &str) -> String {
    let mut child = Command::new(command[0]);
    child.args(&command[1..]).current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = child.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    // A program may stop before it has read everything.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{command:?} on {input:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().replace("\r\n", "\n")
}
