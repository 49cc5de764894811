"""What was found out after a failure."""

from enum import Enum, auto
from typing import NamedTuple

from judge.problem import Case
from judge.source.spare import Spare
from judge.verdict import CaseFailure, Failure, Result


class Reruns(NamedTuple):
    """How the failing case did in fresh processes."""

    passes_alone: bool  # It failed only after other cases.
    varies: bool = False  # The same calls got different answers in different processes.
    fails_after: tuple[Case, ...] = ()  # It passes alone, and always fails after these.


class SmallInputs(NamedTuple):
    smallest: CaseFailure | None = None
    searched_all: bool = False  # Whether every legal input below the smallest was tried.
    passed: int = 0  # In a row, after a failure over a limit.


class Mistake(NamedTuple):
    kind: str
    text: str  # What was seen.


class Board(NamedTuple):
    """A solution's answer from each square, row by row. None is where it failed to give one."""

    n: int
    k: int
    answers: list[float | None]


class TimedCall(NamedTuple):
    size: int  # The k or the n.
    cpu_seconds: float


class GrowthWithK(NamedTuple):
    """Each move multiplies the time."""

    calls: tuple[TimedCall, ...]
    is_a_lower_bound: bool  # The last of those calls was stopped before it answered.

    @property
    def factor(self) -> float:
        """For one move. It comes from the calls that a report shows, and from nothing else."""
        first, last = self.calls[0], self.calls[-1]
        moves = last.size - first.size
        return float((last.cpu_seconds / first.cpu_seconds) ** (1 / moves))


class GrowthWithN(NamedTuple):
    """Doubling the board's side multiplies the time by far more than it does for a sound table."""

    small: TimedCall
    large: TimedCall

    @property
    def factor(self) -> float:
        return self.large.cpu_seconds / self.small.cpu_seconds


class Edit(NamedTuple):
    """With this text in place of those lines of the file, both included, the solution passed."""

    first_line: int
    last_line: int
    replacement: str  # Whole lines, each with its newline.
    case_count: int  # Of the bundled cases.
    reorders_parameters: bool
    missing_import: str = ""  # LeetCode has it already.
    is_for_the_class_alone: bool = False  # It was without the spare code that it passed.

    def applied_to(self, source: str) -> str:
        lines = [f"{line}\n" for line in source.removesuffix("\n").split("\n")]
        lines[self.first_line - 1 : self.last_line] = [self.replacement]
        return "".join(lines)


class NoEdit(NamedTuple):
    tried_all: bool = False  # If not, the time ran out, or else there was no search.
    not_tried_because: str = ""  # Such as "imports os".


class WithoutPrints(NamedTuple):
    """A solution that is over a limit and printed heavily fails without its prints too."""

    source: str
    result: Result  # Over a limit again, or else wrong.


class ClassAlone(NamedTuple):
    """How a file does without the code that its class has no need of."""

    spare: Spare
    result: Result
    fails_alike: bool  # As the whole file does, so the spare code has no part in the failure.
    diagnosis: "Diagnosis | None" = None  # Of a failure that is not the whole file's.


class Advice(NamedTuple):
    fix: tuple[str, ...] = ()  # What to do about the failure itself, if there is no edit.
    fix_is_for_the_growth: bool = False
    on_growth: tuple[str, ...] = ()  # What to do about that, where the fix is for something else.
    on_sampling: tuple[str, ...] = ()


class NextStep(Enum):
    CORRECT_WHAT_STOPS_IT = auto()
    LOOK_FOR_THE_MISTAKE = auto()
    COMPARE_WITH_A_TABLE = auto()


class Diagnosis(NamedTuple):
    """A field is None if its step did not apply, or found nothing."""

    reruns: Reruns | None = None
    small_inputs: SmallInputs | None = None
    mistake: Mistake | None = None
    board: Board | None = None
    growth: GrowthWithK | GrowthWithN | None = None
    search: Edit | NoEdit | None = None
    without_prints: WithoutPrints | None = None
    class_alone: ClassAlone | None = None
    advice: Advice = Advice()
    next_step: NextStep | None = None

    @property
    def edit(self) -> Edit | None:
        return self.search if isinstance(self.search, Edit) else None

    @property
    def smallest(self) -> CaseFailure | None:
        return self.small_inputs.smallest if self.small_inputs else None

    @property
    def wrong_without_prints(self) -> Result | None:
        """The run that showed what the time-out had hidden."""
        quiet = self.without_prints
        return quiet.result if quiet and quiet.result.verdict.is_wrong_or_crashed else None

    @property
    def is_unexplained(self) -> bool:
        """Whether the case was run again, and yet no edit or known mistake was found."""
        return bool(self.reruns) and not (self.edit or self.mistake)

    def cases_that_show(self, failure: Failure | None, result: Result) -> list[Case]:
        """The failure's case, after any that must come first for it to fail in a fresh process."""
        if not isinstance(failure, CaseFailure):
            return []
        sets_the_rounding = [result.rounding.shown_by] if result.rounding else []
        leave_state = self.reruns.fails_after if self.reruns else ()
        return [*sets_the_rounding, *leave_state, failure.case]
