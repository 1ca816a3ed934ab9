"""What docs/interfaces.md promises to someone who plays a hand from Python."""

from importlib import import_module
from random import Random

import pytest

from pit.games import Refusal, Table, cardsum, figgie
from pit.games.registry import GAMES


@pytest.fixture
def table():
    return Table.deal(figgie.FiggieRules(), 4, Random(1))


@pytest.mark.parametrize("game", GAMES)
def test_every_move_can_be_imported_under_its_type(game):
    package = import_module(f"pit.games.{game}")
    for kind, move in GAMES[game].commands.by_type.items():
        name = kind.title().replace("_", "")
        assert name in package.__all__
        assert getattr(package, name) is move


def test_the_first_maker_is_called_at_the_deal():
    table = Table.deal(cardsum.CardSumRules(), 3, Random(1))
    assert table.seat_view(0)["floor"]["quote"]


def test_a_refusal_names_the_seat_that_it_is_about(table):
    table.play(0, figgie.Offer(suit=table.seat_view(0)["may_sell"][0], price=8), 0)
    table.play(2, figgie.Buy(quote=1), 0)
    with pytest.raises(Refusal) as caught:
        table.play(1, figgie.Buy(quote=1), 0)
    assert caught.value.message == str(caught.value) == "Seat 2 bought it first."


@pytest.mark.parametrize(
    ("seat", "move", "ms", "cause"),
    [
        (4, figgie.Bid(suit="clubs", price=6), 2000, "seats 0 to 3, not 4"),
        (-1, figgie.Bid(suit="clubs", price=6), 2000, "seats 0 to 3, not -1"),
        (1, figgie.Bid(suit="clubs", price=6), 999, "cannot go back to 999"),
        (1, cardsum.Sell(quote=1), 2000, "not a move in Figgie"),
    ],
)
def test_a_mistake_in_the_program_is_named_and_changes_nothing(table, seat, move, ms, cause):
    table.play(0, figgie.Bid(suit="clubs", price=5), 1000)
    before = table.public_view()
    with pytest.raises(ValueError, match=cause):
        table.play(seat, move, ms)
    assert table.public_view() is before
