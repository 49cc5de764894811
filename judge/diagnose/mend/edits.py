"""Small edits that may mend a wrong solution. They come in the order in which a person would
prefer them, so the first that passes is the one to show.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, combinations, groupby, pairwise, permutations, product

from judge.diagnose.mend import base_cases, memo_keys, slips
from judge.diagnose.mend.code import (
    Block,
    Change,
    Changes,
    Code,
    Loop,
    Node,
    shared_ends,
)
from judge.problem import PROBABILITY_METHOD

CLEARING = ("clear", "cache_clear")
WORD_OR_SIGN = r"\w+|[<>=*/]+|\S"
TOKEN = rf"{WORD_OR_SIGN}|\s"


def candidates(code: Code) -> Iterator[str]:
    """Each is the whole file, edited."""
    seen = {code.source}
    for source in map(code.changed, _in_order(code)):
        if source not in seen:
            seen.add(source)
            yield source


def _in_order(code: Code) -> Changes:
    """The slips that the code itself points to, then the smallest edits, and guesses last."""
    yield from k_second(code)
    # The keys come early, since on small boards many idle edits pass too.
    yield from memo_keys.of_the_parameters(code)
    yield from memo_keys.of_the_same_values(code)
    yield from _shadowed(code)
    yield from base_cases.out_of_order(code)
    yield from _at_each_place(code, slips.moves, slips.traps)
    yield from _not_emptied(code)
    yield from _at_each_place(code, slips.keys)

    general = chain(
        ([code.removed(statement)] for _, body in code.bodies() for statement in body),
        _misplaced(code),
        _at_each_place(code, slips.operators, slips.terms_too_many, slips.orders),
        _at_each_place(code, slips.results, slips.conditions),
        _missing_last(code),
        base_cases.missing(code),
        _other_square(code),
        _at_each_place(code, slips.numbers),
    )
    yield from sorted(general, key=partial(_size, code))
    # These are many, and nothing else mends a wrong move, so they need not hold up the others.
    yield from _at_each_place(code, slips.listed_numbers)
    # These can pass by luck, as with a variable that happens to have the right value left in it.
    guesses = _at_each_place(code, slips.offsets, slips.names)
    yield from sorted(guesses, key=partial(_size, code))


def _size(code: Code, changes: list[Change]) -> tuple[int, int]:
    """How many words and signs there are to type, and then how many to delete."""
    typed = sum(len(re.findall(WORD_OR_SIGN, text)) for _, _, text in changes)
    deleted = sum(
        len(re.findall(WORD_OR_SIGN, code.source[start:end])) for start, end, _ in changes
    )
    return typed, deleted


def _at_each_place(code: Code, *kinds: Callable[[Node, Code], Iterator[str]]) -> Changes:
    """One place at a time, then several: a slip with the row is often made with the column too."""
    for kind in kinds:
        alike: dict[tuple[str, str, str], list[Change]] = defaultdict(list)
        for node in code.nodes:
            for meant in kind(node, code):
                change = _narrowed(code, node, meant)
                yield [change]
                places = ["".join(code.of(node).split())]
                if not isinstance(node, ast.Constant):  # Two unrelated minus signs would cancel.
                    places.append("anywhere")
                for place in places:
                    alike[place, code.source[change.start : change.end], change.text].append(change)
        for changes in alike.values():
            yield from map(list, pairwise(changes))
            by_line = groupby(changes, key=lambda change: code.source.count("\n", 0, change.start))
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
    """Moves the last parameter to second place, for code from a site that has k last."""
    _, second, third, last = code.parameters
    if code.method.name == PROBABILITY_METHOD and code.k.lower() != "k":
        moves = (second, last), (third, second), (last, third)
        yield [Change(*code.span(old), code.of(new)) for old, new in moves]


def _misplaced(code: Code) -> Changes:
    """A statement that is out of order, or in or out of the block beside it."""
    for parent, body in code.bodies():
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


def _missing_last(code: Code) -> Changes:
    """A function that does not return its result, or a loop that drops its new table."""
    for parent in code.nodes:
        if isinstance(parent, ast.FunctionDef):
            lines = [f"return {name}" for name in code.names]
        elif isinstance(parent, Loop):
            lines = [f"{old} = {new}" for old, new in permutations(code.tables, 2)]
        else:
            continue
        yield from ([code.inserted(line, parent.body[-1], is_below=True)] for line in lines)


def _not_emptied(code: Code) -> Changes:
    """A memo that outlives the call."""
    first = code.first_statement(code.method)
    for memo, method in product(code.tables + re.findall(r"self\.\w+", code.source), CLEARING):
        yield [code.inserted(f"{memo}.{method}()", first, is_below=False)]


def _shadowed(code: Code) -> Changes:
    """Loops that count with the name of a parameter, and so overwrite it."""
    parameters = {code.n, code.k, code.row, code.column}
    changes = set()
    for loop in (node for node in code.nodes if isinstance(node, ast.For)):
        taken = parameters.intersection(re.findall(r"\w+", code.of(loop.target)))
        inside = {node for part in (loop.target, *loop.body) for node in ast.walk(part)}
        uses = [n for n in code.nodes if n in inside and isinstance(n, ast.Name) and n.id in taken]
        changes |= {Change(*code.span(use), f"each_{use.id}") for use in uses}
    yield list(changes)


def _other_square(code: Code) -> Changes:
    """A line that uses the wrong row and column, such as (r, c) for (nr, nc)."""
    for _, nodes in groupby(code.nodes, key=lambda node: node.lineno):
        used = [n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)]
        for old, new in permutations(code.squares, 2):
            if set(old) <= {name.id for name in used}:
                meant = dict(zip(old, new, strict=True))
                yield [Change(*code.span(n), meant[n.id]) for n in used if n.id in meant]
