"""The JSON reports. Their keys are a public contract: add to them, never rename or remove."""

import json
from collections.abc import Iterable
from math import isfinite
from typing import TYPE_CHECKING

from judge.explain import notes
from judge.report.terminal import show
from judge.rules import Rules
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
    from judge.explain import findings  # Slow to import, and a pass has no use for it.

    found = result.investigation
    changes = findings.changed_lines(result.submission.source, found.edit) if found.edit else []
    message = [
        failure.cause,
        *failure.traceback,
        "" if result.method else "This was while loading the file, before any call.",
        found.mistake.text if found.mistake else "",
        *findings.remarks(result, failure),
        findings.cure(result, failure),
        *(line for _, line in changes),
        *(line for _, *lines in findings.labelled(result, failure) for line in lines),
        *notes.on_markers(result.submission.source),
    ]
    return {
        "name": failure.case and (failure.case.name or None),
        "input": failure.case and failure.case.input,
        "expected": failure.expected,
        "output": _finite(failure.output),
        "message": "\n".join(filter(None, message)),
        "prints": failure.prints or None,
        "smallest_input": found.smallest and found.smallest.case and found.smallest.case.input,
        "passes_alone": found.passes_alone,
        "mistake": found.mistake and {"kind": found.mistake.kind, "text": found.mistake.text},
        "edit": found.edit and {key: getattr(found.edit, key) for key in EDIT_KEYS},
        "growth": found.growth,
    }


def _finite(number: float | None) -> float | None:
    """JSON has no NaN or infinity."""
    return number if number is not None and isfinite(number) else None
