"""Sorts a class's files by student for Chalkbox's runner, and unpacks their zips."""

from __future__ import annotations

import hashlib
import json
import os
import re
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from .cases import HERE
from .processes import NotRun

MEBIBYTE = 1 << 20
MOST_OF_A_CLASS = 2048 * MEBIBYTE
MOST_OF_A_STUDENT = 100 * MEBIBYTE
MOST_FILES_OF_A_STUDENT = 2_000
MOST_NESTED_ZIPS = 3

# How Moodle, Blackboard and Canvas name what a student hands in.
LAYOUTS = (
    r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)",
    r".+?_(?P<name>(?P<id>[^_]+))_attempt_(?P<time>[\d-]{19})(?:\.txt|_(?P<file>.+))",
    r"(?P<name>.+?)_(?:LATE_|late_)?(?P<id>\d+)_(?:\d+_(?P<upload>.+)|(text|link)\.html)",
)
# The first line of Blackboard's receipt, such as "Name: Ana Li (ali)".
RECEIPT = r"[^:\n]+: *(.+?) \((.+)\)\s"
CLUTTER = r"\..*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini"
TOOL_FOLDERS = r"venv|site-packages|node_modules|target|cmake-build-.*|CMakeFiles"
OWN_FILES = r"run\.py|Run\.java|LineByLine\.java|chalkbox|cases\.txt|\d\d\.(in|out)"
RESULTS = r"results(-\d+)?\.(json|part)"


@dataclass
class Submission:
    name: str
    id: str | None = None
    # Each file or folder, and the name that the student gave it.
    files: list[tuple[Path, str]] = field(default_factory=list)
    # When it was handed in, where a download has every attempt.
    time: str = ""

    def walk(self) -> Iterator[tuple[Path, Path]]:
        for path, name in self.files:
            if path.is_dir():
                yield from ((file, file.relative_to(path)) for file in work_in(path))
            else:
                yield path, Path(name)

    def fingerprint(self) -> str:
        digest = hashlib.sha256(ascii((self.name, self.id)).encode())
        for path, name in self.walk():
            if os.access(path, os.R_OK):
                with path.open("rb") as file:
                    digest.update(os.fsencode(name) + file.read(MOST_OF_A_STUDENT))
        return digest.hexdigest()[:16]

    def copy_to(self, folder: Path) -> None:
        for path, name in self.walk():
            copy_file(path, folder / name)
        for _ in range(MOST_NESTED_ZIPS):
            room = MOST_OF_A_STUDENT
            for archive in sorted(folder.rglob("*.zip")):
                with tempfile.TemporaryDirectory(dir=folder.parent) as unpacked:
                    room -= unzip(
                        archive, Path(unpacked), room, MOST_FILES_OF_A_STUDENT
                    )
                    archive.unlink()
                    for file in work_in(Path(unpacked)):
                        name = archive.with_suffix("") / file.relative_to(unpacked)
                        copy_file(file, name)


def is_left_out(name: str) -> bool:
    return re.fullmatch(f"{CLUTTER}|{TOOL_FOLDERS}", name) is not None


def work_in(folder: Path) -> Iterator[Path]:
    """A student's own files, without those of their tools or of this runner."""
    if (folder / "pyvenv.cfg").exists():
        return
    has_runner = (folder / "LineByLine.java").exists()
    for path in sorted(folder.iterdir()):
        is_own = has_runner and re.fullmatch(f"{OWN_FILES}|{RESULTS}", path.name)
        if not (is_own or is_left_out(path.name) or path.is_symlink()):
            yield from work_in(path) if path.is_dir() else [path]


def copy_file(source: Path, target: Path) -> None:
    """`RLE.PY`, `rle.py.txt` and a notebook each become a file that can be run."""
    name = re.sub(r"(?i)(\.(?:py|java|c|cpp|rs))\.txt$", r"\1", target.name)
    target = target.with_name(name).with_suffix(Path(name).suffix.lower())
    target.parent.mkdir(parents=True, exist_ok=True)
    if target.suffix == ".ipynb":
        target.with_suffix(".py").write_text(code_of(source), encoding="utf-8")
    else:
        shutil.copyfile(source, target)


