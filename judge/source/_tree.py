"""The syntax tree of a solution file."""

import ast
import warnings

from judge.source import submitted


def nodes_of(file: str) -> list[ast.AST]:
    """Those of the submitted part, or none if it does not parse."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return list(ast.walk(ast.parse(submitted(file))))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
