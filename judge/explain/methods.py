"""Advice for code that needs another method, since no small edit would mend it.

A learner does just what it says, so each piece of advice is the whole of a next step.
"""

import ast

from judge.problem import PERCENT_METHOD
from judge.source._calls import last_name, names_called, own_nodes, reached_by, recurring
from judge.source._tree import nodes_of

COUNTED_ONCE = "counted once"  # The one kind of named mistake that shows what to do.
ADD_UP_THE_WALKS = (
    "Add up the chances of the walks that reach the same square. For each move, build a new dict "
    "from square to chance, in which each landing on the board gains 1/8 of the chance of the "
    "square that it came from. The sum of the last dict is the chance of staying on the board."
)
RETURN_THE_CHANCE = (
    "The recursion passes no result back, so a memo has nothing to keep yet. Return the chance "
    "from each call: 0 off the board, 1 with no moves left, and otherwise add up the eight calls "
    "and divide by 8. Take the answer from the first call, and only then add @cache."
)
DEPEND_ON_THE_SQUARE = (
    "Make each call return the chance of staying on the board from its square. Pass it only "
    "numbers: the row, the column, the moves left, and n if it needs that. Pass nothing about the "
    "walk so far, and only then add @cache, which keeps one result for all the walks that meet."
)
SKIP_NO_WALK = (
    "Take out whatever skips a square that another walk has reached, such as a set or a cache."
)
SAMPLING = (
    "It draws random numbers. An error as small as 1e-5 would take billions of trials, so the "
    "chance has to be computed."
)
SAMPLING_A_PERCENT = (
    "It draws random numbers. An estimate can round to the wrong percent, so the chance has to be "
    "computed."
)
# The functions of random, numpy.random and secrets that could pick a move.
DRAWS = {
    "binomial", "choice", "choices", "getrandbits", "integers", "multinomial", "rand", "randbelow",
    "randbits", "randint", "random", "randrange", "sample", "shuffle", "uniform",
}  # fmt: skip


def for_following_each_walk(file: str, method: str) -> str:
    """The way to one number for each square and move that is nearest to the code as it is."""
    functions = recurring(method, nodes_of(file))
    if not functions:
        return ADD_UP_THE_WALKS
    return DEPEND_ON_THE_SQUARE if any(map(_passes_a_result, functions)) else RETURN_THE_CHANCE


def for_counting_once(file: str, method: str) -> str:
    return f"{SKIP_NO_WALK} {for_following_each_walk(file, method)}"


def on_sampling(file: str, method: str) -> tuple[str, ...]:
    """What is wrong and what to do, or nothing if the method leads to no random draw."""
    nodes = nodes_of(file)
    called = {name for each in reached_by({method}, nodes) for name in names_called(each)}
    if not called & _names_of_draws(nodes):
        return ()
    return SAMPLING_A_PERCENT if method == PERCENT_METHOD else SAMPLING, ADD_UP_THE_WALKS


def _passes_a_result(function: ast.FunctionDef) -> bool:
    """A tally may end its walks with `return 0`, which passes nothing that was worked out."""
    endings = ast.Return | ast.Yield | ast.YieldFrom
    values = [node.value for node in own_nodes(function) if isinstance(node, endings)]
    return any(value and not isinstance(value, ast.Constant) for value in values)


def _names_of_draws(nodes: list[ast.AST]) -> set[str]:
    """Less those that are the file's own functions, and with any other name that it gives one."""
    draws = DRAWS - {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    for node in nodes:
        match node:
            case ast.alias(name, str() as other_name) if name in draws:
                draws.add(other_name)
            case ast.Assign([target], value) if last_name(value) in draws:
                draws.add(last_name(target))
    return draws - {""}
