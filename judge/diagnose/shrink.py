"""After a failure: what is the smallest input that fails, and what do its answers show?"""

from collections.abc import Iterable, Iterator
from itertools import islice, product, takewhile, tee
from math import inf

from judge import runner
from judge.diagnose import mistakes
from judge.diagnose.rerun import Reruns
from judge.exact import legal_case
from judge.problem import LEGAL_K, LEGAL_N, PROBABILITY_METHOD, Case, Input
from judge.rules import Rules
from judge.runner.deadline import Deadline
from judge.verdict import Board, Failure, Investigation, Result, Verdict

EXHAUSTIVE_SECONDS = 0.5
TOTAL_SECONDS = 1.0
PROBE_SECONDS = 0.5
MAX_DRAWN_N = 8
FIRST_NOT_SMALL = Input(1, 9, 0, 0)  # The small inputs are the 825 with n + k up to 9.
MIN_CALL_SECONDS = 0.25  # Even at the deadline, so that a failure can be rerun to confirm it.


def size(question: Input) -> tuple[int, int, int, int]:
    """The order in which one input is smaller than another."""
    return question.n + question.k, question.n, question.row, question.column


def investigate(result: Result, rules: Rules) -> Result:
    """The result, with what reruns in fresh processes add to it."""
    failure = result.failure
    if not (failure and failure.case):
        return result
    rules = rules._replace(total_seconds=inf, rounding=result.rounding)
    found = Investigation()
    if failure.verdict is not Verdict.TIME_LIMIT_EXCEEDED:
        found = Reruns(result, failure, failure.case, rules).investigate()
    if not failure.verdict.is_wrong_or_crashed:  # A limit may hide a wrong answer.
        return result._replace(investigation=Search(result, rules)._try_small_inputs(found))
    if found.passes_alone or found.varies:
        return result._replace(investigation=found)
    found = Search(result, rules).shrink(failure, failure.case.input)

    if failure.output is not None:
        answers = runner.outputs(result.submission, mistakes.PROBES, rules, PROBE_SECONDS)
        method = result.method or PROBABILITY_METHOD
        mistake = mistakes.name(method, answers, failure.case.input, failure.output)
        found = found._replace(mistake=mistake)
    board = _board(result, found.smallest, rules)
    if not board and found.smallest is not failure:
        board = _board(result, failure, rules)
    return result._replace(investigation=found._replace(board=board))


def _board(result: Result, wrong: Failure | None, rules: Rules) -> Board | None:
    """Its answers from every square of a small board, provided that the wrong one comes again."""
    if not (wrong and wrong.case) or wrong.output is None:
        return None
    n, k, row, column = question = wrong.case.input
    if not 1 < n <= MAX_DRAWN_N or not question.is_legal:
        return None
    answers = runner.outputs(result.submission, [*_squares(question)], rules, PROBE_SECONDS)
    is_whole = len(answers) == n * n and repr(answers[row * n + column]) == repr(wrong.output)
    return Board(n, k, answers) if is_whole else None


class Search:
    def __init__(self, result: Result, rules: Rules) -> None:
        self.submission = result.submission
        self.rules = rules
        self.deadline = Deadline(EXHAUSTIVE_SECONDS)
        self.last_deadline = Deadline(TOTAL_SECONDS)
        self.skipped_some = False

    def shrink(self, failure: Failure, question: Input) -> Investigation:
        found = self._first_failure(_below(question, _ascending()))
        if not self.skipped_some:
            return Investigation(passes_alone=False, smallest=found or failure, searched_all=True)
        # There are too many to try them all, so change one thing at a time.
        self.deadline = self.last_deadline
        for strategy in (_boards, _moves, _squares):
            if found and found.case:
                question = found.case.input
            found = self._first_failure(_below(question, strategy(question))) or found
        return Investigation(passes_alone=False, smallest=found, ran_out_of_time=True)

    def _try_small_inputs(self, found: Investigation) -> Investigation:
        result = self._judge(_below(FIRST_NOT_SMALL, _ascending()))
        if result.failure and result.failure.case:
            # It may only have met the search's own deadline, or state that other inputs left.
            alone = runner.judge(self.submission, [result.failure.case], total=1, rules=self.rules)
            if alone.failure and alone.failure.case:
                return found._replace(smallest=alone.failure, searched_all=True)
        if result.verdict.is_wrong_or_crashed:
            return found
        return found._replace(small_inputs_passed=result.passed)

    def _first_failure(self, cases: Iterator[Case]) -> Failure | None:
        """The first case to fail alone. One that fails only after others is passed over."""
        while self._has_time():
            to_run, cases = tee(cases)  # The runner reads ahead, so it gets a copy.
            result = self._judge(to_run)
            cases = islice(cases, result.checked, None)
            failure = self._alone(result)
            if failure and failure.case and failure.verdict.is_wrong_or_crashed:
                return failure
            if failure or not result.failure:  # A hang, or the end of the cases or of the time.
                self.skipped_some |= bool(failure or next(cases, None))
                return None
        self.skipped_some = True
        return None

    def _alone(self, result: Result) -> Failure | None:
        """The failure as it is in a fresh process, where no earlier call can have left state."""
        failure = result.failure
        if failure and failure.case and failure.verdict.is_wrong_or_crashed and result.passed:
            return self._judge([failure.case]).failure
        return failure

    def _judge(self, cases: Iterable[Case]) -> Result:
        # As a total, the time binds the calls and leaves the loading its usual limit.
        rules = self.rules._replace(total_seconds=max(self.deadline.seconds_left, MIN_CALL_SECONDS))
        return runner.judge(self.submission, cases, total=0, rules=rules, carry_on=self._has_time)

    def _has_time(self, _passed: int = 0) -> bool:
        return not self.deadline.has_passed


def _below(bound: Input, ascending: Iterable[Input]) -> Iterator[Case]:
    smaller = takewhile(lambda question: size(question) < size(bound), ascending)
    return (legal_case(question) for question in smaller if question.is_legal)


def _ascending() -> Iterator[Input]:
    for total, n in product(range(LEGAL_N[-1] + LEGAL_K[-1] + 1), LEGAL_N):
        if total - n in LEGAL_K:
            yield from _squares(Input(n, total - n, 0, 0))


def _boards(question: Input) -> Iterator[Input]:
    for n in LEGAL_N:
        clamped = min(question.row, n - 1), min(question.column, n - 1)
        for square in sorted({(0, 0), (n // 2, n // 2), clamped, (n - 1, n - 1)}):
            yield Input(n, question.k, *square)


def _moves(question: Input) -> Iterator[Input]:
    return (question._replace(k=k) for k in LEGAL_K)


def _squares(question: Input) -> Iterator[Input]:
    n, k = question.n, question.k
    return (Input(n, k, row, column) for row, column in product(range(n), repeat=2))