def code_of(notebook: Path) -> str:
    try:
        cells = json.loads(notebook.read_bytes())["cells"]
        code = [
            "".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"
        ]
    except (ValueError, KeyError, TypeError):
        raise NotRun(f"{notebook.name} is not a notebook that can be read.") from None
    # A line that starts with % or ! is for Jupyter, and is not Python.
    return re.sub(r"(?m)^[%!].*", "", "\n".join(code))


def unzip(archive: Path, folder: Path, most_bytes: int, most_files: int) -> int:
    """Checks the whole zip before it unpacks any of it. Returns the bytes unpacked."""
    try:
        with zipfile.ZipFile(archive) as opened:
            wanted = []
            for entry in opened.infolist():
                entry.filename = entry.filename.replace("\\", "/")
                path = PurePosixPath(entry.filename)
                if re.match("/|[A-Za-z]:/", entry.filename) or ".." in path.parts:
                    raise NotRun(
                        f"{archive.name} is refused: {path} leaves its folder."
                    )
                if not any(map(is_left_out, path.parts)):
                    wanted.append(entry)
            size = sum(entry.file_size for entry in wanted)
            if size > most_bytes or len(wanted) > most_files:
                limit = f"{most_bytes // MEBIBYTE:,} MiB or {most_files:,} files"
                raise NotRun(f"{archive.name} is refused: it unpacks past {limit}.")
            opened.extractall(folder, wanted)
            return size
    # The last is for a password, or a way of packing that Python lacks.
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        ValueError,
        RuntimeError,
    ) as error:
        raise NotRun(f"{archive.name} could not be unzipped: {error}.") from None


def layout_of(name: str) -> dict[str, str]:
    matches = (re.fullmatch(layout, name) for layout in LAYOUTS)
    return next((match.groupdict("") for match in matches if match), {})


def entries_of(folder: Path) -> list[Path]:
    """The folder of a class may also hold these cases and their runners."""
    left_out = f"{CLUTTER}|{RESULTS}" + (f"|{OWN_FILES}" if folder == HERE else "")
    paths = sorted(path for path in folder.iterdir() if path != HERE)
    return [path for path in paths if not re.fullmatch(left_out, path.name)]


def entries_of_zip(archive: Path, scratch: Path) -> list[Path]:
    folder = Path(tempfile.mkdtemp(dir=scratch))
    unzip(archive, folder, MOST_OF_A_CLASS, 100 * MOST_FILES_OF_A_STUDENT)
    entries = entries_of(folder)
    # Zipping a class's folder by hand puts that folder in the zip.
    if len(entries) == 1 and entries[0].is_dir() and not layout_of(entries[0].name):
        return entries_of(entries[0])
    return entries


def of_class(handed_in: Path, scratch: Path) -> list[Submission]:
    is_folder = handed_in.is_dir()
    entries = entries_of(handed_in) if is_folder else entries_of_zip(handed_in, scratch)
    students: dict[str, Submission] = {}
    for path in entries:
        parts = layout_of(path.name)
        stem = path.name if path.is_dir() else Path(path.name.removesuffix(".txt")).stem
        found = Submission(parts.get("name", stem), parts.get("id"))
        # Blackboard's ID is read in full only from the receipt, so all before it counts.
        key = path.name.rpartition("_attempt_")[0] if "time" in parts else found.id
        student = students.setdefault(key or found.name, found)
        if parts.get("time", "") > student.time:
            student.time = parts["time"]
            student.files.clear()
        if "time" in parts and not parts["file"]:
            receipt = re.match(RECEIPT, path.read_text("utf-8-sig", errors="replace"))
            if receipt:
                student.name, student.id = receipt.groups()
        else:
            # Canvas adds -1, -2 and so on to a name that is handed in again.
            upload = re.sub(r"-\d+(\.\w+)$", r"\1", parts.get("upload", ""))
            student.files.append((path, upload or parts.get("file") or path.name))
    if not students:
        raise NotRun(f"{handed_in} has no students in it.")
    return list(students.values())
