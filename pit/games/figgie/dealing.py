"""The two ends of a Figgie hand: the deal and the payout."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from pit.core.events import Event
from pit.core.money import CENTS, share_out
from pit.games.figgie.cards import DECK_SIZE, SAME_COLOUR, SUITS, Cards, decks, goal_of
from pit.games.figgie.events import Anted, CardsDealt, DeckChosen, HandsOpened, Settled, Tipped
from pit.games.figgie.rules import FiggieRules
from pit.games.figgie.state import FiggieState


def deal(state: FiggieState, rng: Random) -> Iterator[Event]:
    rules, seats = state.rules, len(state.seats)
    sizes = rng.choice(decks(rules.suit_sizes))
    deck, goal = dict(zip(SUITS, sizes, strict=True)), goal_of(sizes)
    cards = [suit for suit in SUITS for _ in range(deck[suit])]
    rng.shuffle(cards)
    hands = tuple({suit: cards[seat::seats].count(suit) for suit in SUITS} for seat in range(seats))
    ante_cents = rules.pot * CENTS // seats

    yield DeckChosen(deck, goal)
    yield Anted(ante_cents, DECK_SIZE // seats)
    for seat, hand in enumerate(hands):
        yield CardsDealt(seat, hand, ante_cents)
    if rules.open_hands:
        yield HandsOpened(hands)
    if rules.insider != "none":
        told = {goal} if rules.insider == "goal" else {goal, SAME_COLOUR[goal]}
        # In the suits' fixed order, or the order would tell which of the two is the goal.
        yield Tipped(rng.randrange(seats), tuple(suit for suit in SUITS if suit in told))


def relabel(dealt: list[Event], rng: Random) -> list[Event]:
    """The same deal with the suits renamed at random. Suits that shared a colour still do."""
    black, red = (rng.sample(colour, 2) for colour in rng.sample([SUITS[:2], SUITS[2:]], 2))
    renamed = dict(zip(black + red, SUITS, strict=True))

    def recast(cards: Cards) -> Cards:
        return {new: cards[old] for old, new in renamed.items()}

    def relabelled(event: Event) -> Event:
        match event:
            case DeckChosen():
                return DeckChosen(recast(event.deck), renamed[event.goal])
            case CardsDealt():
                return replace(event, cards=recast(event.cards))
            case HandsOpened():
                return HandsOpened(tuple(map(recast, event.hands)))
            case Tipped():
                return replace(event, suits=tuple(new for old, new in renamed.items() if old in event.suits))
        return event

    return list(map(relabelled, dealt))


def bonuses(rules: FiggieRules, goal_cards: Sequence[int]) -> list[int]:
    """Each seat's share, in cents, of what is left of the pot once the goal cards are paid."""
    if not rules.majority_bonus:
        return [0] * len(goal_cards)
    rest = (rules.pot - rules.card_value * sum(goal_cards)) * CENTS
    return share_out(rest, [held == max(goal_cards) for held in goal_cards])


def payouts(rules: FiggieRules, goal_cards: Sequence[int]) -> list[int]:
    """What each seat is paid, in cents, given how many goal cards each holds."""
    if not rules.majority_bonus:
        return share_out(rules.pot * CENTS, goal_cards)
    return [
        held * rules.card_value * CENTS + bonus
        for held, bonus in zip(goal_cards, bonuses(rules, goal_cards), strict=True)
    ]


def settle(state: FiggieState) -> Iterator[Event]:
    goal_cards = [holding.cards[state.secret.goal] for holding in state.seats]
    paid = payouts(state.rules, goal_cards)
    party = {(fill.trade, fill.cards): holding.seat for holding in state.seats for fill in holding.fills}
    yield Settled(
        profits_cents=tuple(paid[holding.seat] - holding.spent_cents for holding in state.seats),
        goal=state.secret.goal,
        deck=state.secret.sizes,
        held=tuple(dict(holding.cards) for holding in state.seats),
        payouts_cents=tuple(paid),
        bonuses_cents=tuple(bonuses(state.rules, goal_cards)),
        insider=next((holding.seat for holding in state.seats if holding.tip), None),
        parties=tuple((party[trade, 1], party[trade, -1]) for trade in range(len(state.public.trades))),
    )
