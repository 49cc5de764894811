"""After a failure: what is the smallest input that fails, and how is that board answered?"""

from collections.abc import Iterable, Iterator
from itertools import islice, product, takewhile, tee

from judge.diagnose.diagnosis import Board, SmallInputs
from judge.diagnose.lab import Deadline, Lab
from judge.exact import legal_case
from judge.problem import LEGAL_K, LEGAL_N, Case, Input
from judge.verdict import CaseFailure, Result

MAX_DRAWN_N = 8
MIN_CALL_SECONDS = 0.25  # Even at the deadline, so that a failure can be rerun to confirm it.


def size(question: Input) -> tuple[int, int, int, int]:
    """The order in which one input is smaller than another."""
    return question.n + question.k, question.n, question.row, question.column


def smallest_that_fails(lab: Lab, failure: CaseFailure) -> SmallInputs:
    last_deadline = Deadline(lab, lab.budget.smaller_input)
    in_order = _InputSearch(lab, Deadline(lab, lab.budget.every_small_input))
    found = in_order.first_failure(_below(failure.case.input, _ascending()))
    if not in_order.skipped_some:
        itself = failure if failure.case.input.is_legal else None
        return SmallInputs(found or itself, searched_all=True)

    # There are too many to try them all, so change one thing at a time.
    by_steps = _InputSearch(lab, last_deadline)
    for variations_of in (_boards, _moves, _squares):
        smallest_yet = (found or failure).case.input
        found = by_steps.first_failure(_below(smallest_yet, variations_of(smallest_yet))) or found
    return SmallInputs(found, searched_all=False)


def on_small_inputs(lab: Lab) -> SmallInputs:
    """After a failure over a limit: the first small input that fails, or how many pass."""
    first_not_small = Input(1, lab.budget.small_size, 0, 0)
    search = _InputSearch(lab, Deadline(lab, lab.budget.every_small_input))
    result = search.judge(_below(first_not_small, _ascending()))
    failure = result.case_failure
    # It may only have met the search's own deadline, or state that other inputs left.
    if failure and (alone := lab.judge([failure.case], lab.rerun_rules).case_failure):
        return SmallInputs(alone, searched_all=True)
    return SmallInputs(passed=0 if result.verdict.is_wrong_or_crashed else result.passed)


def board_to_draw(lab: Lab, smallest: CaseFailure | None, original: CaseFailure) -> Board | None:
    board = _board(lab, smallest) if smallest else None
    if board or smallest is original:
        return board
    return _board(lab, original)


def _board(lab: Lab, wrong: CaseFailure) -> Board | None:
    """Its answers from every square of a small board, provided that the wrong one comes again."""
    n, k, row, column = question = wrong.case.input
    if wrong.output is None or not 1 < n <= MAX_DRAWN_N or not question.is_legal:
        return None
    answers = lab.outputs([*_squares(question)], lab.budget.probes)
    is_whole = len(answers) == n * n
    comes_again = is_whole and repr(answers[row * n + column]) == repr(wrong.output)
    return Board(n, k, answers) if comes_again else None


class _InputSearch:
    """Runs cases until its deadline."""

    def __init__(self, lab: Lab, deadline: Deadline) -> None:
        self.lab = lab
        self.deadline = deadline
        self.skipped_some = False

    def first_failure(self, cases: Iterator[Case]) -> CaseFailure | None:
        """The first case to be wrong alone. One that is wrong only after others is passed over."""
        while self._has_time():
            to_run, cases = tee(cases)  # The runner reads ahead, so it gets a copy.
            result = self.judge(to_run)
            cases = islice(cases, result.checked, None)
            if not result.failure:  # The cases have ended, or the time has.
                self.skipped_some = next(cases, None) is not None
                return None

            alone = self._in_a_fresh_process(result)
            if alone.case_failure and alone.verdict.is_wrong_or_crashed:
                return alone.case_failure
            if alone.failure:  # Such as a hang, which leaves no time for the rest.
                break
        self.skipped_some = True
        return None

    def judge(self, cases: Iterable[Case]) -> Result:
        # As a total, the time binds the calls and leaves the loading its usual limit.
        seconds = max(self.deadline.seconds_left, MIN_CALL_SECONDS)
        rules = self.lab.rerun_rules._replace(total_seconds=seconds)
        return self.lab.judge(cases, rules, carry_on=self._has_time)

    def _in_a_fresh_process(self, result: Result) -> Result:
        """Where no earlier call can have left state."""
        failure = result.case_failure
        if failure and failure.verdict.is_wrong_or_crashed and result.passed:
            return self.judge([failure.case])
        return result

    def _has_time(self) -> bool:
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
