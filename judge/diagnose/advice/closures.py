"""Advice for a helper that changes a variable of the function around it, with no `nonlocal`."""

import ast
from collections.abc import Sequence

from judge.source.calls import CallGraph, own_nodes


def for_missing_nonlocal(
    name: str, frames: Sequence[tuple[int, str, int]], nodes: list[ast.AST]
) -> str:
    """Names every variable that lacks it, so that the next run does not fail in the same way."""
    graph = CallGraph(nodes)
    running = {function: line for line, function, _ in frames}
    failing_line = frames[-1][0]

    def owner(variable: str, helper: ast.FunctionDef) -> str:
        """The function around the helper that has set the variable by now."""
        for outer in graph.around(helper):
            if isinstance(outer, ast.FunctionDef) and _sets(outer, variable, running):
                return outer.name
        return ""

    helpers = list(graph.functions.values())
    around = [each for each in helpers if each.lineno <= failing_line <= (each.end_lineno or 0)]
    if not around or not owner(name, around[-1]) or _sets(around[-1], name, running):
        return ""
    sentences = []
    for helper in helpers:
        lacking = [name] if helper is around[-1] else []
        owners = {each: owner(each, helper) for each in lacking + _only_updated(helper)}
        if names := [each for each in owners if owners[each]]:
            sentences.append(_advice(names, [owners[each] for each in names], helper.name))
    return " ".join(sentences)


def _advice(names: list[str], owners: list[str], helper: str) -> str:
    belong, them = ("belong", "them") if len(names) > 1 else ("belongs", "it")
    return (
        f"{' and '.join(names)} {belong} to {' and '.join(dict.fromkeys(owners))}. "
        f"To change {them} in {helper}, add `nonlocal {', '.join(names)}` there."
    )


def _sets(function: ast.FunctionDef, name: str, running: dict[str, int]) -> bool:
    """Whether it has `name = ...` above the line that it was running."""
    assignments = [n for n in own_nodes(function) if isinstance(n, ast.Assign | ast.AnnAssign)]
    above = [each for each in assignments if each.lineno < running.get(function.name, 0)]
    return any(use.id == name for each in above for use in _names(each, ast.Store))


def _only_updated(function: ast.FunctionDef) -> list[str]:
    """Its local names that it sets only from their own values, as in `a += 1`. That must fail."""
    nodes = list(own_nodes(function))
    updates: list[ast.Name] = []
    settled = {node.arg for node in nodes if isinstance(node, ast.arg)}
    for node in nodes:
        match node:
            case ast.AugAssign(ast.Name() as target):
                updates.append(target)
            case ast.Assign(targets, value):
                read = {use.id for use in _names(value, ast.Load)}
                updates += [use for use in _names(targets[0], ast.Store) if use.id in read]
            case ast.Nonlocal(names) | ast.Global(names):
                settled.update(names)
    stores = [n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    settled.update(use.id for use in stores if use not in updates)
    return sorted({use.id for use in updates} - settled)


def _names(node: ast.AST, context: type[ast.expr_context]) -> list[ast.Name]:
    return [n for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, context)]
