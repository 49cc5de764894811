"""Small edits that may mend a solution, those that a teacher would think of first."""

import ast
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain, combinations, groupby, pairwise, permutations

from judge.explain import slips
from judge.explain.code import Change, Code, Node, shared_ends
from judge.problem import PROBABILITY_METHOD

Changes = Iterator[list[Change]]
Loop = ast.For | ast.While
Block = Loop | ast.If
TOKEN = r"(?s)\w+|[<>=*/]+|."


def candidates(code: Code) -> Iterator[str]:
    """Each is the whole file, edited."""
    kinds = chain(
        k_second(code),
        _at_each_place(code, slips.moves, slips.traps),
        ([code.removed(statement)] for _, body in _bodies(code) for statement in body),
        _misplaced(code),
        _at_each_place(code, slips.operators, slips.terms_too_many, slips.orders),
        _shadowed(code),
        _at_each_place(code, slips.results, slips.conditions),
        _missing(code),
        _other_square(code),
        _at_each_place(code, slips.numbers, slips.keys, slips.names),
    )
    seen = {code.file}
    for file in map(code.changed, kinds):
        if file not in seen:
            seen.add(file)
            yield file


def _at_each_place(code: Code, *kinds: Callable[[Node, Code], Iterator[str]]) -> Changes:
    """One place at a time, then several: a slip with the row is often made with the column too."""
    for kind in kinds:
        alike: dict[tuple[str, str, str], list[Change]] = defaultdict(list)
        for node in code.nodes:
            for meant in kind(node, code):
                change = _narrowed(code, node, meant)
                yield [change]
                for place in (ast.unparse(node), "anywhere"):
                    alike[place, code.file[change.start : change.end], change.text].append(change)
        for changes in alike.values():
            yield from map(list, pairwise(changes))
            by_line = groupby(changes, key=lambda change: code.file.count("\n", 0, change.start))
            yield from (list(on_one_line) for _, on_one_line in by_line)
            yield changes


def _narrowed(code: Code, node: Node, meant: str) -> Change:
    """Only the tokens that differ, so that the same change can be recognised elsewhere."""
    old, new = re.findall(TOKEN, code.of(node)), re.findall(TOKEN, meant)
    before, after = shared_ends(old, new)
    start = code.span(node)[0] + len("".join(old[:before]))
    end = start + len("".join(old[before : len(old) - after]))
    return Change(start, end, "".join(new[before : len(new) - after]))


def k_second(code: Code) -> Changes:
    """Other sites have k as the last parameter."""
    _, second, third, last = code.method.args.args[-4:]
    if code.method.name == PROBABILITY_METHOD and code.k.lower() != "k":
        moves = (second, last), (third, second), (last, third)
        yield [Change(*code.span(old), code.of(new)) for old, new in moves]


def _bodies(code: Code) -> Iterator[tuple[ast.stmt, list[ast.stmt]]]:
    for node in code.nodes:
        if isinstance(node, Block | ast.FunctionDef):
            yield from ((node, body) for body in (node.body, getattr(node, "orelse", [])) if body)


def _misplaced(code: Code) -> Changes:
    """A statement that is out of order, or in or out of the block beside it."""
    for parent, body in _bodies(code):
        if isinstance(parent, Block) and len(body) > 1:
            yield code.moved(body[-1], beside=parent, is_below=True)
            yield code.moved(body[0], beside=parent, is_below=False)
        for above, below in pairwise(body):
            if not isinstance(below, Loop):
                yield code.moved(above, beside=below, is_below=True)
            if isinstance(above, Block):
                yield code.moved(below, beside=above.body[-1], is_below=True)
        for earlier, later in combinations(body, 2):
            if isinstance(later, Block):
                yield code.moved(earlier, beside=later.body[0], is_below=False)


def _missing(code: Code) -> Changes:
    for parent, body in _bodies(code):
        first, last = [], []
        if parent is code.method:  # What it remembers of earlier calls.
            stores = [*code.tables, *re.findall(r"self\.\w+", code.file)]
            first = [f"{name}.{method}()" for name in stores for method in ("clear", "cache_clear")]
        elif isinstance(parent, ast.FunctionDef):
            step = code.indent(body[0]).removeprefix(code.indent(parent))
            parameters = [each.arg for each in parent.args.args]
            untested = [name for name in parameters if f"{name} == 0" not in code.file]
            bases = [f"if {name} == 0:\n{step}return 1" for name in untested]
            yield from ([code.inserted(base, body[0], is_below=True)] for base in bases)
            for row, column in pairwise(parameters):
                on_board = f"0 <= {row} < {code.n} and 0 <= {column} < {code.n}"
                first.append(f"if not ({on_board}):\n{step}return 0")
        if isinstance(parent, ast.FunctionDef):
            last = [f"return {name}" for name in code.names]
        elif isinstance(parent, Loop):
            last = [f"{old} = {new}" for old, new in permutations(code.tables, 2)]
        yield from ([code.inserted(text, body[0], is_below=False)] for text in first)
        yield from ([code.inserted(text, body[-1], is_below=True)] for text in last)


def _shadowed(code: Code) -> Changes:
    """Loops that count with the name of a parameter, and so overwrite it."""
    changes = set()
    for loop in (node for node in code.nodes if isinstance(node, ast.For)):
        taken = {code.n, code.k, code.row, code.column} & {
            *re.findall(r"\w+", code.of(loop.target))
        }
        for node in (n for part in (loop.target, *loop.body) for n in ast.walk(part)):
            if isinstance(node, ast.Name) and node.id in taken:
                changes.add(Change(*code.span(node), f"each_{node.id}"))
    yield list(changes)


def _other_square(code: Code) -> Changes:
    """A line that speaks of one square where it means another."""
    for _, nodes in groupby(code.nodes, key=lambda node: node.lineno):
        used = [n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)]
        for old, new in permutations(code.squares, 2):
            if set(old) <= {name.id for name in used}:
                meant = dict(zip(old, new, strict=True))
                yield [
                    Change(*code.span(name), meant[name.id]) for name in used if name.id in meant
                ]
