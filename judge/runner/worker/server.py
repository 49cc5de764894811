"""The child process: loads one solution as LeetCode would, then calls it on each input it is sent.

It imports only its siblings, so that it starts quickly, and it never sees an expected answer.
Requests are a line of JSON settings, then a line of four numbers for each input. In the search for
an edit and the measuring of growth, each is instead a turn: a line of JSON with a limit on CPU
time, and a source or an input.
"""

import gc
import os
import resource
import signal
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from decimal import Decimal
from json import loads
from math import inf, nan
from numbers import Real
from operator import itemgetter
from time import monotonic, process_time
from typing import Any

from . import imports, leetcode, replies, stack, stdin
from .limits import cap_addresses, interrupt_at, peak_megabytes
from .output import CappedOutput

TURN_FRAMES = 300  # Few, so that endless recursion ends a turn quickly.
TURN_FRAMES_A_MOVE = 10


def as_float(value: Any) -> float | None:
    """The value of any kind of real number, else None."""
    if getattr(value, "shape", None) == ():  # A numpy scalar.
        value = value.item()
    if not isinstance(value, (float, Real, Decimal)):
        return None
    try:
        return float(value)
    except OverflowError:
        return -inf if value < 0 else inf
    except ValueError:  # Decimal's signalling NaN.
        return nan


def _is_from_a_debugger(message: replies.Message) -> bool:
    """A forgotten breakpoint() reads stdin too, and has better advice of its own."""
    return isinstance(message, replies.Raised) and message.name == replies.DEBUGGER_QUIT


def _is_from_a_closed_stdout(message: replies.Message) -> bool:
    """A print may find that out before the driver does, and its error would not say why."""
    is_about_one = isinstance(message, replies.Raised) and "closed file" in message.text
    return is_about_one and not leetcode.stdout_serves()


