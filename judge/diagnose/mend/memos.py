"""The edits that make a slow solution quick: a memo for each function that recurs."""

import ast
from collections.abc import Iterator

from judge.diagnose.mend.code import Change, Code
from judge.source.calls import CallGraph, own_nodes


def candidates(code: Code) -> Iterator[str]:
    """Each is the whole file, edited."""
    cache = "@functools.cache" if "cache" in code.names else "@cache"
    for function in _recurring(code):
        caches = [each for each in function.decorator_list if "cache" in code.of(each)]
        if not caches:
            at = code.line_starts[function.lineno]  # Below any other decorator.
            yield code.changed([Change(at, at, f"{code.indent(function)}{cache}\n")])
        for decorator in caches:
            name, _, size = code.of(decorator).partition("(")
            if name.endswith("lru_cache") and "None" not in size:
                yield code.changed([Change(*code.span(decorator), f"{name}(maxsize=None)")])


def may_keep_its_own(code: Code) -> bool:
    """Whether a function that recurs stores into a table, as one with a memo does."""
    nodes = [node for function in _recurring(code) for node in own_nodes(function)]
    return any(isinstance(n, ast.Subscript) and isinstance(n.ctx, ast.Store) for n in nodes)


def _recurring(code: Code) -> list[ast.FunctionDef]:
    """The innermost first, as that is the one that follows the walks."""
    return CallGraph(code.nodes).recurring(code.method.name)[::-1]
