"""The edit for a memo's key whose parts run together: the tuple of the same values."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from judge.diagnose.mend.code import Change, Changes, Code
from judge.source.calls import own_nodes
from judge.source.tree import names_in


def as_tuples(code: Code) -> Changes:
    """First every such key at once, since all uses of a memo must agree. Then each by itself."""
    alike = defaultdict(list)
    for key in dict.fromkeys(_keys(code)):
        values = _values_in(key, code)
        if len(values) > 1:
            listed = ", ".join(map(ast.unparse, values))
            is_in_brackets = isinstance(code.calls.parents[key], ast.Subscript)
            text = listed if is_in_brackets else f"({listed})"
            alike[ast.unparse(key)].append(Change(*code.span(key), text))
    yield [change for changes in alike.values() for change in changes]
    yield from alike.values()


def _keys(code: Code) -> Iterator[ast.expr]:
    """Each expression that is used as a key, or from which one gets its value."""
    used = [key for node in code.nodes for key in _used_as_keys(node)]
    used += [item for key in used if isinstance(key, ast.Tuple) for item in key.elts]
    yield from used
    variables = {key.id for key in used if isinstance(key, ast.Name)}
    assigned = [value for name, value in _assignments(code) if name in variables]
    yield from assigned
    for call in (each for each in used + assigned if isinstance(each, ast.Call)):
        function = code.calls.callee(call)
        for node in own_nodes(function) if function else ():
            if isinstance(node, ast.Return) and node.value:
                yield node.value


def _used_as_keys(node: ast.AST) -> list[ast.expr]:
    match node:
        case (
            ast.Subscript(_, key)
            | ast.Compare(key, [ast.In() | ast.NotIn()])
            | ast.Call(ast.Attribute(_, "get" | "setdefault"), [key, *_])
        ):
            return [key]
        case ast.Dict(keys):
            return list(filter(None, keys))
    return []


def _assignments(code: Code) -> Iterator[tuple[str, ast.expr]]:
    for node in code.nodes:
        match node:
            case (
                ast.Assign([ast.Name(name)], value)
                | ast.AnnAssign(ast.Name(name), _, ast.expr() as value)
                | ast.NamedExpr(ast.Name(name), value)
            ):
                yield name, value


def _values_in(key: ast.expr, code: Code) -> list[ast.expr]:
    """Those that it glues together. Any other expression, such as `r + dr`, is one value."""
    match key:
        case ast.Constant(str()):  # A separator.
            return []
        case ast.JoinedStr(parts):
            return [part.value for part in parts if isinstance(part, ast.FormattedValue)]
        case (
            ast.Call(ast.Name("str" | "int" | "repr"), parts)
            | ast.Call(ast.Attribute(ast.Constant(), "format"), parts)
            | ast.BinOp(ast.Constant(str()), ast.Mod(), ast.Tuple(parts))
        ):
            return [value for part in parts for value in _values_in(part, code)]
        case ast.Call(ast.Attribute(ast.Constant(), "join"), [joined]):
            for listed in ast.walk(joined):
                if isinstance(listed, ast.List | ast.Tuple):
                    return [value for part in listed.elts for value in _values_in(part, code)]
        case ast.BinOp(left, ast.Mult() | ast.LShift(), right):
            return _values_in(right if _is_a_scale(left, code) else left, code)
        case ast.BinOp(left, ast.Add() | ast.BitOr(), right):
            values = _values_in(left, code) + _values_in(right, code)
            return [key] if values == [left, right] else values
    return [key]


def _is_a_scale(factor: ast.expr, code: Code) -> bool:
    """As the 100 of `100 * r` is, and the n of `n * r`."""
    return all(name == code.n or name.isupper() for name in names_in(factor))
