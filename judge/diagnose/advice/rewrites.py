"""Advice for code that needs another method, since no small edit would mend it.

A learner does just what it says, so each piece of advice is the whole of a next step.
"""

import ast

from judge.diagnose.advice.recursion import Recursion
from judge.problem import PERCENT_METHOD
from judge.source.calls import CallGraph, calls_in, last_name
from judge.source.tree import nodes_of
from judge.verdict import Symptom

ADD_UP_THE_WALKS = (
    "Add up the chances of the walks that reach the same square. For each move, build a new dict "
    "from square to chance, in which each landing on the board gains 1/8 of the chance of the "
    "square that it came from. The sum of the last dict is the chance of staying on the board."
)
# The timings cannot tell these apart.
CAUSES_OF_GROWTH_WITH_N = (
    "The cause may be one of these:",
    "- Formatting the table or the memo for debugging, even if nothing is shown: delete the "
    "call that asks for it, or else all of that debugging code.",
    "- A copy of the table for each square: make one new table for each move.",
    "- A second pair of loops over the board: loop over the eight moves in its place.",
    "- A matrix over all pairs of squares: keep one number for each square, which needs only its "
    "eight neighbours.",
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


def for_following_each_walk(source: str, method: str, *, cache_was_tried: bool = False) -> str:
    """The way to one number for each square and move that is nearest to the code as it is."""
    return Recursion(nodes_of(source), method).next_step(cache_was_tried) or ADD_UP_THE_WALKS


def for_growth_with_n(symptom: Symptom) -> tuple[str, ...]:
    known = "The work for each square grows with the board."
    return known, *_line_that_was_running(symptom), *CAUSES_OF_GROWTH_WITH_N


def _line_that_was_running(symptom: Symptom) -> list[str]:
    """In a helper, the line that called it may be the one to change."""
    frames = [(line, name) for line, name, _ in symptom.frames if not name.startswith("<")]
    if not frames:
        return []
    line = symptom.frames[-1][0]
    _, function = frames[-1]
    has_a_caller = len(frames) > 1 and frames[-2][1] != function
    caller = f", in a call from line {frames[-2][0]}" if has_a_caller else ""
    return [f"Look first at line {line}, which was running{caller}."]


def on_sampling(source: str, method: str) -> tuple[str, ...]:
    """What is wrong and what to do, or nothing if the method leads to no random draw."""
    nodes = nodes_of(source)
    functions = CallGraph(nodes).reached_from(method)
    called = {last_name(call.func) for each in functions for call in calls_in(each)}
    if not called & _names_of_draws(nodes):
        return ()
    return SAMPLING_A_PERCENT if method == PERCENT_METHOD else SAMPLING, ADD_UP_THE_WALKS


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
