"""The dealer's part of a card-sum hand: the deal, turning the centre cards, and the settlement."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from pit.core.events import Event
from pit.games.cardsum.events import CardsDealt, CardsDrawn, HandsOpened, RoundStarted, Settled, TableLaid
from pit.games.cardsum.rules import CardSumRules
from pit.games.cardsum.state import CardSumState


def deal(state: CardSumState, rng: Random) -> Iterator[Event]:
    rules, seats = state.rules, len(state.seats)
    deck, informed = rules.deck(seats), rules.informed(seats)
    drawn = iter(rng.sample(deck.cards, deck.in_play))
    centre = tuple(islice(drawn, rules.centre_cards))
    hands = tuple(tuple(islice(drawn, rules.cards_each)) for _ in range(rules.hands(seats)))

    hand_seen = [place % len(hands) if place < informed else None for place in range(seats)]
    by_seat = len(hands) == seats
    if not by_seat:
        rng.shuffle(hand_seen)

    yield CardsDrawn(centre, hands, tuple(hand_seen))
    yield TableLaid(deck.suit, deck.suits, len(centre), len(hands), rules.cards_each, informed)
    for seat, hand in enumerate(hand_seen):
        yield CardsDealt(seat, () if hand is None else hands[hand])
    if rules.open_hands:
        yield HandsOpened(hands, by_seat)
    yield _start_round(rules, 1, None, now=0)


def end_round(state: CardSumState, now: int) -> Iterator[Event]:
    """Turn the next centre card, or settle if there is none."""
    centre, turned = state.secret.drawn.centre, len(state.public.turned)
    if turned < len(centre):
        yield _start_round(state.rules, state.public.round + 1, centre[turned], now)
    else:
        yield from settle(state)


def settle(state: CardSumState) -> Iterator[Event]:
    drawn = state.secret.drawn
    value = sum(drawn.centre) + sum(map(sum, drawn.hands))
    party = {
        (fill["trade"], fill["lots"] > 0): holding.seat for holding in state.seats for fill in holding.fills
    }
    yield Settled(
        profits_cents=tuple(holding.profit_cents(value) for holding in state.seats),
        value=value,
        centre=drawn.centre,
        hands=drawn.hands,
        hand_seen=drawn.hand_seen,
        positions=tuple(holding.position for holding in state.seats),
        parties=tuple((party[trade, True], party[trade, False]) for trade in range(len(state.public.trades))),
    )


def _start_round(rules: CardSumRules, round: int, card: int | None, now: int) -> RoundStarted:
    # A book's last round runs until the bell, so that time added by the instructor is time to trade.
    timed = rules.market == "book" and round < rules.rounds
    return RoundStarted(round, card, now + rules.round_seconds * 1000 if timed else None)
