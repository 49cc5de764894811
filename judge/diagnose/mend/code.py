"""A solution's text beside its syntax tree, so that an edit leaves all else as it was typed."""

import ast
import textwrap
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, pairwise, takewhile
from typing import NamedTuple

from judge.problem import CALL_FORMS
from judge.source.calls import CallGraph, input_parameters, positional
from judge.source.needs import needed_nodes
from judge.source.tree import lines_of

Node = ast.expr | ast.stmt | ast.arg
Loop = ast.For | ast.While
Block = Loop | ast.If
# What follows this is never worked out. A print behind it keeps its place, and gets no edit.
SILENCER = "() and None and "


class Change(NamedTuple):
    start: int
    end: int
    text: str


Changes = Iterator[list[Change]]  # Each list is one edit.


class Code:
    def __init__(self, source: str, method: ast.FunctionDef, nodes: list[ast.AST]) -> None:
        self.source = source
        self.method = method
        self.lines = source.split("\n")
        self.line_starts = [0, 0, *accumulate(len(line) + 1 for line in self.lines)]
        self.calls = CallGraph(nodes)
        self.silenced = {
            part for node in filter(self._is_silenced, nodes) for part in ast.walk(node)
        }
        nodes = [node for node in _without_hints_and_f_strings(nodes) if node not in self.silenced]
        # The last come first: where two places disagree, the slip is usually in the later one.
        self.nodes = sorted((n for n in nodes if isinstance(n, Node)), key=self.span, reverse=True)
        self.parameters = input_parameters(method)
        inputs = dict(zip(CALL_FORMS[method.name], self.parameters, strict=True))
        self.n, self.k, self.row, self.column = (inputs[index].arg for index in range(4))
        self.names = self._variables()
        self.tables = [name for name in self._indexed() if name in self.names]  # Lists and dicts.
        self.numbers = [name for name in self.names if name not in self.tables]
        self.listed = {part for node in nodes if _is_a_long_list(node) for part in ast.walk(node)}
        self.squares = list(dict.fromkeys(pair for node in nodes for pair in self._squares(node)))

    @cached_property
    def recurring(self) -> list[ast.FunctionDef]:
        """The innermost first, as that is the one that follows the walks."""
        return self.calls.recurring(self.method.name)[::-1]

    def _is_silenced(self, node: ast.AST) -> bool:
        if isinstance(node, Block):
            return all(map(self._is_silenced, node.body + node.orelse))
        return isinstance(node, ast.Expr) and self.of(node).startswith(SILENCER)

    def _variables(self) -> list[str]:
        used = [n for n in self.nodes if isinstance(n, ast.Name | ast.Attribute)]
        assigned = {self.of(each) for each in used if isinstance(each.ctx, ast.Store)}
        parameters = {n.arg for n in self.nodes if isinstance(n, ast.arg)}
        return sorted((assigned | parameters) - {"self", "_"})

    def _indexed(self) -> list[str]:
        """What stands before a [ or a dot."""
        lookups = [n for n in self.nodes if isinstance(n, ast.Subscript | ast.Attribute)]
        return sorted({self.of(each.value) for each in lookups})

    def _squares(self, node: ast.AST) -> list[tuple[str, str]]:
        """What may be a row and a column: two names, or two sums, that stand side by side."""
        match node:
            case ast.arguments(before_the_slash, others):
                parameters = before_the_slash + others
                return list(pairwise(each.arg for each in parameters if each.arg != "self"))
            case ast.Subscript(ast.Subscript(_, a), b) | ast.For(a, body=[ast.For(b), *_]):
                pairs = [(a, b)]
            case ast.Tuple(items) | ast.Call(_, items):
                pairs = list(pairwise(items))
            case _:
                return []
        alike = [(a, b) for a, b in pairs if {type(a), type(b)} in ({ast.Name}, {ast.BinOp})]
        return [(self.of(a), self.of(b)) for a, b in alike]

    def bodies(self) -> Iterator[tuple[ast.stmt, list[ast.stmt]]]:
        for node in self.nodes:
            if isinstance(node, Block | ast.FunctionDef):
                for block in node.body, getattr(node, "orelse", []):
                    if body := [each for each in block if each not in self.silenced]:
                        yield node, body

    def first_statement(self, function: ast.FunctionDef) -> ast.stmt:
        body = [each for each in function.body if each not in self.silenced] or function.body
        has_docstring = ast.get_docstring(function) is not None and len(body) > 1
        return body[1 if has_docstring else 0]

    def on_board(self, row: str, column: str) -> str:
        return f"0 <= {row} < {self.n} and 0 <= {column} < {self.n}"

    def span(self, node: Node) -> tuple[int, int]:
        ends = (node.lineno, node.col_offset), (node.end_lineno or 0, node.end_col_offset)
        start, end = (  # The tree counts a column in bytes.
            self.line_starts[line] + len(self.lines[line - 1].encode()[:column].decode())
            for line, column in ends
        )
        return start, end

    def of(self, node: Node) -> str:
        return self.source[slice(*self.span(node))]

    def indent(self, statement: ast.stmt) -> str:
        line = self.lines[statement.lineno - 1]
        return line[: len(line) - len(line.lstrip())]

    def removed(self, statement: ast.stmt) -> Change:
        first, last = lines_of(statement)
        return Change(self.line_starts[first], self.line_starts[last + 1], "")

    def inserted(self, text: str, beside: ast.stmt, is_below: bool) -> Change:
        start, end, _ = self.removed(beside)
        at = end if is_below else start
        return Change(at, at, textwrap.indent(f"{text}\n", self.indent(beside)))

    def moved(self, statement: ast.stmt, beside: ast.stmt, is_below: bool) -> list[Change]:
        start, end, _ = self.removed(statement)
        lines = self.source[start : end - 1].split("\n")
        text = "\n".join(line.removeprefix(self.indent(statement)) for line in lines)
        return [self.removed(statement), self.inserted(text, beside, is_below)]

    def changed(self, changes: list[Change]) -> str:
        source = self.source
        for start, end, text in sorted(changes, reverse=True):
            source = source[:start] + text + source[end:]
        return source


def editable(source: str) -> Code | None:
    """None if it has no method to judge."""
    nodes = needed_nodes(source)
    functions = [n for n in nodes if isinstance(n, ast.FunctionDef) and len(positional(n)) >= 4]
    methods = [each for name in CALL_FORMS for each in reversed(functions) if each.name == name]
    if not methods:
        return None
    return Code(source if source.endswith("\n") else f"{source}\n", methods[0], nodes)


def _is_a_long_list(node: ast.AST) -> bool:
    """As the moves are, or their offsets."""
    return isinstance(node, ast.List | ast.Tuple) and len(node.elts) > 4


def _without_hints_and_f_strings(nodes: list[ast.AST]) -> list[ast.AST]:
    """An edit to a hint changes nothing, and before 3.12 an f-string's parts have no position."""
    hints = [getattr(n, field, None) for n in nodes for field in ("annotation", "returns")]
    strings = [n for n in nodes if isinstance(n, ast.JoinedStr)]
    left_out = {part for each in hints + strings if each for part in ast.walk(each)}
    return [n for n in nodes if n not in left_out]


def shared_ends(old: list[str], new: list[str]) -> tuple[int, int]:
    """How many items the two have in common at the start, and then at the end."""

    def shared_start(one: list[str], other: list[str]) -> int:
        return sum(takewhile(bool, map(str.__eq__, one, other)))

    before = shared_start(old, new)
    return before, shared_start(old[before:][::-1], new[before:][::-1])
