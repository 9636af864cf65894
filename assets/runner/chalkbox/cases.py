"""Types Chalkbox's cases into a program, in each dialogue that it may follow."""

from __future__ import annotations

import shutil
import threading
import zipfile
from pathlib import Path
from urllib.parse import parse_qs

from .processes import NotRun, Run, execute
from .programs import compile_with

HERE = Path(__file__).resolve().parent.parent
# If a dialogue's first cases all time out, its others are skipped.
TIME_OUTS_TO_GIVE_UP = 4
JAVA_OPTIONS = [
    "-Dfile.encoding=UTF-8",
    "-Dstdin.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Djdk.console=java.base",
    # These two make it start sooner.
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
]


class Cases:
    def __init__(self, folder: Path, seconds: float, scratch: Path) -> None:
        self.seconds = seconds
        self.link = (folder / "cases.txt").read_text().strip()
        self.program = parse_qs(self.link).get("program", [""])[0]
        self.dialogues = [
            [path.read_text() for path in sorted(dialogue.glob("[0-9][0-9].in"))]
            for dialogue in [folder, *sorted(folder.glob("chalkbox/dialogues/*"))]
        ]
        if not self.dialogues[0]:
            raise NotRun(f"{folder} has no cases. Unzip the whole download there.")
        self.agent = scratch / "agent.jar"
        self.agent_lock = threading.Lock()

    def run(self, command: list[str], folder: Path) -> list[Run]:
        if Path(command[0]).stem == "java":
            command = [command[0], *self.java_options(), *command[1:]]
        # Dialogues share most of their inputs, and each is run once.
        runs: dict[str, Run] = {}
        for inputs in self.dialogues:
            for number, typed in enumerate(inputs):
                endings = {runs[earlier].ending for earlier in inputs[:number]}
                if typed in runs:
                    continue
                if number >= TIME_OUTS_TO_GIVE_UP and endings <= {
                    "timed_out",
                    "skipped",
                }:
                    runs[typed] = Run(typed, "", "skipped")
                else:
                    runs[typed] = execute(command, folder, typed, self.seconds)
        return list(runs.values())

    def not_run(self, reason: NotRun) -> list[Run]:
        return [Run(typed, str(reason), reason.ending) for typed in self.dialogues[0]]

    def java_options(self) -> list[str]:
        if not shutil.which("javac"):
            return JAVA_OPTIONS
        with self.agent_lock:
            if not self.agent.exists():
                self.build_agent()
        return [*JAVA_OPTIONS, f"-javaagent:{self.agent}"]

    def build_agent(self) -> None:
        """It is built for Java 8, as `java` may be older than `javac`."""
        folder = self.agent.parent
        source = str(HERE / "LineByLine.java")
        compile_with(["javac", "--release", "8", "-d", ".", source], folder)
        with zipfile.ZipFile(self.agent, "w") as jar:
            jar.writestr("META-INF/MANIFEST.MF", "Premain-Class: LineByLine\n")
            jar.write(folder / "LineByLine.class", "LineByLine.class")
