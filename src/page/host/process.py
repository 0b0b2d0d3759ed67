"""Stands in for a process: runs a script once on one board, in a Python whose memory is put back after it.

`src/page/python.rs` has the job's fields. `python-worker.js` keeps the time, and reads the files that a run leaves.
"""

from __future__ import annotations

import atexit
import functools
import gc
import json
import os
import shutil
import sys
import threading
import traceback
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import CodeType, ModuleType, TracebackType
from typing import Any, NoReturn

FOLDER, INPUT, OUTPUT, ERRORS, EVENTS = (Path("/tmp", it) for it in ("run", "input", "output", "errors", "events"))
# The file of this number is standard input too, so it tells how far that was read.
MOST_OPEN_FILES = 64
RECURSION_LIMIT = 1000
# To import these does more than define things.
LOUD = {"this", "antigravity"}
# A program may replace it in its module.
to_json = json.dumps


class Ended(BaseException):
    pass


class Process:
    def __init__(self, job: dict[str, Any]) -> None:
        self.job = job
        self.ending: dict[str, Any] = {}

    def run(self) -> None:
        name, helper = self.job["name"], self.job["helper"]
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = name
        sys.argv = ["helper", name, str(FOLDER), *self.job["arguments"]] if helper else [name]
        os._exit = self.exit_at_once
        try:
            exec(code_of(self.job), vars(main))
        except SystemExit as end:
            self.exit(end.code)
        except BaseException as error:  # noqa: BLE001 - a program may fail in any way
            frames = frames_of(error)
            self.crash(error, frames)
            # All at once, a long chain would overflow the browser's stack.
            while frames:
                frames.pop().tb_next = None
        with suppress(Exception):
            atexit._run_exitfuncs()
        flush()
        if "stopped" not in self.ending:
            # A file that the program left open is written out as it is dropped.
            vars(main).clear()

    def exit(self, code: object) -> None:
        if code is not None and not isinstance(code, int):
            complain(f"{code}\n")
        self.ending = self.ending or {"status": code % 256 if isinstance(code, int) else int(code is not None)}

    def exit_at_once(self, status: int) -> NoReturn:
        """With its files closed, a program that catches this can add nothing."""
        self.exit(status)
        flush()
        os.closerange(1, MOST_OPEN_FILES)
        raise Ended

    def crash(self, error: BaseException, frames: list[TracebackType]) -> None:
        if self.ending:
            return
        if isinstance(error, (RecursionError, MemoryError)) and len(frames) > 2 * RECURSION_LIMIT:
            self.ending = {"stopped": "stack"}
        else:
            self.ending = {"stopped": "memory"} if isinstance(error, MemoryError) else {"status": 1}
        first = next((it for it in frames if it.tb_frame.f_code.co_filename == self.job["name"]), None)
        with suppress(MemoryError):
            complain(described(error, frames[-2] if len(frames) > 2 * RECURSION_LIMIT else first))


def frames_of(error: BaseException) -> list[TracebackType]:
    frames, frame = [], error.__traceback__
    while frame:
        frames.append(frame)
        frame = frame.tb_next
    return frames


def described(error: BaseException, first: TracebackType | None) -> str:
    """As Python prints it. It would work out each of a recursion's thousand frames anew."""
    summary = traceback.TracebackException(type(error), error, first)
    anew, known = summary.stack.format_frame_summary, {}

    def once(frame: traceback.FrameSummary, **_: object) -> str:
        place = frame.filename, frame.lineno, frame.colno
        if place not in known:
            known[place] = anew(frame)
        return known[place]

    vars(summary.stack)["format_frame_summary"] = once
    return "".join(summary.format())


def code_of(job: dict[str, Any]) -> CodeType:
    return compiled(job["helper"], "<helper>") if job["helper"] else compiled(job["text"], job["name"])


@functools.cache
def compiled(text: str, name: str) -> CodeType:
    return compile(text, name, "exec", dont_inherit=True)


def complain(text: str) -> None:
    flush()
    with ERRORS.open("a", encoding="utf-8", errors="replace") as errors:
        errors.write(text)


def flush() -> None:
    for stream in sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__:
        with suppress(Exception):
            stream.flush()  # type: ignore[union-attr]


def set_up(job: dict[str, Any], board: str) -> None:
    os.chdir("/")
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    os.chdir(FOLDER)
    files = {job["name"]: job["text"], job["board_file"]: board, INPUT: board, OUTPUT: "", ERRORS: "", EVENTS: ""}
    for path, text in files.items():
        Path(path).write_text(text, "utf-8", "replace")
    os.environ.update({"MARBLES_EVENTS": str(EVENTS), **job["variables"]})
    # Each gets the lowest number that is free: 0, 1 and 2.
    os.closerange(0, MOST_OPEN_FILES)
    for stream, path, mode in ("stdin", INPUT, "r"), ("stdout", OUTPUT, "a"), ("stderr", ERRORS, "a"):
        number = os.open(path, os.O_RDONLY if mode == "r" else os.O_WRONLY | os.O_APPEND)
        file = open(number, mode, 1, "utf-8", closefd=False)  # noqa: SIM115 - it is the program's to close
        vars(sys).update({stream: file, f"__{stream}__": file})
    os.dup2(0, MOST_OPEN_FILES)


def prepare(job_as_json: str, modules: str) -> None:
    """Does once what would be slow for each board. It runs none of the program."""
    job = json.loads(job_as_json)
    os.chdir("/")
    for name in modules.split():
        with suppress(Exception):
            import_module(name)
    with suppress(Exception):
        code_of(job)
    gc.freeze()


def run(job_as_json: str, board: str) -> str:
    job, known = json.loads(job_as_json), set(sys.modules)
    set_up(job, board)
    if "random" in known:
        sys.modules["random"].seed()
    process = Process(job)
    process.run()
    imported = [it for it in sys.modules.keys() - known if it.partition(".")[0] in sys.stdlib_module_names - LOUD]
    return to_json({**process.ending, "imported": imported})


for device, path in ("stdin", INPUT), ("stdout", OUTPUT), ("stderr", ERRORS):
    Path("/dev", device).unlink()
    Path("/dev", device).symlink_to(path)
# A browser's Python has no threads. Solutions start one only to get a larger stack.
threading.Thread.start = lambda self: self.run()  # type: ignore[method-assign]
threading.Thread.join = lambda *_: None  # type: ignore[method-assign]
threading.stack_size = lambda *_: 0
