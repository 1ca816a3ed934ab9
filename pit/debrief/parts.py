"""A profit in parts that add up to the cent."""

from collections.abc import Mapping
from math import floor
from typing import NamedTuple, TypeVar

Key = TypeVar("Key")


class Part(NamedTuple):
    """`key` names it in exports. `label` and `explanation` speak to the student whose profit it is."""

    key: str
    label: str
    explanation: str


FEES = Part("fees", "Fees", "What you paid the house to trade")
PLAY = Part("play", "Your play, and chance", "Against what such a hand usually makes")
"""What is left of a profit without its luck."""


def whole_cents(parts: Mapping[Key, float], total_cents: int) -> dict[Key, int]:
    """Round parts that add up to `total_cents` so that they still do: the largest remainders go up."""
    # Without this, a part that is whole but for floating-point error could lose a cent.
    exact = {key: round(cents, 6) for key, cents in parts.items()}
    whole = {key: floor(cents) for key, cents in exact.items()}
    short = total_cents - sum(whole.values())
    if not 0 <= short < len(whole):
        raise ValueError(f"The parts {dict(parts)} do not add up to {total_cents} cents.")
    for key in sorted(whole, key=lambda key: whole[key] - exact[key])[:short]:
        whole[key] += 1
    return whole
