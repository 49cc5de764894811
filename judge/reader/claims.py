"""Exact answers for the cases that were read, and the check of any that a file states."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from judge import exact
from judge.problem import Case
from judge.reader.fields import CaseError, StatedCase, ignore
from judge.rules import ABSOLUTE_TOLERANCE

EARLY_WORK = 2_000_000  # The n²k spent on checking as a text is read, past LeetCode's limits.

OnProgress = Callable[[str], None]


def with_exact_answers(
    stated: Sequence[StatedCase], on_progress: OnProgress = ignore
) -> list[Case]:
    """Refuses a wrong expected value, so that no solution is blamed for it."""
    claims_first = sorted(range(len(stated)), key=lambda index: stated[index].expected is None)
    answers = [0.0] * len(stated)
    board = 0
    for done, (at, answer) in enumerate(exact.as_found([stated[i].input for i in claims_first])):
        case = stated[claims_first[at]]
        _check_claim(case, answer)
        answers[claims_first[at]] = answer
        if case.input.n != board:
            board = case.input.n
            on_progress(f"working out the exact answers: {done + 1:,} of {len(stated):,}")
    pairs = zip(stated, answers, strict=True)
    return [Case(case.input, answer, case.name or case.place) for case, answer in pairs]


def checked_where_cheap(cases: Iterable[StatedCase]) -> Iterator[StatedCase]:
    work_left = EARLY_WORK
    for case in cases:
        if case.expected is not None and case.input.is_legal:
            _check_claim(case, exact.legal_case(case.input).expected)
        elif case.expected is not None and (work_left > 0 or not case.input.is_valid):
            work_left -= case.input.n**2 * (case.input.k + 1) if case.input.is_valid else 0
            _check_claim(case, exact.probabilities([case.input])[0])
        yield case


def is_misstated(case: StatedCase, answer: float) -> bool:
    return case.expected is not None and abs(case.expected - answer) > ABSOLUTE_TOLERANCE


def _check_claim(case: StatedCase, answer: float) -> None:
    if is_misstated(case, answer):
        cause = f"expected {case.expected!r} is wrong: the exact answer is {answer!r}"
        raise CaseError(case.place, f"{cause} for {case.input}")
