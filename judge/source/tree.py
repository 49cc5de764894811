"""The syntax tree of a solution file, and its scopes."""

import ast
import warnings
from collections.abc import Iterable
from symtable import SymbolTable, symtable

from judge.source import submitted


def nodes_of(source: str) -> list[ast.AST]:
    """Those of the submitted part, or none if it does not parse."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return list(ast.walk(ast.parse(submitted(source))))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []


def scopes_of(source: str) -> list[SymbolTable]:
    """Those of the submitted part, the top level first, or none if it does not compile."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            scopes = [symtable(submitted(source), "solution", "exec")]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    for scope in scopes:  # The list grows as it is read.
        scopes += scope.get_children()
    return scopes


def solution_classes(nodes: Iterable[ast.AST]) -> list[ast.ClassDef]:
    return [node for node in nodes if isinstance(node, ast.ClassDef) and node.name == "Solution"]


def main_guards(nodes: Iterable[ast.AST]) -> list[ast.If]:
    """Each `if __name__ == "__main__":` among them, however its test is written."""
    branches = [node for node in nodes if isinstance(node, ast.If)]
    return [each for each in branches if "__name__" in names_in(each.test)]


def names_in(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


def lines_of(statement: ast.stmt) -> tuple[int, int]:
    """Its first line and its last. Decorators are part of it."""
    first = [*getattr(statement, "decorator_list", []), statement][0]
    return first.lineno, statement.end_lineno or statement.lineno
