"""The commands. Each returns its exit status.

Modules that only some runs need are imported late, which keeps a one-case run quick.
"""

import re
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from math import inf

from judge import kit, reader, runner, source
from judge.cli.arguments import MAX_MEGABYTES, VERIFY_SECONDS
from judge.files import Submission, UsageError, read_submission, read_submissions
from judge.problem import LEGAL_INPUT_COUNT, Case
from judge.reader.fields import Doubt
from judge.report import terminal
from judge.report.outline import Report
from judge.rules import Rules
from judge.runner.worker.replies import DEBUGGER_QUIT
from judge.verdict import Result, Verdict

ALL_ACCEPTED, NOT_ACCEPTED, BAD_USAGE = 0, 1, 2
MAX_SHOWN_PASSES = 5
MAX_SHOWN_DOUBTS = 3
PATIENCE_SECONDS = 0.5


def run(options: Namespace, program: str) -> int:
    submissions, refused = _runnable(_submissions(options) or kit.solutions())
    if not submissions:
        return BAD_USAGE
    rules = _rules(options)
    if options.cases or options.input:
        cases, passed_over = _own_cases(options.cases, options.input)
        what = "1 case" if len(cases) == 1 else f"{len(cases):,} cases"
    else:
        shipped, added = kit.shipped_cases(rules.strict), kit.added_cases()
        cases = shipped + added
        passed_over = kit.unread_case_files()
        rules = rules.for_bundled_cases(len(added))
        what = f"{len(shipped)} bundled cases" + (f" and {len(added):,} added" if added else "")
    for path in passed_over:
        terminal.warn(f"{path}: not read; name it with --cases if it holds cases")

    typed = [case.input for text in options.input for case in reader.parse(text, "--input")]
    shown = typed[:MAX_SHOWN_PASSES]
    again = [f"--{flag}={each}" for flag in ("cases", "input") for each in getattr(options, flag)]
    report = Report(rules, program, options.json, ["run", *again], options.brief)
    report.start(submissions, len(cases), what)
    results = (
        runner.judge(each, cases, total=len(cases), rules=rules, keep=shown) for each in submissions
    )
    return _status(_report_on(results, report, cases), refused)


def debug(options: Namespace, program: str) -> int:
    submission = read_submission(options.operands[0])
    cases, _ = _own_cases([], options.input)
    rules = Rules(options.strict, seconds=inf, megabytes=MAX_MEGABYTES)
    inputs = [case.input for case in cases]
    result = runner.judge(
        submission, cases, total=len(cases), rules=rules, keep=inputs, attached=True
    )
    if result.failure and result.failure.cause == DEBUGGER_QUIT:
        terminal.show("You quit the debugger, so there is no verdict.")
        return NOT_ACCEPTED
    again = ["debug", *(f"--input={text}" for text in options.input)]
    return _status(Report(rules, program, json=False, again=again).finish_debug(result))


def verify(options: Namespace, program: str) -> int:
    from judge.verify import Hunt

    submissions, refused = _runnable(_submissions(options) or [kit.solution("packed.py")])
    if not submissions:
        return BAD_USAGE
    rules = _rules(options)
    seconds = inf if options.all else options.seconds or VERIFY_SECONDS
    hunted = "all legal inputs" if options.all else f"legal inputs for {seconds:g} s"
    added = kit.added_cases()
    bundled = kit.shipped_cases(rules.strict) + added
    as_in_run = rules.for_bundled_cases(len(added))

    def hunt_in(submission: Submission) -> Result:
        result = runner.judge(submission, bundled, total=LEGAL_INPUT_COUNT, rules=as_in_run)
        if result.failure:
            return result
        with terminal.Progress(LEGAL_INPUT_COUNT) as progress:
            settled = rules._replace(rounding=result.rounding)
            hunt = Hunt(submission, settled, seconds, progress.update, options.jobs)
            try:
                return hunt.run()
            except KeyboardInterrupt:
                progress.clear()
                report.interrupt(submission, hunt.coverage())
                raise

    again = ["verify", "--all" if options.all else f"--seconds={seconds:g}"]
    again += [f"--jobs={options.jobs}"] if options.jobs else []
    report = Report(rules, program, options.json, again, options.brief)
    report.start(submissions, None, hunted)
    return _status(_report_on(map(hunt_in, submissions), report, bundled), refused)


def bench(options: Namespace, program: str) -> int:
    from judge.bench import Race

    rules = _rules(options)
    submissions, refused = _runnable(_submissions(options))
    if refused and not submissions:
        return BAD_USAGE
    race = Race(submissions, rules)
    report = Report(rules, program, options.json, again=["bench"])
    try:
        with terminal.Progress(0) as progress:
            race.run(progress.say)
    except KeyboardInterrupt:
        if standings := race.standings():  # Ctrl-C must not cost the verdicts that are known.
            report.finish_bench(standings, race.rounds)
        raise
    standings = race.standings()
    results = [standing.result for standing in standings]
    try:
        _look_into_failures(results, rules, kit.cases(rules.strict))
    finally:  # After Ctrl-C too.
        standings = [each._replace(result=results[at]) for at, each in enumerate(standings)]
        all_accepted = report.finish_bench(standings, race.rounds)
    return _status(all_accepted, refused)


