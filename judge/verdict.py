"""What a run saw: its verdict, and the cause of any failure."""

from enum import Enum, auto
from typing import NamedTuple

from judge.files import Submission
from judge.problem import CALL_FORMS, Case, Rounding

MAX_EARLIER = 10_000  # Cases kept for a replay, should a later one fail.


class Verdict(Enum):
    ACCEPTED = "Accepted"
    WRONG_ANSWER = "Wrong Answer"
    RUNTIME_ERROR = "Runtime Error"
    COMPILE_ERROR = "Compile Error"
    TIME_LIMIT_EXCEEDED = "Time Limit Exceeded"
    MEMORY_LIMIT_EXCEEDED = "Memory Limit Exceeded"

    @property
    def is_wrong_or_crashed(self) -> bool:
        return self in (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)

    @property
    def is_over_a_limit(self) -> bool:
        return self in (Verdict.TIME_LIMIT_EXCEEDED, Verdict.MEMORY_LIMIT_EXCEEDED)


class Event(Enum):
    """What happened, more exactly than a verdict says it."""

    BAD_SYNTAX = auto()
    NO_CLASS = auto()
    NO_METHOD = auto()
    BROKE_THE_DRIVER = auto()
    EXCEPTION = auto()
    NOT_A_NUMBER = auto()
    READ_STDIN = auto()
    EXITED = auto()
    RAN_UNITTEST = auto()  # And no test failed.
    FAILED_A_UNITTEST = auto()
    USED_THE_JUDGES_PIPE = auto()
    STALLED_WITH_A_FULL_CACHE = auto()
    STALLED_IN_AN_IMPORT = auto()
    SLOW_OVERALL = auto()
    OTHER = auto()


class Symptom(NamedTuple):
    """A failure's cause as data, for a program to read."""

    event: Event = Event.OTHER
    name: str = ""  # Of the exception, the returned type, the cached function or what is lost.
    detail: str = ""  # The exception's text, the size of the cache, or the exit status.
    frames: tuple[tuple[int, str, int], ...] = ()  # Line, function and repeats; the innermost last.

    @property
    def was_in_the_method(self) -> bool:
        return any(function in CALL_FORMS for _, function, _ in self.frames)

    @property
    def line_at_the_top(self) -> int:
        """The line of the top level that was running, or 0."""
        return next((line for line, function, _ in self.frames if function == "<module>"), 0)

    @property
    def may_be_misspelt_set_up(self) -> bool:
        """By its names, code such as `MOVS.append(move)` seems to be of no use to the class."""
        is_at_the_top = bool(self.line_at_the_top) and not self.was_in_the_method
        return is_at_the_top and self.name == "NameError"


class Failure:
    """It is nearly always one of the two kinds below. Only memory can run out after the cases."""

    def __init__(
        self,
        verdict: Verdict,
        cause: str,
        symptom: Symptom,
        traceback: tuple[str, ...],
        prints: str,
    ) -> None:
        self.verdict = verdict
        self.cause = cause
        self.symptom = symptom
        self.traceback = traceback
        self.prints = prints

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.verdict.value}: {self.cause})"


class LoadFailure(Failure):
    """The file did not get as far as its first case."""

    def __init__(self, seen: Failure) -> None:
        super().__init__(seen.verdict, seen.cause, seen.symptom, seen.traceback, seen.prints)


class CaseFailure(Failure):
    def __init__(self, seen: Failure, case: Case, expected: float, output: float | None) -> None:
        super().__init__(seen.verdict, seen.cause, seen.symptom, seen.traceback, seen.prints)
        self.case = case
        self.expected = expected  # In the method's own terms, so perhaps a percent.
        self.output = output  # None if it gave no number.


class Pass(NamedTuple):
    case: Case
    expected: float
    output: float
    prints: str


class Coverage(NamedTuple):
    """How far a hunt through the legal inputs got."""

    checked: int
    squares: int  # Start squares tried with k >= 1.
    pairs: int  # Of n and k.
    seconds_for_all: float | None  # An estimate, once there is something to base it on.
    restarts: int  # How often memory piled up, and fresh workers took over.


class Result(NamedTuple):
    submission: Submission
    method: str | None
    passed: int
    total: int
    call_seconds: float  # CPU time, like load_seconds.
    load_seconds: float
    peak_megabytes: float | None  # None where the system does not say.
    memory_capped: bool
    worst_error: float | None
    failure: Failure | None
    notes: tuple[str, ...] = ()
    passes: tuple[Pass, ...] = ()  # Only those that were asked for.
    earlier: tuple[Case, ...] = ()  # The last cases that passed in the process that failed.
    coverage: Coverage | None = None
    rounding: Rounding | None = None  # For percents, once an answer has shown it.
    printed_heavily: bool = False

    @property
    def verdict(self) -> Verdict:
        return self.failure.verdict if self.failure else Verdict.ACCEPTED

    @property
    def case_failure(self) -> CaseFailure | None:
        """The failure, if it was on a case."""
        return self.failure if isinstance(self.failure, CaseFailure) else None

    @property
    def may_be_slowed_by_prints(self) -> bool:
        return self.printed_heavily and self.verdict.is_over_a_limit

    @property
    def checked(self) -> int:
        return self.passed + 1 if self.case_failure else self.passed
