"""The JSON reports. Their keys are a public contract: add to them, never rename or remove."""

import json
from collections.abc import Iterable
from math import isfinite
from typing import TYPE_CHECKING

from judge.report.terminal import show
from judge.rules import Rules
from judge.verdict import Result

if TYPE_CHECKING:
    from judge.bench import Standing

Object = dict[str, object]


def show_json(rules: Rules, solutions: Iterable[Object], **more: object) -> None:
    standard = "strict" if rules.strict else "leetcode"
    show(json.dumps({"standard": standard, **more, "solutions": list(solutions)}, allow_nan=False))


def _outcome(result: Result, failure: Object | None) -> Object:
    return {
        "file": result.submission.name,
        "verdict": result.verdict.value,
        "method": result.method,
        "failure": failure,
        "notes": result.notes,
    }


def judged(result: Result, failure: Object | None) -> Object:
    return {
        **_outcome(result, failure),
        "passed": result.passed,
        "checked": result.checked,
        "total": result.total,
        "cpu_seconds": result.call_seconds,
        "peak_memory_mb": result.peak_megabytes,
        "memory_capped": result.memory_capped,
        "worst_error": finite(result.worst_error),
    }


def benched(standing: "Standing", failure: Object | None) -> Object:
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
    return {**_outcome(standing.result, failure), "submission_seconds": seconds, "timings": timings}


def finite(number: float | None) -> float | None:
    """JSON has no NaN or infinity."""
    return number if number is not None and isfinite(number) else None
