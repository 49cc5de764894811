"""Where a solution's prints go."""

import io
import os
import sys
from typing import Any


class CappedOutput:
    """Passes on the first prints of each step and drops the rest, so that printing stays cheap."""

    def __init__(self, marker: bytes, allowance: int) -> None:
        self.pipe = os.dup(1)
        self.marker = marker
        self.allowance = allowance
        self.room = allowance
        self.total = 0

    def start_next_step(self) -> None:
        os.write(self.pipe, self.marker)
        self.room = self.allowance

    def take(self, data: memoryview) -> None:
        if data and self.room > 0:
            self.room -= os.write(self.pipe, data[: self.room])
        self.total += len(data)

    def install(self) -> None:
        for name in ("stdout", "stderr"):
            buffer: Any = _Buffer(self)
            stream = io.TextIOWrapper(buffer, "utf-8", "backslashreplace", write_through=True)
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)


class _Buffer(io.RawIOBase):
    """What lies under one stream. The solution can close it, as it can a real one."""

    def __init__(self, output: CappedOutput) -> None:
        self.output = output

    def write(self, data: Any) -> int:
        if self.closed:
            raise ValueError("write to closed file")
        view = memoryview(data)  # It refuses text, as a real buffer does.
        self.output.take(view)
        return len(view)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1
