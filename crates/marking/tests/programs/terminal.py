"""Runs a command in a terminal, types each line of stdin at a prompt, and prints what the screen shows."""

import os
import pty
import sys


def main() -> None:
    child, terminal = pty.fork()
    if child == 0:
        os.execvp(sys.argv[1], sys.argv[1:])
    for line in sys.stdin:
        shown = b""
        while not shown.endswith((b": ", b"? ")):
            shown += os.read(terminal, 1024)
        sys.stdout.write(shown.decode())
        os.write(terminal, line.encode())
    os.waitpid(child, 0)


main()
