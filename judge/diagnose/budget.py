"""How much the steps after a failure may do. A solution's loading is not charged to them."""

from typing import NamedTuple


class Budget(NamedTuple):
    """In seconds, but for the last two."""

    class_alone: float = 25.0  # A little more than the bundled cases may take together.
    earlier_cases: float = 4.0  # To find those after which a case fails.
    every_small_input: float = 0.5  # To try them in order.
    smaller_input: float = 1.0  # In all, including the above.
    probes: float = 0.5  # For each set of answers that is to name a mistake, or be drawn.
    growth_with_k: float = 0.8
    deciding_call: float = 4.0  # For one more call, if that would complete the evidence of growth.
    growth_with_n: float = 0.4
    edits: float = 3.0  # Twice this, if each is also tried with a memo.
    small_size: int = 9  # An input is small if n + k is no more than this. There are 825.
    busy_factor: float = 3  # On a busy machine, a second of CPU time can take this many to pass.
