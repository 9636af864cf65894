"""Runs a program on Chalkbox's test cases, and writes results.json.

  python3 run.py                     the program in this folder
  python3 run.py -- java Nim.java    one program, by its command
  python3 run.py --class FOLDER      a class, from a folder or a course site's zip

A program may be in Java, Python, C, C++ or Rust. On Windows, type py for python3.
Open results.json with "Results files" on the page that gave you these cases.

This is no sandbox. A program that it runs can do anything that you can.
"""

from __future__ import annotations

import argparse
import collections
import contextlib
import os
import shutil
import signal
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

# So that no __pycache__ is left among the student's files.
sys.dont_write_bytecode = True

from chalkbox import processes, submissions
from chalkbox.cases import HERE, Cases
from chalkbox.processes import NotRun
from chalkbox.programs import find_program
from chalkbox.results import Results, Student
from chalkbox.submissions import Submission


def run_submission(submission: Submission, cases: Cases, scratch: Path) -> Student:
    """Runs it in a copy, so that the student's own files stay as they are."""
    student = Student(submission.name, submission.id, submission.fingerprint())
    copy = Path(tempfile.mkdtemp(dir=scratch))
    try:
        submission.copy_to(copy)
        program = find_program(copy, cases.program)
        student.file = program.start.as_posix()
        student.runs = cases.run(program.build(copy), copy)
    except NotRun as reason:
        student.runs = cases.not_run(reason)
    except OSError as error:
        student.runs = cases.not_run(NotRun(str(error)))
    finally:
        shutil.rmtree(copy, ignore_errors=True)
    return student


def summary(student: Student) -> str:
    first = student.runs[0]
    if first.ending == "not_started":
        return f"not run. {first.printed}"
    if first.ending == "not_compiled":
        return f"not run. {student.file} does not compile."
    # A right program fails when it is typed to in another dialogue, so that says nothing.
    odd = (run for run in student.runs if run.ending not in ("finished", "failed"))
    endings = collections.Counter(run.ending.replace("_", " ") for run in odd)
    counts = ", ".join(f"{count} {ending}" for ending, count in endings.items())
    return f"ran {student.file}: {counts}" if counts else f"ran {student.file}"


def run_class(handed_in: Path, cases: Cases, scratch: Path) -> Results:
    everyone = submissions.of_class(handed_in, scratch)
    results = Results(cases, f"--class {handed_in.name} --seconds {cases.seconds:g}")
    done = results.begin(len(everyone), keep={each.fingerprint() for each in everyone})
    if done:
        print(f"{results.path} already has {len(done)} of them, unchanged.")
    waiting = [each for each in everyone if each.fingerprint() not in done]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = (pool.submit(run_submission, each, cases, scratch) for each in waiting)
        try:
            for number, job in enumerate(as_completed(jobs), len(done) + 1):
                student = job.result()
                results.add(student)
                progress = f"[{number}/{len(everyone)}] {student.name}"
                print(f"{progress}: {summary(student)}", flush=True)
        except KeyboardInterrupt:
            sys.exit(
                f"Stopped. {results.path} has those so far. Run it again to go on."
            )
        finally:
            processes.STOPPING.set()
            pool.shutdown(cancel_futures=True)
    return results


def run_one(name: str, command: list[str], cases: Cases, scratch: Path) -> Results:
    if command:
        student = Student(name, file=" ".join(command))
        student.runs = cases.run(command, Path.cwd())
    else:
        work = Submission(name, files=[(Path.cwd(), "")])
        student = run_submission(work, cases, scratch)
    print(summary(student))
    results = Results(cases, " ".join([name, "--", *command]))
    results.begin(1, keep=set())
    results.add(student)
    return results


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--class", dest="handed_in", type=Path, help="a folder or a zip of students"
    )
    parser.add_argument(
        "--name", default=Path.cwd().name, help="your name, for a teacher"
    )
    parser.add_argument(
        "--seconds", type=float, default=10, help="the time limit of a case (10)"
    )
    parser.add_argument("command", nargs="*", help="what runs your program, after --")
    options = parser.parse_args()
    if options.command and options.handed_in:
        parser.error("give either a command after --, or --class FOLDER")
    return options


def main() -> None:
    options = read_options()
    # A student's name may have letters that the console lacks.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    # Closing the terminal, or being told to end, is taken as Ctrl-C.
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        with contextlib.suppress(AttributeError):
            signal.signal(getattr(signal, name), signal.default_int_handler)

    scratch = Path(tempfile.mkdtemp(prefix="chalkbox"))
    try:
        cases = Cases(HERE, options.seconds, scratch)
        if options.handed_in:
            results = run_class(options.handed_in.resolve(), cases, scratch)
        else:
            results = run_one(options.name, options.command, cases, scratch)
    finally:
        # Windows may still hold a file of a program that has just ended.
        shutil.rmtree(scratch, ignore_errors=True)
    print(f'Wrote {results.path}. Open it with "Results files" to see the verdicts.')


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        sys.exit(f"{error.filename or 'The command'}: {error.strerror}")
    except NotRun as reason:
        sys.exit(str(reason))
    except KeyboardInterrupt:
        sys.exit("Stopped.")
