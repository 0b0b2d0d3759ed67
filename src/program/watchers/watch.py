"""Runs a Python program and reports what it does. README.md, beside this file, has the variables and the events.

Usage: watch.py COPY FOLDER_OF_ITS_MODULES. With no MARBLES_EVENTS nothing is watched. With MARBLES_CALL the copy's
`solution` or `Solution` is then called, with the arguments on standard input. If it cannot be, the last line of standard
error says why, in words that only `judge/watch.rs` reads.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import os
import sys
from _json import encode_basestring as quoted  # To import `json` or `typing` would make each run much longer.
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, compress, count, repeat
from operator import getitem, is_not
from types import CodeType, FrameType, ModuleType, TracebackType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_, COPY, FOLDER = sys.argv
EVENTS = os.environ.get("MARBLES_EVENTS")
NAMES, SEARCHES = (os.environ.get(f"MARBLES_{it}", "").split() for it in ("NAMES", "SEARCHES"))
MOST_OF_A_PLACE, MOST_LINES, MOST_EVENTS, MOST_BYTES, MOST_STEPS = (
    int(os.environ.get(f"MARBLES_MOST_{it}") or sys.maxsize)
    for it in ("OF_A_PLACE", "LINES", "EVENTS", "BYTES", "STEPS")
)
MOST_SETS_BETWEEN_SEARCHES = STEPS_TO_A_FLUSH = 1000
LOWEST, HIGHEST = -(2**63), 2**63 - 1
MOST_IN_A_VARIABLE = 8
# The longest text, and the longest list at each depth. A state may be a whole path.
ITEM, VARIABLE = (200, (200, 16, 4, 2, 0, 0)), (40, (MOST_IN_A_VARIABLE, 4))
MOST_TEXTS, MOST_TABLE_DEPTH, MOST_NUMBERS_KEPT = 12, 6, 20_000
# The watcher's own calls must fit on top of the program's deepest.
SPARE_FRAMES = 50
# Python allows 20 blocks inside one another, and a watched loop takes two.
MOST_NESTED_LOOPS = 7

SEQUENCES = (tuple, list, deque, frozenset)
ARRAYS = (list, tuple, deque, bytearray, bytes)
TABLES = (*ARRAYS, set, frozenset, dict)
# What these hold never changes, or is never a variable.
SETTLED = {type(None), bool, float, str, set, dict, deque, ModuleType}
# The rewritten program finds its hooks among the builtins, so its own globals stay as they are.
HOOKS = vars(builtins)
exit_at_once, set_recursion_limit = os._exit, sys.setrecursionlimit


# Values as JSON.


class Numbers(dict):  # type: ignore[type-arg]
    """To look up a whole number's text is several times faster than to make it."""

    def __missing__(self, number: int) -> str:
        if len(self) > MOST_NUMBERS_KEPT:
            self.clear()
        # Python refuses to print a number of thousands of digits.
        text = f"{number}" if LOWEST <= number <= HIGHEST else f'"{number}"' if number.bit_length() < 600 else "null"
        self[number] = text
        return text


NUMBERS: dict[int, str] = Numbers()


def attributes(value: Any) -> dict[str, Any]:
    if callable(value) or type(value).__module__ != "__main__":
        return {}
    slots = getattr(type(value), "__slots__", ())
    return {it: getattr(value, it, None) for it in slots} if slots else getattr(value, "__dict__", {})


def is_text(parts: Any) -> bool:
    """Whether it is a row of characters or words, or rows of those. They stay whole deeper in an item than others."""
    first = next(iter(parts))
    return len(parts) <= MOST_TEXTS and type(first[0] if type(first) in (list, tuple) and first else first) is str


def item(value: Any, limits: tuple[int, tuple[int, ...]] = ITEM, depth: int = 0) -> str:
    kind = type(value)
    if kind is int:
        return NUMBERS[value]
    if kind is tuple and len(value) == 2 and type(value[0]) is int is type(value[1]):
        return f"[{NUMBERS[value[0]]},{NUMBERS[value[1]]}]"
    if isinstance(value, SEQUENCES):
        parts: Any = value
    elif kind is bool:
        return "true" if value else "false"
    elif kind is str or kind is float:
        return quoted(str(value)) if kind is float or len(value) <= limits[0] else "null"
    elif kind.__module__ == "numpy" and getattr(value, "shape", None) == ():
        return item(value.item(), limits)
    elif not (parts := (value if isinstance(value, dict) else attributes(value)).values()):
        return "null"
    if depth == len(limits[1]) or (len(parts) > limits[1][depth] and not (limits is ITEM and is_text(parts))):
        return "null"
    texts = [NUMBERS[it] if type(it) is int else item(it, limits, depth + 1) for it in parts]
    return f"[{','.join(texts)}]"


def variable(value: Any) -> str:
    text = "null" if isinstance(value, (dict, deque)) else item(value, VARIABLE)
    return "null" if text[0] == "[" and "null" in text else text


def is_array(value: Any) -> bool:
    return isinstance(value, ARRAYS) or type(value).__name__ in ("array", "ndarray")


