"""One worker, from its start to its end, and all that can be asked of it."""

import os
from collections.abc import Iterable
from contextlib import ExitStack
from enum import Enum, auto

from judge import source
from judge.files import Submission, UsageError
from judge.problem import CALL_FORMS, Input
from judge.rules import Rules
from judge.runner.channel import PRINT_ALLOWANCE, STEP_MARKER, Channel
from judge.runner.process import worker_process
from judge.runner.worker.replies import Ready, Reply, TimedOut

START_SECONDS = 30.0  # For Python itself to start, which is not the solution's doing.
STACK_SECONDS = 0.5  # For a worker that has timed out to say where it is.


class Mode(Enum):
    UNTIL_A_FAULT = auto()
    PAST_FAULTS = auto()  # It goes on to the next input after an exception.
    ON_THE_TERMINAL = auto()  # As a debugger needs.
    IN_TURNS = auto()  # Each request has its own limit on CPU time, and may load another source.


class Session:
    """Use it in a `with`, at whose end the worker and all that it started are killed."""

    def __init__(
        self, submission: Submission, rules: Rules, *, mode: Mode = Mode.UNTIL_A_FAULT
    ) -> None:
        self.submission = submission
        self.rules = rules
        self.mode = mode
        self._code = source.submitted(submission.source)
        self._cleanup = ExitStack()

    def __enter__(self) -> "Session":
        attached = self.mode is Mode.ON_THE_TERMINAL
        settings = {
            "source": self._code,
            "megabytes": self.rules.megabytes,
            "call_forms": CALL_FORMS,
            "marker": STEP_MARKER,
            "print_allowance": PRINT_ALLOWANCE,
            "attached_as": os.path.abspath(self.submission.path) if attached else "",
            "past_faults": self.mode is Mode.PAST_FAULTS,
            "takes_turns": self.mode is Mode.IN_TURNS,
        }
        with ExitStack() as cleanup:
            process = cleanup.enter_context(worker_process(attached=attached))
            self.channel = Channel(process, self.rules.megabytes)
            self.channel.send_json(settings)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._cleanup.close()

    def load(self) -> Reply:
        """Waits for the submission to load. It must come before any other request."""
        if not isinstance(self.channel.receive(START_SECONDS), Ready):
            last_words = self.channel.prints().strip().rpartition("\n")[2]
            raise UsageError(f"Python did not start for the solution. {last_words}")
        self.channel.measure_memory()  # Now, since a crash while loading would leave no figure.
        if self.mode is Mode.IN_TURNS:
            self.channel.send_json([self.rules.seconds, self._code])
        return self._receive(self.rules.seconds)

    def ask(self, inputs: Iterable[Input]) -> None:
        """Sends inputs ahead. Their replies come from next_reply, in the same order."""
        self.channel.send("".join(f"{n} {k} {r} {c}\n" for n, k, r, c in inputs))

    def next_reply(self, seconds: float) -> Reply:
        self.channel.next_step()
        return self._receive(seconds)

    def take_turn(self, request: str | Input, *, cpu_seconds: float, wait_seconds: float) -> Reply:
        """Loads a source in place of the last one, or calls the last one on an input."""
        self.channel.next_step()
        self.channel.send_json([cpu_seconds, request])
        return self.channel.receive(wait_seconds)

    def _receive(self, seconds: float) -> Reply:
        reply = self.channel.receive(seconds)
        # Only a verdict needs the place, and to ask for it takes time.
        if isinstance(reply, TimedOut) and self.mode is Mode.UNTIL_A_FAULT:
            return reply._replace(where=self.channel.ask_where(STACK_SECONDS))
        return reply
