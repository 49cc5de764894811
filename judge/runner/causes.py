"""Turning a reply into a verdict and a cause. The runner's failures are all worded here."""

import os
import signal
from math import isfinite, isnan

from judge.diagnose.advice import errors, syntax
from judge.files import Submission
from judge.problem import PERCENT_METHOD, Case, nearest_percents, percent_rounded_down
from judge.rules import Rules
from judge.runner.worker import replies
from judge.verdict import Failure, Verdict

MAX_FRAMES = 4


def explain(
    reply: replies.Reply,
    submission: Submission,
    rules: Rules,
    method: str | None,
    case: Case | None,
    overall: bool,
) -> Failure:
    """The failure for any reply but a right answer. `overall` says which time limit applied."""
    where = reply.where if isinstance(reply, replies.TimedOut) else reply
    frames: list[replies.Frame] = getattr(where, "frames", [])
    seen = errors.Evidence(submission.source, frames, method, case.input.k if case else 0)
    may_be_a_helper = method == PERCENT_METHOD and not rules.rounding
    if may_be_a_helper and (misspelt := errors.misspelt_method(seen)):
        cause = f"Solution has no method knightProbability. Its {misspelt} looks misspelt."
        return Failure(Verdict.COMPILE_ERROR, cause, errors.for_missing_method(seen))
    if isinstance(reply, replies.Answer) and method and case:
        return Failure(Verdict.WRONG_ANSWER, _how_wrong(reply.value, case, method, rules))

    failure = _worded(reply, seen, rules, overall)
    if _may_lack_code(reply):
        failure = failure._replace(cure=errors.for_early_end_marker(seen) or failure.cure)
    top_line = frames[0].line if frames and frames[0].function == "<module>" else 0
    return failure._replace(traceback=_traceback(frames, submission), top_line=top_line)


def _how_wrong(output: float, case: Case, method: str, rules: Rules) -> str:
    if not isfinite(output):
        what = "NaN" if isnan(output) else "infinity, or a number too large for a double"
        return f"It returned {what}."
    if method == PERCENT_METHOD:
        return _how_wrong_a_percent(output, case, rules)
    if not 0 <= output <= 1:
        return "That is outside 0 to 1, so it is no probability."
    if rules.strict and not case.expected:
        return "The answer is 0, and the strict standard allows only 1e-300 more."
    error = rules.error(output, case.expected)
    digits = 3
    while float(shown := f"{error:.{digits}g}") <= rules.tolerance:  # Would look like a pass.
        digits += 1
    if rules.strict:
        return f"Off by {shown} of the answer, where 1e-9 of it is allowed."
    return f"Off by {shown}, where 1e-5 is allowed."


def _how_wrong_a_percent(output: float, case: Case, rules: Rules) -> str:
    if not 0 <= output <= 100:
        return "That is outside 0 to 100, so it is no percent."
    if rounding := rules.rounding:
        return f"Its percent for {rounding.shown_by.input} was {rounding}, so all must be."
    down, nearest = percent_rounded_down(case.expected), nearest_percents(case.expected)[0]
    if down == nearest:
        return "That is not the whole percent, rounded down or to the nearest."
    return f"That is neither the nearest whole percent nor {down}, which is rounded down."


def _may_lack_code(reply: replies.Reply) -> bool:
    """Whether this is how a file fails when the end of its class is missing."""
    if isinstance(reply, replies.Raised):
        return reply.name == "AttributeError"
    return isinstance(reply, replies.BadSyntax | replies.NoMethod | replies.NotANumber)


