"""Runs one command for Chalkbox's runner, within limits, and ends all that it starts."""

from __future__ import annotations

import contextlib
import ctypes
import os
import signal
import struct
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

MOST_OUTPUT = 50_000
KEPT_OF_A_FLOOD = 4_000
# Once this is set, every command that is running is ended.
STOPPING = threading.Event()

# What it takes to find and start a language. Other variables may hold secrets.
NEEDED = """PATH PATHEXT SYSTEMROOT WINDIR COMSPEC TEMP TMP TMPDIR HOME USERPROFILE
    APPDATA LOCALAPPDATA LANG LC_ALL LD_LIBRARY_PATH JAVA_HOME CLASSPATH VIRTUAL_ENV
    PYENV_VERSION RUSTUP_HOME RUSTUP_TOOLCHAIN SDKROOT"""
ENVIRONMENT = {
    **{name: os.environ[name] for name in NEEDED.split() if name in os.environ},
    "PYTHONUTF8": "1",
    "PYTHONUNBUFFERED": "1",
    "TERM": "dumb",
}


@dataclass
class Run:
    typed: str
    printed: str
    ending: str


class NotRun(Exception):
    """Why a student's program gave no results."""

    ending = "not_started"


class NotCompiled(NotRun):
    ending = "not_compiled"


if sys.platform == "win32":

    @contextlib.contextmanager
    def family(process: subprocess.Popen[bytes]) -> Iterator[None]:
        """Windows ends a job's processes when its handle closes, even if we are killed."""
        system = ctypes.WinDLL("kernel32")
        system.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(system.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with only KILL_ON_JOB_CLOSE set.
        size = 144 if struct.calcsize("P") == 8 else 112
        limits = struct.pack("qqI", 0, 0, 0x2000).ljust(size, b"\0")
        system.SetInformationJobObject(job, 9, limits, size)
        system.AssignProcessToJobObject(job, ctypes.c_void_p(vars(process)["_handle"]))
        try:
            yield
        finally:
            system.CloseHandle(job)
            process.kill()
            process.wait()

else:

    @contextlib.contextmanager
    def family(process: subprocess.Popen[bytes]) -> Iterator[None]:
        """Ends a process on the way out, with all that it has started."""
        try:
            yield
        finally:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def ending_of(code: int | None) -> str:
    if code is None:
        return "timed_out"
    if code < 0 or code >= 0xC0000000:
        return "killed"
    return "failed" if code else "finished"


def execute(command: list[str], folder: Path, typed: str, seconds: float) -> Run:
    """Files stand in for pipes, as a file can never block."""
    with tempfile.TemporaryFile() as keys, tempfile.TemporaryFile() as screen:
        keys.write(typed.encode())
        keys.seek(0)
        process = subprocess.Popen(
            command,
            cwd=folder,
            env=ENVIRONMENT,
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
                if STOPPING.wait(0.003):
                    raise NotRun("It was stopped.")
            code = process.poll()
        ending = "flooded" if is_flooded() else ending_of(code)
        screen.seek(0)
        printed = screen.read(KEPT_OF_A_FLOOD if is_flooded() else MOST_OUTPUT)
    return Run(typed, printed.decode(errors="replace"), ending)
