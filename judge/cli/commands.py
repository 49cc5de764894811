"""The commands. Each returns its exit status.

Modules that only some runs need are imported late, which keeps a one-case run quick.
"""

import re
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from judge import kit, reader, runner
from judge.cli import inputs
from judge.cli.arguments import MAX_MEGABYTES, VERIFY_SECONDS
from judge.cli.diagnoser import Diagnoser
from judge.cli.exit_status import ALL_ACCEPTED, BAD_USAGE, NOT_ACCEPTED
from judge.files import Submission, read_submission
from judge.problem import LEGAL_INPUT_COUNT
from judge.report import terminal
from judge.report.copyable import Invocation
from judge.report.outline import Diagnosed, Report
from judge.rules import Rules
from judge.runner.worker.replies import DEBUGGER_QUIT
from judge.verdict import Result

if TYPE_CHECKING:
    from judge.diagnose import Budget

MAX_SHOWN_PASSES = 5


class Request(NamedTuple):
    """A command line, and the times that no option sets."""

    options: Namespace
    program: str  # As the user would type it.
    budget: "Budget | None" = None  # For the steps after a failure, if not the usual one.
    verify_seconds: float = VERIFY_SECONDS
    bench_seconds: float = 13.0


def execute(request: Request) -> int:
    commands = {"run": run, "debug": debug, "verify": verify, "bench": bench, "answer": answer}
    return commands[request.options.command](request)


def judge_diagnose_report(
    judge_all: Callable[[], None],
    diagnoser: Diagnoser,
    report: Callable[[Sequence[Diagnosed]], None],
) -> None:
    """The outline of `run`, `verify` and `bench`. `judge_all` adds to the diagnoser."""
    try:
        judge_all()
        diagnoser.look_into_the_failures()
    except KeyboardInterrupt:
        if diagnoser.results:  # Ctrl-C must not cost the verdicts that are known.
            report(diagnoser.diagnosed())
        raise
    report(diagnoser.diagnosed())


def _judge_each(
    submissions: Sequence[Submission],
    judge: Callable[[Submission], Result],
    diagnoser: Diagnoser,
    report: Report,
) -> None:
    for submission in submissions:
        result = judge(submission)
        diagnoser.add(result)
        report.show_verdict(result)


def run(request: Request) -> int:
    options = request.options
    files = inputs.files_of(options, by_default=kit.solutions)
    if not files.submissions:
        return BAD_USAGE
    cases, rules, description = inputs.cases_of(options)
    typed = [case.input for text in options.input for case in reader.parse(text, "--input")]
    judge = partial(runner.judge, cases=cases, rules=rules, keep=typed[:MAX_SHOWN_PASSES])
    diagnoser = Diagnoser(rules, cases, request.budget, brief=options.brief)

    words = [f"--{flag}={each}" for flag in ("cases", "input") for each in getattr(options, flag)]
    invocation = Invocation(request.program, ["run", *words], rules)
    report = Report(invocation, json=options.json, brief=options.brief)
    report.start(files.submissions, len(cases), description)
    judge_all = partial(_judge_each, files.submissions, judge, diagnoser, report)
    judge_diagnose_report(judge_all, diagnoser, report.finish)
    return _status(diagnoser.results, files)


def debug(request: Request) -> int:
    options = request.options
    submission = read_submission(options.operands[0])
    cases = inputs.own_cases([], options.input)
    rules = Rules(options.strict, seconds=inf, megabytes=MAX_MEGABYTES)
    shown = [case.input for case in cases]
    result = runner.judge(
        submission, cases, rules=rules, keep=shown, mode=runner.Mode.ON_THE_TERMINAL
    )
    if result.failure and result.failure.cause == DEBUGGER_QUIT:
        terminal.show("You quit the debugger, so there is no verdict.")
        return NOT_ACCEPTED

    # It is not run again, since it may wait for the user. So it gets only advice on its error.
    diagnoser = Diagnoser(rules, cases, request.budget)
    diagnoser.add(result)
    words = ["debug", *(f"--input={text}" for text in options.input)]
    report = Report(Invocation(request.program, words, Rules(options.strict)))
    report.finish_debug(*diagnoser.diagnosed())
    return NOT_ACCEPTED if result.failure else ALL_ACCEPTED