class Server:
    def __init__(self, settings: dict[str, Any], pipe: int, output: CappedOutput) -> None:
        self.settings = settings
        self.pipe = pipe
        self.file_name = replies.FILE_NAME
        self.output = output
        self.inherited_peak = peak_megabytes()  # On Linux, it starts at the judge's own peak.
        self.usage = (self.inherited_peak, 0)
        self.stdin = None  # A debugger takes its commands from the real one.
        if settings["attached_as"]:
            from . import debugger  # pdb is slow to import.

            self.file_name = settings["attached_as"]
            debugger.prepare(self.file_name, settings["source"], self.reply)
        else:
            self.stdin = stdin.WatchedStdin()
        self.names = vars(leetcode.new_module())
        self.pre_imports = dict(self.names)
        imports.watch(lambda package: self.reply(replies.Imported(package)))

    def serve(self, requests: Iterable[bytes]) -> None:
        cap_addresses(self.settings["megabytes"])
        self.reply(replies.Ready())
        if self.settings["takes_turns"]:
            # The first full sweep for garbage would add the pre-imports' cost to some timed call.
            gc.freeze()
            for request in requests:
                self.attempt(self.take_turn, request)
        elif isinstance(self.attempt(self.load, self.settings["source"]), replies.Loaded):
            for request in requests:
                reply = self.attempt(self.call, [*map(int, request.split())])
                if not (isinstance(reply, replies.Answer) or self.settings["past_faults"]):
                    return

    def take_turn(self, request: bytes) -> replies.Message:
        """Loads another source or makes one call, and interrupts it when its CPU time is up."""
        seconds, given = loads(request)
        started = process_time()
        try:
            interrupt_at(started + seconds)
            if isinstance(given, str):
                self.names = dict(self.pre_imports)
                return self.load(given)
            sys.setrecursionlimit(TURN_FRAMES + TURN_FRAMES_A_MOVE * max(0, given[1]))
            return self.call(given)
        except KeyboardInterrupt:  # From interrupt_at.
            return replies.Overran(process_time() - started)
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            self.report_usage()  # Or else the next turn is blamed for this one's memory.

    def attempt(self, step: Callable[[Any], replies.Message], given: object) -> replies.Message:
        try:
            message = step(given)
        except BaseException as error:
            message = stack.describe(error, self.file_name)
            if _is_from_a_closed_stdout(message):
                message = replies.BrokeTheDriver(leetcode.STDOUT)
        else:
            self.report_usage()
        if self.stdin and self.stdin.was_read() and not _is_from_a_debugger(message):
            message = replies.ReadStdin(getattr(message, "frames", []))
        self.reply(message)
        return message

    def load(self, source: str) -> replies.Message:
        try:
            code = leetcode.compiled(source, self.file_name)
        except Exception as error:  # Mostly SyntaxError, but absurd nesting raises others.
            line = getattr(error, "lineno", None)
            frames = [replies.Frame(line, "", 1)] if line else []
            text = getattr(error, "msg", str(error))
            return replies.BadSyntax(type(error).__name__, text, frames)
        if not self.settings["attached_as"]:
            self.output.install()  # At each load, since the last source may have closed a stream.
        # The header imports these from sys, before it wraps stdout.
        self.names.update(stdout=sys.stdout, stderr=sys.stderr)
        leetcode.wrap_stdout()
        started, cpu = monotonic(), process_time()
        exec(code, self.names)
        cpu = process_time() - cpu
        wall = monotonic() - started

        solution = self.names.get("Solution")
        if not isinstance(solution, type):
            return replies.NoClass()
        methods = [name for name in self.settings["call_forms"] if hasattr(solution, name)]
        if not methods:
            defined = [name for name, value in vars(solution).items() if hasattr(value, "__get__")]
            public = ", ".join(name for name in defined if not name.startswith("__"))
            return replies.NoMethod(public[: stack.MAX_TEXT])
        if lost := leetcode.lost_to_the_driver(self.names):
            return replies.BrokeTheDriver(" ".join(lost))
        self.solution = solution
        self.method = methods[0]
        self.arrange = itemgetter(*self.settings["call_forms"][self.method])
        return replies.Loaded(self.method, cpu, wall)

    def call(self, question: list[int]) -> replies.Message:
        arguments = self.arrange(question)
        if not self.settings["attached_as"]:
            self.output.start_next_step()
        started, cpu = monotonic(), process_time()
        value = getattr(self.solution(), self.method)(*arguments)
        cpu = process_time() - cpu
        ended = monotonic()
        if not leetcode.stdout_serves():
            return replies.BrokeTheDriver(leetcode.STDOUT)
        number = as_float(value)
        if number is None:
            return replies.NotANumber(type(value).__name__, stack.safe_text(repr, value))
        return replies.Answer(number, cpu, ended - started, ended)

    def report_usage(self) -> None:
        peak = peak_megabytes()
        printed = self.output.total
        if (peak, printed) != self.usage:
            self.usage = (peak, printed)
            own_peak = peak if peak > self.inherited_peak else 0.0
            self.reply(replies.Usage(own_peak, printed))

    def reply(self, message: replies.Message) -> None:
        os.write(self.pipe, replies.encode(message))


def main() -> None:
    pipes = requests, reply_pipe, stack_pipe = [int(sys.argv.pop(1)) for _ in range(3)]
    sys.dont_write_bytecode = True
    worker_id = os.getpid()

    def cut_off_forked_child() -> None:
        """Only the worker may reply, and its pipes must close when it dies."""
        if os.getppid() == worker_id:
            for pipe in pipes:
                os.close(pipe)

    def work() -> None:
        Server(settings, reply_pipe, output).serve(lines)
        while lines.read(1 << 16):  # Stay until the judge has read the peak memory.
            pass

    for pipe in pipes:
        os.set_inheritable(pipe, False)
    os.register_at_fork(after_in_child=cut_off_forked_child)
    with suppress(OSError):  # A crash is a verdict, not a reason to fill the disk.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        with open(requests, "rb", closefd=False) as lines:
            settings = loads(lines.readline())
            output = CappedOutput(settings["marker"].encode(), settings["print_allowance"])
            stack.answer_when_asked(stack_pipe, lambda: output.total)
            needs_signals = bool(settings["attached_as"] or settings["takes_turns"])
            leetcode.with_room_to_recurse(work, needs_signals)
    finally:
        os._exit(1)  # Without waiting for the solution's threads or exit hooks.
