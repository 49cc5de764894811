"""What keeps a memo from making a recursion quick, as the next step from the code as it is."""

import ast
from collections.abc import Iterator

from judge.source.calls import (
    CallGraph,
    calls_in,
    decorator_names,
    is_cached,
    last_name,
    own_nodes,
    positional,
)

RETURN_THE_CHANCE = (
    "The recursion passes no result back, so a memo has nothing to keep yet. Return the chance "
    "from each call: 0 off the board, 1 with no moves left, and otherwise add up the eight calls "
    "and divide by 8. Take the answer from the first call, and only then add @cache."
)
CALL_SELF = (
    "Each call of {function} goes through a new object, and no memo is shared between two objects. "
    "Call self.{function} instead."
)
PASS_ONLY_NUMBERS = (
    "A cache cannot work while {function} takes {names}. Pass it only numbers: the row, the "
    "column, the moves left, and n if it needs that. Keep what never changes outside it, and pass "
    "nothing about the walk so far."
)
ADD_A_CACHE = "add @cache above {function}, which keeps one result for all the walks that meet."
UNHASHABLE = ast.List | ast.ListComp | ast.Dict | ast.DictComp | ast.Set | ast.SetComp
UNHASHABLE_MAKERS = {"list", "dict", "set", "deque", "defaultdict", "Counter", "deepcopy", "sorted"}


class Recursion:
    """The functions that lead back to themselves, and the calls by which they do."""

    def __init__(self, nodes: list[ast.AST], method: str) -> None:
        self.graph = CallGraph(nodes)
        self.functions = self.graph.recurring(method)
        calls = [call for function in self.functions for call in calls_in(function)]
        self.calls = [call for call in calls if self.graph.callee(call) in self.functions]

    def next_step(self, cache_was_tried: bool) -> str:
        """Empty if a memo is not the way forward, as for a recursion that only counts the moves."""
        if not self._branches() or any(map(_is_a_generator, self.functions)):
            return ""
        if not self._passes_a_result():
            return RETURN_THE_CHANCE

        obstacles = [*self._new_objects(), *self._parameters_in_the_way()]
        if any(map(is_cached, self.functions)):
            return " ".join(obstacles)
        add_a_cache = ADD_A_CACHE.format(function=self.functions[-1].name)
        if obstacles:
            return " ".join([*obstacles, f"Only then {add_a_cache}"])
        return "" if cache_was_tried else f"To remember its answers, {add_a_cache}"

    def _branches(self) -> bool:
        return len(self.calls) > len(self.functions) or any(map(self.graph.is_repeated, self.calls))

    def _passes_a_result(self) -> bool:
        """A tally ignores what its calls return, or ends each with a constant, as in `return 0`."""
        is_used = any(not isinstance(self.graph.parents[call], ast.Expr) for call in self.calls)
        nodes = [node for function in self.functions for node in own_nodes(function)]
        returned = [node.value for node in nodes if isinstance(node, ast.Return) and node.value]
        return is_used and not all(isinstance(value, ast.Constant) for value in returned)

    def _new_objects(self) -> Iterator[str]:
        for function in filter(self._takes_self, self.functions):
            calls = [call for call in self.calls if self.graph.callee(call) is function]
            owners = [call.func.value for call in calls if isinstance(call.func, ast.Attribute)]
            if any(self._is_made_in_the_recursion(owner) for owner in owners):
                yield CALL_SELF.format(function=function.name)

    def _is_made_in_the_recursion(self, owner: ast.expr) -> bool:
        nodes = [node for function in self.functions for node in own_nodes(function)]
        return isinstance(owner, ast.Call) or bool(_values_of(last_name(owner), nodes))

    def _parameters_in_the_way(self) -> Iterator[str]:
        for function in self.functions:
            given = self._arguments_of(function)
            in_the_way = [name for name, value in given if self._defeats_a_cache(name, value)]
            if names := " and ".join(dict.fromkeys(in_the_way)):
                yield PASS_ONLY_NUMBERS.format(function=function.name, names=names)

    def _arguments_of(self, function: ast.FunctionDef) -> Iterator[tuple[str, ast.expr]]:
        """Each parameter, with every value that the file gives it."""
        names = [each.arg for each in positional(function)][self._takes_self(function) :]
        yield from zip(reversed(names), reversed(function.args.defaults), strict=False)
        for node in self.graph.nodes:
            if isinstance(node, ast.Call) and self.graph.callee(node) is function:
                yield from zip(names, node.args, strict=False)
                yield from ((each.arg, each.value) for each in node.keywords if each.arg)

    def _defeats_a_cache(self, parameter: str, argument: ast.expr) -> bool:
        """A cache cannot look up a list, and a growing record of the walk is new every time."""
        match argument:
            case ast.Tuple(items) if any(isinstance(item, ast.Starred) for item in items):
                return True
            case ast.BinOp(ast.Name(name), ast.Add() | ast.BitOr(), more) if name == parameter:
                return isinstance(more, UNHASHABLE | ast.Tuple | ast.JoinedStr)
        values = [argument, *_values_of(last_name(argument), self.graph.nodes)]
        return any(map(_is_unhashable, values))

    def _takes_self(self, function: ast.FunctionDef) -> bool:
        is_a_method = isinstance(self.graph.scope_of(function), ast.ClassDef)
        return is_a_method and "staticmethod" not in decorator_names(function)


def _is_a_generator(function: ast.FunctionDef) -> bool:
    return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in own_nodes(function))


def _values_of(name: str, nodes: list[ast.AST]) -> list[ast.expr]:
    """All that is assigned to a variable or an attribute of that name."""
    values = []
    for node in nodes if name else ():
        match node:
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                if last_name(target) == name:
                    values.append(value)
    return values


def _is_unhashable(value: ast.expr) -> bool:
    match value:
        case ast.Call(function):
            return last_name(function) in UNHASHABLE_MAKERS
        case ast.BinOp(left, _, right):  # [0] * n
            return _is_unhashable(left) or _is_unhashable(right)
        case ast.Tuple(items):
            return any(map(_is_unhashable, items))
    return isinstance(value, UNHASHABLE)
