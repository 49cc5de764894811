"""What to do about a failure, from its symptom and the code. No evidence means no advice."""

import ast
import re
from collections import Counter
from functools import cached_property

from judge.diagnose.advice import closures, syntax
from judge.problem import CALL_FORMS, PERCENT_METHOD
from judge.runner.worker.leetcode import STAR_IMPORTS, STDOUT
from judge.source import code_on_line, marking, masked, submitted
from judge.source.calls import CallGraph, input_parameters, is_cached, last_name, positional
from judge.source.tree import lines_of, main_guards, nodes_of, scopes_of, solution_classes
from judge.verdict import Event, Failure, Result

SIGNATURE = "def knightProbability(self, n, k, row, column)"
FOR_OTHER_EVENTS = {
    Event.READ_STDIN: (
        "LeetCode runs this too. Delete the reading of input, or leave that code outside the "
        "editor's markers. The numbers arrive as the method's arguments."
    ),
    Event.USED_THE_JUDGES_PIPE: "Leave descriptors above 2 alone.",
    Event.STALLED_IN_AN_IMPORT: "If that import is only slow on this machine, raise --time-limit.",
    Event.SLOW_OVERALL: "Make each case cheaper: O(n*n*k) steps are enough.",
}
FULL_CACHE = (
    "The @lru_cache on {function} keeps only {size} results, and is full. "
    "Use @cache, or @lru_cache(maxsize=None)."
)
LEAVE_STDOUT_OPEN = (
    "Take out what closes or replaces sys.stdout. To write to a file, use print(..., file=f)."
)
RESTORE_STDOUT = (
    "On LeetCode, sys.__stdout__ closes once the old sys.stdout is dropped. So to redirect "
    "sys.stdout for a while, keep the old stream in a variable, and put that back."
)
MISSING_MODULE = (
    "A solution is one file. Remove the import and copy in what it needs, "
    "or install the package if LeetCode has it."
)
# Recursion is endless if it goes this many calls deeper than one for each move. From Python 3.12,
# recursion through @cache is stopped after a few hundred.
SPARE_DEPTH = 100

PYTHON_2_ERRORS = {  # A pattern for the error's text, and what to use in Python 3.
    r"(dict|Dict|Counter)' object has no attribute 'iter(items|keys|values)'": r"\2 for iter\2",
    r"(dict|Dict|Counter)' object has no attribute 'has_key'": "the in operator for has_key",
}
IMPORTS = {
    **{name: f"from queue import {name}" for name in ("Queue", "LifoQueue", "PriorityQueue")},
    "Fraction": "from fractions import Fraction",
    "Decimal": "from decimal import Decimal",
    "np": "import numpy as np",
    "numpy": "import numpy",
}


class Evidence:
    """A file, the lines that were running, the method (None while loading), and the case's k."""

    def __init__(self, result: Result, failure: Failure) -> None:
        self.source = result.submission.source
        self.frames = failure.symptom.frames
        self.method = result.method
        self.k = result.case_failure.case.input.k if result.case_failure else 0
        self.submitted = submitted(self.source)
        self.code = masked(self.submitted)
        self.number = self.frames[-1][0] if self.frames else 0
        self.line = code_on_line(self.source, self.number)

    @property
    def recursion_depth(self) -> int:
        """The most calls of any one function that were in progress."""
        calls: Counter[str] = Counter()
        for _, function, count in self.frames:
            if function not in ("<genexpr>", "<listcomp>"):
                calls[function] += count
        return max(calls.values(), default=0)

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return nodes_of(self.source)

    def functions(self, name: str | None) -> list[ast.FunctionDef]:
        return [n for n in self.nodes if isinstance(n, ast.FunctionDef) and n.name == name]

    def binds(self, name: str) -> bool:
        """Whether the submitted code gives the name a value anywhere, in any scope."""
        return any(
            name in (getattr(node, "name", None), getattr(node, "arg", None))
            or (isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store))
            for node in self.nodes
        )


def for_failure(result: Result, failure: Failure) -> str:
    """Code that is to be copied comes after a newline, so that it starts a line of the report."""
    seen = Evidence(result, failure)
    event, name, detail, _ = failure.symptom
    # This is how a file fails when the end of its class is missing.
    may_lack_code = event in (Event.BAD_SYNTAX, Event.NO_METHOD, Event.NOT_A_NUMBER)
    if (may_lack_code or name == "AttributeError") and (advice := _for_early_end_marker(seen)):
        return advice
    if advice := _for_a_guard_in_a_class(seen) or _for_an_invalid_input(result, seen):
        return advice

    match event:
        case Event.BAD_SYNTAX:
            return syntax.advice(failure.cause, seen.number, seen.submitted)
        case Event.NO_CLASS:
            return _for_missing_class(seen)
        case Event.NO_METHOD:
            return _for_missing_method(seen)
        case Event.BROKE_THE_DRIVER:
            return " ".join(
                dict.fromkeys(_for_what_the_driver_lost(each, seen) for each in name.split())
            )
        case Event.EXCEPTION:
            return _for_exception(name, detail, seen)
        case Event.NOT_A_NUMBER:
            return _for_return_type(name)
        case Event.EXITED:
            return _for_exit(seen)
        case Event.STALLED_WITH_A_FULL_CACHE:
            return FULL_CACHE.format(function=name, size=detail)
    return FOR_OTHER_EVENTS.get(event, "")


