"""The passes on inputs that the user typed, as text."""

from collections.abc import Iterator

from judge.report import copyable
from judge.report.copyable import Invocation
from judge.report.layout import field, heading, number, printed
from judge.verdict import Result


def lines_of(result: Result, invocation: Invocation | None) -> Iterator[str]:
    """With no invocation, there is no command to copy."""
    yield from heading(result)
    for position, (case, expected, output, prints) in enumerate(result.passes):
        if position:
            yield ""
        yield from field("Input", str(case.input))
        yield from field("Output", number(output, result))
        yield from field("Expected", number(expected, result))
        lines, were_cut = printed(prints)
        yield from lines
        if were_cut and invocation:
            debug = invocation.command(result, copyable.on_cases("debug", [case]))
            yield from copyable.lines_of({"Debug": debug})
