"""Runs a Python program and reports what it does with its containers and functions.

Usage: watch.py COPY FOLDER_OF_ITS_MODULES. README.md, beside this file, has the format of the events.
"""

from __future__ import annotations

import ast
import builtins
import os
import sys
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from types import GeneratorType

# To import `typing` would make each run a fifth longer.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, ClassVar, TypeVar

    Node = TypeVar("Node", bound=ast.AST)

PUTS = {"append", "appendleft", "put", "put_nowait", "insert", "add"}
TAKES = {"pop", "popleft", "get", "get_nowait"}
SEQUENCES = (tuple, list, deque)
MOST_ITEMS = (12, 12, 4, 2)

NAMES = os.environ.get("MARBLES_NAMES", "").split()
MOST = int(os.environ["MARBLES_MOST"])
MOST_OF_A_NAME = int(os.environ["MARBLES_MOST_OF_A_NAME"])
EVENTS = os.open(os.environ["MARBLES_EVENTS"], os.O_WRONLY | os.O_APPEND)


def is_a_grid(rows: Any) -> bool:
    first = rows[0] if len(rows) >= 3 else None
    return isinstance(first, (str, list, tuple)) and len(first) >= 3 and first[0] == "#"


def cell_of(marble: str, rows: Any) -> list[int]:
    return next(([at, row.index(marble)] for at, row in enumerate(rows) if marble in row), [-1, -1])


def described(value: Any, depth: int = 0) -> str:
    if type(value) is int:
        return str(value)
    if isinstance(value, SEQUENCES):
        if is_a_grid(value):
            return str([cell_of("R", value), cell_of("B", value)])
        items = value
    elif isinstance(value, dict):
        items = list(value.values()) if len(value) <= MOST_ITEMS[0] else []
    elif hasattr(value, "__dict__"):
        items = list(vars(value).values())
    else:
        items = [getattr(value, name, None) for name in getattr(value, "__slots__", ())]
    if not items or depth == len(MOST_ITEMS) or len(items) > MOST_ITEMS[depth]:
        return "null"
    return "[" + ",".join([described(item, depth + 1) for item in items]) + "]"


class Site:
    """A place in the program. Each method stands in for what the program does there."""

    total = 0
    counts: ClassVar[Counter[str]] = Counter()
    # Each is kept alive, or a later one could get its id.
    containers: ClassVar[dict[int, object]] = {}

    def __init__(self, name: str, line: int, column: int) -> None:
        self.name, self.line, self.column = name, line, column

    def report(self, kind: str, container: Any, slot: int, value: Any) -> Any:
        Site.total += 1
        Site.counts[self.name] += 1
        if Site.counts[self.name] <= MOST_OF_A_NAME:
            number = 0 if container is None else id(container)
            Site.containers[number] = container
            fields = f'"{kind}","{self.name}",{self.line},{self.column},{number},{slot},{described(value)}'
            os.write(EVENTS, f"[{fields}]\n".encode())
        if Site.total >= MOST:
            os._exit(0)
        return value

    def put(self, container: Any, value: Any) -> Any:
        is_there = isinstance(container, set) and value in container
        return value if is_there else self.report("put", container, 0, value)

    def put_all(self, container: Any, values: Any) -> Any:
        if isinstance(values, GeneratorType):
            return (self.put(container, value) for value in values)
        if isinstance(values, SEQUENCES):
            for value in list(values):
                self.put(container, value)
        return values

    def take(self, container: Any, value: Any) -> Any:
        return self.report("take", container, 0, value)

    def read(self, container: Any, index: Any) -> Any:
        value = container[index]
        return self.report("read", container, index, value) if type(index) is int else value

    def each(self, values: Iterable[Any]) -> Iterator[Any]:
        for value in values:
            yield self.report("each", values, 0, value)

    def call(self, *arguments: Any) -> Site:
        self.line = sys._getframe(2).f_lineno
        self.report("call", None, 0, arguments)
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, error: object, *_: object) -> None:
        if error is None:
            self.report("return", None, 0, None)


