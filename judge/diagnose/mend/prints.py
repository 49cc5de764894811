"""A solution's prints, silenced for the search or taken out by an edit."""

import ast
from collections.abc import Iterator

from judge.diagnose.mend.code import SILENCER, Block, Change, Code, editable


def silenced(code: Code) -> Code:
    """A loop that only prints gets no turn either, as it would still take time."""
    printing = (each for block in _blocks(code) for each in block if _only_prints(each))
    starts = [code.span(_worked_out_first(each))[0] for each in printing]
    return editable(code.changed([Change(at, at, SILENCER) for at in starts])) or code


def restored(source: str) -> str:
    return source.replace(SILENCER, "")


def removed(code: Code) -> str:
    """The whole file. A loop or an `if` that only prints goes too, as it would still take time."""
    changes = {change for block in _blocks(code) for change in _changes_to(block, code)}
    outermost: list[Change] = []
    for change in sorted(changes, key=lambda each: (each.start, -each.end)):
        if not outermost or change.start >= outermost[-1].end:
            outermost.append(change)
    return code.changed(outermost)


def _worked_out_first(statement: ast.stmt) -> ast.expr | ast.stmt:
    match statement:
        case ast.For(_, first) | ast.While(first) | ast.If(first):
            return first
    return statement


def _blocks(code: Code) -> Iterator[list[ast.stmt]]:
    for node in code.calls.nodes:
        blocks = (getattr(node, field, None) for field in ("body", "orelse", "finalbody"))
        yield from (block for block in blocks if isinstance(block, list))


def _changes_to(block: list[ast.stmt], code: Code) -> Iterator[Change]:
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


def _shares_a_line(statement: ast.stmt, code: Code) -> bool:
    """With other code, as in `total += 1; print(total)`."""
    start, end = code.span(statement)
    lines = code.removed(statement)
    before = code.source[lines.start : start].strip()
    after = code.source[end : lines.end].lstrip("; \t\n")
    return bool(before or (after and not after.startswith("#")))
