"""After a failure to load: is the fault in code that the class does not need?"""

from collections.abc import Sequence

from judge import runner
from judge.diagnose.mend import vetting
from judge.problem import Case
from judge.rules import Rules
from judge.source import spare
from judge.verdict import ClassAlone, Result, Verdict


def with_class_alone(result: Result, rules: Rules, cases: Sequence[Case]) -> Result:
    """Judges the file without its spare code, from the statement that failed onwards."""
    failure = result.failure
    if not failure or result.method or failure.verdict is Verdict.COMPILE_ERROR:
        return result
    file = result.submission.source
    statements = [
        each for each in spare.spare_statements(file) if spare.lines_of(each)[1] >= failure.top_line
    ]
    if not statements:
        return result
    trimmed = result.submission._replace(source=spare.without(file, statements))
    alone = runner.judge(trimmed, cases, total=len(cases), rules=rules)
    if not alone.method:  # It still does not load.
        return result
    found = ClassAlone(_joined(file, [*map(spare.lines_of, statements)]), alone)
    return result._replace(investigation=result.investigation._replace(class_alone=found))


def is_mended_whole(result: Result, alone: Result, rules: Rules, cases: Sequence[Case]) -> bool:
    """Whether the spare code runs once the class has its edit, as a sound self-test does."""
    file, edit = result.submission.source, alone.investigation.edit
    if not edit or vetting.way_out(file):
        return False
    edited = result.submission._replace(source=edit.applied_to(file))
    return not runner.judge(edited, cases[:1], total=1, rules=rules).failure


def _joined(file: str, spans: list[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    """Spans that have only blank lines between them become one."""
    lines = file.split("\n")
    joined = spans[:1]
    for first, last in spans[1:]:
        earlier_first, earlier_last = joined[-1]
        if "".join(lines[earlier_last : first - 1]).strip():
            joined.append((first, last))
        else:
            joined[-1] = earlier_first, last
    return tuple(joined)
