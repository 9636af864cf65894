"""Finds the program for Chalkbox's assignment among a student's files, and builds it."""

from __future__ import annotations

import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from .processes import KEPT_OF_A_FLOOD, NotCompiled, NotRun, execute

COMPILE_SECONDS = 90
LANGUAGES = {
    ".java": "java",
    ".py": "python",
    ".c": "c",
    ".cpp": "c++",
    ".cc": "c++",
    ".cxx": "c++",
    ".rs": "rust",
}
# Parts of words that show which assignment a file is for.
TOPICS = {
    "rle": "rle|run.?length|encod|compres",
    "matrix": "matri|rotat|clockwise|turn_|grid",
    "nim": r"(?<![a-z])nim|stone|pile",
    "elevator": "elevat|lift|floor|alarm",
}
READS_INPUT = r"System\.in|readln|readLine|\binput\s*\(|stdin|scanf|\bcin\b|getchar"
SPARE_NAME = r"(?i)(?<![a-z])(old|backups?|bak|copy|scratch|tests?)(?![a-z])"
TEST_LIBRARY = r"org\.junit|import (unittest|pytest)|from (unittest|pytest)|gtest"
# A call at the left margin, without which a Python file only defines things.
PYTHON_START = r"(?m)^(?!def |class |from |[\s#@]).*(\(|:\s*$)"
JAVA_TYPE = r"\b(?:class|interface|enum|record)\s+(\w+)"
COMMENT_OR_STRING = r"""(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'"""


@dataclass
class Program:
    start: Path
    # The text of each file that it needs, beginning with `start`.
    sources: dict[Path, str]

    def rank(self, assignment: str) -> tuple[bool, int, int]:
        """The highest is the likeliest to be the student's answer."""
        name = self.start.as_posix()
        own_text = self.sources[self.start]
        is_spare = has(SPARE_NAME, name) or has(TEST_LIBRARY, own_text)
        text = "\n".join(self.sources.values())
        fit = 3 * has(READS_INPUT, text)
        fit += has("driver|main|app", self.start.stem.lower())
        for topic, parts in TOPICS.items():
            is_named = has(parts, self.start.stem.lower())
            if topic == assignment:
                fit += 2 * is_named + 2 * len(set(re.findall(parts, text.lower())))
            else:
                fit -= 3 * is_named
        return not is_spare, fit, -len(self.start.parts)

    def build(self, folder: Path) -> list[str]:
        """Compiles it, and returns the command that runs it."""
        language = LANGUAGES[self.start.suffix]
        if language == "python":
            return [sys.executable, f"./{self.start}"]
        if language == "java":
            return self.build_java(folder)
        compiler, *options = {
            "c": ["gcc", "-std=gnu11", "-w", "-lm"],
            "c++": ["g++", "-std=gnu++17", "-w"],
            "rust": ["rustc", "--edition=2021", "-Awarnings", "--crate-name=program"],
        }[language]
        files = [self.start] if language == "rust" else list(self.sources)
        names = [f"./{path}" for path in files]
        program = str(folder / "program.exe")
        compile_with([compiler, *names, *options, "-o", program], folder)
        return [program]

    def build_java(self, folder: Path) -> list[str]:
        """A file gets its public class's name back, as handing it in often renames it."""
        names = []
        for number, (path, text) in enumerate(self.sources.items()):
            outline = top_level(text)
            public = re.search(rf"\bpublic\s+(?:\w+\s+)*?{JAVA_TYPE}", outline)
            stem = public[1] if public else path.stem
            name = Path(f".java{number}", "Compact" if is_compact(text) else stem)
            (folder / name).parent.mkdir()
            (folder / f"{name}.java").write_text(text, encoding="utf-8")
            names.append(f"{name}.java")
        options = ["-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn"]
        compile_with(["javac", *options, "-d", ".out", *names], folder)
        return ["java", "-cp", ".out", main_class(self.sources[self.start])]