def name_of(node: ast.expr) -> str | None:
    """None unless the expression can be evaluated twice."""
    if isinstance(node, ast.Name):
        return node.id
    if isinstance(node, ast.Attribute):
        return node.attr if name_of(node.value) else None
    if isinstance(node, ast.Subscript) and not has(node.slice, ast.Call, ast.NamedExpr, ast.Slice):
        name = name_of(node.value)
        return name and name + "[]"
    return None


def has(node: ast.AST, *kinds: type) -> bool:
    return any(isinstance(part, kinds) for part in ast.walk(node))


def expression(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


class Rewriter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.sites: list[Site] = []

    def through(self, method: str, name: str | None, at: Any, *arguments: ast.expr) -> ast.expr | None:
        """A call of that method of a new site. None if the name is not watched."""
        if not name or (NAMES and name not in NAMES):
            return None
        self.sites.append(Site(name, at.lineno, at.col_offset))
        function = expression(f"_marbles_sites[{len(self.sites) - 1}].{method}")
        for part in ast.walk(function):
            ast.copy_location(part, at)
        return ast.copy_location(ast.Call(function, list(arguments), []), at)

    def on(self, method: str, container: ast.expr, at: Any, value: ast.expr) -> ast.expr:
        name = name_of(container)
        return (name and self.through(method, name, at, expression(ast.unparse(container)), value)) or value

    def visit_Call(self, node: ast.Call) -> ast.expr:
        method = getattr(node.func, "attr", getattr(node.func, "id", ""))
        if method in ("heappush", "heappop") and node.args:
            container, method = node.args[0], "put" if method == "heappush" else "pop"
        elif isinstance(node.func, ast.Attribute):
            container = node.func.value
        else:
            return self.within(node)
        if not name_of(container) or any(isinstance(it, ast.Starred) for it in node.args):
            return self.within(node)
        node.args = [self.visit(it) for it in node.args]
        if method in PUTS | {"extend"} and node.args:
            node.args[-1] = self.on("put_all" if method == "extend" else "put", container, node, node.args[-1])
        is_a_lookup = method == "get" and node.args
        return self.on("take", container, node, node) if method in TAKES and not is_a_lookup else node

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        is_read = isinstance(node.ctx, ast.Load) and not has(node.slice, ast.Slice)
        read = self.through("read", name_of(node.value), node, node.value, node.slice) if is_read else None
        return read or self.within(node)

    def visit_Assign(self, node: ast.Assign) -> ast.stmt:
        target, value = node.targets[0], self.visit(node.value)
        if isinstance(value, (ast.ListComp, ast.SetComp)):
            value.elt = self.through("put", name_of(target), value.elt, expression("None"), value.elt) or value.elt
        elif isinstance(value, ast.BinOp) and name_of(value.left) == name_of(target):
            value.right = self.on("put_all", target, node, value.right)
        elif isinstance(target, ast.Subscript) and isinstance(target.slice, ast.Name):
            value = self.on("put", target.value, node, value)
        node.value = value
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        node.value = self.on("put_all", node.target, node, self.visit(node.value))
        return node

    def visit_For(self, node: Any) -> Any:
        name = name_of(node.iter)
        node = self.within(node)
        node.iter = self.through("each", name, node.iter, node.iter) or node.iter
        return node

    visit_comprehension = visit_For

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        node.body = [self.visit(it) for it in node.body]
        parameters = [expression(it.arg) for it in ast.walk(node.args) if isinstance(it, ast.arg)]
        # A generator's calls do not nest.
        if not has(node, ast.Yield, ast.YieldFrom) and (call := self.through("call", node.name, node, *parameters)):
            node.body = [ast.copy_location(ast.With([ast.withitem(call)], node.body), node.body[0])]
        return node

    def within(self, node: Node) -> Node:
        self.generic_visit(node)
        return node


def main() -> None:
    _, copy, sys.path[0] = sys.argv
    rewriter = Rewriter()
    with open(copy, encoding="utf-8") as file:
        tree = ast.fix_missing_locations(rewriter.visit(ast.parse(file.read())))
    vars(builtins)["_marbles_sites"] = rewriter.sites
    sys.argv = [copy]
    exec(compile(tree, copy, "exec"), {"__name__": "__main__", "__file__": copy})


main()
