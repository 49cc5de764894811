"""The pieces of which a pass or a failure is laid out. Each function gives lines of text."""

from collections.abc import Sequence

from judge.problem import PERCENT_METHOD
from judge.report.terminal import GREEN, RED, WIDTH, clean, columns, paint, shortened, wrapped
from judge.verdict import Result

LABEL_WIDTH = 12
ROOM = WIDTH - LABEL_WIDTH
MAX_CAUSE = 160
MAX_PRINT_LINES = 4


def heading(result: Result, where: str = "", case_name: str = "") -> list[str]:
    """The file, the verdict and the case's name, on one line if they fit."""
    name = shortened(result.submission.name, WIDTH - 1, keep_end=True)
    verdict = result.verdict.value
    painted = paint(verdict, RED if result.failure else GREEN)
    line = f"{name}: {verdict}{where}"
    text = f"{name}: {painted}{where}"
    if columns(line) > WIDTH:
        line = f"{verdict}{where}"
        text = f"{name}:\n{painted}{where}"
    if case_name:
        case_name = f"({shortened(case_name, WIDTH - 4, keep_end='/' in case_name)})"
        text += f" {case_name}" if columns(f"{line} {case_name}") <= WIDTH else f"\n  {case_name}"
    return ["", text]


def field(label: str, *texts: str) -> list[str]:
    """Each text is wrapped, and starts a new line. With no text, there is no label either."""
    return labelled(label, [line for text in texts if text for line in wrapped(text, ROOM)])


def labelled(label: str, lines: Sequence[str]) -> list[str]:
    """The lines as they are, beside the label."""
    margins = [f"{label}:", *[""] * len(lines)]
    pairs = zip(margins, lines, strict=False)
    return [f"  {margin:<{LABEL_WIDTH - 2}}{line}".rstrip() for margin, line in pairs]


def number(value: float | None, result: Result) -> str:
    return repr(value).removesuffix(".0") if result.method == PERCENT_METHOD else repr(value)


def printed(prints: str, most: int = MAX_PRINT_LINES) -> tuple[list[str], bool]:
    """The lines, and whether the prints were cut short."""
    lines = [clean(line.expandtabs()) for line in prints.rstrip("\n").split("\n") if prints]
    shown = [shortened(line, ROOM) for line in lines[:most]]
    ending = ["... (cut short)"] if len(lines) > most else []
    return labelled("Printed", shown + ending), shown != lines
