"""The edits that make a slow solution quick: a memo for each function that recurs."""

import ast
import re
from collections.abc import Iterator

from judge.diagnose.mend.code import Change, Code
from judge.source import masked
from judge.source.calls import own_nodes

# For each decorator, its import, and a pattern for any code that provides it.
IMPORTS = {
    "@cache": (
        "from functools import cache",
        r"\bfrom functools import (\*|(\([^)]*|.*)\bcache\b(?! as ))|\bdef cache\(",
    ),
    "@functools.cache": ("import functools", r"\bimport [\w., ]*\bfunctools\b(?! as )"),
}


def candidates(code: Code) -> Iterator[str]:
    """Each is the whole file, edited."""
    cache = "@functools.cache" if "cache" in code.names else "@cache"
    for function in code.recurring:
        caches = [each for each in function.decorator_list if "cache" in code.of(each)]
        if not caches:
            at = code.line_starts[function.lineno]  # Below any other decorator.
            yield code.changed([Change(at, at, f"{code.indent(function)}{cache}\n")])
        for decorator in caches:
            name, _, size = code.of(decorator).partition("(")
            if name.endswith("lru_cache") and "None" not in size:
                yield code.changed([Change(*code.span(decorator), f"{name}(maxsize=None)")])


def missing_import(before: str, after: str) -> str:
    """What an added decorator needs outside LeetCode. An import beyond the markers counts too."""
    old, new = masked(before), masked(after)
    for decorator, (statement, provided) in IMPORTS.items():
        if new.count(decorator) > old.count(decorator) and not re.search(provided, old):
            return statement
    return ""


def may_keep_its_own(code: Code) -> bool:
    """Whether a function that recurs stores into a table, as one with a memo does."""
    nodes = [node for function in code.recurring for node in own_nodes(function)]
    return any(isinstance(n, ast.Subscript) and isinstance(n.ctx, ast.Store) for n in nodes)
