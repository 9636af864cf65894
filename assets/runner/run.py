"""Runs a program on Chalkbox's test cases, and writes results.json.

  python3 run.py -- java Nim.java    one program, by its command
  python3 run.py --class FOLDER      each subfolder or file in FOLDER, as a student

A class may use Java, Python, C, C++ or Rust, and each is run in a copy.
Open results.json with "Results files" on the page that gave you these cases.

This is no sandbox. A program that it runs can do anything that you can.
"""

from __future__ import annotations

import argparse
import contextlib
import ctypes
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
MOST_OUTPUT = 50_000
KEPT_OF_A_FLOOD = 4_000
COMPILE_SECONDS = 90
LANGUAGES = {
    ".java": "java",
    ".py": "python",
    ".c": "c",
    ".cpp": "c++",
    ".cc": "c++",
    ".rs": "rust",
}
OWN_FILES = ("run.py", "Run.java", "LineByLine.java")
LIKELY_NAMES = ("driver", "main", "app")


@dataclass
class Run:
    typed: str
    printed: str
    ending: str


class NotRun(Exception):
    """Why a student's program gave no results: an ending, and a message."""


@contextlib.contextmanager
def family(process: subprocess.Popen[bytes]) -> Iterator[None]:
    """Ends a process on the way out, with all that it has started."""
    if sys.platform == "win32":
        system = ctypes.WinDLL("kernel32")
        job = system.CreateJobObjectW(None, None)
        system.AssignProcessToJobObject(job, int(process._handle))
    try:
        yield
    finally:
        if sys.platform == "win32":
            system.TerminateJobObject(job, 1)
            system.CloseHandle(job)
            process.kill()
        else:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def ending_of(code: int) -> str:
    if code < 0 or code >= 0xC0000000:
        return "killed"
    return "failed" if code else "finished"


def execute(command: list[str], folder: Path, typed: str, seconds: float) -> Run:
    """Files stand in for pipes, as a file can never block."""
    settings = {"PYTHONUTF8": "1", "PYTHONUNBUFFERED": "1", "RUST_BACKTRACE": "0"}
    with tempfile.TemporaryFile() as keys, tempfile.TemporaryFile() as screen:
        keys.write(typed.encode())
        keys.seek(0)
        process = subprocess.Popen(
            command,
            cwd=folder,
            env={**os.environ, **settings},
            stdin=keys,
            stdout=screen,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )

        def is_flooded() -> bool:
            return os.fstat(screen.fileno()).st_size > MOST_OUTPUT

        deadline = time.monotonic() + seconds
        with family(process):
            while process.poll() is None and time.monotonic() < deadline:
                if is_flooded():
                    break
                time.sleep(0.005)
            code = process.poll()
        if is_flooded():
            ending = "flooded"
        else:
            ending = "timed_out" if code is None else ending_of(code)
        screen.seek(0)
        printed = screen.read(KEPT_OF_A_FLOOD if is_flooded() else MOST_OUTPUT)
    return Run(typed, printed.decode(errors="replace"), ending)


class Runner:
    def __init__(self, scratch: Path, seconds: float) -> None:
        self.scratch = scratch
        self.seconds = seconds
        self.cases = [path.read_text() for path in sorted(HERE.glob("[0-9][0-9].in"))]

    def run_cases(self, command: list[str], folder: Path) -> list[Run]:
        if Path(command[0]).stem == "java":
            command = [command[0], *self.java_options(), *command[1:]]
        runs: list[Run] = []
        for typed in self.cases:
            if is_stuck(runs):
                runs.append(Run(typed, "", "skipped"))
            else:
                runs.append(execute(command, folder, typed, self.seconds))
        return runs

    def java_options(self) -> list[str]:
        options = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"]
        agent = self.scratch / "agent.jar"
        if not agent.exists() and shutil.which("javac"):
            source = str(HERE / "LineByLine.java")
            build(["javac", "-d", ".", source], self.scratch)
            with zipfile.ZipFile(agent, "w") as jar:
                jar.writestr("META-INF/MANIFEST.MF", "Premain-Class: LineByLine\n")
                jar.write(self.scratch / "LineByLine.class", "LineByLine.class")
        return [*options, f"-javaagent:{agent}"] if agent.exists() else options

    def run_student(self, work: Path) -> list[Run]:
        copy = Path(tempfile.mkdtemp(dir=self.scratch))
        try:
            if work.is_dir():
                shutil.copytree(work, copy, dirs_exist_ok=True)
            else:
                shutil.copy(work, copy)
            return self.run_cases(prepare(copy), copy)
        except NotRun as reason:
            ending, message = reason.args
            return [Run(typed, message, ending) for typed in self.cases]
        except OSError as error:
            return [Run(typed, str(error), "not_started") for typed in self.cases]
        finally:
            shutil.rmtree(copy, ignore_errors=True)


def is_stuck(runs: list[Run]) -> bool:
    """Whether the first two cases timed out alike, so that the input plays no part."""
    first = runs[:2]
    timed_out = [run for run in first if run.ending == "timed_out"]
    return len(timed_out) == 2 and first[0].printed == first[1].printed


def is_hidden(path: Path) -> bool:
    return any(part.startswith((".", "__MACOSX", "__pycache")) for part in path.parts)


def build(command: list[str], folder: Path) -> None:
    if not shutil.which(command[0]):
        raise NotRun("not_started", f"{command[0]} is not installed.")
    run = execute(command, folder, "", COMPILE_SECONDS)
    if run.ending != "finished":
        raise NotRun("not_compiled", run.printed[:KEPT_OF_A_FLOOD])


