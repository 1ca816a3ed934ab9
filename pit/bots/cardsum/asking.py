"""How the built-in bots get markets made when the rules have no turns."""

from random import Random

from pit.bots.cardsum.opinion import CardSumSight
from pit.games.cardsum import Ask, Offer
from pit.games.cardsum.floor_view import FloorChoices, FloorView


def request_in_place_of_turn(
    sight: CardSumSight, table: FloorView, may: FloorChoices, rng: Random
) -> Ask | Offer | None:
    """One request a round, of whoever has had the fewest, so that there are as many markets as with turns."""
    if not may["offer"]:
        return None
    if not may["ask"]:
        # With others here, that means that it has been away, and must make a market before it can trade.
        return Offer() if len(table["away"]) < sight.seats - 1 else None
    made = [each for each in table["markets"] if each["round"] == sight.market["round"]]
    coming = [*filter(None, [table["called"]]), *table["requests"]]
    pairs = [(each["asker"], each["maker"]) for each in made]
    pairs += [(each["asker"], each["maker"]) for each in coming]
    if any(asker == sight.seat["seat"] for asker, _ in pairs):
        return None
    makers = [maker for _, maker in pairs]
    return Ask(seat=min(may["ask"], key=lambda seat: (makers.count(seat), rng.random())))
