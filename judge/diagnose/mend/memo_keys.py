"""The edits that give a table a tuple as its key."""

import ast
from collections import defaultdict

from judge.diagnose.mend import own_memos
from judge.diagnose.mend.code import Change, Changes, Code
from judge.source.calls import last_name, positional
from judge.source.tree import names_in

GLUING_CALLS = ("str", "int", "repr", "format", "join", "map")


def of_the_parameters(code: Code) -> Changes:
    """Whatever a memo's key was, its function's own parameters will do, at every use."""
    uses = own_memos.uses(code)
    nested = {use.table for use in uses if use.is_nested}
    for memo in (name for name in own_memos.names(code) if name not in nested):
        keys = [use.key for use in uses if use.table == memo]
        origins = [origin for key in keys for origin in own_memos.written_out(key, code)]
        changes = _to_parameters(origins, code)
        if code.changed(changes) != code.source:
            yield changes
            yield _to_parameters(keys, code)  # For a key that is built up in several steps.


def of_the_same_values(code: Code) -> Changes:
    """For a key whose parts run together, where no parameters can stand in, as in a loop.

    First every such key at once, since all uses of a table must agree. Then each by itself.
    """
    used = [use.key for use in own_memos.uses(code)]
    parts = [part for key in used for part in (key.elts if isinstance(key, ast.Tuple) else [key])]
    alike = defaultdict(list)
    for key in dict.fromkeys(each for part in parts for each in own_memos.written_out(part, code)):
        values = _values_in(key, code)
        if len(values) > 1 and not isinstance(key, ast.Tuple):
            alike[ast.unparse(key)].append(_as_a_tuple(key, list(map(ast.unparse, values)), code))
    yield [change for changes in alike.values() for change in changes]
    yield from alike.values()


def _to_parameters(keys: list[ast.expr], code: Code) -> list[Change]:
    functions = {key: own_memos.function_around(key, code) for key in keys}
    return [
        _as_a_tuple(key, _parameters(function, code), code)
        for key, function in functions.items()
        if function
    ]


def _as_a_tuple(key: ast.expr, items: list[str], code: Code) -> Change:
    """A tuple keeps its round brackets. Any other key needs none inside square ones."""
    listed = ", ".join(items)
    has_brackets = isinstance(key, ast.Tuple) and code.of(key).startswith("(")
    if len(items) == 1:
        listed = listed.removeprefix("*")  # A wrapper's `args` is a tuple already.
    elif has_brackets or not isinstance(code.calls.parents[key], ast.Subscript):
        listed = f"({listed})"
    is_that_already = isinstance(key, ast.Tuple) and list(map(ast.unparse, key.elts)) == items
    return Change(*code.span(key), code.of(key) if is_that_already else listed)


def _parameters(function: ast.FunctionDef, code: Code) -> list[str]:
    """But for `self`, and for a memo or a list of moves that is handed down."""
    loops = (node for node in code.calls.nodes if isinstance(node, ast.For | ast.comprehension))
    left_out = {"self", "cls", *code.tables, *(last_name(loop.iter) for loop in loops)}
    listed = [each.arg for each in positional(function) if each.arg not in left_out]
    return [*listed, f"*{function.args.vararg.arg}"] if function.args.vararg else listed


def _values_in(key: ast.expr, code: Code) -> list[ast.expr]:
    """Those that it glues together. Any other expression, such as `r + dr`, is one value."""
    match key:
        case ast.Constant(str()) | ast.Name("str"):  # The glue itself.
            return []
        case ast.BinOp(left, ast.Mult() | ast.LShift(), right):
            return _values_in(right if _is_a_scale(left, code) else left, code)
        case ast.BinOp(left, ast.Add() | ast.BitOr() | ast.Mod(), right):
            values = _values_in(left, code) + _values_in(right, code)
            return [key] if values == [left, right] else values
        case ast.FormattedValue(value):
            return [value]
        case ast.GeneratorExp(_, [loop]) | ast.ListComp(_, [loop]):
            return _values_in(loop.iter, code)
        case ast.JoinedStr(parts) | ast.List(parts) | ast.Tuple(parts) | ast.Call(_, parts):
            if not isinstance(key, ast.Call) or last_name(key.func) in GLUING_CALLS:
                return [value for part in parts for value in _values_in(part, code)]
    return [key]


def _is_a_scale(factor: ast.expr, code: Code) -> bool:
    """As the 100 of `100 * r` is, and the n of `n * r`."""
    return all(name == code.n or name.isupper() for name in names_in(factor))