def contents(value: Any, depth: int = 0) -> str:
    if type(value) is str:
        return quoted(value)
    is_a_pair = isinstance(value, tuple) and depth > 0 and len(value) <= 4
    if type(value) is int or is_a_pair or depth == MOST_TABLE_DEPTH:
        return item(value)
    if isinstance(value, (set, frozenset)):
        return '{"members":[' + ",".join(map(item, value)) + "]}"
    if isinstance(value, dict):
        entries = [f"[{item(key)},{contents(it, depth + 1)}]" for key, it in value.items()]
        return '{"entries":[' + ",".join(entries) + "]}"
    if not is_array(value):
        return item(value)
    row = value.tolist() if hasattr(value, "tolist") else list(value)
    # Few rows change from one search to the next.
    before, text = run.rows.get(id(value), (None, ""))
    if before != row:
        repeats = next(compress(count(), map(is_not, reversed(row), repeat(row and row[-1]))), len(row))
        given = row[: len(row) - repeats + 1]
        kinds = set(map(type, given))
        are_plain = kinds == {int} and LOWEST <= min(given) and max(given) <= HIGHEST
        items = list(map(str, given)) if are_plain else [contents(it, depth + 1) for it in given]
        while len(items) > 1 and items[-1] == items[-2]:
            items.pop()
        text = f'{{"length":{len(row)},"items":[{",".join(items)}]}}'
        if kinds <= {int, bool, str, float}:
            run.rows[id(value)] = row, text
    return text


def shared_depths(rows: Any) -> Iterator[int]:
    for depth in range(MOST_TABLE_DEPTH):
        if not isinstance(rows, (list, tuple)) or not rows:
            return
        is_mutable = isinstance(rows[0], (list, set, dict, deque, bytearray))
        if is_mutable and len(rows) > 1 and all(it is rows[0] for it in rows):
            yield depth
        rows = rows[0]


# Reporting.


class State:
    """All that changes as the program runs."""

    def __init__(self) -> None:
        self.file = os.open(EVENTS, os.O_WRONLY | os.O_APPEND) if EVENTS else None
        self.events = self.bytes = self.steps = self.lines = self.open_searches = self.open_calls = 0
        self.recursion_limit = sys.getrecursionlimit()
        self.places: list[Place] = []
        self.scopes: dict[str, Scope] = {}
        # By the id of a function's code, its name and what compares its variables.
        self.comparers: dict[int, tuple[str, Any]] = {}
        # By its id, each container's number. It is kept alive, or a later one could get that id.
        self.numbers: dict[int, tuple[int, object]] = {id(None): (0, None)}
        self.unused_numbers = count(1)
        # The last `table` of each container under each name, until something is reported of it.
        self.tables: dict[int, dict[str, str]] = {}
        self.table_names: set[str] = set()
        self.room_for_remade = 4 << 20
        self.rows: dict[int, tuple[list[Any], str]] = {}
        # The error that is leaving loops and functions, and how many events were in the buffer before it.
        self.unwinding: tuple[object, int] = None, 0


run = State()
buffer: list[str] = []
write = buffer.append


def number_of(container: object) -> int:
    if id(container) not in run.numbers:
        run.numbers[id(container)] = next(run.unused_numbers), container
    return run.numbers[id(container)][0]


def flush() -> None:
    # A lone surrogate becomes a question mark.
    data = "\n".join([*buffer, ""]).encode(errors="replace")
    run.events, run.bytes, run.unwinding = run.events + len(buffer), run.bytes + len(data), (None, 0)
    buffer.clear()
    while data and run.file is not None:
        data = data[os.write(run.file, data) :]


def flush_or_stop() -> None:
    flush()
    if run.events >= MOST_EVENTS or run.bytes >= MOST_BYTES:
        stop()


def more_steps() -> Iterator[bool]:
    """The program takes one at each step, which so costs no call of a Python function."""
    flush_or_stop()
    if not (steps := min(STEPS_TO_A_FLUSH, MOST_STEPS - run.steps)):
        stop()
    run.steps += steps
    return repeat(True, steps)


def leave_at_once(status: int) -> None:
    flush()
    # In the page this only raises an exception.
    run.file = None
    exit_at_once(status)


