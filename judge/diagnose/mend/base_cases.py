"""Edits to the checks with which a recursion ends: one is missing, or they are out of order."""

import ast
from collections.abc import Iterator
from itertools import combinations, pairwise

from judge.diagnose.mend.code import Change, Changes, Code
from judge.source import masked
from judge.source.calls import own_nodes, positional

SquareNames = tuple[str, str]  # The names of a row and a column.


def out_of_order(code: Code) -> Changes:
    """The last move can leave the board too, so the bounds come before the moves left."""
    for _, body in code.bodies():
        branches = [branch for statement in body for branch in _branches(statement)]
        for earlier, later in combinations(branches, 2):
            # The other way round, a swap would only hide a count that is one too high.
            if _tests_one_number(earlier.test):
                one, other = _without_keyword(code, earlier), _without_keyword(code, later)
                yield [one._replace(text=other.text), other._replace(text=one.text)]
    # There may be nothing to swap, as when all the rest stands under `if on_board:`.
    for function in _functions(code):
        late = (square for square in _squares(function) if _is_checked_late(function, square))
        yield from ([_bounds_check(code, function, square)] for square in late)


def missing(code: Code) -> Changes:
    for function in _functions(code):
        yield from ([_bounds_check(code, function, square)] for square in _squares(function))
        for name in (each.arg for each in positional(function)):
            if f"{name} == 0" not in masked(code.source):
                check = f"if {name} == 0:\n{_one_indent(code, function)}return 1"
                yield [code.inserted(check, code.first_statement(function), is_below=True)]


def _branches(statement: ast.stmt) -> Iterator[ast.If]:
    """An `if`, and each `elif` after it."""
    if isinstance(statement, ast.If):
        yield statement
        if statement.orelse and statement.orelse[0].col_offset == statement.col_offset:
            yield from _branches(statement.orelse[0])


def _tests_one_number(test: ast.expr) -> bool:
    """As `left == 0`, `moves == k` and `not left` do, and a check of the bounds does not."""
    match test:
        case ast.Compare(ast.Name() | ast.Constant() | ast.Attribute(), [operator]):
            return not isinstance(operator, ast.In | ast.NotIn)
        case ast.UnaryOp(ast.Not(), ast.Name()):
            return True
    return False


def _without_keyword(code: Code, branch: ast.If) -> Change:
    """Its test and its body, to the end of their last line, as a change that changes nothing."""
    start = code.source.index("if", code.span(branch)[0]) + len("if")
    end = code.removed(branch.body[-1]).end
    return Change(start, end, code.source[start:end])


def _is_checked_late(function: ast.FunctionDef, square: SquareNames) -> bool:
    """Whether it tests its own square, but only after it may have returned 1."""
    row, _ = square
    successes = []
    tests = []
    for node in own_nodes(function):
        match node:
            case ast.Return(ast.Constant(1)):
                successes.append(node.lineno)
            case ast.If(test) | ast.IfExp(test) if row in _operands(test):
                tests.append(node.lineno)
    return bool(successes and tests) and min(successes) < min(tests)


def _operands(test: ast.expr) -> set[str]:
    """The r of `r < n` and of `inside(r, c)`, but not of `r + dr < n` or `(r, c) in memo`."""
    users = [node for node in ast.walk(test) if isinstance(node, ast.Compare | ast.Call)]
    parts = [part for node in users for part in ast.iter_child_nodes(node)]
    return {part.id for part in parts if isinstance(part, ast.Name)}


def _bounds_check(code: Code, function: ast.FunctionDef, square: SquareNames) -> Change:
    check = f"if not ({code.on_board(*square)}):\n{_one_indent(code, function)}return 0"
    return code.inserted(check, code.first_statement(function), is_below=False)


def _functions(code: Code) -> list[ast.FunctionDef]:
    return [node for node in code.nodes if isinstance(node, ast.FunctionDef)]


def _squares(function: ast.FunctionDef) -> Iterator[SquareNames]:
    return pairwise(each.arg for each in positional(function))


def _one_indent(code: Code, function: ast.FunctionDef) -> str:
    return code.indent(code.first_statement(function)).removeprefix(code.indent(function))
