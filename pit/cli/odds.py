"""`pit odds`: a calculator for each game."""

import json
from pathlib import Path
from typing import cast

import click

from pit.cli.common import data_option
from pit.cli.rules_option import find_rules, rules_option
from pit.core.text import Unreadable, read_wholes
from pit.games.cardsum.odds import sum_odds
from pit.games.cardsum.options import FEWEST_SEATS, MOST_SEATS
from pit.games.cardsum.rules import CardSumRules
from pit.games.figgie.cards import SUITS, Cards
from pit.games.figgie.odds import ImpossibleCards, odds_for
from pit.games.figgie.rules import FiggieRules

json_option = click.option("--json", "as_json", is_flag=True, help="Print the odds as JSON.")


@click.group(context_settings={"token_normalize_func": str.lower})
def odds() -> None:
    """Work out exactly what some known cards imply."""


@odds.command()
@click.option(
    "--hand", required=True, metavar="S,C,H,D", help="Your spades, clubs, hearts and diamonds, as dealt."
)
@click.option(
    "--floor",
    "minimums",
    multiple=True,
    metavar="S,C,H,D",
    help="The least that an opponent was dealt, as their sales prove. Give one for each opponent.",
)
@rules_option
@json_option
@data_option
def figgie(hand: str, minimums: tuple[str, ...], rules_given: str | None, as_json: bool, data: Path) -> None:
    """The chance that each suit is the goal."""
    rules = cast(FiggieRules, find_rules(FiggieRules.game, rules_given, data).rules)
    try:
        goal = odds_for(
            rules.suit_sizes, _by_suit(hand, "--hand"), [_by_suit(f, "--floor") for f in minimums]
        ).goal
    except ImpossibleCards as error:
        raise click.ClickException(f"{error} Check --hand{' and --floor' if minimums else ''}.") from None
    lines = (f"{suit.capitalize():9}{chance:7.1%}" for suit, chance in goal.items())
    click.echo(
        json.dumps({"goal": goal}) if as_json else "\n".join(["Chance of being the goal suit", *lines])
    )


@odds.command()
@click.option(
    "--players",
    type=click.IntRange(FEWEST_SEATS, MOST_SEATS),
    default=FEWEST_SEATS,
    show_default=True,
    help="The seats at the table.",
)
@click.option(
    "--cards", default="", metavar="A,B", help="The values that you have seen: yours and the centre's."
)
@rules_option
@json_option
@data_option
def cardsum(players: int, cards: str, rules_given: str | None, as_json: bool, data: Path) -> None:
    """The sum's expected value and standard deviation."""
    deck = cast(CardSumRules, find_rules(CardSumRules.game, rules_given, data).rules).deck(players)
    if deck.in_play > len(deck.cards):
        cause = f"{players} players need {deck.in_play} cards, and the deck has {len(deck.cards)}"
        raise click.BadParameter(f"{cause}. Seat fewer, or add a suit.", param_hint="--players")
    known = _numbers(cards, "--cards", "7,-6")
    try:
        mean, sd = sum_odds(deck, known)
    except ValueError as error:
        raise click.ClickException(f"{error} Check --cards and --players.") from None
    words = f"Expected sum        {mean:7.2f}\nStandard deviation  {sd:7.2f}"
    click.echo(json.dumps({"mean": mean, "sd": sd}) if as_json else words)


def _numbers(typed: str, option: str, example: str) -> tuple[int, ...]:
    try:
        return read_wholes(typed)
    except Unreadable as cause:
        raise click.BadParameter(
            f"{cause} Use numbers and commas, like {example}.", param_hint=option
        ) from None


def _by_suit(typed: str, option: str) -> Cards:
    counts = _numbers(typed, option, "3,2,3,2")
    if len(counts) != len(SUITS):
        fix = f"Give {len(SUITS)}, in the order {', '.join(SUITS)}."
        raise click.BadParameter(f"{typed!r} counts {len(counts)} suits. {fix}", param_hint=option)
    return dict(zip(SUITS, counts, strict=True))