def stack(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = frame.f_back


def write_ending(kind: str, frames: list[tuple[FrameType, int]], value: str) -> None:
    """The frames come with their lines, the innermost first."""
    frames = [it for it in frames if it[0].f_code.co_filename == COPY]
    frame = next((it for it, _ in frames if it.f_code.co_name in run.scopes), None)
    name = run.scopes[frame.f_code.co_name].name if frame else '""'
    write_values(frame)
    write(f'["{kind}",{name},{frames[0][1] if frames else 0},0,0,0,{value}]')


def stop() -> None:
    write_ending("stop", [(it, it.f_lineno) for it in stack(sys._getframe())], "null")
    with suppress(Exception):
        sys.stdout.flush()
    leave_at_once(0)


def crash(error: BaseException) -> None:
    frames: list[tuple[FrameType, int]] = []
    trace = error.__traceback__
    while trace:
        frames.append((trace.tb_frame, trace.tb_lineno))
        trace = trace.tb_next
    if isinstance(error, RecursionError) and frames[-1][0].f_globals.get("HOOKS") is HOOKS:
        # Unwatched, the last function would not have begun.
        frames = [it for it in frames if it[0].f_code.co_filename == COPY][:-1]
    cause, since = run.unwinding
    if cause is error:
        buffer[since:] = [it for it in buffer[since:] if not it.startswith(('["leave"', '["return"'))]
    text = " ".join(f"{type(error).__name__}: {error}".split()).rstrip(":")
    write_ending("crash", frames[::-1], quoted(text[: ITEM[0]]))
    flush()


def limit_recursion(limit: int) -> None:
    set_recursion_limit(limit + SPARE_FRAMES if 0 < limit < 2**30 else limit)
    run.recursion_limit = limit


def count_open_searches(change: int) -> None:
    run.open_searches += change
    HOOKS["_marbles_lines"] = run.open_searches > 0 and run.lines < MOST_LINES


# Each function gets this written out for each of its variables, which is twice as fast as a loop over them.
COMPARE_A_VARIABLE = """
    global value_{0}, text_{0}
    value = {1}.get("{0}")
    if value is not value_{0}:
        if type(value) is int:
            value_{0}, text = value, NUMBERS[value]
        elif type(value) is list and len(value) > MOST_IN_A_VARIABLE:
            value_{0}, text = NUMBERS, "null"
        else:
            value_{0}, text = value if type(value) in SETTLED or callable(value) else NUMBERS, variable(value)
        if text != text_{0}:
            text_{0} = text
            changes += f',"{0}",{{text}}'
"""


class Scope:
    """The variables of the functions of one name, or of the top level."""

    def __init__(self, name: str) -> None:
        self.name = quoted(name)
        self.names: dict[str, None] = {}
        # It has each variable's last text, and its last value if that cannot have changed inside.
        self.memory: dict[str, Any] = {}

    def comparer(self, code: CodeType) -> Any:
        """A function of the locals and the globals, which gives the variables that have changed."""
        own, lines = code.co_varnames + code.co_cellvars + code.co_freevars, ""
        for name in self.names:
            lines += COMPARE_A_VARIABLE.format(name, "own" if name in own else "outer")
        start = {f"{kind}_{it}": first for it in self.names for kind, first in (("value", None), ("text", "null"))}
        self.memory.update({**globals(), **start, **self.memory})
        exec(f"def compare(own, outer):\n    changes = ''{lines}\n    return changes[1:]", self.memory)
        return self.memory["compare"]


def with_a_scope(frame: FrameType | None) -> FrameType | None:
    """A comprehension, a lambda and a class count as part of the function around them."""
    while frame and not (frame.f_code.co_filename == COPY and frame.f_code.co_name in run.scopes):
        frame = frame.f_back
    return frame


def write_values(frame: FrameType | None) -> None:
    if frame and (known := run.comparers.get(id(frame.f_code))):
        if changes := known[1](frame.f_locals, frame.f_globals):
            write(f'["values",{known[0]},0,0,0,0,[{changes}]]')
    elif SEARCHES and (frame := with_a_scope(frame)):
        if id(frame.f_code) not in run.comparers:
            scope = run.scopes[frame.f_code.co_name]
            run.comparers[id(frame.f_code)] = scope.name, scope.comparer(frame.f_code)
        write_values(frame)


def table_event(name: str, line: int, value: Any, is_left_out: bool = False) -> str:
    rest = "[],null" if is_left_out else f"{list(shared_depths(value))},{contents(value)}"
    return f'["table",{name},{line},0,{number_of(value)},{rest}]'


def write_tables(frame: FrameType) -> None:
    named = [it for it in {**frame.f_globals, **frame.f_locals}.items() if not it[0].startswith(("__", "."))]
    named += [it for _, value in named for it in attributes(value).items()]
    lines = {id(it.last_made): it.line for it in reversed(run.places)}
    for name, value in named:
        is_small = type(value) in (str, tuple) and variable(value) != "null"
        if (isinstance(value, (*TABLES, str)) or is_array(value)) and not is_small:
            event = table_event(quoted(name), lines.get(id(value), 0), value)
            last = run.tables.setdefault(number_of(value), {})
            run.table_names.add(quoted(name))
            if last.get(name) != event:
                last[name] = event
                write(event)
    for place in run.places:
        place.container, place.sets_left = place, MOST_SETS_BETWEEN_SEARCHES
    flush_or_stop()


class SpentLoop:
    """A context manager that does nothing, and calls no Python function for it."""

    __enter__ = __exit__ = "".format


class Place:
    """A place in the program. A hook among its methods returns the value that the program gave it."""

    def __init__(self, name: str, at: Any, kind: str = "put") -> None:
        self.key, self.kind, self.line = f"_marbles_{len(run.places)}", kind, at.lineno
        self.name, self.column = quoted(name), at.col_offset
        self.head = self.fields = f"{self.name},{self.line},{self.column}"
        self.is_wanted, self.is_search = is_named(name), name in SEARCHES
        self.reports = self.turns = 0
        self.sets_left = MOST_SETS_BETWEEN_SEARCHES
        self.container: object = self
        # For a place named `seen[]`, the one named `seen`.
        self.whole: Place = self
        self.last_made: object = None
        self.stand_in: Any = None
        self.last_part = '""'
        self.parameters: list[str] = []
        self.outer: list[str] = []
        # For each call or loop that has begun, the event of its end if that is due.
        self.ends: list[str] = []
        run.places.append(self)
        if "[" in name:
            self.whole = Place(name.partition("[")[0], at)

    def report(self, kind: str, container: object, slot: object, text: str) -> None:
        if container is not self.container:
            number = number_of(container)
            self.container, self.fields = container, f"{self.head},{number}"
            run.tables.pop(number, None)
        write(f'["{kind}",{self.fields},{slot},{text}]')
        if not SEARCHES:
            self.count_report()

    def count_report(self) -> None:
        self.reports += 1
        if self.reports >= MOST_OF_A_PLACE:
            self.is_wanted, HOOKS[f"{self.key}_read"] = False, getitem
            HOOKS[self.key] = SpentLoop() if self.kind == "enter" else self

    def report_entry(self, container: object, path: tuple[Any, ...], key: object, text: str) -> None:
        """The path of `seen[row]` is that table and its index. It is empty where the container is the whole table."""
        if SEARCHES and (run.open_searches or self.sets_left):
            self.sets_left -= not run.open_searches
            self.whole.report("set", path[0] if path else container, item((*path[1:], key)), text)

    def put(self, container: Any, value: Any, path: tuple[Any, ...] = (), earlier: int = 0) -> Any:
        """So many `earlier` items are yet to go in before this one."""
        if type(container) is set and (self.is_wanted or SEARCHES):
            if value in container:
                return value
            if container is not self.stand_in:
                self.report_entry(container, path, value, "true")
        if run.open_searches or self.is_wanted:
            if type(container) is deque or isinstance(container, TABLES):
                self.report(self.kind, container, NUMBERS[len(container) + earlier], item(value))
            else:
                held = len(container.queue) if hasattr(type(container), "_qsize") else "null"
                kind = "heap" if type(container).__name__ == "PriorityQueue" else self.kind
                self.report(kind, container, held, item(value))
        return value

    def put_all(self, container: Any, values: Any, path: tuple[Any, ...] = ()) -> Any:
        # The `update` of a `Counter` adds to its entries.
        if isinstance(container, dict) and type(container).update is dict.update and isinstance(values, dict):
            for key, value in values.items():
                self.report_entry(container, path, key, item(value))
        if not isinstance(container, (list, deque, set)) or not (self.is_wanted or SEARCHES):
            return values
        if hasattr(values, "__next__"):
            return (self.put(container, it, path) for it in values)
        if type(values).__module__ in ("builtins", "collections") and isinstance(values, Iterable):
            is_set = isinstance(container, set)
            new = [it for it in dict.fromkeys(values) if it not in container] if is_set else values
            for earlier, value in enumerate(new):
                self.put(container, value, path, earlier)
        return values

    def take(self, container: Any, value: Any, path: tuple[Any, ...] = ()) -> Any:
        if (self.is_wanted or run.open_searches) and not isinstance(container, dict):
            self.report("take", container, "0", item(value))
        if type(container) is set:
            self.report_entry(container, path, value, "null")
        return value

    def before_waiting(self, container: Any, _same: Any, _path: tuple[Any, ...] = ()) -> Any:
        """`get` waits for ever on an empty `queue.Queue`, and takes no step at which it could be stopped."""
        if type(container).__module__ == "queue" and container.empty():
            stop()
        return container

    def remove(self, container: Any, value: Any, path: tuple[Any, ...] = ()) -> Any:
        if isinstance(container, (list, deque)) or (isinstance(container, set) and value in container):
            self.take(container, value, path)
        return value

    def remove_all(self, container: Any, values: Any, path: tuple[Any, ...] = ()) -> Any:
        if type(container) is set and isinstance(values, (set, frozenset)):
            for value in container & values:
                self.report_entry(container, path, value, "null")
        return values

    def pop_key(self, container: Any, key: Any, path: tuple[Any, ...] = ()) -> Any:
        if isinstance(container, dict) and key in container:
            self.report_entry(container, path, key, "null")
        return key

    def set_default(self, container: Any, arguments: tuple[Any, Any], path: tuple[Any, ...] = ()) -> Any:
        if isinstance(container, dict) and arguments[0] not in container:
            self.report_entry(container, path, arguments[0], item(arguments[1]))
        return arguments

    def read(self, container: Any, index: Any) -> Any:
        value = container[index]
        if type(index) is int and self.is_wanted and LOWEST <= index <= HIGHEST:
            self.report("read", container, index, item(value))
        return value

    def assigned(self, value: Any) -> Any:
        if type(value) is not int and (isinstance(value, (*TABLES, str)) or is_array(value)):
            self.last_made = value
            self.changed(value, None)
        return value

    def changed(self, container: Any, value: Any, path: tuple[Any, ...] = ()) -> Any:
        """All of a table may be different now. A queue's items are known from its puts, until it is emptied."""
        is_told = not self.whole.is_wanted or (isinstance(container, TABLES) and not container)
        if run.open_searches and self.whole.name in run.table_names and is_told:
            table = path[0] if path else container
            run.tables.pop(number_of(table), None)
            event = table_event(self.whole.name, self.line, table, is_left_out=run.room_for_remade <= 0)
            run.room_for_remade -= len(event) + 1024
            write(event)
        return value

    def made(self, container: Any) -> Any:
        for held, value in enumerate(container if isinstance(container, (list, deque, set)) else ()):
            if not (self.is_wanted or run.open_searches):
                break
            self.report("put", container, held, item(value))
        return container

    def sorted_again(self, old: Any, new: Any, _path: tuple[Any, ...] = ()) -> Any:
        """After `q = deque(sorted(q))` it is still the same queue."""
        if not isinstance(old, (list, deque)):
            return self.made(new)
        self.renumber(old, new)
        return new

    def begin(self, is_set: bool) -> Any:
        """A comprehension's items are reported as they come, so another container stands in until it is made."""
        outer, self.stand_in = self.stand_in, set() if is_set else []
        return outer

    def gather(self, value: Any) -> Any:
        if (self.is_wanted or run.open_searches) and self.stand_in is not None:
            (self.stand_in.add if type(self.stand_in) is set else self.stand_in.append)(self.put(self.stand_in, value))
        return value

    def end(self, outer: Any, container: Any) -> Any:
        self.renumber(self.stand_in, container)
        self.stand_in = outer
        return container

    def renumber(self, old: object, new: object) -> None:
        if id(old) in run.numbers:
            run.numbers[id(new)] = run.numbers.pop(id(old))[0], new

    def replaced(self, old: Any, new: Any) -> Any:
        """After `q = q[1:]` or `q = q + more` the new list is still the same queue."""
        if type(old) is list is type(new):
            longer, kept = max(old, new, key=len), min(len(old), len(new))
            changed = longer[: len(longer) - kept][::-1] if self.kind == "front" else longer[kept:]
            if longer is new:
                self.put_all(old, changed)
            for value in reversed(changed if longer is old else []):
                self.take(old, value)
            self.renumber(old, new)
        return new

    # `table[i][j]`, as a target, becomes `place[table, i, j]`.

    def __getitem__(self, path: tuple[Any, ...]) -> Any:
        value = path[0]
        for key in path[1:]:
            value = value[key]
        return value

    def __setitem__(self, path: tuple[Any, ...], value: Any) -> None:
        if len(path) == 3:
            table, first, last = path
            table[first][last] = value
        else:
            table, first = path[0], path[1]
            (table if len(path) == 2 else self[path[:-1]])[path[-1]] = value
        if self.is_wanted and type(table) is list and type(first) is int:
            self.report("write", table, first, item(table[first]))
        if run.open_searches:
            self.report("set", table, item(path[1:]), item(value))
        elif SEARCHES:
            self.report_entry(table, path[:-1], path[-1], item(value))

    def __delitem__(self, path: tuple[Any, ...]) -> None:
        container, key = self[path[:-1]], path[-1]
        if isinstance(container, (list, deque)) and type(key) is int and -len(container) <= key < len(container):
            self.take(container, container[key])
        del container[self.pop_key(container, key, path[:-1])]

    # Lines.

    def before(self) -> None:
        if HOOKS["_marbles_lines"]:
            write_values(sys._getframe(1))
            write(f'["line",{self.head},0,0,null]')
            run.lines += 1
            if run.lines >= MOST_LINES:
                HOOKS["_marbles_lines"] = False

    def part(self, source: str, value: object) -> bool:
        outcome, self.last_part = bool(value), source
        return outcome

    def test(self, value: object) -> bool:
        outcome = bool(value)
        if HOOKS["_marbles_lines"]:
            write(f'["test",{self.last_part},{self.line},{self.column},0,0,{"true" if outcome else "false"}]')
        return outcome

    def lines(self, values: Any) -> Any:
        return self.with_lines(iter(values)) if HOOKS["_marbles_lines"] else values

    def with_lines(self, values: Iterator[Any]) -> Iterator[Any]:
        for value in values:
            yield value
            self.before()

    # Loops and functions.

    def turn(self) -> None:
        self.turns += 1
        if self.turns > MOST_OF_A_PLACE:
            stop()
        write_values(sys._getframe(1))
        write(f'["turn",{self.head},0,0,null]')

    def each(self, values: Any, loop: Place, container: Any = None) -> Any:
        is_needed = self.is_wanted or (SEARCHES and loop.is_wanted)
        return self.with_turns(iter(values), loop, values if container is None else container) if is_needed else values

    def with_turns(self, values: Iterator[Any], loop: Place, container: Any) -> Iterator[Any]:
        for value in values:
            if SEARCHES and loop.is_wanted:
                loop.turn()
            if self.is_wanted:
                self.report("each", container, 0, item(value))
            yield value

    def entered(self, values: Any) -> Any:
        """For a loop in a comprehension, where no `with` can stand."""
        return self.inside(iter(values)) if self.is_wanted else values

    def inside(self, values: Iterator[Any]) -> Iterator[Any]:
        with self:
            # `yield from` would close a generator that the program may go on with.
            yield from chain(values)

    def __enter__(self) -> None:
        if self.kind == "call":
            # The spare frames are not the program's.
            if run.open_calls + 10 > run.recursion_limit < depth_of_the_program():
                raise RecursionError("maximum recursion depth exceeded")
            run.open_calls += 1
        self.ends.append(self.report_start(sys._getframe(1)) if self.is_wanted else "")

    def report_start(self, frame: FrameType) -> str:
        if self.kind == "call":
            self.turns += 1
            if self.turns > MOST_OF_A_PLACE:
                stop()
            line = next((it.f_lineno for it in stack(frame.f_back) if it.f_code.co_filename == COPY), self.line)
            head, own = f"{self.name},{line},{self.column}", frame.f_locals
            values = ",".join(
                item(own.get(it, frame.f_globals.get(it)), ITEM, 1) for it in self.parameters + self.outer
            )
            write(f'["call",{head},0,{len(self.parameters)},[{values}]]')
        else:
            write(f'["enter",{self.head},0,0,null]')
        if not SEARCHES:
            self.count_report()
        elif self.is_search:
            count_open_searches(1)
            if self.kind != "call" or not self.ends:
                write_tables(with_a_scope(frame) or frame)
        if self.kind != "call":
            return f'["leave",{self.head},0,0,null]'
        write_values(frame)
        return f'["return",{head},0,0,null]'

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        run.open_calls -= self.kind == "call"
        if end := self.ends.pop():
            if isinstance(error, Exception):
                if run.unwinding[0] is not error:
                    run.unwinding = error, len(buffer)
            elif self.kind != "call":
                write_values(sys._getframe(1))
            write(end)
            if self.is_search:
                count_open_searches(-1)


def depth_of_the_program() -> int:
    return sum(it.f_globals is not globals() for it in stack(sys._getframe()))


# Rewriting.

# For each method that adds or removes its argument: the hook, and the kind of event.
METHODS = {
    **dict.fromkeys(("append", "add", "put", "put_nowait", "push", "enqueue", "insert"), ("put", "put")),
    **dict.fromkeys(("extend", "update"), ("put_all", "put")),
    **dict.fromkeys(("remove", "discard"), ("remove", "take")),
    "appendleft": ("put", "front"),
    "extendleft": ("put_all", "front"),
    "heappush": ("put", "heap"),
}
TAKES = {"pop", "popleft", "get", "get_nowait", "dequeue", "heappop"}
CHANGE_IT_ALL = {"clear", "sort", "reverse", "fill", "rotate", "difference_update", "intersection_update"}
MAKERS = {"deque", "list", "set", "sorted"}
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.GeneratorExp)
# Python 3.8 wraps an index in this.
Index = vars(ast)["Index"] if sys.version_info < (3, 9) else None


