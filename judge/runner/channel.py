"""The judge's end of a worker's pipes. It never blocks past a deadline, and holds little."""

import json
import os
import select
import signal
import subprocess
from collections import deque
from contextlib import suppress
from math import inf
from time import monotonic

from judge.runner.process import Process
from judge.runner.worker import replies
from judge.runner.worker.replies import Reply

STEP_MARKER = "\0\x1enext\x1e\0"  # The worker puts it among the prints before each case.
PRINT_ALLOWANCE = 2_000  # Bytes kept for each step.
READ_SIZE = 1 << 16  # A full pipe, so that a read never ends inside a marker.
MAX_REPLY = 1 << 20
TICK_SECONDS = 0.05
RECENT_SECONDS = 0.5
ABSENCE_SECONDS = 0.25  # A longer gap between reads is the judge's delay, not the solution's.


class Channel:
    """A step is the loading of the file (step 0) or one case. Each ends in one reply."""

    def __init__(self, process: Process, megabytes: int) -> None:
        self.process = process
        self.megabytes = megabytes
        self.watched = [self]  # All whose memory must be watched while this one is waited for.
        self.peak_megabytes: float | None = None
        self.step = 0
        self.printed_bytes = 0
        self.packages: list[str] = []  # Those imported that LeetCode's standard library lacks.
        self._last_growth = -inf
        self._last_attended = monotonic()
        self._absences: deque[tuple[float, float]] = deque(maxlen=100)
        self._unsent = bytearray()
        self._open_pipes = [process.replies, process.prints]
        self._replies: deque[Reply] = deque()
        self._partial_reply = b""
        self._prints: dict[int, bytes] = {}
        self._printing_step = 0

    def send(self, text: str) -> None:
        self._unsent += text.encode()
        self._exchange(0)

    def send_json(self, value: object) -> None:
        self.send(f"{json.dumps(value)}\n")

    def receive(self, seconds: float) -> Reply:
        waited = 0.0
        next_tick = TICK_SECONDS
        before = monotonic()
        while not self._replies:
            if self.process.replies not in self._open_pipes:
                return self._ending()
            if waited > seconds:
                return replies.TimedOut(self._is_hoarding)
            if waited >= next_tick:
                next_tick = waited + TICK_SECONDS
                for channel in self.watched:
                    channel._watch_memory()
            # The pipes are read after the clock, so a reply that has come is never called late.
            now = monotonic()
            waited += min(now - before, ABSENCE_SECONDS)
            before = now
            self._exchange(max(0, min(seconds - waited, TICK_SECONDS)))
        return self._replies.popleft()

    def seconds_taken(self, answer: replies.Answer) -> float:
        """The call's wall-clock time, less any while the judge was not reading, as after Ctrl-Z."""
        _, cpu, wall, ended = answer
        if wall < ABSENCE_SECONDS:
            return wall
        away = sum(
            max(0, min(back, ended) - max(left, ended - wall)) for left, back in self._absences
        )
        return min(wall, max(cpu, wall - away))

    def next_step(self) -> None:
        self._prints.pop(self.step, None)
        self.step += 1

    def prints(self) -> str:
        """The start of what the current step printed."""
        self._exchange(0)
        return self._prints.get(self.step, b"").decode("utf-8", "replace")

    def measure_memory(self) -> None:
        self._record_peak(self.process.peak_megabytes() or 0)

    @property
    def is_over_memory_limit(self) -> bool:
        return (self.peak_megabytes or 0) > self.megabytes

    @property
    def _is_hoarding(self) -> bool:
        """Past half the limit and growing: on a slow machine, time runs out before memory does."""
        growing = monotonic() - self._last_growth < RECENT_SECONDS
        return growing and (self.peak_megabytes or 0) > self.megabytes / 2

    def _record_peak(self, megabytes: float) -> None:
        if megabytes > (self.peak_megabytes or 0):
            self.peak_megabytes = megabytes
            self._last_growth = monotonic()

    def _watch_memory(self) -> None:
        self.measure_memory()
        self._exchange(0)
        if self.is_over_memory_limit and self.process.replies in self._open_pipes:
            self._replies.append(replies.OutOfMemory(self.ask_where(TICK_SECONDS).frames))
            self.process.kill()

    def ask_where(self, seconds: float) -> replies.Stalled:
        self.process.handle.send_signal(signal.SIGURG)
        text = b""
        deadline = monotonic() + seconds
        while not text.endswith(b"]\n") and (left := deadline - monotonic()) > 0:
            if _ready([self.process.stacks], [], left):
                text += os.read(self.process.stacks, READ_SIZE) or b"]\n"
        stalled = replies.decode_stalled(text)
        self.printed_bytes = max(self.printed_bytes, stalled.printed_bytes)
        return stalled

    def _exchange(self, seconds: float) -> None:
        ready = _ready(self._open_pipes, [self.process.requests] if self._unsent else [], seconds)
        if (now := monotonic()) - self._last_attended > ABSENCE_SECONDS:
            self._absences.append((self._last_attended, now))
        self._last_attended = now
        for pipe in ready:
            if pipe == self.process.requests:
                try:
                    del self._unsent[: os.write(pipe, self._unsent)]
                except BrokenPipeError:
                    self._unsent.clear()
            elif not (chunk := os.read(pipe, READ_SIZE)):
                self._open_pipes.remove(pipe)
            elif pipe == self.process.replies:
                self._take_replies(chunk)
            else:
                self._take_prints(chunk)

    def _take_replies(self, chunk: bytes) -> None:
        *lines, self._partial_reply = (self._partial_reply + chunk).split(b"\n")
        for reply in map(replies.decode, lines):
            if isinstance(reply, replies.Usage):
                self._take_usage(reply)
            elif isinstance(reply, replies.Imported):
                self.packages.append(reply.package)
            elif isinstance(reply, replies.Prompt):
                self.process.note_prompt(reply.is_open)
            else:
                self._replies.append(reply)
        if len(self._partial_reply) > MAX_REPLY:
            self._replies.append(replies.Garbled())

    def _take_usage(self, usage: replies.Usage) -> None:
        self.printed_bytes = usage.printed_bytes
        self._record_peak(usage.peak_megabytes)
        if usage.peak_megabytes > self.megabytes:
            self._replies.append(replies.OutOfMemory([]))
            self.process.kill()

    def _take_prints(self, chunk: bytes) -> None:
        parts = chunk.split(STEP_MARKER.encode())
        for step, part in enumerate(parts, self._printing_step):
            if part and step >= self.step:
                self._prints[step] = (self._prints.get(step, b"") + part)[:PRINT_ALLOWANCE]
        self._printing_step += len(parts) - 1

    def _ending(self) -> Reply:
        with suppress(subprocess.TimeoutExpired):
            return replies.Ended(self.process.handle.wait(0.5))
        return replies.Garbled()


def _ready(to_read: list[int], to_write: list[int], seconds: float) -> list[int]:
    """The pipes that are ready. It uses poll, since select refuses descriptors above 1,023."""
    poll = select.poll()
    for pipe in to_read:
        poll.register(pipe, select.POLLIN)
    for pipe in to_write:
        poll.register(pipe, select.POLLOUT)
    return [pipe for pipe, _ in poll.poll(1000 * seconds)]
