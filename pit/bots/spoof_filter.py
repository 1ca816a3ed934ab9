"""A defence against spoofing, for bots that read quotes."""

from collections.abc import Iterable
from typing import Generic, TypeVar

QuoteT = TypeVar("QuoteT")

SINCERE_MS = 3000


class SpoofFilter(Generic[QuoteT]):
    """Holds quotes until they have stood long enough to be taken. One pulled sooner risked nothing."""

    def __init__(self) -> None:
        self._held: dict[int, tuple[int, QuoteT]] = {}

    def hold(self, quote_id: int, quote: QuoteT, ms: int) -> None:
        self._held[quote_id] = ms, quote

    def release(self, quote_ids: Iterable[int]) -> list[QuoteT]:
        """Stop holding these, and return any that were held."""
        return [self._held.pop(each)[1] for each in quote_ids if each in self._held]

    def served(self, ms: int) -> list[QuoteT]:
        """Release those that have stood long enough by `ms`."""
        return self.release([each for each, (made, _) in self._held.items() if made + SINCERE_MS <= ms])
