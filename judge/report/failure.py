"""One failure, as text: the case, what went wrong, what to do, and how to see it again."""

import shlex

from judge.problem import PERCENT_METHOD, Case
from judge.report.answer import fraction
from judge.report.terminal import RED, clean, paint, show
from judge.rules import Rules
from judge.verdict import Failure, Result

MAX_PRINT_LINES = 4
MAX_WIDTH = 160
LEAK = (
    "This case passes in a fresh process, so the solution keeps state between calls",
    '("passes on Run, fails on Submit"). Create memos and tables inside the method.',
)


def show_failure(result: Result, rules: Rules, program: str) -> None:
    failure = result.failure
    if not failure:
        return
    where = "" if result.method else " while loading"
    if failure.case:
        name = f" ({clean(failure.case.name, 80)})" if failure.case.name else ""
        where = f" on case {result.checked:,}{name}"
    show("", f"{clean(result.submission.name)}: {paint(failure.verdict.value, RED)}{where}")

    percent = result.method == PERCENT_METHOD
    if percent:
        _field("Form", "solve(n, x, y, k), the whole percent, as there is no knightProbability")
    if failure.case:
        _field("Input", str(failure.case.input))
        if failure.output is not None:
            _field("Output", _number(failure.output, percent))
        _field("Expected", _number(failure.expected, percent))
    _field("Cause", clean(failure.cause, MAX_WIDTH))
    _field("Where", *map(clean, failure.traceback))
    _field("Fix", *filter(None, [clean(failure.cure, MAX_WIDTH)]))
    _field("Printed", *_first_lines(failure.prints))

    smallest = result.investigation.smallest
    if result.investigation.passes_alone:
        _field("Fix", *LEAK)
    elif smallest and smallest.case:
        label = "Smallest" if result.investigation.searched_all else "Smaller"
        _field(label, *_smaller(smallest, smallest.case, failure, percent))
        _field("Rerun", _rerun(result, smallest.case, rules, program))
    elif failure.case and result.investigation.passes_alone is False:
        _field("Rerun", _rerun(result, failure.case, rules, program))


def _field(label: str, *lines: str) -> None:
    for number, line in enumerate(lines):
        show(f"  {'' if number else f'{label}:':<10}{line}")


def _number(value: float | None, percent: bool) -> str:
    return repr(value).removesuffix(".0") if percent else repr(value)


def _first_lines(prints: str) -> list[str]:
    lines = prints.rstrip("\n").split("\n") if prints else []
    shown = [clean(line.expandtabs(), MAX_WIDTH) for line in lines[:MAX_PRINT_LINES]]
    return [*shown, "... (cut short)"] if len(lines) > MAX_PRINT_LINES else shown


def _smaller(smallest: Failure, case: Case, original: Failure, percent: bool) -> list[str]:
    exact = fraction(case.input)
    if case == original.case:
        return [f"no smaller legal input fails; the exact probability here is {exact}"]
    expected = f"expected {_number(smallest.expected, percent)} (probability {exact})"
    if smallest.output is None:
        return [str(case.input), clean(smallest.cause, MAX_WIDTH), expected]
    return [str(case.input), f"output {_number(smallest.output, percent)}, {expected}"]


def _rerun(result: Result, case: Case, rules: Rules, program: str) -> str:
    path, usual = result.submission.path, Rules()
    words = ["run", f"./{path}" if path.startswith("-") else path]
    words += ["--input", " ".join(map(str, case.input))]
    if rules.strict:
        words.append("--strict")
    if rules.seconds != usual.seconds:
        words += ["--time-limit", f"{rules.seconds:g}"]
    if rules.megabytes != usual.megabytes:
        words += ["--memory-limit", str(rules.megabytes)]
    return clean(f"{program} {shlex.join(words)}")
