"""Turning what went wrong in a worker into a verdict, a cause and a traceback."""

import signal
from typing import Any

from judge import cures
from judge.files import Submission
from judge.rules import Rules
from judge.verdict import Failure, Verdict

MAX_FRAMES = 4


def timeout(rules: Rules, loading: bool, ran_out_overall: bool) -> Failure:
    if loading:
        cause, cure = f"The file was still loading after {rules.seconds:g} s.", cures.SLOW_LOAD
    elif ran_out_overall:
        cause, cure = f"The cases together took over {rules.total_seconds:g} s.", cures.SLOW_OVERALL
    else:
        cause, cure = f"No answer within {rules.seconds:g} s.", cures.SLOW_CASE
    return Failure(Verdict.TIME_LIMIT_EXCEEDED, cause, cure)


def explain(reply: Any, submission: Submission, rules: Rules) -> Failure:
    """The failure for any reply that is neither an answer nor a time-out."""
    source = submission.source
    too_much_memory = Failure(
        Verdict.MEMORY_LIMIT_EXCEEDED, f"It needed over {rules.megabytes} MB.", cures.MEMORY
    )
    match reply:
        case ["memory"]:
            return too_much_memory
        case ["hoarding"]:
            cause = f"It held over half of {rules.megabytes} MB, still growing, when time ran out."
            return too_much_memory._replace(cause=cause)
        case ["ended", int(status)]:
            return _ended(status)
        case ["fault", {"kind": "no class"}]:
            cause = "There is no class named Solution."
            return Failure(Verdict.COMPILE_ERROR, cause, cures.for_missing_class(source))
        case ["fault", {"kind": "no method", "text": str(methods)}]:
            cause = f"Solution has no method knightProbability. It has: {methods or 'none'}."
            return Failure(Verdict.COMPILE_ERROR, cause, cures.for_missing_method(source))
        case ["fault", {"kind": "not a number", "name": str(name), "text": str(text)}]:
            shown = "None" if name == "NoneType" else f"{text[:60]} (of type {name})"
            cause = f"It returned {shown}, not a real number."
            return Failure(Verdict.RUNTIME_ERROR, cause, cures.for_return_type(name))
        case ["fault", {"kind": kind, "name": str(name), "text": str(text), "frames": [*frames]}]:
            traceback, line = _traceback(frames, submission)
            cause = f"{name}: {text}" if text else name
            if kind == "memory" or "failed to map segment" in text:
                return too_much_memory._replace(traceback=traceback)
            if kind == "syntax":
                cure = cures.for_syntax_error(cause, line, source)
                return Failure(Verdict.COMPILE_ERROR, cause, cure, traceback)
            cure = cures.for_exception(cause, line)
            return Failure(Verdict.RUNTIME_ERROR, cause, cure, traceback)
    cause = "It closed, or wrote to, a file descriptor that belongs to the judge."
    return Failure(Verdict.RUNTIME_ERROR, cause, "Leave descriptors above 2 alone.")


def _ended(status: int) -> Failure:
    if status >= 0:
        cause = f"The process ended, with exit status {status}, before it answered."
        return Failure(Verdict.RUNTIME_ERROR, cause, cures.EXIT)
    names = {known.value: known.name for known in signal.Signals}
    name = names.get(-status, f"signal {-status}")
    cause = f"The process was killed by {name} ({signal.strsignal(-status)})."
    return Failure(Verdict.RUNTIME_ERROR, cause, cures.SEGFAULT if name == "SIGSEGV" else "")


def _traceback(frames: list[Any], submission: Submission) -> tuple[tuple[str, ...], str]:
    """A line for each of the last few frames, and the code at the very last."""
    source_lines = dict(enumerate(submission.source.split("\n"), 1))
    lines, code = [], ""
    for frame in frames:
        match frame:
            case [int(number), str(function), int(count)]:
                code = source_lines.get(number, "").strip()
                within = f", in {function}" if function else ""
                repeats = f" (repeated {count:,} times)" if count > 1 else ""
                lines.append(f"{submission.name}, line {number}{within}{repeats}: {code[:100]}")
    if len(lines) > MAX_FRAMES:
        lines[1 : 2 - MAX_FRAMES] = [f"... {len(lines) - MAX_FRAMES + 1} more frames ..."]
    return tuple(lines), code[:1000]
