"""The last lines of a failure's report: how to see it again, and where to go from here."""

import os
import shlex
from collections.abc import Sequence

from judge import kit
from judge.diagnose.diagnosis import Diagnosis, NextStep
from judge.problem import Case
from judge.report import copyable
from judge.report.copyable import Invocation
from judge.report.terminal import clean
from judge.source import spare
from judge.source.spare import Spare
from judge.verdict import Result

MAX_RERUN_INPUTS = 8
DEBUG_AN_EXAMPLE = ["debug", "--input", "3 2 0 0"]
NEXT_STEPS = {
    NextStep.CORRECT_WHAT_STOPS_IT: "Correct the cause shown above, and run",
    NextStep.LOOK_FOR_THE_MISTAKE: 'Read "Common mistakes" in {editorial}, or {or_else} and run',
    NextStep.COMPARE_WITH_A_TABLE: (
        'Compare it with "The plain table" in {editorial}, which is quick enough, and run'
    ),
}


def lines_of(
    result: Result, found: Diagnosis, invocation: Invocation, *, prints_were_cut: bool
) -> list[str]:
    if invocation.words[0] == "debug":
        return _after_debug(result, found, invocation)
    shown = result.failure if found.edit else found.smallest or result.failure
    cases = found.cases_that_show(shown, result)
    rerun: Sequence[str] = []  # It stays empty if it was not rerun, as after a time-out.
    debug = _debug_on(cases)
    if _fails_on_just(cases, found):
        rerun = copyable.on_cases("run", cases)
    elif found.reruns:  # It needs many earlier cases, or luck, so debug would not show it.
        rerun = invocation.words
        debug = []

    commands = {}
    if rerun:
        commands["Rerun"] = invocation.command(result, rerun)
    # debug has no limits to go over.
    next_is_debug = found.next_step and debug and cases and result.verdict.is_wrong_or_crashed
    if prints_were_cut and debug and not next_is_debug:
        commands["Debug"] = invocation.command(result, debug)
    if found.next_step:
        words = debug if next_is_debug else rerun or invocation.words
        commands["Next"] = f"{_in_words(found.next_step)}: {invocation.command(result, words)}"
    return copyable.lines_of(commands)


def for_every_print(result: Result, found: Diagnosis, invocation: Invocation) -> list[str]:
    debug = _debug_on(found.cases_that_show(result.failure, result))
    return copyable.lines_of({"Debug": invocation.command(result, debug)})


def for_the_class_alone(result: Result, found: Diagnosis, invocation: Invocation) -> list[str]:
    """Only the same command shows its failure again, since the file as it is fails otherwise."""
    what = _in_words(found.next_step) if found.next_step else "Mend it, and run"
    return copyable.lines_of({"Next": f"{what}: {invocation.command(result, invocation.words)}"})


def _after_debug(result: Result, found: Diagnosis, invocation: Invocation) -> list[str]:
    """debug does not look into a failure, and `run` on the same inputs does."""
    if demo := _demo_that_stopped_it(result):
        what = f"Your input was not reached. Comment out {demo} while debugging, and run"
        return copyable.lines_of(
            {"Next": f"{what}: {invocation.command(result, invocation.words)}"}
        )
    if not found.next_step:
        return []
    what = _in_words(found.next_step, or_else="let the judge look for a fix,")
    run = invocation.command(result, ["run", *invocation.words[1:]])
    return copyable.lines_of({"Next": f"{what}: {run}"})


def _demo_that_stopped_it(result: Result) -> Spare | None:
    """The code that the class does not need, if the file ended there."""
    symptom = result.failure and result.failure.symptom
    if not (symptom and symptom.line_at_the_top) or symptom.may_be_misspelt_set_up:
        return None
    demo = next(spare.choices(result.submission.source), None)
    return demo if demo and demo.holds(symptom.line_at_the_top) else None


def _debug_on(cases: Sequence[Case]) -> list[str]:
    return copyable.on_cases("debug", cases) if cases else DEBUG_AN_EXAMPLE


def _fails_on_just(cases: Sequence[Case], found: Diagnosis) -> bool:
    if found.smallest:
        return True
    if not found.reruns:
        return False
    passes_alone, varies, fails_after = found.reruns
    if fails_after:
        return len(cases) <= MAX_RERUN_INPUTS
    return not (passes_alone or varies)


def _in_words(step: NextStep, *, or_else: str = "add prints") -> str:
    return NEXT_STEPS[step].format(editorial=_editorial(), or_else=or_else)


def _editorial() -> str:
    """Its path from the current folder if it is below that, and else from the root."""
    path = kit.solution_path("README.md")
    return clean(shlex.quote(path.removeprefix(os.path.join(os.getcwd(), ""))))
