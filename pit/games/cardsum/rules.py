"""Card sum's rules: its options, with their wording."""

from collections.abc import Iterator

from pit.games.cardsum import wording
from pit.games.cardsum.options import CardSumOptions


class CardSumRules(CardSumOptions):
    def summary(self) -> list[str]:
        return wording.summary(self)

    def how_to_play(self) -> Iterator[str]:
        return wording.how_to_play(self)

    def twists(self) -> Iterator[str]:
        yield from wording.twists(self)
        yield from super().twists()
