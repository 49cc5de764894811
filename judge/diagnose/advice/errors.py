"""What to do about a file that compiles and then fails. With no evidence, the cure is empty."""

import ast
import re
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cached_property

from judge.diagnose.advice import closures, syntax
from judge.problem import PERCENT_METHOD
from judge.source import marking, masked, submitted
from judge.source.calls import is_cached, last_name, positional
from judge.source.tree import nodes_of

SIGNATURE = "def knightProbability(self, n, k, row, column)"
SLOW_OVERALL = "Make each case cheaper: O(n*n*k) steps are enough."
RUNS_THIS_TOO = "LeetCode runs this too."
DELETE = f"{RUNS_THIS_TOO} Delete {{}}, or leave that code outside the editor's markers."
STDIN = DELETE.format("the reading of input") + " The numbers arrive as the method's arguments."
MISSING_MODULE = (
    "A solution is one file. Remove the import and copy in what it needs, "
    "or install the package if LeetCode has it."
)
# Recursion is endless if it goes this many calls deeper than one for each move. From Python 3.12,
# recursion through @cache is stopped after a few hundred.
SPARE_DEPTH = 100
MISSPELLING_LIKENESS = 0.7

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

    def __init__(
        self, file: str, frames: Sequence[tuple[int, str, int]], method: str | None, k: int
    ) -> None:
        self.file = file
        self.frames = frames
        self.method = method
        self.k = k
        self.source = submitted(file)
        self.code = masked(self.source)
        self.number = frames[-1][0] if frames else 0
        self.line = dict(enumerate(self.code.split("\n"), 1)).get(self.number, "").strip()

    @property
    def is_importing(self) -> bool:
        return bool(re.match(r"(import|from)\s[^;]*$", self.line))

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
        return nodes_of(self.file)

    def functions(self, name: str | None) -> list[ast.FunctionDef]:
        return [n for n in self.nodes if isinstance(n, ast.FunctionDef) and n.name == name]

    def binds(self, name: str) -> bool:
        """Whether the submitted code gives the name a value anywhere, in any scope."""
        return any(
            name in (getattr(node, "name", None), getattr(node, "arg", None))
            or (isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store))
            for node in self.nodes
        )


def for_exception(name: str, text: str, seen: Evidence) -> str:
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
    return for_exit(seen) if name == "SystemExit" else ""


def for_exit(seen: Evidence) -> str:
    if seen.method:
        return "Return the answer, and do not end the program."
    return DELETE.format("the block that ends the program")


def for_time_out(full_cache: str, cache_size: int, seen: Evidence) -> str:
    if full_cache:
        return (
            f"The @lru_cache on {full_cache} keeps only {cache_size:,} results, and is full. "
            "Use @cache, or @lru_cache(maxsize=None)."
        )
    if seen.is_importing:
        return "If that import is only slow on this machine, raise --time-limit."
    return ""


def for_missing_class(seen: Evidence) -> str:
    if not seen.file.strip():
        return "The file is empty. Was it saved?"
    if outside := _if_defined_outside("Solution", seen):
        return outside
    classes = [node for node in seen.nodes if isinstance(node, ast.ClassDef)]
    if named := [each for each in classes if each.name == "Solution"]:
        nested = all(each.col_offset for each in named)
        return "Move `class Solution:` to the top level, out of any block." if nested else ""
    for each in classes:
        if any(getattr(node, "name", "") == "knightProbability" for node in each.body):
            return f"Name the class Solution, not {each.name}."
    return f"Put the code in `class Solution:`, as {SIGNATURE}"


def for_missing_method(seen: Evidence) -> str:
    if len(re.findall(r"(?m)^class Solution\b", seen.code)) > 1:
        return f"Only the last class Solution counts, and it needs {SIGNATURE}"
    if re.search(r"(?m)^def knightProbability\(\s*self\b", seen.code):
        return "Indent knightProbability, so that it is inside the class."
    if seen.functions("knightProbability"):
        return f"Define it directly inside class Solution, as {SIGNATURE}"
    return f"Name the method exactly so: {SIGNATURE}"


def misspelt_method(seen: Evidence) -> str:
    """A method whose name is nearly knightProbability, unless it is another method's helper."""
    classes = [n for n in seen.nodes if isinstance(n, ast.ClassDef) and n.name == "Solution"]
    methods = [n for each in classes[-1:] for n in each.body if isinstance(n, ast.FunctionDef)]
    for method in methods:
        likeness = SequenceMatcher(None, method.name.lower(), "knightprobability").ratio()
        others = (node for other in methods if other is not method for node in ast.walk(other))
        if likeness >= MISSPELLING_LIKENESS and not any(
            isinstance(node, ast.Attribute) and node.attr == method.name for node in others
        ):
            return method.name
    return ""


def for_early_end_marker(seen: Evidence) -> str:
    """For a file whose code is still indented after the marker that ends the submitted part."""
    found = marking(seen.file)
    if not (found and found.regions):
        return ""
    end = found.regions[-1][1]
    following = next(filter(str.strip, masked(seen.file).split("\n")[end:]), "")
    if not following.startswith((" ", "\t")):
        return ""
    headings = re.findall(r"(?m)^([ \t]+)def \w+\(\s*self\b", seen.code)
    is_in_method = headings and following[: len(headings[-1]) + 1].isspace()
    part = "method" if is_in_method else "class"
    return f"The end marker on line {end} cuts the {part} short. Move it below the last line."


def for_return_type(name: str) -> str:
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
    line = seen.source.split("\n")[seen.number - 1]
    slips = syntax.respellings(line, name, line.index(name))
    statements = (slip for slip in slips if re.match(r"\s*(return|break|continue|pass)\b", slip[0]))
    is_heading = line.rstrip() == name
    return syntax.first_that_compiles(statements, seen.number, seen.source) or (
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
    if re.search(definition, masked(seen.file)) and not re.search(definition, seen.code):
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