def _worded(reply: replies.Reply, seen: errors.Evidence, rules: Rules, overall: bool) -> Failure:
    match reply:
        case replies.TimedOut(hoarding=True):
            cause = f"It held over half of {rules.megabytes} MB, still growing, when time ran out."
            return Failure(Verdict.MEMORY_LIMIT_EXCEEDED, cause)
        case replies.TimedOut(where=where):
            return _timed_out(where, seen, rules, overall)
        case replies.OutOfMemory():
            return Failure(Verdict.MEMORY_LIMIT_EXCEEDED, f"It needed over {rules.megabytes} MB.")
        case replies.Ended(status):
            return _ended(status, seen)
        case replies.NoClass():
            cause = "There is no class named Solution."
            return Failure(Verdict.COMPILE_ERROR, cause, errors.for_missing_class(seen))
        case replies.NoMethod(others):
            cause = f"Solution has no method knightProbability. It has: {others or 'none'}."
            return Failure(Verdict.COMPILE_ERROR, cause, errors.for_missing_method(seen))
        case replies.NotANumber(name, text):
            shown = "None" if name == "NoneType" else f"{text[:60]} (of type {name})"
            cause = f"It returned {shown}, not a real number."
            return Failure(Verdict.RUNTIME_ERROR, cause, errors.for_return_type(name))
        case replies.BadSyntax(name, text):
            cause = f"{name}: {text}" if text else name
            cure = syntax.advice(cause, seen.number, seen.source)
            return Failure(Verdict.COMPILE_ERROR, cause, cure)
        case replies.ReadStdin():
            cause = "It read from stdin. On LeetCode, that takes the cases away from the driver."
            return Failure(Verdict.RUNTIME_ERROR, cause, errors.STDIN)
        case replies.Raised(name, text):
            cause = f"{name}: {text}" if text else name
            return Failure(Verdict.RUNTIME_ERROR, cause, errors.for_exception(name, text, seen))
    cause = "It closed, or wrote to, a file descriptor that belongs to the judge."
    return Failure(Verdict.RUNTIME_ERROR, cause, "Leave descriptors above 2 alone.")


def _timed_out(
    where: replies.Stalled, seen: errors.Evidence, rules: Rules, overall: bool
) -> Failure:
    cure = errors.for_time_out(where.full_cache, where.cache_size, seen)
    if not seen.method:
        cause = f"The file was still loading after {rules.seconds:g} s."
    elif overall:
        cause = f"The cases together took over {rules.total_seconds:g} s."
        cure = cure or errors.SLOW_OVERALL
    else:
        cause = f"No answer within {rules.seconds:g} s."
    if seen.is_importing:
        cause += " It was waiting for an import."
    return Failure(Verdict.TIME_LIMIT_EXCEEDED, cause, cure)


def _ended(status: int, seen: errors.Evidence) -> Failure:
    if status >= 0:
        when = "before it answered" if seen.method else "while the file was loading"
        cause = f"The process ended, with exit status {status}, {when}."
        return Failure(Verdict.RUNTIME_ERROR, cause, errors.for_exit(seen))
    names = {known.value: known.name for known in signal.Signals}
    name = names.get(-status, f"signal {-status}")
    cause = f"The process was killed by {name} ({signal.strsignal(-status)})."
    return Failure(Verdict.RUNTIME_ERROR, cause)


def _traceback(frames: list[replies.Frame], submission: Submission) -> tuple[str, ...]:
    """A line for the first frame, and for each of the last few."""
    source_lines = dict(enumerate(submission.source.split("\n"), 1))
    file_name = os.path.basename(submission.name)
    lines = []
    in_functions = {frame.line for frame in frames if not frame.function.startswith("<")}
    for number, function, times in frames:
        if function.startswith("<") and number in in_functions:
            continue  # A comprehension on a line that is shown anyway.
        code = source_lines.get(number, "").strip()
        within = f", in {function}" if function else ""
        repeats = f" (repeated {times:,} times)" if times > 1 else ""
        lines.append(f"{file_name}, line {number}{within}{repeats}: {code[:100]}")
    if len(lines) > MAX_FRAMES:
        lines[1 : 2 - MAX_FRAMES] = [f"... {len(lines) - MAX_FRAMES + 1} more frames ..."]
    return tuple(lines)
