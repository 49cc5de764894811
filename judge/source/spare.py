"""The code in a file that class Solution does not need, such as a demo or a self-test.

LeetCode runs it all the same, so it counts for the verdict. But it is not where a slip is mended.
"""

import ast
import dis
import warnings
from collections.abc import Iterable, Iterator
from types import CodeType

from judge.source.tree import nodes_of

CLASS_NAME = "Solution"
Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def needed_nodes(file: str) -> list[ast.AST]:
    """All the syntax that the class needs. The test of a top-level `if` is never part of it."""
    return [node for statement in _needed(_top_level(file)) for node in ast.walk(statement)]


def spare_statements(file: str) -> list[ast.stmt]:
    body = _top_level(file)
    return list(_spare_in(body, set(_needed(body))))


def without(file: str, statements: Iterable[ast.stmt]) -> str:
    """Each statement gives way to empty brackets, so that every line keeps its number."""
    lines = [line.encode() for line in file.split("\n")]  # The tree counts a column in bytes.
    for statement in sorted(statements, key=lambda each: -each.col_offset):
        first, last = lines_of(statement)
        before = lines[first - 1][: statement.col_offset]
        after = lines[last - 1][statement.end_col_offset :]
        brackets = b"(" + b"\n" * (last - first) + b")"
        lines[first - 1 : last] = (before + brackets + after).split(b"\n")
    return b"\n".join(lines).decode()


def lines_of(statement: ast.stmt) -> tuple[int, int]:
    """Its first line and its last. Decorators are part of it."""
    first = [*getattr(statement, "decorator_list", []), statement][0]
    return first.lineno, statement.end_lineno or statement.lineno


class _Statement:
    """One statement of the top level, and what it does with the file's global names."""

    def __init__(self, node: ast.stmt) -> None:
        self.node = node
        uses = list(_uses_of_globals(_compiled(node)))
        self.reads = {name for kind, name in uses if kind == "read"}
        self.alters = {name for kind, name in uses if kind == "write"} | set(_altered_in(node))
        if isinstance(node, Definition):
            self.defines = {node.name}
        elif isinstance(node, ast.Assign):  # As in Solution.memo = {}, too.
            self.defines = self.alters
        else:
            self.defines = {name for kind, name in uses if kind == "write"}

    def provides(self, names: set[str], statements: "list[_Statement]") -> bool:
        """Whether it defines one of the names, or fills one in without trying the class out."""
        if self.defines & names:
            return True
        if isinstance(self.node, Definition):
            return False
        run = self._with_what_it_calls(statements)
        tries_the_class = any(CLASS_NAME in each.reads for each in run)
        return not tries_the_class and any(each.alters & names for each in run)

    def _with_what_it_calls(self, statements: "list[_Statement]") -> "list[_Statement]":
        definitions = [each for each in statements if isinstance(each.node, Definition)]
        run = [self]
        for caller in run:  # The list grows as it is read.
            run += [each for each in definitions if each.defines & caller.reads and each not in run]
        return run


def _top_level(file: str) -> list[ast.stmt]:
    return [each for node in nodes_of(file)[:1] for each in getattr(node, "body", [])]


def _needed(body: list[ast.stmt]) -> list[ast.stmt]:
    """Starts from the class, and takes in whatever provides a name that is read so far."""
    statements = [_Statement(node) for node in _out_of_their_ifs(body)]
    imports = [node for node in body if isinstance(node, ast.Import | ast.ImportFrom)]
    needed = [each for each in statements if each.node in imports]
    names = {CLASS_NAME}
    while more := [
        each for each in statements if each not in needed and each.provides(names, statements)
    ]:
        needed += more
        names.update(*(each.reads for each in more))
    return [each.node for each in needed]


def _out_of_their_ifs(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in body:
        if isinstance(statement, ast.If):
            yield from _out_of_their_ifs(statement.body + statement.orelse)
        else:
            yield statement


def _spare_in(body: list[ast.stmt], needed: set[ast.stmt]) -> Iterator[ast.stmt]:
    """An `if` that holds nothing needed is spare as a whole."""
    for statement in body:
        if needed.isdisjoint(ast.walk(statement)):
            yield statement
        elif isinstance(statement, ast.If):
            yield from _spare_in(statement.body, needed)
            yield from _spare_in(statement.orelse, needed)


def _compiled(statement: ast.stmt) -> CodeType:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return compile(ast.Module([statement], type_ignores=[]), "solution", "exec")


def _uses_of_globals(code: CodeType) -> Iterator[tuple[str, str]]:
    """Compiled code tells a global `n` from a parameter called `n`, which the tree does not."""
    for instruction in dis.get_instructions(code):
        action, _, scope = instruction.opname.partition("_")
        if action in ("LOAD", "STORE") and scope in ("NAME", "GLOBAL"):
            yield "read" if action == "LOAD" else "write", instruction.argval
        elif isinstance(instruction.argval, CodeType):
            yield from _uses_of_globals(instruction.argval)


def _altered_in(statement: ast.stmt) -> Iterator[str]:
    """The `table` of `table[i] = 1`, of `table.append(1)` and of `fill(table)`."""
    for node in ast.walk(statement):
        match node:
            case ast.Subscript(owner, _, ast.Store()) | ast.Attribute(owner, _, ast.Store()):
                yield _first_name(owner)
            case ast.Expr(ast.Call(ast.Attribute(owner))):
                yield _first_name(owner)
            case ast.Expr(ast.Call(ast.Name(function), arguments)) if function != "print":
                yield from map(_first_name, arguments)


def _first_name(node: ast.expr) -> str:
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""
