"""A card-sum trade as a question for the room: buy, sell or pass?"""

from collections.abc import Iterable

from pit.analysis.cardsum.hand import CardSumHand, CardSumTrade
from pit.analysis.findings import Call, Holding
from pit.analysis.hands import Fill
from pit.analysis.wording import amount, count, money, number

ENOUGH_EDGE = 2
FACE_DOWN = ""


def interest(hand: CardSumHand, fill: Fill[CardSumTrade]) -> float | None:
    """Most for a two-sided market, with a card turned, in which one's own card changes the answer."""
    trade = fill.trade
    if trade.automatic:
        return None
    decides = fill.gain(trade.price, trade.public_value) * fill.edge <= 0
    return (
        min(abs(fill.edge), ENOUGH_EDGE)
        + 2 * decides
        + (trade.round > 1)
        + 9 * (trade.other_side is not None)
    )


def call(hand: CardSumHand, fill: Fill[CardSumTrade]) -> Call:
    trade, seat = fill.trade, hand.seats[fill.seat]
    bid, ask = (trade.other_side, trade.price) if fill.sign > 0 else (trade.price, trade.other_side)
    gains = {
        **({} if ask is None else {"Buy": fill.worth - ask}),
        **({} if bid is None else {"Sell": bid - fill.worth}),
    }
    advice = max(gains, key=gains.__getitem__) if max(gains.values()) > 0 else "Pass"
    every_hand = [card for cards in hand.private_hands for card in cards]
    own, turned = every_hand if hand.rules.open_hands else list(seat.cards), hand.centre[: trade.round - 1]
    seen, in_play = [*own, *turned], len(every_hand) + len(hand.centre)
    prices = [f"{move} at {number(at, 0)}" for move, at in (("buy", ask), ("sell", bid)) if at is not None]
    earlier = hand.trades[: trade.number - 1]
    return Call(
        ask=f"You can {' or '.join(prices)}. What do you do?",
        choices=[*gains, "Pass"],
        own=_held(
            ("All the players' cards" if hand.rules.open_hands else "You hold", _faces(own)),
            ("The centre", [*_faces(turned), *[FACE_DOWN] * (len(hand.centre) - len(turned))]),
        ),
        facts=[
            f"What you trade is worth the **sum of all {in_play} cards**: the players' and the centre's.",
            f"You can see {len(seen)} of them. A card in the deck averages "
            f"**{amount(sum(hand.deck) / len(hand.deck))}**.",
            f"The last trade was at **{number(earlier[-1].price, 0)}**."
            if earlier
            else "Nothing has traded yet.",
        ],
        verdict=f"On the cards that you could see, the sum would be about {amount(fill.worth)}: "
        f"{advice.lower()}",
        answer=advice,
        reasons=[
            f"The cards that you could see add up to **{number(sum(seen), 0)}**.",
            f"Expect **{amount(fill.worth - sum(seen))}** more from the other "
            f"{count(in_play - len(seen), 'card')}, drawn from the rest of the deck.",
            *(
                f"On average, {price} and you **{_gain(gain)}**."
                for price, gain in zip(prices, gains.values(), strict=True)
            ),
        ],
        outcome=f"The sum was {number(hand.value, 0)}, so {'buying' if fill.sign > 0 else 'selling'} at "
        f"{number(trade.price, 0)} {'made' if fill.result >= 0 else 'lost'} "
        f"{money(abs(fill.result) / trade.lots)}",
        face_up=_face_up(hand, fill),
        ending=[
            f"Whoever had this choice **{'bought' if fill.sign > 0 else 'sold'}**.",
            f"Seeing every player's cards, you would then have expected **{amount(trade.pooled_value)}**.",
        ],
    )


def _gain(dollars: float) -> str:
    return f"{'gain' if dollars >= 0 else 'lose'} {money(abs(dollars))}"


def _faces(cards: Iterable[int]) -> list[str]:
    return [number(card, 0) for card in cards]


def _held(*groups: tuple[str, list[str]]) -> list[Holding]:
    return [Holding(label, cards) for label, cards in groups if cards]


def _face_up(hand: CardSumHand, fill: Fill[CardSumTrade]) -> list[Holding]:
    """In one pit many players share a hand, which is there once."""
    own, maker = (hand.seats[each].private_hand for each in (fill.seat, fill.trade.maker))
    labels = {maker: "The seller" if fill.sign > 0 else "The buyer", own: "You"}
    groups: dict[str, list[str]] = {"You": [], "The seller": [], "The buyer": [], "Others": []}
    for place, cards in enumerate(hand.private_hands):
        groups[labels.get(place, "Others")] += _faces(cards)
    return _held(*groups.items(), ("The centre", _faces(hand.centre)))
