"""The four commands. Each returns whether all went well.

Modules that only some runs need are imported late, which keeps a one-case run quick.
"""

import re
from argparse import Namespace
from collections.abc import Callable, Sequence
from math import inf

from judge import kit, reader, runner
from judge.arguments import VERIFY_SECONDS
from judge.files import Submission, read_submission
from judge.problem import LEGAL_INPUT_COUNT
from judge.report import as_json, table, terminal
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

    def judge(submission: Submission) -> Result:
        return runner.judge(submission, cases, len(cases), rules)

    results = _judge_each(submissions, judge, rules, options.json, what, len(cases))
    return _conclude(results, rules, options.json, program)


def verify(options: Namespace, program: str) -> bool:
    from judge.verify import verify as hunt

    submissions, rules = _submissions(options) or [kit.solution("packed.py")], _rules(options)
    seconds = inf if options.all else options.seconds or VERIFY_SECONDS
    progress = terminal.Progress(LEGAL_INPUT_COUNT)

    def judge(submission: Submission) -> Result:
        try:
            return hunt(submission, rules, seconds, progress.update)
        finally:
            progress.clear()

    what = "all legal inputs" if options.all else f"legal inputs for {seconds:g} s"
    results = _judge_each(submissions, judge, rules, options.json, what, total=None)
    if not options.json:
        table.show_coverage(results)
    return _conclude(results, rules, options.json, program)


def bench(options: Namespace, program: str) -> bool:
    from judge.bench import bench as race
    from judge.report import ranking

    rules = _rules(options)
    standings, rounds = race(_submissions(options), rules)
    if options.json:
        as_json.show_json(rules, map(ranking.standing_as_json, standings), rounds=rounds)
    else:
        ranking.show_ranking(standings, rounds)
    return _conclude([standing.result for standing in standings], rules, options.json, program)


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


def _judge_each(
    submissions: Sequence[Submission],
    judge: Callable[[Submission], Result],
    rules: Rules,
    json: bool,
    what: str,
    total: int | None,
) -> list[Result]:
    rows, results = table.Table(submissions, total), []
    if not json:
        rows.show_heading(rules, what)
    for submission in submissions:
        result = judge(submission)
        if not json:
            rows.show_row(result)
        if result.failure:
            from judge.shrink import investigate

            result = investigate(result, rules)
        results.append(result)
    if json:
        as_json.show_json(rules, map(as_json.judged, results))
    return results


def _conclude(results: Sequence[Result], rules: Rules, json: bool, program: str) -> bool:
    table.warn_if_memory_uncapped(results)
    failed = [result for result in results if result.failure]
    if failed and not json:
        from judge.report.failure import show_failure

        for result in failed:
            show_failure(result, rules, program)
    return not failed
