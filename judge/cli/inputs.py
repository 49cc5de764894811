"""The solutions, cases and rules that a command line names. What is passed over gets a line."""

from argparse import Namespace
from collections.abc import Callable
from typing import NamedTuple

from judge import kit, reader, source
from judge.files import Submission, UsageError, read_submissions
from judge.problem import Case
from judge.report import terminal
from judge.rules import Rules

MAX_SHOWN_DOUBTS = 3
PATIENCE_SECONDS = 0.5


class Files(NamedTuple):
    submissions: list[Submission]
    some_were_refused: bool


class Cases(NamedTuple):
    cases: list[Case]
    rules: Rules
    description: str


def rules_of(options: Namespace) -> Rules:
    return Rules(options.strict, options.time_limit, options.memory_limit)


def files_of(options: Namespace, by_default: Callable[[], list[Submission]]) -> Files:
    def name_skipped(path: str) -> None:
        terminal.warn(f"{path}: not judged; name it by itself if it is a solution")

    named = [each for path in options.operands for each in read_submissions(path, name_skipped)]
    candidates = named or by_default()
    runnable = []
    for submission in candidates:
        try:
            source.refuse_python_2(submission)
        except UsageError as error:
            terminal.warn(str(error))
        else:
            runnable.append(submission)
    return Files(runnable, some_were_refused=len(runnable) < len(candidates))


def cases_of(options: Namespace) -> Cases:
    """The user's own, or else the bundled ones."""
    rules = rules_of(options)
    if options.cases or options.input:
        cases = own_cases(options.cases, options.input)
        return Cases(cases, rules, "1 case" if len(cases) == 1 else f"{len(cases):,} cases")
    cases, added_count, rules = bundle_of(rules)
    _warn_of_unread(kit.unread_case_files())
    added = f" and {added_count:,} added" if added_count else ""
    return Cases(cases, rules, f"{len(cases) - added_count} bundled cases{added}")


def bundle_of(rules: Rules) -> kit.Bundle:
    warnings: list[reader.Doubt | reader.Notice] = []
    bundle = kit.bundle(rules, warnings.append)
    warn_of(warnings)
    return bundle


def own_cases(paths: list[str], texts: list[str]) -> list[Case]:
    warnings: list[reader.Doubt | reader.Notice] = []
    with terminal.Progress(0, PATIENCE_SECONDS) as progress:
        cases, passed_over = reader.read_all(paths, texts, progress.say, warnings.append)
    warn_of(warnings)
    _warn_of_unread(passed_over)
    return cases


def warn_of(warnings: list[reader.Doubt | reader.Notice]) -> None:
    """Every notice, since a file has one at most, and the first few doubts."""
    doubts = []
    for warning in warnings:
        if isinstance(warning, reader.Notice):
            terminal.warn(f"{warning.place}: {warning.cause}")
        else:
            doubts.append(warning)
    for doubt in doubts[:MAX_SHOWN_DOUBTS]:
        terminal.warn(f"{doubt.place}: {doubt.cause}")
    if others := doubts[MAX_SHOWN_DOUBTS:]:
        terminal.warn(f"{others[0].place}: more like that, from here on")


def _warn_of_unread(paths: list[str]) -> None:
    for path in paths:
        terminal.warn(f"{path}: not read; name it with --cases if it holds cases")
