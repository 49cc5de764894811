"""Where a solution's prints go."""

import io
import os
import sys
from typing import Any


class CappedOutput(io.RawIOBase):
    """Passes on the first prints of each step and drops the rest, so that printing stays cheap."""

    def __init__(self, marker: bytes, allowance: int) -> None:
        self.pipe = os.dup(1)
        self.marker = marker
        self.allowance = self.room = allowance
        self.total = 0

    def start_next_step(self) -> None:
        os.write(self.pipe, self.marker)
        self.room = self.allowance

    def write(self, data: Any) -> int:
        if self.room > 0:
            self.room -= os.write(self.pipe, data[: self.room])
        self.total += len(data)
        return len(data)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """Stays open: a solution that wraps sys.stdout anew closes the old wrapper."""

    def install(self) -> None:
        for name in ("stdout", "stderr"):
            stream = io.TextIOWrapper(self, "utf-8", "backslashreplace", write_through=True)  # type: ignore[type-var]
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)