def answer(options: Namespace, program: str) -> int:
    from judge.report.answer import show_answer
    from judge.report.heat_map import show_heat_map

    # The operands are either whole inputs, or the words of one that came without quotes.
    each_is_whole = all(len(re.findall(r"\d+", word)) >= 4 for word in options.operands)
    texts = options.operands if each_is_whole else [" ".join(options.operands)]
    doubts: list[Doubt] = []
    stated = [
        case for text in texts for case in reader.parse(text, "input", on_doubt=doubts.append)
    ]
    _warn_of(doubts)
    for number, case in enumerate(reader.with_exact_answers(stated)):
        if number:
            terminal.show("")
        show_answer(case)
        if options.board:
            show_heat_map(case.input)
    return ALL_ACCEPTED


COMMANDS = {"run": run, "debug": debug, "verify": verify, "bench": bench, "answer": answer}


def _submissions(options: Namespace) -> list[Submission]:
    def name_skipped(path: str) -> None:
        terminal.warn(f"{path}: not judged; name it by itself if it is a solution")

    return [each for path in options.operands for each in read_submissions(path, name_skipped)]


def _runnable(submissions: list[Submission]) -> tuple[list[Submission], bool]:
    """Those that can be judged, and whether any other was refused. Each of those gets a line."""
    runnable = []
    for submission in submissions:
        try:
            source.refuse_python_2(submission)
        except UsageError as error:
            terminal.warn(str(error))
        else:
            runnable.append(submission)
    return runnable, len(runnable) < len(submissions)


def _status(all_accepted: bool, refused: bool = False) -> int:
    if refused:
        return BAD_USAGE
    return ALL_ACCEPTED if all_accepted else NOT_ACCEPTED


def _own_cases(paths: list[str], texts: list[str]) -> tuple[list[Case], list[str]]:
    doubts: list[Doubt] = []
    with terminal.Progress(0, PATIENCE_SECONDS) as progress:
        found = reader.read_all(paths, texts, progress.say, doubts.append)
    _warn_of(doubts)
    return found


def _warn_of(doubts: list[Doubt]) -> None:
    for doubt in doubts[:MAX_SHOWN_DOUBTS]:
        terminal.warn(f"{doubt.place}: {doubt.cause}")
    if others := doubts[MAX_SHOWN_DOUBTS:]:
        terminal.warn(f"{others[0].place}: more like that, from here on")


def _rules(options: Namespace) -> Rules:
    return Rules(options.strict, options.time_limit, options.memory_limit)


def _report_on(results: Iterator[Result], report: Report, cases: list[Case]) -> bool:
    """Shows every verdict as it comes, and only then looks into the failures."""
    try:
        for result in results:
            report.add(_without_hints(result) if report.brief else result)
        if not report.brief:
            _look_into_failures(report.results, report.rules, cases)
    except KeyboardInterrupt:
        if report.results:  # Ctrl-C must not cost the verdicts that are known.
            report.finish()
        raise
    return report.finish()


def _without_hints(result: Result) -> Result:
    if not result.failure:
        return result
    is_over_a_limit = result.verdict in (Verdict.TIME_LIMIT_EXCEEDED, Verdict.MEMORY_LIMIT_EXCEEDED)
    traceback = () if is_over_a_limit else result.failure.traceback  # As on LeetCode.
    return result._replace(failure=result.failure._replace(cure="", traceback=traceback))


def _look_into_failures(results: list[Result], rules: Rules, cases: list[Case]) -> None:
    """Puts each finding into the list at once, so that Ctrl-C loses only the step that it stops."""
    failed = [index for index, result in enumerate(results) if result.failure]
    if not failed:
        return
    from judge.diagnose import (
        board_growth,
        class_alone,
        growth,
        shrink,  # Imported late, as a pass has no use for them.
    )
    from judge.diagnose.mend import search

    def without_spare_code(result: Result, rules: Rules) -> Result:
        result = class_alone.with_class_alone(result, rules, cases)
        if not (alone := result.investigation.class_alone):
            return result
        looked_into = [alone.result]
        _look_into_failures(looked_into, rules, cases)
        mends_all = class_alone.is_mended_whole(result, looked_into[0], rules, cases)
        alone = alone._replace(result=looked_into[0], edit_mends_all=mends_all)
        return result._replace(investigation=result.investigation._replace(class_alone=alone))

    for index in failed:
        with terminal.Progress(0) as progress:
            steps: dict[str, Callable[[Result, Rules], Result]] = {
                "judging the class alone": without_spare_code,
                "rerunning it": shrink.investigate,
                "measuring its growth": growth.with_growth,
                "measuring its growth with n": board_growth.with_board_growth,
                "the search for an edit": partial(search.with_edit, on_progress=progress.say),
            }
            for name, step in steps.items():
                try:
                    results[index] = step(results[index], rules)
                except Exception as error:  # A step is only help. The verdict stands without it.
                    progress.clear()
                    _warn_of_failed_step(results[index].submission, name, error)


def _warn_of_failed_step(submission: Submission, step: str, error: Exception) -> None:
    cause = str(error) if isinstance(error, UsageError) else f"{type(error).__name__}: {error}"
    terminal.warn(f"{submission.name}: {step} failed, but the verdict stands. {cause}")
