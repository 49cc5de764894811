"""What judging finds out."""

from enum import Enum
from typing import NamedTuple

from judge.files import Submission
from judge.problem import Case


class Verdict(Enum):
    ACCEPTED = "Accepted"
    WRONG_ANSWER = "Wrong Answer"
    RUNTIME_ERROR = "Runtime Error"
    COMPILE_ERROR = "Compile Error"
    TIME_LIMIT_EXCEEDED = "Time Limit Exceeded"
    MEMORY_LIMIT_EXCEEDED = "Memory Limit Exceeded"


class Failure(NamedTuple):
    verdict: Verdict
    cause: str
    cure: str = ""
    traceback: tuple[str, ...] = ()
    case: Case | None = None  # None if the file failed to load.
    expected: float | None = None  # In the method's own terms, so perhaps a percent.
    output: float | None = None
    prints: str = ""


class Investigation(NamedTuple):
    """What rerunning a failed solution showed."""

    passes_alone: bool | None = None
    smallest: Failure | None = None
    searched_all: bool = False  # Whether every legal input below the smallest was tried.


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
    investigation: Investigation = Investigation()

    @property
    def verdict(self) -> Verdict:
        return self.failure.verdict if self.failure else Verdict.ACCEPTED

    @property
    def checked(self) -> int:
        return self.passed + 1 if self.failure and self.failure.case else self.passed
