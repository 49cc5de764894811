"""The JSON reports. Their keys are a public contract: add to them, never rename or remove."""

import json
from collections.abc import Iterable
from math import isfinite
from typing import TYPE_CHECKING

from judge.report.terminal import show
from judge.rules import Rules
from judge.runner import notes
from judge.verdict import Result

if TYPE_CHECKING:
    from judge.bench import Standing

EDIT_KEYS = ("first_line", "last_line", "replacement")


def show_json(rules: Rules, solutions: Iterable[dict[str, object]], **more: object) -> None:
    standard = "strict" if rules.strict else "leetcode"
    show(json.dumps({"standard": standard, **more, "solutions": list(solutions)}, allow_nan=False))


def outcome(result: Result) -> dict[str, object]:
    return {
        "file": result.submission.name,
        "verdict": result.verdict.value,
        "method": result.method,
        "failure": _failure(result),
        "notes": result.notes,
    }


def judged(result: Result) -> dict[str, object]:
    return {
        **outcome(result),
        "passed": result.passed,
        "checked": result.checked,
        "total": result.total,
        "cpu_seconds": result.call_seconds,
        "peak_memory_mb": result.peak_megabytes,
        "memory_capped": result.memory_capped,
        "worst_error": _finite(result.worst_error),
    }


def standing_as_json(standing: "Standing") -> dict[str, object]:
    timings = [
        {
            "input": timing.input,
            "cpu_seconds": timing.cpu_seconds,
            "load_seconds": timing.load_seconds,
            "peak_memory_mb": timing.peak_megabytes,
            "speedup": timing.speedup,
        }
        for timing in standing.timings
    ]
    seconds = standing.submission_seconds
    return {**outcome(standing.result), "submission_seconds": seconds, "timings": timings}


def _failure(result: Result) -> dict[str, object] | None:
    if not (failure := result.failure):
        return None
    found = result.investigation
    # Where spare code stopped the file from loading, these were found out without that code.
    of_the_class = found.class_alone.result.investigation if found.class_alone else found
    smallest, mistake, edit = of_the_class.smallest, of_the_class.mistake, of_the_class.edit
    message = [*_message(result), *notes.on_markers(result.submission.source)]
    return {
        "name": failure.case and (failure.case.name or None),
        "input": failure.case and failure.case.input,
        "expected": failure.expected,
        "output": _finite(failure.output),
        "message": "\n".join(filter(None, message)),
        "prints": failure.prints or None,
        "smallest_input": smallest and smallest.case and smallest.case.input,
        "passes_alone": found.passes_alone if result.earlier else None,
        "mistake": mistake and {"kind": mistake.kind, "text": mistake.text},
        "edit": edit and {key: getattr(edit, key) for key in EDIT_KEYS},
        "growth": of_the_class.growth,
    }


def _message(result: Result) -> list[str]:
    from judge.report import findings  # Slow to import, and a pass has no use for it.

    if not (failure := result.failure):
        return []
    found = result.investigation
    changes = findings.changed_lines(result.submission.source, found.edit) if found.edit else []
    lines = [
        failure.cause,
        *failure.traceback,
        "" if result.method else "This was while loading the file, before any call.",
        found.mistake.text if found.mistake else "",
        *findings.remarks(result, failure),
        findings.cure(result, failure) if found.edit else "",
        *(line for _, line in changes),
        *(line for _, *lines in findings.labelled(result, failure) for line in lines),
    ]
    if (alone := found.class_alone) and (own := alone.result.failure):
        where = f" at {own.case.input}" if own.case else ""
        lines.append(f"Without {findings.line_numbers(alone.spans)}: {own.verdict.value}{where}.")
        lines += _message(alone.result._replace(submission=result.submission))
    return lines


def _finite(number: float | None) -> float | None:
    """JSON has no NaN or infinity."""
    return number if number is not None and isfinite(number) else None
