"""Everything that can come of waiting for a worker. The worker imports this file on its own."""

import json
from typing import NamedTuple, get_args, get_origin


class Frame(NamedTuple):
    """A line of the solution that was running."""

    line: int
    function: str
    repeats: int


class Ready(NamedTuple):
    memory_capped: bool


class Loaded(NamedTuple):
    method: str
    cpu_seconds: float


class Answer(NamedTuple):
    value: float
    cpu_seconds: float
    wall_seconds: float


class BadSyntax(NamedTuple):
    name: str
    text: str
    frames: list[Frame]


class NoClass(NamedTuple):
    pass


class NoMethod(NamedTuple):
    others: str


class NotANumber(NamedTuple):
    type_name: str
    text: str


class Raised(NamedTuple):
    name: str
    text: str
    frames: list[Frame]


class OutOfMemory(NamedTuple):
    frames: list[Frame]


# What a worker sends: Ready, Loaded, then an Answer for each input, until one Fault.
Fault = BadSyntax | NoClass | NoMethod | NotANumber | Raised | OutOfMemory
Message = Ready | Loaded | Answer | Fault


class TimedOut(NamedTuple):
    hoarding: bool = False  # Past half the memory limit, and growing.


class Ended(NamedTuple):
    status: int


class Garbled(NamedTuple):
    """The pipe closed while the worker lived, or carried something that is no message."""


# The channel adds what it saw for itself, which may also be OutOfMemory.
Reply = Message | TimedOut | Ended | Garbled

SHAPES = {
    kind.__name__: (kind, [get_origin(hint) or hint for hint in kind.__annotations__.values()])
    for kind in get_args(Message)
}


def encode(message: Message) -> bytes:
    return json.dumps([type(message).__name__, *message]).encode() + b"\n"


def decode(line: bytes) -> Reply:
    try:
        name, *fields = json.loads(line.decode())
        kind, types = SHAPES[name]
        if list(map(type, fields)) != types:
            return Garbled()
        if list in types:  # Frames always come last.
            fields[-1] = [Frame(int(at), str(name), int(count)) for at, name, count in fields[-1]]
        message: Message = kind(*fields)
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return Garbled()
    return message
