"""Turning a reply into a verdict and a cause. The runner's failures are all worded here."""

import os
import re
import signal
from math import isfinite, isnan
from typing import NamedTuple

from judge import source
from judge.files import Submission
from judge.problem import PERCENT_METHOD, Case, nearest_percents, percent_rounded_down
from judge.rules import Rules
from judge.runner.worker import leetcode, replies
from judge.source.misspelling import misspelt_method
from judge.verdict import Event, Failure, Symptom, Verdict

MAX_FRAMES = 4
NO_SYMPTOM = Symptom()


class Setting(NamedTuple):
    """What was going on when the reply came."""

    submission: Submission
    rules: Rules
    method: str | None  # None while the file is loading.
    case: Case | None
    is_overall_limit: bool  # Whether the time allowed was what was left for all the cases.


class Cause(NamedTuple):
    verdict: Verdict
    text: str
    symptom: Symptom = NO_SYMPTOM


def failure_from(reply: replies.Reply, setting: Setting, prints: str) -> Failure:
    """The failure for any reply but a right answer."""
    may_be_a_helper = setting.method == PERCENT_METHOD and not setting.rules.rounding
    if may_be_a_helper and (misspelt := misspelt_method(setting.submission.source)):
        text = f"Solution has no method knightProbability. Its {misspelt} looks misspelt."
        return Failure(Verdict.COMPILE_ERROR, text, Symptom(Event.NO_METHOD), (), prints)

    where = reply.where if isinstance(reply, replies.TimedOut) else reply
    frames: list[replies.Frame] = getattr(where, "frames", [])
    verdict, text, symptom = _cause(reply, setting)
    traceback = _traceback(frames, setting.submission)
    return Failure(verdict, text, symptom._replace(frames=tuple(frames)), traceback, prints)


def _cause(reply: replies.Reply, setting: Setting) -> Cause:
    megabytes = setting.rules.megabytes
    match reply:
        case replies.Answer(output) if setting.method and setting.case:
            text = _how_wrong(output, setting.case, setting.method, setting.rules)
            return Cause(Verdict.WRONG_ANSWER, text)
        case replies.TimedOut(hoarding=True):
            text = f"It held over half of {megabytes} MB, still growing, when time ran out."
            return Cause(Verdict.MEMORY_LIMIT_EXCEEDED, text)
        case replies.TimedOut(where=where):
            return _timed_out(where, setting)
        case replies.OutOfMemory():
            return Cause(Verdict.MEMORY_LIMIT_EXCEEDED, f"It needed over {megabytes} MB.")
        case replies.Ended(status):
            return _ended(status, setting)
        case replies.NoClass():
            text = "There is no class named Solution."
            return Cause(Verdict.COMPILE_ERROR, text, Symptom(Event.NO_CLASS))
        case replies.NoMethod(others):
            text = f"Solution has no method knightProbability. It has: {others or 'none'}."
            return Cause(Verdict.COMPILE_ERROR, text, Symptom(Event.NO_METHOD))
        case replies.BrokeTheDriver(leetcode.STDOUT as name):
            text = (
                "The file leaves no open sys.stdout for the text that LeetCode's driver writes "
                "after each case. It has closed that stream or replaced it, which can close it too."
            )
            return Cause(Verdict.RUNTIME_ERROR, text, Symptom(Event.BROKE_THE_DRIVER, name))
        case replies.BrokeTheDriver(names):
            text = (
                f"The file replaces Python's own {' and '.join(names.split())}, which LeetCode's "
                "driver needs. The driver runs in the same script."
            )
            return Cause(Verdict.RUNTIME_ERROR, text, Symptom(Event.BROKE_THE_DRIVER, names))
        case replies.NotANumber(name, value):
            shown = "None" if name == "NoneType" else f"{value[:60]} (of type {name})"
            text = f"It returned {shown}, not a real number."
            return Cause(Verdict.RUNTIME_ERROR, text, Symptom(Event.NOT_A_NUMBER, name))
        case replies.BadSyntax(name, detail):
            text = f"{name}: {detail}" if detail else name
            return Cause(Verdict.COMPILE_ERROR, text, Symptom(Event.BAD_SYNTAX, name, detail))
        case replies.ReadStdin():
            text = "It read from stdin. On LeetCode, that takes the cases away from the driver."
            return Cause(Verdict.RUNTIME_ERROR, text, Symptom(Event.READ_STDIN))
        case replies.Raised(replies.UNITTEST_EXIT, status):
            return _after_unittest(status)
        case replies.Raised(name, detail):
            text = f"{name}: {detail}" if detail else name
            return Cause(Verdict.RUNTIME_ERROR, text, Symptom(Event.EXCEPTION, name, detail))
    text = "It closed, or wrote to, a file descriptor that belongs to the judge."
    return Cause(Verdict.RUNTIME_ERROR, text, Symptom(Event.USED_THE_JUDGES_PIPE))


def _after_unittest(status: str) -> Cause:
    if status == "1":
        text = "A test failed, and then unittest.main() ended the program."
        return Cause(Verdict.RUNTIME_ERROR, text, Symptom(Event.FAILED_A_UNITTEST))
    text = "unittest.main() exits even when its tests pass, and that ends the program."
    if status != "0":  # From Python 3.12, to find no test has a status of its own.
        text = "unittest.main() ran no test, and then ended the program."
    return Cause(Verdict.RUNTIME_ERROR, text, Symptom(Event.RAN_UNITTEST))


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
    down = percent_rounded_down(case.expected)
    nearest = nearest_percents(case.expected)[0]
    if down == nearest:
        return "That is not the whole percent, rounded down or to the nearest."
    return f"That is neither the nearest whole percent nor {down}, which is rounded down."


def _timed_out(where: replies.Stalled, setting: Setting) -> Cause:
    rules = setting.rules
    symptom = NO_SYMPTOM
    if not setting.method:
        text = f"The file was still loading after {rules.seconds:g} s."
    elif setting.is_overall_limit:
        text = f"The cases together took over {rules.total_seconds:g} s."
        symptom = Symptom(Event.SLOW_OVERALL)
    else:
        text = f"No answer within {rules.seconds:g} s."

    line = source.code_on_line(
        setting.submission.source, where.frames[-1].line if where.frames else 0
    )
    if re.match(r"(import|from)\s[^;]*$", line):
        text += " It was waiting for an import."
        symptom = Symptom(Event.STALLED_IN_AN_IMPORT)
    if where.full_cache:
        size = f"{where.cache_size:,}"
        symptom = Symptom(Event.STALLED_WITH_A_FULL_CACHE, where.full_cache, size)
    return Cause(Verdict.TIME_LIMIT_EXCEEDED, text, symptom)


def _ended(status: int, setting: Setting) -> Cause:
    if status >= 0:
        when = "before it answered" if setting.method else "while the file was loading"
        text = f"The process ended, with exit status {status}, {when}."
        return Cause(Verdict.RUNTIME_ERROR, text, Symptom(Event.EXITED, detail=str(status)))
    names = {known.value: known.name for known in signal.Signals}
    name = names.get(-status, f"signal {-status}")
    text = f"The process was killed by {name} ({signal.strsignal(-status)})."
    return Cause(Verdict.RUNTIME_ERROR, text)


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
