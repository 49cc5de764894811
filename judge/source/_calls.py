"""Which of a solution's functions can run, and which recur. Calls are matched by name alone."""

import ast
from collections.abc import Iterator


def last_name(node: ast.AST) -> str:
    """The f of f, self.f or random.f, or "" for any other expression."""
    match node:
        case ast.Name(name) | ast.Attribute(_, name):
            return name
    return ""


def positional(function: ast.FunctionDef) -> list[ast.arg]:
    """Its parameters that can be passed by position, on both sides of a /."""
    return function.args.posonlyargs + function.args.args


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All that is inside it, less the functions that it only defines."""
    waiting = list(ast.iter_child_nodes(node))
    while waiting:
        part = waiting.pop()
        if not isinstance(part, ast.FunctionDef):
            yield part
            waiting += ast.iter_child_nodes(part)


def names_called(function: ast.FunctionDef) -> set[str]:
    return {last_name(node.func) for node in own_nodes(function) if isinstance(node, ast.Call)}


def reached_by(names: set[str], nodes: list[ast.AST]) -> list[ast.FunctionDef]:
    """The functions of those names, and all that they lead to."""
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    reached = [each for each in functions if each.name in names]
    for function in reached:  # The list grows as it is read.
        called = names_called(function)
        reached += [each for each in functions if each.name in called and each not in reached]
    return reached


def recurring(method: str, nodes: list[ast.AST]) -> list[ast.FunctionDef]:
    """Of the functions that the method leads to, those that lead back to themselves."""
    functions = reached_by({method}, nodes)
    return [each for each in functions if each in reached_by(names_called(each), nodes)]
