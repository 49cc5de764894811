"""Turning a reply into a verdict and a cause. The runner's failures are all worded here."""

import signal
from math import isfinite, isnan

from judge.explain import cures
from judge.files import Submission
from judge.problem import PERCENT_METHOD
from judge.rules import Rules
from judge.runner import replies
from judge.verdict import Failure, Verdict

MAX_FRAMES = 4


def wrong_answer(output: float, expected: float, method: str, rules: Rules) -> Failure:
    if not isfinite(output):
        what = "NaN" if isnan(output) else "infinity, or a number too large for a double"
        return Failure(Verdict.WRONG_ANSWER, f"It returned {what}.")
    if method == PERCENT_METHOD:
        return Failure(Verdict.WRONG_ANSWER, "That is not the nearest whole percent.")
    allowed = "1e-9 of the answer" if rules.strict else "1e-5"
    cause = f"Off by {abs(output - expected):.3g}, where {allowed} is allowed."
    return Failure(Verdict.WRONG_ANSWER, cause)


def explain(
    reply: replies.Reply, submission: Submission, rules: Rules, loading: bool, overall: bool
) -> Failure:
    """The failure for any reply but the one that was due. `overall` says which clock applied."""
    source = submission.source
    match reply:
        case replies.TimedOut(hoarding=True):
            cause = f"It held over half of {rules.megabytes} MB, still growing, when time ran out."
            return Failure(Verdict.MEMORY_LIMIT_EXCEEDED, cause, cures.MEMORY)
        case replies.TimedOut():
            return _timed_out(rules, loading, overall)
        case replies.OutOfMemory(frames):
            cause, traceback = (
                f"It needed over {rules.megabytes} MB.",
                _traceback(frames, submission),
            )
            return Failure(Verdict.MEMORY_LIMIT_EXCEEDED, cause, cures.MEMORY, traceback[0])
        case replies.Ended(status):
            return _ended(status)
        case replies.NoClass():
            cause = "There is no class named Solution."
            return Failure(Verdict.COMPILE_ERROR, cause, cures.for_missing_class(source))
        case replies.NoMethod(others):
            cause = f"Solution has no method knightProbability. It has: {others or 'none'}."
            return Failure(Verdict.COMPILE_ERROR, cause, cures.for_missing_method(source))
        case replies.NotANumber(name, text):
            shown = "None" if name == "NoneType" else f"{text[:60]} (of type {name})"
            cause = f"It returned {shown}, not a real number."
            return Failure(Verdict.RUNTIME_ERROR, cause, cures.for_return_type(name))
        case replies.BadSyntax(name, text, frames) | replies.Raised(name, text, frames):
            where, line = _traceback(frames, submission)
            cause = f"{name}: {text}" if text else name
            if isinstance(reply, replies.BadSyntax):
                cure = cures.for_syntax_error(cause, line, source)
                return Failure(Verdict.COMPILE_ERROR, cause, cure, where)
            return Failure(Verdict.RUNTIME_ERROR, cause, cures.for_exception(cause, line), where)
    cause = "It closed, or wrote to, a file descriptor that belongs to the judge."
    return Failure(Verdict.RUNTIME_ERROR, cause, "Leave descriptors above 2 alone.")


def _timed_out(rules: Rules, loading: bool, overall: bool) -> Failure:
    if loading:
        cause, cure = f"The file was still loading after {rules.seconds:g} s.", cures.SLOW_LOAD
    elif overall:
        cause, cure = f"The cases together took over {rules.total_seconds:g} s.", cures.SLOW_OVERALL
    else:
        cause, cure = f"No answer within {rules.seconds:g} s.", cures.SLOW_CASE
    return Failure(Verdict.TIME_LIMIT_EXCEEDED, cause, cure)


def _ended(status: int) -> Failure:
    if status >= 0:
        cause = f"The process ended, with exit status {status}, before it answered."
        return Failure(Verdict.RUNTIME_ERROR, cause, cures.EXIT)
    names = {known.value: known.name for known in signal.Signals}
    name = names.get(-status, f"signal {-status}")
    cause = f"The process was killed by {name} ({signal.strsignal(-status)})."
    return Failure(Verdict.RUNTIME_ERROR, cause, cures.SEGFAULT if name == "SIGSEGV" else "")


def _traceback(frames: list[replies.Frame], submission: Submission) -> tuple[tuple[str, ...], str]:
    """A line for each of the last few frames, and the code at the very last."""
    source_lines = dict(enumerate(submission.source.split("\n"), 1))
    lines, code = [], ""
    for number, function, count in frames:
        code = source_lines.get(number, "").strip()
        within = f", in {function}" if function else ""
        repeats = f" (repeated {count:,} times)" if count > 1 else ""
        lines.append(f"{submission.name}, line {number}{within}{repeats}: {code[:100]}")
    if len(lines) > MAX_FRAMES:
        lines[1 : 2 - MAX_FRAMES] = [f"... {len(lines) - MAX_FRAMES + 1} more frames ..."]
    return tuple(lines), code[:1000]
