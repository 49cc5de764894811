"""After a failure to load: is the fault in code that the class does not need?"""

from typing import NamedTuple

from judge.diagnose.diagnosis import Edit
from judge.diagnose.lab import Lab
from judge.diagnose.mend import way_out
from judge.problem import Case
from judge.source import spare
from judge.verdict import LoadFailure, Verdict

Span = tuple[int, int]  # A first line and a last.


class Trimmed(NamedTuple):
    file: str
    left_out: str  # Such as "lines 17 to 18".


def without_spare_code(file: str, failure: LoadFailure) -> Trimmed | None:
    """From the statement that failed onwards, since those before it have done no harm."""
    if failure.verdict is Verdict.COMPILE_ERROR:
        return None
    at_the_top = [line for line, function, _ in failure.symptom.frames if function == "<module>"]
    failing_line = at_the_top[0] if at_the_top else 0
    statements = [
        each for each in spare.spare_statements(file) if spare.lines_of(each)[1] >= failing_line
    ]
    if not statements:
        return None
    spans = _joined(file, [spare.lines_of(each) for each in statements])
    return Trimmed(spare.without(file, statements), _in_words(spans))


def runs_whole(lab: Lab, edit: Edit | None, case: Case) -> bool:
    """Whether the spare code runs once the class has its edit, as a sound self-test does."""
    if not edit or way_out(lab.file):
        return False
    return not lab.judge([case], lab.rules, file=edit.applied_to(lab.file)).failure


def _joined(file: str, spans: list[Span]) -> list[Span]:
    """Spans that have only blank lines between them become one."""
    lines = file.split("\n")
    joined = spans[:1]
    for first, last in spans[1:]:
        earlier_first, earlier_last = joined[-1]
        if "".join(lines[earlier_last : first - 1]).strip():
            joined.append((first, last))
        else:
            joined[-1] = earlier_first, last
    return joined


def _in_words(spans: list[Span]) -> str:
    """As in: lines 3, 7 to 9 and 12"""
    *earlier, final = (f"{first} to {last}" if first < last else str(last) for first, last in spans)
    if earlier:
        return f"lines {', '.join(earlier)} and {final}"
    return f"line {final}" if final.isdigit() else f"lines {final}"
