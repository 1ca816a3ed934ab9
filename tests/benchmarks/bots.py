"""Measures how well and how fast the bots play: `python -m tests.benchmarks.bots [SECTION]...`."""

import time
from collections import defaultdict
from random import Random
from statistics import fmean

import click

from pit.bots import cardsum, figgie
from pit.games.cardsum import CardSumRules
from pit.games.figgie import FiggieRules
from tests.bots import cardsum_rules, figgie_rules
from tests.bots.duplicate import Estimate, play, profit
from tests.bots.released_figgie.counter import Counter as ReleasedCounter
from tests.bots.released_figgie.reader import Reader as ReleasedReader

FIGGIE, REQUEST, BOOK = FiggieRules(), CardSumRules(), CardSumRules(market="book")


def row(*cells):
    click.echo(f"| {' | '.join(map(str, cells))} |")


def against_figgie(deals, seed):
    row("Figgie", "Four steady", "Three steady")
    for rule in figgie_rules.BEGINNERS + figgie_rules.RULES:
        row(rule.__name__, *(profit(FIGGIE, rule, [figgie.Steady] * n, deals, seed) for n in (4, 3)))
    row(
        "SellsByTheMinute",
        "among four counter",
        profit(FIGGIE, figgie_rules.SellsByTheMinute, [figgie.Counter] * 4, deals, seed),
    )


def against_cardsum(deals, seed):
    row("Card sum", "Two steady", "Four steady", "Two steady, in a book")
    tables = (REQUEST, 2), (REQUEST, 4), (BOOK, 2)
    for rule in cardsum_rules.BEGINNERS + cardsum_rules.RULES:
        row(rule.__name__, *(profit(rules, rule, [cardsum.Steady] * n, deals, seed) for rules, n in tables))
    for rule, level in (cardsum_rules.AddsMiddles, "counter"), (cardsum_rules.Beginner, "reader"):
        rival = cardsum.LEVELS[level]
        row(
            f"{rule.__name__} among {level}",
            *(profit(rules, rule, [rival] * n, deals, seed) for rules, n in tables),
        )


def strength(deals, seed):
    row(
        "Figgie's reader among three released",
        profit(FIGGIE, figgie.Reader, [ReleasedReader] * 3, 3 * deals, seed),
    )
    row("One among others", "Figgie", "Card sum on request", "Card sum in a book")
    tables = (figgie, FIGGIE, 3, deals), (cardsum, REQUEST, 2, 3 * deals), (cardsum, BOOK, 2, 3 * deals)
    for one, others in (
        ("counter", "noise"),
        ("steady", "counter"),
        ("reader", "counter"),
        ("reader", "steady"),
    ):
        results = (
            profit(rules, game.LEVELS[one], [game.LEVELS[others]] * rivals, count, seed)
            for game, rules, rivals, count in tables
        )
        row(f"{one} among {others}", *results)


def goal_was_dearest(record):
    """Whether the goal's last trade was the dearest of the suits' last trades. A tie counts as a share."""
    last = {trade["suit"]: trade["price"] for trade in record["trades"]}
    dearest = [suit for suit, price in last.items() if price == max(last.values())]
    return 1 / len(dearest) if record["goal"] in dearest else 0


def markets(deals, seed):
    row("Five of", "Trades a hand", "Percent by minute", "Goal's price by minute", "Goal was dearest")
    for level in ("counter", "steady", "reader"):
        rng, lineup = Random(seed), [figgie.LEVELS[level]] * 5
        records = [play(FIGGIE, lineup, rng.getrandbits(64), rng).record() for _ in range(3 * deals)]
        minutes = [[], [], [], []]
        for record in records:
            for trade in record["trades"]:
                minutes[trade["ms"] // 60_000].append((trade["suit"] == record["goal"], trade["price"]))
        row(
            level,
            Estimate.of([len(record["trades"]) for record in records]),
            ", ".join(f"{100 * len(each) / sum(map(len, minutes)):.0f}" for each in minutes),
            ", ".join(f"{fmean(price for is_goal, price in each if is_goal):.1f}" for each in minutes),
            Estimate.of([100 * goal_was_dearest(record) for record in records]),
        )


def timed(bot, seconds):
    class Timed(bot):
        def act(self, sight):
            start = time.thread_time()
            command = super().act(sight)
            seconds.append(time.thread_time() - start)
            return command

    return Timed


def speed(deals, seed):
    for label, levels, rules, seats in [
        ("Figgie", figgie.LEVELS | {"released counter": ReleasedCounter}, FIGGIE, 5),
        ("Card sum on request", cardsum.LEVELS, REQUEST, 3),
        ("Card sum in a book", cardsum.LEVELS, BOOK, 3),
    ]:
        rng, seconds = Random(seed), defaultdict(list)
        # The levels take turns, so that a busy machine slows them alike.
        for deal in range(deals):
            for level, bot in levels.items():
                play(rules, [timed(bot, seconds[level])] * seats, deal, rng)
        row(label, *(f"{level} {1000 * fmean(each):.3f} ms" for level, each in seconds.items()))


SECTIONS = {each.__name__: each for each in (against_figgie, against_cardsum, strength, markets, speed)}


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(list(SECTIONS)))
@click.option("--deals", type=click.IntRange(min=10), default=40, help="Some figures use three times this.")
@click.option("--seed", default=615_243, help="The bots were not tuned on the default.")
def main(sections, deals, seed):
    for name in sections or SECTIONS:
        SECTIONS[name](deals, seed)


if __name__ == "__main__":
    main()
