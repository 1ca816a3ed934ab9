"""Seeded generators of valid rules, commands and whole hands, for property tests of any layer."""

from contextlib import suppress

from pydantic import ValidationError

from pit.core.commands import Refusal
from pit.games import cardsum, figgie
from pit.games.cardsum.cards import STANDARD_SUIT
from pit.games.figgie.cards import SUITS
from pit.games.holds import CHECK_MS
from pit.games.registry import GAMES
from pit.games.table import Table

COMMON_CHOICES = {
    "open_hands": [False, False, False, True],
    "hints": [False, True],
    "anonymous": [False, False, True],
    "fee_cents": [0, 0, 1, 250],
    "matched_deals": [False, False, True],
    "belief_checks": [0, 0, 0, 1, 2],
}
CHOICES = {
    "figgie": {
        "trading_seconds": [10, 60, 240],
        "table_size": [4, 5],
        "pot": [20, 200, 200, 1000],
        "card_value": [0, 1, 10, 17],
        "suit_sizes": [(12, 10, 10, 8), (13, 9, 9, 9), (11, 10, 10, 9), (16, 12, 8, 4), (37, 1, 1, 1)],
        "majority_bonus": [True, False],
        "clear_after_trade": ["all", "suit", "filled"],
        "max_price": [2, 20, 99, 999],
        "cash_limit": [False, True],
        "insider": ["none", "colour", "goal"],
    },
    "cardsum": {
        "market": ["request", "request", "book"],
        "table_size": [3, 3, 4, 5, 8, 14, "class"],
        "hand_seconds": [10, 120, 480, 3600],
        "centre_cards": [0, 1, 3, 3, 8],
        "spread": [1, 2, 5],
        "spread_rule": ["exact", "at_most"],
        "cards": [STANDARD_SUIT, STANDARD_SUIT, (*range(1, 16), 20, -10), (-3, -2, -1), (0, 0, 1)],
        "suits": ["auto", "auto", 1, 2],
        "cards_each": [1, 1, 2],
        "private_hands": ["each", "each", 1, 2, 4],
        "informed_percent": [100, 100, 67, 30],
        "max_lots": [1, 3],
        "position_limit": [None, 1, 4],
        "quote_seconds": [2, 20],
        "answer_seconds": [2, 10],
        "floor_seconds": [0, 5, 30],
        "turns": [True, False],
        "round_seconds": [5, 60],
    },
}
MOST_SEATS_OVER_SMALLEST = 20


def random_rules(game, rng, **fixed):
    """Valid rules with every option drawn at random, apart from those `fixed`."""
    for _ in range(1000):
        options = {name: rng.choice(values) for name, values in (COMMON_CHOICES | CHOICES[game]).items()}
        with suppress(ValidationError):
            return GAMES[game].rules(**options | fixed)
    raise ValueError(f"No valid {game} rules have {fixed}.")


def random_seats(rules, rng):
    sizes = rules.table_sizes
    return rng.randint(sizes.smallest, min(sizes.largest, sizes.smallest + MOST_SEATS_OVER_SMALLEST))


def random_command(game, market, seat, rng):
    """A well-formed command, given a public view and a seat's view. Many are legal, and many are not."""
    if game == "figgie":
        return _figgie_command(market, seat, rng)
    if (market["book"] is not None) == (rng.random() < 0.99):
        return _book_command(market, seat, rng)
    return _floor_command(market, seat, rng)


class RecordingTable(Table):
    """A table that keeps its `log` of every event and its `script` of every command, refused ones too.

    A line of the script is `(seat, command, ms)`. The command is True or False for a return or a drop.
    """

    def __init__(self, rules, banks_cents):
        super().__init__(rules, banks_cents)
        self.banks_cents = banks_cents
        self.log = []
        self.script = []

    def decide(self, seat, command, ms):
        self.script.append((seat, command, ms))
        return super().decide(seat, command, ms)

    def advance(self, ms):
        self.now = ms
        return super().advance(ms)

    def decide_presence(self, seat, present):
        self.script.append((seat, present, self.now))
        return super().decide_presence(seat, present)

    def apply(self, fact, ms):
        self.log.append((ms, fact))
        super().apply(fact, ms)


