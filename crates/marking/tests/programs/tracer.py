"""Runs a model answer, and prints as JSON each step that its marked lines take, with the variables after it.

Its arguments are the program, the numbers that random.randint is to give, and the program's own arguments.
"""

import contextlib
import inspect
import io
import json
import random
import re
import runpy
import sys

path, rolls, *arguments = sys.argv[1:]
steps = []
# The mark of the line that each frame is in the middle of.
unfinished = {}


def read_marks():
    marks = {}
    with open(path) as source:
        for number, line in enumerate(source, 1):
            if found := re.search(r"# step: (.*)", line):
                is_alone = line.strip().startswith("#")
                marks[number + is_alone] = found[1].split()
    return marks


def shown(value):
    if isinstance(value, list) and value and isinstance(value[0], list):
        return " / ".join(" ".join(map(str, row)) for row in value)
    return "".join(map(str, value)) if isinstance(value, list) else str(value)


def variables(frame):
    """Those of the frame and its callers, with the fields of their objects. The nearest of a name wins."""
    if frame.f_code.co_name == "<module>":
        return {}
    found = variables(frame.f_back)
    for value in frame.f_locals.values():
        found |= {
            name: shown(field) for name, field in getattr(value, "__dict__", {}).items()
        }
    return found | {name: shown(value) for name, value in frame.f_locals.items()}


def take(mark, frame):
    if steps and steps[-1][0] == mark:
        steps.pop()
    steps.append([mark, variables(frame)])


def is_function(frame):
    return (
        frame.f_code.co_flags & inspect.CO_NEWLOCALS
        and not frame.f_code.co_name.startswith("<")
    )


def trace(frame, event, argument):
    if frame.f_code.co_filename != path or not is_function(frame):
        return None
    own = MARKS.get(frame.f_code.co_firstlineno, [])
    if event == "call" and own:
        if frame.f_back in unfinished:
            take(unfinished[frame.f_back], frame.f_back)
        take(own[0], frame)
    if event != "call" and frame in unfinished:
        take(unfinished.pop(frame), frame)
    if event == "line" and frame.f_lineno in MARKS:
        unfinished[frame] = MARKS[frame.f_lineno][0]
    if event == "return" and len(own) == 2 and not has_ended:
        take(own[1], frame)
    if event == "exception" and argument[0] is EOFError:
        has_ended.append(True)
    return trace


MARKS = read_marks()
has_ended = []
numbers = iter(json.loads(rolls))
random.randint = lambda least, most: next(numbers)
sys.argv = [path, *arguments]
sys.settrace(trace)
with contextlib.redirect_stdout(io.StringIO()), contextlib.suppress(EOFError):
    runpy.run_path(path, run_name="__main__")
sys.settrace(None)
print(json.dumps(steps))
