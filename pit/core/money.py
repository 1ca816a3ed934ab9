"""Money is whole cents. Prices are whole dollars."""

from collections.abc import Sequence

CENTS = 100
STARTING_BANK_CENTS = 350 * CENTS


def dollars(cents: int) -> str:
    """An amount as people read it: `$12`, `$63.34` or `−$5`."""
    whole, odd = divmod(abs(cents), CENTS)
    return f"{'−' if cents < 0 else ''}${whole:,}{f'.{odd:02}' if odd else ''}"


def share_out(cents: int, weights: Sequence[int]) -> list[int]:
    """Split an amount in proportion to `weights`. Odd cents go one each to the first who have a share."""
    total = sum(weights)
    shares = [cents * weight // total for weight in weights]
    sharers = [index for index, weight in enumerate(weights) if weight]
    for index in sharers[: cents - sum(shares)]:
        shares[index] += 1
    return shares