def is_named(name: str) -> bool:
    return bool(name) and (not NAMES or name in NAMES or name in SEARCHES)


def name_of(node: Any) -> str:
    if isinstance(node, ast.Subscript):
        name = name_of(node.value) if index_of(node) else ""
        return name and name + "[]"
    return getattr(node, "id", getattr(node, "attr", ""))


def index_of(node: Any) -> Any:
    """None for a slice."""
    return None if has(node.slice, ast.Slice) else node.slice.value if Index else node.slice


def path_of(node: Any) -> list[Any]:
    """`table`, `i` and `j` for `table[i][j]`."""
    return [*path_of(node.value), index_of(node)] if isinstance(node, ast.Subscript) and index_of(node) else [node]


def has(node: ast.AST, *kinds: type) -> bool:
    return any(isinstance(it, kinds) for it in ast.walk(node))


def can_repeat(node: ast.AST) -> bool:
    return bool(name_of(node)) and not has(node, ast.Call, ast.NamedExpr, ast.Yield, ast.YieldFrom, ast.Await)


def called(node: Any) -> str:
    return name_of(node.func) if isinstance(node, ast.Call) else ""


def makes_items(node: Any) -> bool:
    if isinstance(node, ast.BinOp):
        return not isinstance(node.op, ast.Mult) and (makes_items(node.left) or makes_items(node.right))
    if isinstance(node, ast.IfExp):
        return makes_items(node.body) or makes_items(node.orelse)
    return isinstance(node, (ast.List, ast.Set, ast.ListComp, ast.SetComp)) or called(node) in MAKERS


