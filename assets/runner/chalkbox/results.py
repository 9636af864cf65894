"""Writes Chalkbox's results.json, which is whole after every student."""

from __future__ import annotations

import itertools
import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from .cases import Cases
from .processes import Run

END = b"\n]}\n"


@dataclass
class Student:
    name: str
    id: str | None = None
    # Changes with the student's files, so that going on does not keep a stale result.
    fingerprint: str | None = None
    file: str | None = None
    runs: list[Run] = field(default_factory=list)


class Results:
    def __init__(self, cases: Cases, source: str) -> None:
        """Takes the first name that is free, or that an earlier try of this run has."""
        self.head = {
            "kind": "chalkbox-results",
            "version": 2,
            "cases": cases.link,
            "source": source,
        }
        self.is_empty = True
        self.earlier: list[dict[str, Any]] = []
        for number in itertools.count(1):
            self.path = Path(f"results-{number}.json" if number > 1 else "results.json")
            if not self.path.exists() or self.read_earlier_try():
                break

    def read_earlier_try(self) -> bool:
        try:
            earlier = json.loads(self.path.read_bytes())
            if all(earlier[name] == value for name, value in self.head.items()):
                self.earlier = earlier["students"]
                return True
        except (ValueError, KeyError, TypeError):
            pass
        return False

    def begin(self, total: int, keep: set[str]) -> set[str]:
        """Starts the file with the earlier students who have these fingerprints.

        One who was not run is tried again, as a compiler may have been installed.
        """
        kept = [
            student
            for student in self.earlier
            if student["fingerprint"] in keep
            and student["runs"][0]["ending"] not in ("not_started", "not_compiled")
        ]
        head = json.dumps({**self.head, "total": total}).removesuffix("}")
        students = ",\n".join(map(json.dumps, kept))
        draft = self.path.with_suffix(".part")
        draft.write_bytes(f'{head}, "students": [\n{students}'.encode() + END)
        draft.replace(self.path)
        self.is_empty = not kept
        return {student["fingerprint"] for student in kept}

    def add(self, student: Student) -> None:
        """Writes over the closing brackets, so a large class is not written many times."""
        line = ("" if self.is_empty else ",\n") + json.dumps(asdict(student))
        with self.path.open("r+b", buffering=0) as file:
            file.seek(-len(END), os.SEEK_END)
            file.write(line.encode() + END)
        self.is_empty = False