def _for_a_guard_in_a_class(seen: Evidence) -> str:
    """Only if that block was running."""
    classes = [node for node in seen.nodes if isinstance(node, ast.ClassDef)]
    for guard in main_guards([part for each in classes for part in ast.walk(each)]):
        first, last = lines_of(guard)
        if any(first <= line <= last for line, _, _ in seen.frames):
            return (
                f"The `if __name__` block that starts on line {first} is inside the class. Move it "
                "out of the class, to below it, and unindent it until its `if` starts the line."
            )
    return ""


def _for_an_invalid_input(result: Result, seen: Evidence) -> str:
    """Whatever went wrong inside the method, it need not have got so far."""
    failure = result.case_failure
    if not (failure and seen.method) or failure.case.input.is_valid:
        return ""
    event = failure.symptom.event
    was_not_reached = event is Event.EXCEPTION and not failure.symptom.was_in_the_method
    if was_not_reached or event in (Event.SLOW_OVERALL, Event.BROKE_THE_DRIVER):
        return ""
    method = next(iter(CallGraph(seen.nodes).reached_from(seen.method)), None)
    if not method or method.args.vararg or len(parameters := input_parameters(method)) < 4:
        return ""  # The names of the inputs are not plain to see.
    inputs = dict(zip(CALL_FORMS[method.name], parameters, strict=True))
    n, k, row, column = (inputs[index].arg for index in range(4))
    check = f"if {k} < 0 or not (0 <= {row} < {n} and 0 <= {column} < {n}): return 0"
    return f"Make this the first line of the method, as the kit's solutions do:\n{check}"


def _for_exception(name: str, text: str, seen: Evidence) -> str:
    for pattern, port in PYTHON_2_ERRORS.items():
        if name == "AttributeError" and (found := re.search(pattern, text)):
            return syntax.PYTHON_2.format(found.expand(port))
    if name == "NameError" and (missing := re.match(r"name '(\w+)' is not defined", text)):
        return _for_missing_name(missing[1], seen)
    if name == "UnboundLocalError" and (unbound := re.search(r"local variable '(\w+)'", text)):
        return closures.for_missing_nonlocal(unbound[1], seen.frames, seen.nodes)
    if name == "TypeError" and seen.method and not seen.frames:
        return _for_the_judges_call(text, seen)
    if name == "TypeError" and "unhashable type: 'list'" in text:
        return _for_a_list_in_a_cache(seen)
    if name == "ModuleNotFoundError" or (name == "ImportError" and "relative import" in text):
        return MISSING_MODULE
    if name == "RecursionError" and seen.recursion_depth > seen.k + SPARE_DEPTH:
        return "Check that every recursive call gets nearer to a base case."
    if name == "BdbQuit" and (call := re.search(r"\b(breakpoint|set_trace)\(", seen.code)):
        number = seen.code.count("\n", 0, call.start()) + 1
        return f"Remove the {call[1]}() on line {number}, or use the debug command (make debug)."
    return _for_exit(seen) if name == "SystemExit" else ""


def _for_exit(seen: Evidence) -> str:
    """While loading, it may be a self-test's way to say that the class is wrong."""
    return "Return the answer, and do not end the program." if seen.method else ""


def on_restoring_stdout(source: str) -> tuple[str, ...]:
    return (RESTORE_STDOUT,) if "__stdout__" in masked(source) else ()


def _for_what_the_driver_lost(name: str, seen: Evidence) -> str:
    """The run showed that the name is lost. The text only shows where."""
    if name == STDOUT:
        return "\n".join((LEAVE_STDOUT_OPEN, *on_restoring_stdout(seen.source)))
    at_the_top = [symbol for scope in scopes_of(seen.source)[:1] for symbol in scope.get_symbols()]
    if any(symbol.get_name() == name and symbol.is_imported() for symbol in at_the_top):
        return f"Where you import {name}, import it `as my_{name}` instead, and use that name."
    is_assigned = any(symbol.get_name() == name and symbol.is_assigned() for symbol in at_the_top)
    imports = [node for node in seen.nodes if isinstance(node, ast.ImportFrom)]
    modules = [node.module for node in imports if node.names[0].name == "*"]
    stars = [f"`from {each} import *`" for each in modules if each not in STAR_IMPORTS.split()]
    if stars and not is_assigned:
        return f"In place of {' and '.join(stars)}, import just the names that you use, if any."
    return f"Give your global `{name}` another name, wherever the file uses it."


def _for_missing_class(seen: Evidence) -> str:
    if not seen.source.strip():
        return "The file is empty. Was it saved?"
    if outside := _if_defined_outside("Solution", seen):
        return outside
    if named := solution_classes(seen.nodes):
        nested = all(each.col_offset for each in named)
        return "Move `class Solution:` to the top level, out of any block." if nested else ""
    classes = [node for node in seen.nodes if isinstance(node, ast.ClassDef)]
    for each in classes:
        if any(getattr(node, "name", "") == "knightProbability" for node in each.body):
            return f"Name the class Solution, not {each.name}."
    return f"Put the code in `class Solution:`, as {SIGNATURE}"


