"""A method that was meant to be knightProbability, beside a helper that happens to be `solve`."""

import ast
from difflib import SequenceMatcher

from judge.source.tree import nodes_of, solution_classes

MISSPELLING_LIKENESS = 0.7


def misspelt_method(source: str) -> str:
    """A method whose name is nearly knightProbability, unless it is another method's helper."""
    classes = solution_classes(nodes_of(source))
    methods = [n for each in classes[-1:] for n in each.body if isinstance(n, ast.FunctionDef)]
    for method in methods:
        likeness = SequenceMatcher(None, method.name.lower(), "knightprobability").ratio()
        others = (node for other in methods if other is not method for node in ast.walk(other))
        if likeness >= MISSPELLING_LIKENESS and not any(
            isinstance(node, ast.Attribute) and node.attr == method.name for node in others
        ):
            return method.name
    return ""