def own_nodes(node: ast.AST) -> Iterator[Any]:
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, (*FUNCTIONS, ast.ClassDef)):
            yield child
            yield from own_nodes(child)


def loaded(node: Any) -> Any:
    return type(node)(**{**dict(ast.iter_fields(node)), "ctx": ast.Load()})


def builtin(name: str) -> ast.expr:
    return ast.Name(name, ast.Load())


def refer_to(place: Place) -> ast.expr:
    HOOKS[place.key] = place
    return builtin(place.key)


def hook(place: Place, method: str, *arguments: ast.expr) -> ast.expr:
    name, line, column = f"{place.key}_{method}", place.line, place.column
    HOOKS[name] = getattr(place, method)
    return ast.Call(
        builtin(name), [*arguments], [], lineno=line, end_lineno=line, col_offset=column, end_col_offset=column
    )


def step() -> ast.expr:
    return ast.Call(builtin("_marbles_step"), [], [])


class Rewriter(ast.NodeTransformer):
    def __init__(self, source: bytes) -> None:
        self.source = source.splitlines()
        self.function, self.loops = "", 0
        self.imported_as: dict[str, str] = {}

    def visit(self, node: Any) -> Any:
        is_a_statement = isinstance(node, ast.stmt) and not isinstance(node, (ast.While, ast.Global, ast.Nonlocal))
        if not (SEARCHES and is_a_statement) or getattr(node, "module", "") == "__future__":
            return super().visit(node)
        line = ast.If(builtin("_marbles_lines"), [ast.Expr(hook(Place(self.function, node), "before"))], [])
        return [ast.copy_location(line, node), super().visit(node)]

    def within(self, node: Any) -> Any:
        """Rewrites its parts, but for a docstring and annotations, which the program may look at."""
        kept = {it: vars(node).pop(it) for it in ("annotation", "returns") if it in vars(node)}
        has_text = isinstance(node, (*FUNCTIONS, ast.ClassDef, ast.Module)) and ast.get_docstring(node, False)
        docstring = [node.body.pop(0)] if has_text else []
        self.generic_visit(node)
        vars(node).update(kept, **({"body": docstring + node.body} if docstring else {}))
        return node

    visit_arg = visit_ClassDef = within

    def visit_Module(self, node: Any, name: str = "") -> Any:
        names = [it.arg if isinstance(it, ast.arg) else getattr(it, "id", "") for it in own_nodes(node)]
        # A function may make a global that the top level never names.
        names += [name for it in ast.walk(node) if isinstance(it, ast.Global) for name in it.names]
        functions = {"", *(it.func.id for it in own_nodes(node) if called(it) and type(it.func) is ast.Name)}
        scope = run.scopes.setdefault(name or "<module>", Scope(name))
        scope.names.update(dict.fromkeys(it for it in names if it not in functions))
        outer, self.function, self.loops = (self.function, self.loops), name, 0
        self.within(node)
        self.function, self.loops = outer
        return node

    def visit_FunctionDef(self, node: Any) -> Any:
        start = int(bool(ast.get_docstring(node, False)))
        body = [ast.Expr(step()), *self.visit_Module(node, node.name).body[start:]]
        # A generator's calls do not nest.
        is_a_generator = any(isinstance(it, (ast.Yield, ast.YieldFrom, ast.Await)) for it in own_nodes(node))
        if is_named(node.name) and not is_a_generator:
            place = Place(node.name, node, "call")
            place.parameters = [it.arg for it in ast.iter_child_nodes(node.args) if isinstance(it, ast.arg)]
            declarations = [it for it in own_nodes(node) if isinstance(it, (ast.Global, ast.Nonlocal))]
            place.outer = [name for it in declarations for name in it.names]
            body = [ast.With([ast.withitem(refer_to(place), None)], body)]
        node.body[start:] = body
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def on(self, container: Any, at: Any, method: str, value: Any, kind: str = "put") -> Any:
        """Passes a value through a hook, with its container."""
        name, path = name_of(container), path_of(container)
        if not can_repeat(container) or not (SEARCHES or is_named(name)):
            return value
        rest = [ast.Tuple(path, ast.Load())] if SEARCHES and len(path) > 1 and method != "replaced" else []
        return hook(Place(name, at, kind), method, loaded(container), value, *rest)

    def visit_alias(self, node: Any) -> Any:
        self.imported_as[node.asname] = node.name
        return node

    def visit_Call(self, node: Any) -> Any:
        method = self.imported_as.get(getattr(node.func, "id", ""), called(node))
        first = int(method.startswith("heap") and bool(node.args))
        container = node.args[0] if first else node.func.value if isinstance(node.func, ast.Attribute) else None
        if SEARCHES and method in CHANGE_IT_ALL and container and can_repeat(container):
            node.args, node.keywords = [*map(self.visit, node.args)], [*map(self.visit, node.keywords)]
            return self.on(container, node, "changed", node)
        is_known = method in METHODS or method in TAKES or method == "setdefault"
        if not (is_known and container and can_repeat(container)) or any(type(it) is ast.Starred for it in node.args):
            return self.within(node)
        given = node.args[first:] = [self.visit(it) for it in node.args[first:]]
        node.keywords = [self.visit(it) for it in node.keywords]
        if method in METHODS and given:
            use, kind = METHODS[method]
            at = -1 if method == "insert" else first
            kind = "front" if method == "insert" and getattr(given[0], "value", None) == 0 else kind
            node.args[at] = self.on(container, node, use, node.args[at], kind)
        elif method == "setdefault" and len(given) == 2:
            node.args = [ast.Starred(self.on(container, node, "set_default", ast.Tuple(given, ast.Load())), ast.Load())]
        elif method == "pop" and given and SEARCHES:
            node.args[0] = self.on(container, node, "pop_key", given[0])
        elif method == "get" and not given and not node.keywords:
            node.func.value = self.on(container, node, "before_waiting", container)
        return self.on(container, node, "take", node) if method in TAKES and not (method == "get" and given) else node

    def visit_Subscript(self, node: Any) -> Any:
        index, path = index_of(node), path_of(node)
        if isinstance(node.ctx, ast.Load):
            if index and is_named(name := name_of(node.value)):
                return hook(Place(name, node), "read", self.visit(node.value), self.visit(index))
        elif index and (name := name_of(path[0])) and (SEARCHES or is_named(name)):
            whole = ast.Tuple([self.visit(it) for it in path], ast.Load())
            target = ast.Subscript(refer_to(Place(name, node)), Index(whole) if Index else whole, node.ctx)
            return ast.copy_location(target, node)
        return self.within(node)

    def given_to(self, target: Any, value: Any) -> Any:
        """Rewrites the value of an assignment."""
        if isinstance(target, (ast.Tuple, ast.List)) and isinstance(value, ast.Tuple):
            if len(target.elts) != len(value.elts) or has(target, ast.Starred):
                return self.visit(value)
            value.elts = [self.given_to(*it) for it in zip(target.elts, value.elts)]
            return value
        if not (name := name_of(target)) or not (SEARCHES or is_named(name)):
            return self.visit(value)
        if can_repeat(target) and (kind := self.end_changed(ast.dump(loaded(target)), value)):
            return self.on(target, value, "replaced", self.visit(value), kind)
        place, makers = Place(name, value), (ast.Call, ast.List, ast.Set, ast.Dict, ast.comprehension, ast.Slice)
        may_be_a_table = has(value, *makers) or isinstance(value, ast.Name)
        inner = value.args[0] if called(value) in MAKERS - {"sorted"} and len(value.args) == 1 else value
        if not makes_items(value):
            may_be_a_table &= called(value) not in TAKES
            value = self.visit(value)
        elif called(inner) == "sorted" and [*map(ast.dump, inner.args)] == [ast.dump(loaded(target))]:
            value = self.on(target, value, "sorted_again", self.visit(value))
        elif isinstance(inner, COMPREHENSIONS):
            is_set = ast.Constant(called(value) == "set" or isinstance(inner, ast.SetComp))
            value = hook(place, "end", hook(place, "begin", is_set), self.visit(value))
            inner.elt = hook(place, "gather", inner.elt)
        else:
            value = hook(place, "made", self.visit(value))
        return hook(place, "assigned", value) if SEARCHES and may_be_a_table and "[" not in name else value

    def end_changed(self, old: str, value: Any) -> str:
        """At which end the value is the old one, cut or made longer."""
        if isinstance(value, ast.Subscript) and isinstance(cut := value.slice, ast.Slice) and not cut.step:
            return "" if ast.dump(value.value) != old or (cut.lower and cut.upper) else "front" if cut.lower else "put"
        if isinstance(value, ast.BinOp) and isinstance(value.op, ast.Add) and type(value.right) is not ast.Constant:
            return "put" if ast.dump(value.left) == old else "front" if ast.dump(value.right) == old else ""
        return ""

    def visit_Assign(self, node: Any) -> Any:
        target: Any = node.targets[0] if type(node) is ast.Assign else node.target
        is_a_slice = SEARCHES and type(target) is ast.Subscript and not index_of(target)
        after = [ast.Expr(self.on(target.value, node, "changed", ast.Constant(None)))] if is_a_slice else []
        if value := vars(node).pop("value"):
            value = self.given_to(target, value)
            self.within(node)
        node.value = value
        return ast.copy_location(ast.If(ast.Constant(True), [node, *after], []), node) if after else node

    visit_AnnAssign = visit_Assign

    def visit_AugAssign(self, node: Any) -> Any:
        node.value = self.visit(node.value)
        if isinstance(node.op, (ast.Add, ast.BitOr, ast.Sub)) and not isinstance(node.value, ast.Constant):
            node.value = self.on(node.target, node, "remove_all" if type(node.op) is ast.Sub else "put_all", node.value)
        node.target = self.visit(node.target)
        return node

    def condition(self, node: Any, place: Place, is_a_part: bool = False) -> tuple[Any, Any]:
        """It is rewritten twice: to run at full speed, and to report its parts."""
        if isinstance(node, ast.BoolOp):
            plain, told = zip(*[self.condition(it, place, True) for it in node.values])
            return ast.BoolOp(node.op, [*plain]), ast.BoolOp(node.op, [*told])
        lines = self.source[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        lines[0] = lines[0][node.col_offset :]
        source = quoted(b" ".join(it.strip() for it in lines).decode(errors="replace"))
        plain = self.visit(node)
        return plain, hook(place, "part", ast.Constant(source), plain) if is_a_part else plain

    def visit_If(self, node: Any) -> Any:
        test, node.test, place = node.test, None, Place("", node)
        plain, told = self.condition(test, place)
        self.within(node)
        node.test = ast.IfExp(builtin("_marbles_lines"), hook(place, "test", told), plain) if SEARCHES else plain
        return node

    def visit_While(self, node: Any) -> Any:
        loop = Place(f"@{node.lineno}:{node.col_offset}", node, "enter")
        self.loops += 1
        if isinstance(node, ast.For):
            self.over(node, loop)
            node.iter = hook(Place(self.function, node), "lines", node.iter) if SEARCHES else node.iter
        elif self.visit_If(node) and SEARCHES:
            node.test.body = ast.BoolOp(ast.Or(), [hook(Place(self.function, node), "before"), node.test.body])
            node.body[:0] = [ast.Expr(hook(loop, "turn"))] if loop.is_wanted else []
        self.loops -= 1
        node.body.insert(0, ast.Expr(step()))
        if not loop.is_wanted or self.loops >= MOST_NESTED_LOOPS:
            return node
        return ast.copy_location(ast.With([ast.withitem(refer_to(loop), None)], [node]), node)

    visit_For = visit_While

    def over(self, node: Any, loop: Place) -> None:
        values = node.iter
        is_a_copy = called(values) in (*MAKERS, "tuple", "reversed") and values.args and can_repeat(values.args[0])
        original = [loaded(values.args[0])] if is_a_copy else []
        place = Place(name_of(original[0] if original else values), values)
        self.within(node)
        if place.is_wanted or (SEARCHES and loop.is_wanted):
            node.iter = hook(place, "each", node.iter, refer_to(loop), *original)

    def visit_comprehension(self, node: Any) -> Any:
        if not node.is_async:
            loop = Place(f"@{node.target.lineno}:{node.target.col_offset}", node.target, "enter")
            self.over(node, loop)
            node.iter = hook(loop, "entered", node.iter) if loop.is_wanted else node.iter
            node.ifs.insert(0, step())
        return node


# Running.


def watched(source: bytes) -> ast.Module:
    # A long chain of `elif` is a deep tree.
    set_recursion_limit(run.recursion_limit * 10)
    tree: ast.Module = ast.fix_missing_locations(Rewriter(source).visit(ast.parse(source, COPY)))
    HOOKS.update(_marbles_lines=False, _marbles_step=chain.from_iterable(iter(more_steps, None)).__next__)
    vars(sys).update(setrecursionlimit=limit_recursion, getrecursionlimit=lambda: run.recursion_limit)
    vars(os).update(_exit=leave_at_once)
    atexit.register(flush)
    if b"threading" in source:
        import threading

        def thread_failed(failure: Any, usual: Any = threading.excepthook) -> None:
            if not isinstance(failure.exc_value, SystemExit):
                crash(failure.exc_value)
            usual(failure)

        threading.excepthook = thread_failed
    return tree


def supply_imports() -> None:
    """As builtins, they move no line and count as no variable. The first of a name stays, as `pow` must."""
    for name in "collections", "heapq", "math", "itertools", "functools", "bisect", "typing":
        module = HOOKS[name] = __import__(name)
        for public in getattr(module, "__all__", [it for it in vars(module) if it[0] != "_"]):
            HOOKS.setdefault(public, getattr(module, public))
    HOOKS.update({it: __import__(it) for it in ("re", "string", "sys")})


def call_solution(program: dict[str, Any], source: bytes) -> None:
    import json
    import re

    arguments = []
    for number, line in enumerate(sys.stdin, 1):
        rest = line.strip()
        while rest:
            rest = re.sub(r"^\w+\s*=\s*", "", rest)
            try:
                value, end = json.JSONDecoder().raw_decode(rest)
            except ValueError:
                sys.exit(f"\nMARBLES_CALL not-json {number}")
            arguments.append(value)
            # One line may hold `grid = [[1]], k = 2`. After any other rest there is no JSON.
            rest = re.sub(r"^,\s*(?=\w+\s*=)", "", rest[end:].lstrip()) if re.match(r"\s*(,|$)", rest[end:]) else "?"
    if not (function := program.get("solution")):
        classes = [it for it in ast.parse(source).body if isinstance(it, ast.ClassDef) and it.name == "Solution"]
        methods = [it for it in classes[-1].body if isinstance(it, ast.FunctionDef)]
        used = {called(it) for method in methods for it in ast.walk(method) if called(it) != method.name}
        if not (public := [it for it in methods if it.name[0] != "_"]):
            sys.exit("\nMARBLES_CALL no-method")
        best = min(public, key=lambda it: (it.name in used, len(it.args.args) != len(arguments) + 1))
        function = getattr(program["Solution"](), best.name)
    print(json.dumps(function(*arguments), separators=(",", ":"), ensure_ascii=False, default=list))


def print_error(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


def main() -> None:
    with open(COPY, "rb") as file:
        source = file.read().lstrip(b"\xef\xbb\xbf")
    code = compile(watched(source) if EVENTS else source, COPY, "exec", dont_inherit=True)
    if is_called := os.environ.get("MARBLES_CALL"):
        supply_imports()
    program = sys.modules["__main__"] = ModuleType("__main__")
    program.__file__, sys.argv, sys.path[0], sys.excepthook = COPY, [COPY], FOLDER, print_error
    set_recursion_limit(run.recursion_limit + SPARE_FRAMES if EVENTS else run.recursion_limit)
    if sys.platform == "emscripten":
        # The page's Python does not end, and a file that the program left open is written out only as it is dropped.
        atexit.register(vars(program).clear)
    try:
        exec(code, vars(program))
        if is_called:
            call_solution(vars(program), source)
    except Exception as error:
        crash(error)
        raise


main()
