"""A solution without its prints: for the search, for its quick test, and as an edit."""

import ast
from collections.abc import Iterator

from judge.diagnose.mend.code import Block, Change, Text
from judge.source.tree import nodes_of


def nodes_in(code: Text) -> set[ast.AST]:
    """All of each statement that only prints."""
    statements = (each for block in _blocks(code) for each in block if _only_prints(each))
    return {node for statement in statements for node in ast.walk(statement)}


def removed_from(source: str) -> str:
    """It is quick enough to be done for each edit that is tried."""
    return removed(Text(source, nodes_of(source)))


def removed(code: Text) -> str:
    """The whole file. A loop or an `if` that only prints goes too, as it would still take time."""
    changes = {change for block in _blocks(code) for change in _changes_to(block, code)}
    outermost: list[Change] = []
    for change in sorted(changes, key=lambda each: (each.start, -each.end)):
        if not outermost or change.start >= outermost[-1].end:
            outermost.append(change)
    return code.changed(outermost)


def _blocks(code: Text) -> Iterator[list[ast.stmt]]:
    for node in code.all_nodes:
        blocks = (getattr(node, field, None) for field in ("body", "orelse", "finalbody"))
        yield from (block for block in blocks if isinstance(block, list))


def _changes_to(block: list[ast.stmt], code: Text) -> Iterator[Change]:
    printing = [statement for statement in block if _only_prints(statement)]
    for statement in printing:
        is_an_elif = code.of(statement).startswith("elif")
        would_leave_it_empty = printing == block and statement is block[0] and not is_an_elif
        if would_leave_it_empty or _shares_a_line(statement, code):
            yield Change(*code.span(statement), "pass")
        else:
            yield code.removed(statement)


def _only_prints(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Call(ast.Name("print"))):
            return True
    return isinstance(statement, Block) and all(
        map(_only_prints, statement.body + statement.orelse)
    )


def _shares_a_line(statement: ast.stmt, code: Text) -> bool:
    """With other code, as in `total += 1; print(total)`."""
    start, end = code.span(statement)
    lines = code.removed(statement)
    before = code.source[lines.start : start].strip()
    after = code.source[end : lines.end].lstrip("; \t\n")
    return bool(before or (after and not after.startswith("#")))
