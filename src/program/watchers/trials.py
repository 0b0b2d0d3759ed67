"""Runs many edited copies of a Python program on one board, in one process.

Usage: trials.py COPY FOLDER_OF_ITS_MODULES START:END:TEXT... The board is standard input, a file. For each edit a
line of JSON is added to the events: what the program then printed, or null.
"""

from __future__ import annotations

import io
import json
import os
import sys
from typing import Any

# An edit may make an endless loop, so a copy gets only so many more lines than the original ran.
TIMES_THE_ORIGINAL = 5
SPARE_LINES = 50_000
MOST_LINES = 200_000

RESULTS = os.open(os.environ["MARBLES_EVENTS"], os.O_WRONLY | os.O_APPEND)
BOARD = os.dup(0)


class OutOfLines(BaseException):
    pass


class Trial:
    def __init__(self, most_lines: int) -> None:
        self.most_lines, self.lines = most_lines, 0

    def count(self, *_: object) -> Any:
        self.lines += 1
        if self.lines > self.most_lines:
            raise OutOfLines
        return self.count

    def output_of(self, program: str) -> str | None:
        # The last program may have closed it.
        os.dup2(BOARD, 0)
        os.lseek(0, 0, os.SEEK_SET)
        sys.stdin = io.TextIOWrapper(io.FileIO(0, closefd=False), "utf-8")
        printed = io.BytesIO()
        sys.stdout = output = io.TextIOWrapper(printed, "utf-8", write_through=True)
        sys.stderr = io.StringIO()
        try:
            code = compile(program, "copy", "exec")
            sys.settrace(self.count)
            exec(code, {"__name__": "__main__"})
        except SystemExit as end:
            if end.code:
                return None
        except (Exception, OutOfLines):  # noqa: BLE001 - a copy may fail in any way
            return None
        finally:
            sys.settrace(None)
        return None if output.closed else printed.getvalue().decode(errors="replace")


def main() -> None:
    _, copy, sys.path[0], *edits = sys.argv
    with open(copy, encoding="utf-8", newline="") as file:
        original = file.read()
    first = Trial(MOST_LINES)
    first.output_of(original)
    for edit in edits:
        start, end, text = edit.split(":", 2)
        trial = Trial(min(first.lines * TIMES_THE_ORIGINAL, MOST_LINES) + SPARE_LINES)
        output = trial.output_of(original[: int(start)] + text + original[int(end) :])
        os.write(RESULTS, (json.dumps(output) + "\n").encode())


main()
