"""Card sum's rules in words, for someone who has never traded."""

from collections.abc import Iterator
from itertools import groupby

from pit.games.cardsum.cards import STANDARD_SUIT, Cards
from pit.games.cardsum.options import CardSumOptions
from pit.games.rules import duration


def summary(rules: CardSumOptions) -> list[str]:
    centre = f", and {_count(rules.centre_cards, 'card lies', 'cards lie')} face down in the centre"
    return [
        f"{_who_sees_what(rules)}{centre if rules.centre_cards else ''}.",
        f"You trade the **sum of all the cards dealt**. Cards count {_values(rules.cards)}.",
        "**Buy** if you think the sum is above the price. **Sell** if you think it is below.",
    ]


def how_to_play(rules: CardSumOptions) -> Iterator[str]:
    yield (
        "You buy and sell **lots**, and at the end each is worth the sum. If that is 34, a lot bought at 30 "
        "makes $4, and one sold at 30 loses $4. You can sell without buying first."
    )
    yield "You are **long** if you bought more lots than you sold, **short** if fewer, or else **flat**."
    yield "A **bid** is a price you will buy at. An **ask** is a price you will sell at."
    yield from _book() if rules.market == "book" else _requests(rules)
    length = f" of {duration(rules.round_seconds)}" if rules.market == "book" else ""
    if rules.centre_cards:
        clears = ", which clears all bids and asks" if rules.market == "book" else ""
        yield f"There are {rules.rounds} rounds{length}. Between rounds a centre card is turned{clears}."
    else:
        yield f"There is one round{length}."
    if rules.market == "request" or rules.hand_seconds < rules.rounds * rules.round_seconds:
        yield f"The bell ends the hand after {duration(rules.hand_seconds)} at the latest."


def twists(rules: CardSumOptions) -> Iterator[str]:
    if rules.table_size == "class":
        yield "**One pit:** the whole room trades in one order book."
    elif rules.market == "book":
        yield "**Order book:** there are no turns. Everyone trades at once."
    elif rules.spread != 2 or rules.narrowest_spread != 2:
        yield f"**Spread:** a market's bid and ask are {_apart(rules)}."
    if rules.market == "request" and not rules.floor_seconds:
        yield "**Turns only:** nobody can ask for an extra market."
    if rules.market == "request" and not rules.turns:
        yield "**No turns:** to trade, ask someone for a market, or offer one."
    if rules.private_hands != "each" and not rules.open_hands:
        yield "**Shared hands:** others may see the same hand as you. It counts once in the sum."
    if rules.informed_percent < 100:
        yield (
            f"**Uninformed traders:** about {100 - rules.informed_percent}% of players get no card. "
            "Who they are is secret until the end."
        )
    yield from _copies(rules)
    if rules.max_lots > 1:
        yield f"**Size:** a trade may be for up to {rules.max_lots} lots."
    if rules.position_limit:
        firm = " Others can still take you past it on your own market." if rules.market == "request" else ""
        limit = rules.position_limit
        yield f"**Position limit:** your lots bought and sold may differ by {limit} at most.{firm}"


def _requests(rules: CardSumOptions) -> Iterator[str]:
    example = f"29–{29 + rules.spread}"
    if not rules.turns:
        yield (
            f"In each round the **floor is open** for {duration(rules.floor_seconds)}: "
            "ask anyone for a market, or offer one. The round ends sooner if everyone is done."
        )
    yield (
        f"{'On your turn,' if rules.turns else 'When asked, you must'} **make a market**: "
        f"a bid and an ask {_apart(rules)}, such as {example}. "
        "Each other player may buy from you at the ask, sell to you at the bid, or pass."
    )
    if rules.turns and rules.floor_seconds:
        yield (
            f"After the turns, the **floor is open** for {duration(rules.floor_seconds)}: "
            "ask anyone for a market, offer one, or say that you are done."
        )
    yield (
        f"You have {duration(rules.quote_seconds)} to make a market, or one is made for you, and "
        f"{duration(rules.answer_seconds)} to answer one. Miss two in a row and you are skipped."
    )


def _book() -> Iterator[str]:
    yield (
        "You may keep one bid and one ask in the **order book**, where they wait for someone to take them. "
        "The best price trades first, and then the earliest."
    )
    yield "**Buy** takes the lowest ask at once, and **Sell** takes the highest bid."


def _who_sees_what(rules: CardSumOptions) -> str:
    hidden = "face-up" if rules.open_hands else "hidden"
    everyone = rules.informed_percent == 100
    cards = _count(rules.cards_each, f"{hidden} card", f"{hidden} cards")
    if rules.private_hands == "each":
        return f"{'Each player gets' if everyone else 'Some players get'} {cards}"
    if rules.private_hands == 1:
        dealt = cards
    elif rules.cards_each == 1:
        dealt = f"{rules.private_hands} {hidden} cards"
    else:
        dealt = f"{rules.private_hands} hands of {cards}"
    if rules.open_hands:
        return f"Everyone sees {dealt}"
    sees = "Each player sees" if everyone else "Some players see"
    if rules.private_hands == 1:
        return f"{sees} the same {dealt.removeprefix('one ')}"
    return f"{sees} one of {dealt}"


def _copies(rules: CardSumOptions) -> Iterator[str]:
    sizes = rules.table_sizes
    fewest, most = rules.deck(sizes.smallest).suits, rules.deck(sizes.largest).suits
    if fewest != most:
        yield f"**Larger deck:** it has {fewest} to {most} of each card, depending on your table's size."
    elif most > 1:
        yield f"**Larger deck:** it has {most} of each card."


def _apart(rules: CardSumOptions) -> str:
    return f"{'up to ' if rules.narrowest_spread < rules.spread else ''}{rules.spread} apart"


def _count(number: int, one: str, several: str) -> str:
    return f"one {one}" if number == 1 else f"{number} {several}"


def _values(cards: Cards) -> str:
    """The values in the order given, with runs shortened: `1 to 15, 20 and −10`."""
    if sorted(cards) == sorted(STANDARD_SUIT):
        return "1 to 10, jack −6 and king 12"
    parts: list[str] = []
    for _, places in groupby(range(len(cards)), key=lambda place: cards[place] - place):
        run = [str(cards[place]).replace("-", "−") for place in places]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    *most, last = parts
    return f"{', '.join(most)} and {last}" if most else last