def random_table(game, rng, **fixed):
    """A dealt `RecordingTable` with random rules, size and banks."""
    rules = random_rules(game, rng, **fixed)
    banks = [rng.choice([35_000, 35_000, 6_050, -100]) for _ in range(random_seats(rules, rng))]
    table = RecordingTable(rules, banks)
    table.apply_all(table.decide_deal(rng), 0)
    return table


def random_moves(table, rng, count=120):
    """Yield `(seat, command, ms)` for the caller to play. In between, time passes and phones come and go."""
    seats, ms = len(table.present), table.ms
    pace_ms = min(1500, 2 * table.bell_ms // count)
    for _ in range(count):
        ms += rng.randrange(25_000 if rng.random() < 0.02 else pace_ms)
        table.advance(ms)
        seat = rng.randrange(seats)
        if rng.random() < (0.02 if table.present[seat] else 0.5):
            table.apply_all(table.decide_presence(seat, not table.present[seat]), ms)
            table.advance(ms)
        if table.settlement:
            return
        if table.present[seat]:
            yield seat, random_command(table.game.name, table.public_view(), table.seat_view(seat), rng), ms


def random_hand(game, rng, **fixed):
    """A `RecordingTable` that has been played at random until it settled."""
    table = random_table(game, rng, **fixed)
    for move in random_moves(table, rng):
        with suppress(Refusal):
            table.play(*move)
    table.advance(table.bell_ms + table.rules.belief_checks * CHECK_MS)
    return table


def _figgie_command(market, seat, rng):
    suit = rng.choice(SUITS)
    quotes = market["suits"][suit]
    price = rng.choice([quotes["low"], quotes["high"], rng.randint(0, 15), seat["max_price"] + 1])

    def id_of(side):
        return quotes[side]["id"] if quotes[side] and rng.random() < 0.9 else rng.randint(0, 30)

    return rng.choice(
        [
            *[figgie.Bid(suit=suit, price=price), figgie.Offer(suit=suit, price=price)] * 3,
            figgie.Buy(quote=id_of("offer")),
            figgie.Sell(quote=id_of("bid")),
            figgie.Cancel(quote=id_of(rng.choice(["bid", "offer"]))),
        ]
    )


def _price(market, rng):
    prices = market["prices"]
    if rng.random() < 0.1:
        return rng.choice([prices["low"], prices["high"]]) + rng.randint(-1, 1)
    return prices["bid"] + rng.randint(-2, 4)


def _lots(rng):
    return rng.choice([1, 1, 1, 1, 1, 1, 2, 3, 3, 0])


def _book_command(market, seat, rng):
    order = {
        "round": market["round"] - (rng.random() < 0.03),
        "price": _price(market, rng),
        "lots": _lots(rng),
    }
    side = rng.choice(["bid", "ask"])
    own = seat["book"] and seat["book"][side]
    return rng.choice(
        [
            *[cardsum.Place(side=side, **order)] * 4,
            cardsum.BuyAt(**order),
            cardsum.SellAt(**order),
            cardsum.Cancel(quote=own["id"] if own else rng.randint(0, 30)),
        ]
    )


def _floor_command(market, seat, rng):
    may = seat["floor"] or {}
    bid, quote = _price(market, rng), may.get("answer") or rng.randint(0, 10)
    width = rng.choice([0, 1, *[market["prices"]["ask"] - market["prices"]["bid"]] * 4])
    commands = {
        "quote": [cardsum.Quote(bid=bid, ask=bid + width)],
        "answer": [
            cardsum.Buy(quote=quote, lots=_lots(rng)),
            cardsum.Sell(quote=quote, lots=_lots(rng)),
            cardsum.Pass(quote=quote),
        ],
        "ask": [cardsum.Ask(seat=rng.randint(-1, market["seats"]))],
        "offer": [cardsum.Offer()],
        "done": [cardsum.Done()] * 5,
        "back": [cardsum.Back()],
    }
    allowed = [command for name, some in commands.items() if may.get(name) for command in some]
    anything = [command for some in commands.values() for command in some]
    return rng.choice(allowed if allowed and rng.random() < 0.85 else anything)
