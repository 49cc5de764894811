"""The `failure` of the JSON reports. Its keys are a public contract."""

from collections.abc import Iterator

from judge.diagnose.diagnosis import Diagnosis, GrowthWithK
from judge.report import findings
from judge.report.as_json import finite
from judge.report.table import on_markers
from judge.verdict import Failure, LoadFailure, Result

EDIT_KEYS = ("first_line", "last_line", "replacement")


def object_for(result: Result, failure: Failure, diagnosis: Diagnosis | None) -> dict[str, object]:
    """With no diagnosis, it is the brief report."""
    found = diagnosis or Diagnosis()
    of_the_class = (found.class_alone and found.class_alone.diagnosis) or found
    smallest = of_the_class.smallest
    mistake = of_the_class.mistake
    edit = of_the_class.edit
    growth = of_the_class.growth
    on_a_case = result.case_failure
    message = [*_message(result, failure, diagnosis), *on_markers(result.submission.source)]
    return {
        "name": on_a_case and (on_a_case.case.name or None),
        "input": on_a_case and on_a_case.case.input,
        "expected": on_a_case and on_a_case.expected,
        "output": on_a_case and finite(on_a_case.output),
        "message": "\n".join(filter(None, message)),
        "prints": failure.prints or None,
        "smallest_input": smallest and smallest.case.input,
        "passes_alone": found.reruns.passes_alone if found.reruns and result.earlier else None,
        "mistake": mistake and {"kind": mistake.kind, "text": mistake.text},
        "edit": edit and {key: getattr(edit, key) for key in EDIT_KEYS},
        "growth": growth.factor if isinstance(growth, GrowthWithK) else None,
    }


def _message(result: Result, failure: Failure, diagnosis: Diagnosis | None) -> Iterator[str]:
    found = diagnosis or Diagnosis()
    yield findings.on_the_class(found)
    yield failure.cause
    yield from findings.traceback_of(failure, brief=diagnosis is None)
    if isinstance(failure, LoadFailure):
        yield "This was while loading the file, before any call."
    if found.mistake:
        yield found.mistake.text
    yield from findings.remarks(result, found)
    if found.edit:
        yield findings.claim_for(found.edit, result)
        yield from (line.text for line in findings.diff_of(found.edit, result.submission.source))
        yield findings.on_the_import(found.edit)
    for finding in findings.after_the_cause(result, found):
        yield from finding.texts

    if (alone := found.class_alone) and (own := alone.result.failure):
        on_a_case = alone.result.case_failure
        where = f" at {on_a_case.case.input}" if on_a_case else ""
        yield f"Without {alone.spare}: {own.verdict.value}{where}."
        yield from _message(alone.result, own, alone.diagnosis)
