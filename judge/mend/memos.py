"""The only edits that are tried on a slow solution: a memo for each function that recurs."""

import ast
import re
from collections.abc import Iterator

from judge.mend.code import Change, Code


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


def _recurring(code: Code) -> list[ast.FunctionDef]:
    """The functions that call themselves, directly or through one other."""
    functions = [node for node in code.nodes if isinstance(node, ast.FunctionDef)]
    calls = {each.name: re.findall(r"(?<!def )\b(\w+)\(", code.of(each)) for each in functions}
    return [f for f in functions if any(f.name in calls.get(name, ()) for name in calls[f.name])]