def verify(request: Request) -> int:
    from judge.verify import Hunt

    options = request.options
    files = inputs.files_of(options, by_default=lambda: [kit.solution("packed.py")])
    if not files.submissions:
        return BAD_USAGE
    rules = inputs.rules_of(options)
    bundle = inputs.bundle_of(rules)
    seconds = inf if options.all else options.seconds or request.verify_seconds

    def hunt_in(submission: Submission) -> Result:
        with terminal.Progress(LEGAL_INPUT_COUNT) as progress:
            hunt = Hunt(
                submission, rules, seconds=seconds, on_progress=progress.update, jobs=options.jobs
            )
            try:
                return hunt.run(bundle)
            except KeyboardInterrupt:
                progress.clear()
                report.interrupt(submission, hunt.coverage())
                raise

    words = ["verify", "--all" if options.all else f"--seconds={seconds:g}"]
    words += [f"--jobs={options.jobs}"] if options.jobs else []
    report = Report(
        Invocation(request.program, words, rules), json=options.json, brief=options.brief
    )
    description = "all legal inputs" if options.all else f"legal inputs for {seconds:g} s"
    report.start(files.submissions, None, description)
    diagnoser = Diagnoser(rules, bundle.cases, request.budget, brief=options.brief)
    judge_all = partial(_judge_each, files.submissions, hunt_in, diagnoser, report)
    judge_diagnose_report(judge_all, diagnoser, report.finish)
    return _status(diagnoser.results, files)


def bench(request: Request) -> int:
    from judge.bench import Race

    options = request.options
    files = inputs.files_of(options, by_default=list)
    if files.some_were_refused and not files.submissions:
        return BAD_USAGE
    rules = inputs.rules_of(options)
    bundle = inputs.bundle_of(rules)
    race = Race(files.submissions, bundle, rules, seconds=request.bench_seconds)
    diagnoser = Diagnoser(rules, bundle.cases, request.budget)
    report = Report(Invocation(request.program, ["bench"], rules), json=options.json)

    def run_the_race() -> None:
        with terminal.Progress(0) as progress:
            try:
                race.run(progress.say)
            finally:  # After Ctrl-C too.
                for standing in race.standings():
                    diagnoser.add(standing.result)

    def rank(diagnosed: Sequence[Diagnosed]) -> None:
        report.finish_bench(race.standings(), race.rounds, diagnosed)

    judge_diagnose_report(run_the_race, diagnoser, rank)
    return _status(diagnoser.results, files)


def answer(request: Request) -> int:
    from judge.report.answer import show_answer
    from judge.report.heat_map import show_heat_map

    options = request.options
    # The operands are either whole inputs, or the words of one that came without quotes.
    each_is_whole = all(len(re.findall(r"\d+", word)) >= 4 for word in options.operands)
    texts = options.operands if each_is_whole else [" ".join(options.operands)]
    warnings: list[reader.Doubt | reader.Notice] = []
    stated = [
        case for text in texts for case in reader.parse(text, "input", on_warning=warnings.append)
    ]
    inputs.warn_of(warnings)
    for number, case in enumerate(reader.with_exact_answers(stated)):
        if number:
            terminal.show("")
        show_answer(case)
        if options.board:
            show_heat_map(case.input)
    return ALL_ACCEPTED


def _status(results: Sequence[Result], files: inputs.Files) -> int:
    if files.some_were_refused:
        return BAD_USAGE
    return NOT_ACCEPTED if any(result.failure for result in results) else ALL_ACCEPTED