def has(pattern: str, text: str) -> bool:
    return re.search(pattern, text) is not None


def compile_with(command: list[str], folder: Path) -> None:
    if not shutil.which(command[0]):
        raise NotRun(f"{command[0]} is not installed.")
    run = execute(command, folder, "", COMPILE_SECONDS)
    if run.ending != "finished":
        raise NotCompiled(run.printed[:KEPT_OF_A_FLOOD])


def bare(code: str) -> str:
    return re.sub(COMMENT_OR_STRING, " ", code)


def top_level(code: str) -> str:
    """What stands outside all braces."""
    depth = 0
    outside = []
    for part in re.split(r"([{}])", bare(code)):
        depth += {"{": 1, "}": -1}.get(part, 0)
        outside.append(part if depth == 0 else " ")
    return "".join(outside)


def is_compact(java: str) -> bool:
    """Since Java 25, `main` may stand outside any class."""
    return has(r"\bvoid\s+main\s*\(", top_level(java))


def main_class(java: str) -> str:
    if is_compact(java):
        return "Compact"
    before = top_level(re.split(r"\bvoid\s+main\s*\(", bare(java))[0])
    package = re.findall(r"\bpackage\s+([\w.]+)", before)
    return ".".join([*package, *re.findall(JAVA_TYPE, before)[-1:]])


def has_main(text: str) -> bool:
    return has(r"(?<![.\w])main\s*\(", bare(text))


def can_start(path: Path, text: str) -> bool:
    return has(PYTHON_START, text) if path.suffix == ".py" else has_main(text)


def names_given(path: Path, text: str) -> set[str]:
    """The names by which other files may use this one."""
    if path.suffix == ".java":
        return set(re.findall(JAVA_TYPE, top_level(text)))
    if path.suffix in (".py", ".rs"):
        return {path.stem}
    functions = re.findall(r"(\w+)\s*(?:::|\([^()]*\)\s*\})", top_level(text))
    return set() if has_main(text) else set(functions)


def names_used(path: Path, text: str) -> set[str]:
    if path.suffix == ".py":
        text = " ".join(re.findall(r"(?m)^\s*(?:from|import)\s.*", text))
    return set(re.findall(r"\w+", bare(text)))


def program_from(start: Path, texts: dict[Path, str]) -> Program:
    """Takes only the files that `start` needs, and of two alike the nearer one."""
    others = [
        path for path in texts if LANGUAGES[path.suffix] == LANGUAGES[start.suffix]
    ]
    others.sort(
        key=lambda path: (path.parent != start.parent, has(SPARE_NAME, str(path)))
    )
    needed = [start]
    given = names_given(start, texts[start])
    for path in needed:
        used = names_used(path, texts[path])
        for other in others:
            names = names_given(other, texts[other])
            is_included = f'#include "{other.name}"' in texts[path]
            if (names & used) - given and other not in needed and not is_included:
                needed.append(other)
                given |= names
    return Program(start, {path: texts[path] for path in needed})


def find_program(folder: Path, assignment: str) -> Program:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    texts = {
        path.relative_to(folder): path.read_text("utf-8-sig", errors="replace")
        for path in files
        if path.suffix in LANGUAGES
    }
    if not texts:
        names = ", ".join(path.name for path in files[:5]) or "nothing"
        raise NotRun(f"It has no Java, Python, C, C++ or Rust file. It has {names}.")
    starts = [path for path in texts if can_start(path, texts[path])]
    if not starts:
        raise NotRun("None of its files has a main, or anything else, to start from.")
    programs = [program_from(start, texts) for start in starts]
    best = max(programs, key=lambda program: program.rank(assignment))
    # A module that the driver imports has the assignment's words, but starts nothing.
    drivers = [
        program
        for program in programs
        if best.start in program.sources and program.rank(assignment)[0]
    ]
    return max([best, *drivers], key=lambda program: len(program.sources))
