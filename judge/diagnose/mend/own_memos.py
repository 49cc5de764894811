"""The memos that a solution keeps by hand, and the places where it writes their keys."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from judge.diagnose.mend.code import Code
from judge.source.calls import last_name, own_nodes


class Use(NamedTuple):
    table: str  # The "memo" of `self.memo[key]`. It is empty for a dict that is written out.
    key: ast.expr
    is_nested: bool = False  # As the c of `memo[r][c]` is.


def uses(code: Code) -> list[Use]:
    """Of any table, be it a memo or not."""
    return [use for node in code.nodes for use in _uses_at(node)]


def names(code: Code) -> list[str]:
    """The tables in which a function keeps a result, or from which it returns one."""
    found = []
    for node in code.nodes:
        match node:
            case ast.Assign(targets, value) if not isinstance(value, ast.Constant):
                places = targets
            case ast.AugAssign(place) | ast.Return(ast.expr() as place):
                places = [place]
            case _:
                continue
        tables = [use.table for place in places for use in _uses_at(place)]
        if tables and function_around(node, code):
            found += tables
    return list(dict.fromkeys(filter(None, found)))


def function_around(node: ast.AST, code: Code) -> ast.FunctionDef | None:
    """The judged method counts only if it recurs. Otherwise it has its tables filled by loops."""
    scope = code.calls.scope_of(node)
    if scope is code.method and scope not in code.recurring:
        return None
    return scope if isinstance(scope, ast.FunctionDef) else None


def written_out(key: ast.expr, code: Code) -> list[ast.expr]:
    """Where the key gets its value: there and then, in a variable, or in a function for keys."""
    variable = key.target if isinstance(key, ast.NamedExpr) else key
    name = variable.id if isinstance(variable, ast.Name) else ""
    values = [value for each, value in _assignments(code) if each == name] or [key]
    return [origin for value in values for origin in _returned_by(value, code) or [value]]


def left_alone_in(edited: Iterator[str], code: Code) -> Iterator[str]:
    """Those of the edited files that have every line of its memos just as it was."""
    memos = names(code)
    keys = (use.key for use in uses(code) if use.table in memos)
    key_lines = {code.lines[each.lineno - 1] for key in keys for each in written_out(key, code)}
    looked_up = [
        name
        for name, value in _assignments(code)
        if any(use.table in memos for use in _uses_at(value))
    ]
    words = {*memos, *looked_up}

    def memo_lines(source: str) -> list[str]:
        lines = source.split("\n")
        return [each for each in lines if each in key_lines or words & _words_in(each)]

    original = memo_lines(code.source)
    return (source for source in edited if not memos or memo_lines(source) == original)


def _words_in(line: str) -> set[str]:
    return set(re.findall(r"\w+", line.partition("#")[0]))


def _uses_at(node: ast.AST) -> list[Use]:
    match node:
        case (
            ast.Subscript(table, key)
            | ast.Compare(key, [ast.In() | ast.NotIn()], [table])
            | ast.Call(ast.Attribute(table, "get" | "setdefault"), [key, *_])
        ):
            return [Use(_name_of(table), key, is_nested=isinstance(table, ast.Subscript))]
        case ast.Dict(keys):
            return [Use("", key) for key in keys if key]
    return []


def _name_of(table: ast.expr) -> str:
    """It is the same for `memo`, `memo[r][c]` and `memo.keys()`."""
    match table:
        case ast.Subscript(whole) | ast.Call(ast.Attribute(whole, "keys")):
            return _name_of(whole)
    return last_name(table)


def _assignments(code: Code) -> Iterator[tuple[str, ast.expr]]:
    for node in code.nodes:
        match node:
            case (
                ast.Assign([ast.Name(name)], value)
                | ast.AnnAssign(ast.Name(name), _, ast.expr() as value)
                | ast.NamedExpr(ast.Name(name), value)
            ):
                yield name, value


def _returned_by(call: ast.expr, code: Code) -> list[ast.expr]:
    function = code.calls.callee(call) if isinstance(call, ast.Call) else None
    nodes = own_nodes(function) if function else ()
    return [node.value for node in nodes if isinstance(node, ast.Return) and node.value]
