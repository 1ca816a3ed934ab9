"""Reproduces the figures in docs/bots.md: `python -m tests.benchmarks.bots [SECTION]...`."""

import time
from statistics import fmean, quantiles

import click

from pit.bots import cardsum, figgie
from pit.games.cardsum import CardSumRules
from pit.games.figgie import FiggieRules
from tests.bots import cardsum_tricks, figgie_tricks
from tests.bots.matches import interval, play_hands, profits

FIGGIE, REQUEST, BOOK = FiggieRules(), CardSumRules(), CardSumRules(market="book")
PIT = CardSumRules(market="book", table_size="class", private_hands=4)


def estimate(samples, digits=1):
    low, high = interval(samples)
    return f"{fmean(samples):+.{digits}f} ({low:+.{digits}f} to {high:+.{digits}f})"


def match(label, rules, lineup, hands, seed):
    """Report the profit of the first bot in the line-up."""
    result = estimate(profits(play_hands(rules, lineup, hands, seed), lineup[0]))
    click.echo(f"{label}, {lineup[0].__name__} among {lineup[-1].__name__}, {hands} hands: {result}")


def strength(hands, seed):
    for label, game, rules, rivals, copies in [
        ("Figgie", figgie, FIGGIE, 3, 1),
        ("Card sum on request", cardsum, REQUEST, 2, 1),
        ("Card sum in a book", cardsum, BOOK, 2, 1),
        ("One pit of 30", cardsum, PIT, 2, 10),
    ]:
        for better, worse in [(game.Counter, game.Noise), (game.Reader, game.Counter)]:
            match(label, rules, [better, *[worse] * rivals] * copies, hands // copies, seed)


def goal_was_dearest(record):
    """Whether the goal's last trade was the dearest of the suits' last trades. A tie counts as a share."""
    last = {trade["suit"]: trade["price"] for trade in record["trades"]}
    dearest = [suit for suit, price in last.items() if price == max(last.values())]
    return 1 / len(dearest) if record["goal"] in dearest else 0


def mean_prices_by_minute(records, of_goal):
    minutes = {}
    for record in records:
        for trade in record["trades"]:
            if (trade["suit"] == record["goal"]) == of_goal:
                minutes.setdefault(trade["ms"] // 60_000, []).append(trade["price"])
    return ", ".join(f"{fmean(prices):.1f}" for _, prices in sorted(minutes.items()))


def markets(hands, seed):
    for names in ["reader,counter,counter,noise,noise", ",".join(["counter"] * 5)]:
        records = play_hands(FIGGIE, [figgie.LEVELS[name] for name in names.split(",")], hands // 10, seed)
        trades = [len(record["trades"]) for record in records]
        fewest, *_, most = quantiles(trades, n=20)
        click.echo(f"{names}, {len(records)} hands")
        click.echo(f"  trades: {fmean(trades):.1f}, and {fewest:.0f} to {most:.0f} in nine hands of ten")
        click.echo(
            f"  dearest suit was the goal: {estimate([goal_was_dearest(each) for each in records], 2)}"
        )
        click.echo(f"  goal's price by minute: {mean_prices_by_minute(records, True)}")
        click.echo(f"  other prices by minute: {mean_prices_by_minute(records, False)}")


def tricks(hands, seed):
    for label, game, rules, rivals, players in [
        ("Figgie", figgie, FIGGIE, 3, [figgie_tricks.Dumper, *figgie_tricks.TRICKS]),
        ("Card sum on request", cardsum, REQUEST, 2, cardsum_tricks.REQUEST_TRICKS),
        ("Card sum in a book", cardsum, BOOK, 2, cardsum_tricks.BOOK_TRICKS),
    ]:
        for trick in players:
            for victim in (game.Counter, game.Reader):
                match(label, rules, [trick, *[victim] * rivals], hands // 10, seed)
    match(
        "Card sum on request", REQUEST, [cardsum.Counter, cardsum.Reader, cardsum.Reader], hands // 10, seed
    )


def timed(bot, seconds):
    class Timed(bot):
        def act(self, sight):
            start = time.thread_time()
            command = super().act(sight)
            seconds.append(time.thread_time() - start)
            return command

    return Timed


def speed(hands, seed):
    for label, game, rules, seats in [
        ("Figgie", figgie, FIGGIE, 5),
        ("Card sum on request", cardsum, REQUEST, 3),
        ("Card sum in a book", cardsum, BOOK, 3),
    ]:
        for bot in (game.Counter, game.Reader):
            seconds = []
            play_hands(rules, [timed(bot, seconds)] * seats, hands // 50, seed)
            mean, slow = 1000 * fmean(seconds), 1000 * quantiles(seconds, n=100)[-1]
            click.echo(f"{label}, {bot.__name__}: {mean:.2f} ms a decision, 99 in 100 within {slow:.2f} ms")
        start = time.process_time()
        play_hands(rules, [game.Counter] * seats, count := hands // 10, seed)
        click.echo(
            f"{label}: {(time.process_time() - start) * 1000 / count:.0f} s for 1,000 hands of Counter"
        )


SECTIONS = {section.__name__: section for section in (strength, markets, tricks, speed)}


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(list(SECTIONS)))
@click.option("--hands", type=click.IntRange(min=100), default=2000, help="Lesser figures use a tenth.")
@click.option("--seed", default=904_117, help="The bots were not tuned on the default.")
def main(sections, hands, seed):
    for name in sections or SECTIONS:
        SECTIONS[name](hands, seed)


if __name__ == "__main__":
    main()
