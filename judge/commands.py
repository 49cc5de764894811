"""The four commands. Each returns whether all went well.

Modules that only some runs need are imported late, which keeps a one-case run quick.
"""

import re
from argparse import Namespace
from math import inf

from judge import kit, reader, runner
from judge.arguments import VERIFY_SECONDS
from judge.files import Submission, read_submission
from judge.problem import LEGAL_INPUT_COUNT
from judge.report import table, terminal
from judge.report.outline import Report
from judge.rules import Rules
from judge.verdict import Result


def run(options: Namespace, program: str) -> bool:
    submissions, rules = _submissions(options) or kit.solutions(), _rules(options)
    if options.cases or options.input:
        cases, passed_over = reader.read_all(options.cases, options.input)
        for path in passed_over:
            terminal.warn(f"{path}: not read; name it with --cases if it holds cases")
        what = "1 case" if len(cases) == 1 else f"{len(cases):,} cases"
    else:
        cases, rules = kit.cases(rules.strict), rules.for_bundled_cases()
        what = f"{len(cases)} bundled cases"

    report = Report(rules, program, options.json)
    report.start(submissions, len(cases), what)
    for submission in submissions:
        report.add(_investigated(runner.judge(submission, cases, len(cases), rules), rules))
    return report.finish()


def verify(options: Namespace, program: str) -> bool:
    from judge.verify import verify as hunt

    submissions, rules = _submissions(options) or [kit.solution("packed.py")], _rules(options)
    seconds = inf if options.all else options.seconds or VERIFY_SECONDS
    what = "all legal inputs" if options.all else f"legal inputs for {seconds:g} s"

    report = Report(rules, program, options.json)
    report.start(submissions, None, what)
    for submission in submissions:
        with terminal.Progress(LEGAL_INPUT_COUNT) as progress:
            result = hunt(submission, rules, seconds, progress.update)
        report.add(_investigated(result, rules))
    if not options.json:
        table.show_coverage(report.results)
    return report.finish()


def bench(options: Namespace, program: str) -> bool:
    from judge.bench import bench as race

    rules = _rules(options)
    standings, rounds = race(_submissions(options), rules)
    return Report(rules, program, options.json).finish_bench(standings, rounds)


def answer(options: Namespace, program: str) -> bool:
    from judge.report.answer import show_answer
    from judge.report.heat_map import show_heat_map

    # The operands are either whole inputs, or the words of one that came without quotes.
    each_is_whole = all(len(re.findall(r"\d+", word)) >= 4 for word in options.operands)
    texts = options.operands if each_is_whole else [" ".join(options.operands)]
    stated = [case for text in texts for case in reader.parse(text, "input")]
    for number, case in enumerate(reader.with_exact_answers(stated)):
        if number:
            terminal.show("")
        show_answer(case)
        if options.board:
            show_heat_map(case.input)
    return True


COMMANDS = {"run": run, "verify": verify, "bench": bench, "answer": answer}


def _submissions(options: Namespace) -> list[Submission]:
    return [read_submission(path) for path in options.operands]


def _rules(options: Namespace) -> Rules:
    return Rules(options.strict, options.time_limit, options.memory_limit)


def _investigated(result: Result, rules: Rules) -> Result:
    if not result.failure:
        return result
    from judge.shrink import investigate

    return investigate(result, rules)
