"""The judge's end of a worker's pipes. It never blocks past a deadline, and holds little."""

import json
import os
import select
import subprocess
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from math import inf
from time import monotonic

from judge.problem import CALL_FORMS, Input
from judge.runner.process import Process
from judge.runner.replies import Ended, Garbled, OutOfMemory, Reply, TimedOut, decode

STEP_MARKER = "\0\x1enext\x1e\0"  # The worker puts it among the prints before each case.
PRINT_ALLOWANCE = 2_000  # Bytes kept for each step.
READ_SIZE = 1 << 16  # A full pipe, so that a read never ends inside a marker.
MAX_REPLY = 1 << 20
TICK_SECONDS = 0.05
RECENT_SECONDS = 0.5


class Channel:
    """A step is the loading of the file (step 0) or one case. Each ends in one reply."""

    def __init__(self, process: Process, source: str, megabytes: int) -> None:
        self.process, self.megabytes = process, megabytes
        self.peak_megabytes: float | None = None
        self.step = 0
        self._last_growth = -inf
        settings = {
            "source": source,
            "megabytes": megabytes,
            "call_forms": CALL_FORMS,
            "marker": STEP_MARKER,
            "print_allowance": PRINT_ALLOWANCE,
        }
        self._unsent = bytearray(json.dumps(settings).encode() + b"\n")
        self._open_pipes = [process.replies, process.prints]
        self._replies: deque[Reply] = deque()
        self._partial_reply = b""
        self._prints: dict[int, bytes] = {}
        self._printing_step = 0

    def send(self, inputs: Iterable[Input]) -> None:
        self._unsent += "".join(f"{n} {k} {r} {c}\n" for n, k, r, c in inputs).encode()

    def receive(self, seconds: float) -> Reply:
        if self._replies:
            return self._replies.popleft()
        now = monotonic()
        deadline, next_measurement = now + seconds, now + TICK_SECONDS
        while True:
            # The pipes are read after the clock, so a judge that was held up blames nobody.
            now = monotonic()
            self._exchange(max(0, min(deadline - now, TICK_SECONDS)))
            if self._replies:
                return self._replies.popleft()
            if self.process.replies not in self._open_pipes:
                return self._ending()
            if now >= next_measurement:
                next_measurement = now + TICK_SECONDS
                self.measure_memory()
                if self.is_over_memory_limit:
                    return OutOfMemory([])
            if now >= deadline:
                return TimedOut(self._is_hoarding)

    def next_step(self) -> None:
        self._prints.pop(self.step, None)
        self.step += 1

    def prints(self) -> str:
        """The start of what the current step printed."""
        self._exchange(0)
        return self._prints.get(self.step, b"").decode("utf-8", "replace")

    def measure_memory(self) -> None:
        peak = self.process.peak_megabytes()
        if peak and peak > (self.peak_megabytes or 0):
            self.peak_megabytes, self._last_growth = peak, monotonic()

    @property
    def is_over_memory_limit(self) -> bool:
        return (self.peak_megabytes or 0) > self.megabytes

    @property
    def _is_hoarding(self) -> bool:
        """Past half the limit and growing. Where new pages are slow, the clock runs out first."""
        growing = monotonic() - self._last_growth < RECENT_SECONDS
        return growing and (self.peak_megabytes or 0) > self.megabytes / 2

    def _exchange(self, seconds: float) -> None:
        to_write = [self.process.requests] if self._unsent else []
        readable, writable, _ = select.select(self._open_pipes, to_write, [], seconds)
        if writable:
            try:
                del self._unsent[: os.write(self.process.requests, self._unsent)]
            except BrokenPipeError:
                self._unsent.clear()
        for pipe in readable:
            chunk = os.read(pipe, READ_SIZE)
            if not chunk:
                self._open_pipes.remove(pipe)
            elif pipe == self.process.replies:
                self._take_replies(chunk)
            else:
                self._take_prints(chunk)

    def _take_replies(self, chunk: bytes) -> None:
        *lines, self._partial_reply = (self._partial_reply + chunk).split(b"\n")
        self._replies.extend(map(decode, lines))
        if len(self._partial_reply) > MAX_REPLY:
            self._replies.append(Garbled())

    def _take_prints(self, chunk: bytes) -> None:
        parts = chunk.split(STEP_MARKER.encode())
        for step, part in enumerate(parts, self._printing_step):
            if part and step >= self.step:
                self._prints[step] = (self._prints.get(step, b"") + part)[:PRINT_ALLOWANCE]
        self._printing_step += len(parts) - 1

    def _ending(self) -> Ended | Garbled:
        with suppress(subprocess.TimeoutExpired):
            return Ended(self.process.handle.wait(0.5))
        return Garbled()