def _for_missing_method(seen: Evidence) -> str:
    if len(re.findall(r"(?m)^class Solution\b", seen.code)) > 1:
        return f"Only the last class Solution counts, and it needs {SIGNATURE}"
    if re.search(r"(?m)^def knightProbability\(\s*self\b", seen.code):
        return "Indent knightProbability, so that it is inside the class."
    if seen.functions("knightProbability"):
        return f"Define it directly inside class Solution, as {SIGNATURE}"
    return f"Name the method exactly so: {SIGNATURE}"


def _for_early_end_marker(seen: Evidence) -> str:
    """For a file whose code is still indented after the marker that ends the submitted part."""
    found = marking(seen.source)
    if not (found and found.regions):
        return ""
    end = found.regions[-1][1]
    following = next(filter(str.strip, masked(seen.source).split("\n")[end:]), "")
    if not following.startswith((" ", "\t")):
        return ""
    headings = re.findall(r"(?m)^([ \t]+)def \w+\(\s*self\b", seen.code)
    is_in_method = headings and following[: len(headings[-1]) + 1].isspace()
    part = "method" if is_in_method else "class"
    return f"The end marker on line {end} cuts the {part} short. Move it below the last line."


def _for_return_type(name: str) -> str:
    if name == "NoneType":
        return "Every path through the method must return the answer."
    if name in ("coroutine", "generator"):
        return "Use a plain def and return, with no async or yield."
    return "Return the number itself."


def _for_missing_name(name: str, seen: Evidence) -> str:
    if outside := _if_defined_outside(name, seen):
        return outside
    if seen.binds(name):
        return ""
    if re.search(rf"\b{name}[(.]", seen.line) and name in IMPORTS:
        return f"LeetCode does not import {name} for you. Add: {IMPORTS[name]}"
    if name == "xrange" and "xrange(" in seen.line:
        return syntax.PYTHON_2.format("range for xrange")
    if not re.match(rf"{name}\b", seen.line):
        return ""
    line = seen.submitted.split("\n")[seen.number - 1]
    slips = syntax.respellings(line, name, line.index(name))
    statements = (slip for slip in slips if re.match(r"\s*(return|break|continue|pass)\b", slip[0]))
    is_heading = line.rstrip() == name
    return syntax.first_that_compiles(statements, seen.number, seen.submitted) or (
        syntax.PROSE if is_heading else ""
    )


def _for_a_list_in_a_cache(seen: Evidence) -> str:
    """For a line that calls a cached function. A list that it writes to cannot be a tuple."""
    calls = [node for node in seen.nodes if isinstance(node, ast.Call)]
    running = [call for call in calls if call.lineno <= seen.number <= (call.end_lineno or 0)]
    for function in (each for call in running for each in seen.functions(last_name(call.func))):
        if is_cached(function) and not _writes_to_a_parameter(function):
            return (
                f"{function.name} is cached, and a cache cannot look up a list. In every call to "
                "it, pass a tuple in place of each list, or pass a square as its two numbers."
            )
    return ""


def _writes_to_a_parameter(function: ast.FunctionDef) -> bool:
    parameters = {each.arg for each in positional(function)} - {"self"}
    for node in ast.walk(function):
        match node:
            case ast.Subscript(owner, _, ast.Store()) | ast.Attribute(owner, "append" | "pop"):
                if parameters.intersection(map(last_name, ast.walk(owner))):
                    return True
    return False


def _if_defined_outside(name: str, seen: Evidence) -> str:
    """For a name that only the lines outside a plug-in's markers define."""
    definition = (
        rf"(?m)^(def|class) {name}\b"
        rf"|^(from \S+ )?import [\w., ()]*\b{name}\b(?! as )"
        rf"|^(\w+ *[,=] *){{0,9}}{name} *(, *\w+ *){{0,9}}(:[^=\n]*)?=(?!=)"  # a, name, b = ...
    )
    if re.search(definition, masked(seen.source)) and not re.search(definition, seen.code):
        return f"{name} is defined outside the part that is submitted. Move it between the markers."
    return ""


def _for_the_judges_call(text: str, seen: Evidence) -> str:
    """No line of the solution was running, so the fault is in how it can be called."""
    if not re.search(r"\(\) (takes|missing) ", text):
        return ""
    if "__init__()" in text:
        return "Solution() is made with no arguments, so __init__ can take only self."
    for method in seen.functions(seen.method)[-1:]:
        is_static = "staticmethod" in (getattr(each, "id", "") for each in method.decorator_list)
        if is_static and [argument.arg for argument in positional(method)[:1]] == ["self"]:
            return "Remove @staticmethod: a static method is not given self."
    if seen.method == PERCENT_METHOD:
        return f"Use def solve(self, n, x, y, k), or {SIGNATURE}"
    return f"The method must be: {SIGNATURE}"