def prepare(folder: Path) -> list[str]:
    """Compiles the program in a folder, and returns the command that runs it."""
    sources = {}
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.suffix in LANGUAGES and path.is_file() and not is_hidden(name):
            text = path.read_text(encoding="utf-8-sig", errors="replace")
            if not (path.name in OWN_FILES and "Chalkbox's" in text):
                sources[name] = text
    if not sources:
        raise NotRun("not_started", "It has no Java, Python, C, C++ or Rust file.")
    starts = [path for path in sources if is_start(path, sources)] or list(sources)
    main = min(starts, key=lambda path: (not is_likely(path), len(path.parts)))
    language = LANGUAGES[main.suffix]
    helpers = [path for path in sources if path not in starts]
    files = [main, *(path for path in helpers if LANGUAGES[path.suffix] == language)]

    if language == "python":
        return [sys.executable, f"./{main}"]
    if language == "java":
        return prepare_java(folder, main, sources)
    program = str(folder / "program.exe")
    if language == "rust":
        build(
            ["rustc", "--edition=2021", "-Awarnings", f"./{main}", "-o", program],
            folder,
        )
    else:
        compiler = "gcc" if language == "c" else "g++"
        names = [f"./{path}" for path in files]
        build([compiler, "-w", *names, "-o", program, "-lm"], folder)
    return [program]


def is_start(path: Path, sources: dict[Path, str]) -> bool:
    if path.suffix != ".py":
        return re.search(r"\bmain\s*\(", sources[path]) is not None
    imported = rf"^\s*(from|import)\s+\.?{re.escape(path.stem)}\b"
    return not any(re.search(imported, text, re.MULTILINE) for text in sources.values())


def is_likely(path: Path) -> bool:
    return any(name in path.stem.lower() for name in LIKELY_NAMES)


def prepare_java(folder: Path, main: Path, sources: dict[Path, str]) -> list[str]:
    """A file gets its public class's name back, as handing it in often renames it."""
    names = []
    for number, (path, text) in enumerate(sources.items()):
        if path.suffix == ".java" and path.stem != "module-info":
            public = re.search(
                r"^public\s+(?:\w+\s+)?class\s+(\w+)", text, re.MULTILINE
            )
            name = Path(f".java{number}", f"{public[1] if public else path.stem}.java")
            (folder / name).parent.mkdir()
            (folder / name).write_text(text, encoding="utf-8")
            names.append(str(name))
    build(["javac", "-encoding", "UTF-8", "-nowarn", "-d", ".out", *names], folder)

    before_main = re.split(r"void\s+main\s*\(", sources[main])[0]
    classes = re.findall(r"^(?:\w+ +)*class\s+(\w+)", before_main, re.MULTILINE)
    package = re.findall(r"^\s*package\s+([\w.]+)", before_main, re.MULTILINE)
    return ["java", "-cp", ".out", ".".join([*package, *(classes[-1:] or [main.stem])])]


def summary(runs: list[Run]) -> str:
    endings = [run.ending.replace("_", " ") for run in runs]
    return ", ".join(f"{endings.count(each)} {each}" for each in dict.fromkeys(endings))


def run_class(runner: Runner, folder: Path) -> list[tuple[str, list[Run]]]:
    works = [path for path in sorted(folder.iterdir()) if is_work(path)]
    if not works:
        sys.exit(f"{folder} has no subfolder, and no file of a program.")
    students = []
    for number, work in enumerate(works, 1):
        name = work.name if work.is_dir() else work.stem
        runs = runner.run_student(work)
        print(f"[{number}/{len(works)}] {name}: {summary(runs)}", flush=True)
        students.append((name, runs))
    return students


def is_work(path: Path) -> bool:
    """The folder of a class may also hold these cases and their runners."""
    if is_hidden(Path(path.name)) or path == HERE:
        return False
    if path.parent == HERE and path.name in OWN_FILES:
        return False
    return path.is_dir() or path.suffix in LANGUAGES or path.suffix == ".zip"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--class", dest="folder", type=Path, help="a folder of students"
    )
    parser.add_argument(
        "--name", default=Path.cwd().name, help="your name, for a teacher"
    )
    parser.add_argument(
        "--seconds", type=float, default=10, help="the time limit of a case (10)"
    )
    parser.add_argument("command", nargs="*", help="what runs your program, after --")
    options = parser.parse_args()
    if bool(options.command) == bool(options.folder):
        parser.error("give either a command after --, or --class FOLDER")
    # A student's name may have letters that the console lacks.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))

    cases = (HERE / "cases.txt").read_text().strip()
    with tempfile.TemporaryDirectory() as scratch:
        runner = Runner(Path(scratch), options.seconds)
        if options.folder:
            students = run_class(runner, options.folder.resolve())
        else:
            runs = runner.run_cases(options.command, Path.cwd())
            print(summary(runs))
            students = [(options.name, runs)]
    results = {
        "kind": "chalkbox-results",
        "version": 1,
        "cases": cases,
        "students": [
            {"name": name, "runs": [asdict(run) for run in runs]}
            for name, runs in students
        ],
    }
    Path("results.json").write_text(json.dumps(results, indent=1))
    print('Wrote results.json. Open it with "Results files" to see the verdicts.')


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        sys.exit(f"{error.filename or 'The command'}: {error.strerror}")
    except NotRun as reason:
        sys.exit(reason.args[1])
    except KeyboardInterrupt:
        sys.exit("Stopped.")
